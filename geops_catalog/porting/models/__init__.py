"""Checks a whole model against one chip."""
