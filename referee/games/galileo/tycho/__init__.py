"""Tycho Brahe, the solo rival."""
