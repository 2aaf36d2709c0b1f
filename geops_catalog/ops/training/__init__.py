"""Kernels of the training family."""
