"""Reads REG_OP headers into definitions and findings."""
