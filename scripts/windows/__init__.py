"""Builds the installer for Windows on Linux, and tries it under Wine. See docs/development/installer.md."""
