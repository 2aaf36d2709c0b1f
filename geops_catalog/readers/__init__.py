"""Reads definitions and chip stores from every kind of source."""
