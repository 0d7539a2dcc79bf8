"""Names, sums in words, and the reference."""
