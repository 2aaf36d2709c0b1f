"""Golden files, and the comparison of a device's outputs with them."""
