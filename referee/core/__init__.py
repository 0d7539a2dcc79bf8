"""What all games share. Pure Python: no web, SQL, clock or global random."""
