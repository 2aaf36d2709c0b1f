"""Text, YAML and output folders."""
