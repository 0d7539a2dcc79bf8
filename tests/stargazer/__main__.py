"""`python -m tests.stargazer` is the `referee` command with this game alone."""

from referee import cli, web
from tests.stargazer.screens import stargazer_pages

web.create_pages = stargazer_pages
cli.main()
