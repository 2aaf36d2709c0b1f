"""Kernels of the normalization family."""
