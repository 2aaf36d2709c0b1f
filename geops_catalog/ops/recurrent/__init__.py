"""Kernels of the recurrent family."""
