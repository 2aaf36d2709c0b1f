"""Tensors as arrays, literals, files and seeded generators."""
