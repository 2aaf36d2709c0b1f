"""Runs graphs with branches and loops."""
