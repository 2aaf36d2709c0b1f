"""Kernels of the convolution family."""
