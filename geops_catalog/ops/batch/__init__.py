"""Kernels of the batch family."""
