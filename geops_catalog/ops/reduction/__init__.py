"""Kernels of the reduction family."""
