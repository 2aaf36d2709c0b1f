"""What each chip's stores list, and the verdict that GE would give."""
