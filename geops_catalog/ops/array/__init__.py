"""Kernels of the array family."""
