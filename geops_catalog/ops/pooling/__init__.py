"""Kernels of the pooling family."""
