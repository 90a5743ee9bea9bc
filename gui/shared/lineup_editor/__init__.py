"""The editor for one line-up, which the Line-ups screen and the inbox show."""
