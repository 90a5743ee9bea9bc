"""The B-KICK screen: sets up matches and shows replays."""
