"""Each command, question, step and event, with what it does and how it reads."""
