"""Kernels of the quantization family."""
