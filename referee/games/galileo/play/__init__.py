"""Deciding commands: what the rules make of each thing a player did or answered."""
