"""Reads the facts that geops_catalog/data holds from upstream's files."""
