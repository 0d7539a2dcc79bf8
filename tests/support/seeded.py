"""The `referee` command with one seed for every game, so that a failure comes back on the next run.

`SEED=2` gives another deal.
"""

import os
import secrets

from referee import cli

secrets.randbits = lambda bits: int(os.environ.get("SEED", "1"))
cli.main()
