"""Kernels of the data flow family."""
