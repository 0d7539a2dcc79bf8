"""Tycho Brahe, the solo rival. Only what changes the shared board reads as a thing to do."""
