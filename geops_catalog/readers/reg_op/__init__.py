"""Reads REG_OP headers into prototypes and findings."""
