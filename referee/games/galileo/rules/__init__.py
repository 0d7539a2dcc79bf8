"""The rules as plain functions of positions. The game, the calculators and the advice all use these."""
