"""Running games: take a command, append it, undo; and what is kept of them afterwards."""
