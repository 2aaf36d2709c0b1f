"""Resources, waiting and undo."""
