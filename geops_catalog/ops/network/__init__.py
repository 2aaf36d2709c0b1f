"""Network layers that fit no narrower family."""
