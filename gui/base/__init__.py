"""What every screen builds on: its base class, its context, and work in the background."""
