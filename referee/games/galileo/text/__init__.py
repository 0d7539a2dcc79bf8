"""Everything that is put into words: names, the log, the checklist and the reference."""
