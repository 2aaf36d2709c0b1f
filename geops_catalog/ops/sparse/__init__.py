"""Kernels of the sparse family."""
