"""Table Referee: a companion for board games played on a real table."""

__version__ = "2.0.0"
