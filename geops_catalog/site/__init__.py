"""The generated reference site."""
