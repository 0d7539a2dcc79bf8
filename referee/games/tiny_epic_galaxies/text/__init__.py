"""Everything that is put into words."""
