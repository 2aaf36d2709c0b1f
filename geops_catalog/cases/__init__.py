"""Case files: reading, running, sharing, and golden files."""
