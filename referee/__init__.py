"""Table Referee: a companion for board games played on a real table."""
