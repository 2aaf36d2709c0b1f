"""The catalog, with its search, tables, matrix and release diffs."""
