"""Measures geops beside its peers, in one run."""
