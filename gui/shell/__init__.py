"""The window around the screens: navigation, running actions, the theme."""
