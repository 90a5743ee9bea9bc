"""The home screen: the round's checklist and matches."""
