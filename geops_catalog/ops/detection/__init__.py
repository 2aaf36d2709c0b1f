"""Kernels of the detection family."""
