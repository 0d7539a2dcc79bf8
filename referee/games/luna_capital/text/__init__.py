"""Everything that LUNA Capital says to its players."""
