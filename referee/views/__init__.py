"""What a game’s view is built on. It knows tables, and nothing of Flask."""
