"""The main window with its menus, sidebar and file commands."""
