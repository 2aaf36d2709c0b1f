"""Special functions, distances, bins and statistics."""
