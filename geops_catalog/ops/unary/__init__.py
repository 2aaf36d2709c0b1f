"""Kernels of the unary family."""
