"""Kernels of the arithmetic family."""
