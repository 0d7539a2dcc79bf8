"""`python -m tests.stargazer` is the `referee` command with this game alone."""

from referee import cli
from referee.pages import app
from tests.stargazer.screens import SCREENS

app.registered = lambda: (SCREENS,)
cli.main()
