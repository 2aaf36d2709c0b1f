"""Frozen definitions, dtypes, errors, limits and tensor literals."""
