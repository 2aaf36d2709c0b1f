"""CANN installs, their per-chip stores, and signature checks."""
