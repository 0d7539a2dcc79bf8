"""Running games: take a command, append it, undo, and wake the phones that wait."""
