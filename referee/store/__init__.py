"""SQLite: logs, boxes, migrations and backups. It stores text, and knows no game."""
