"""What each event does to the state. No rule is decided here."""
