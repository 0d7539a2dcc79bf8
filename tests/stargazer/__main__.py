"""`python -m tests.stargazer` is the `referee` command with this game alone."""

from functools import partial

from referee import cli
from referee.web import network
from tests.stargazer.view import SCREENS

network.create_pages = partial(network.create_pages, games={"stargazer": SCREENS})
cli.main()
