"""One package a game. Each offers a `GAME`, and none imports another."""
