"""Kernels of the matrix family."""
