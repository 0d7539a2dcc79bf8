"""The rules, free of any game in progress."""
