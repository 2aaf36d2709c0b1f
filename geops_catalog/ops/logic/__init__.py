"""Kernels of the logic family."""
