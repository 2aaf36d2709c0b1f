"""Kernels of the control flow family."""
