"""Kernels of the layout family."""
