"""Sums without a game."""
