"""Sources, tables, search and release diffs."""
