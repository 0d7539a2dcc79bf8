"""The rules as small functions, shared by the game, the score pad and the calculator."""
