"""Kernels of the image family."""
