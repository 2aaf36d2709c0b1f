"""What the playground does, apart from its widgets, which are in app/."""
