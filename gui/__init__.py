"""The desktop window: its widgets, its screens and its menus."""
