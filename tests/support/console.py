"""Runs the docs' console examples without a shell or a network: `curl` goes to Flask's test client."""

import argparse
import json
import re
import shlex
import shutil
from pathlib import Path

from click.testing import CliRunner

from referee.cli import main

_CURL = argparse.ArgumentParser()
_CURL.add_argument("url")
_CURL.add_argument("-X", dest="method")
_CURL.add_argument("-d", "--data-binary", dest="data")
_CURL.add_argument("-o", dest="output", type=Path)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


def examples(page):
    """Each command, with the output shown for it."""
    for block in blocks(page, "console"):
        for example in re.split(r"^\$ ", block.replace("\n>", ""), flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            yield command, shown


def shortened(found, shown):
    """`found` as the docs would show it: only the fields that they show, and "…" for a text."""
    if isinstance(found, dict) and isinstance(shown, dict):
        return {key: shortened(found[key], shown[key]) for key in shown if key in found}
    if isinstance(found, list) and isinstance(shown, list) and len(found) == len(shown):
        return [shortened(*pair) for pair in zip(found, shown, strict=True)]
    return shown if shown == "…" and isinstance(found, str) else found


class Console:
    def __init__(self, client):
        self.client, self.first_id = client, ""

    def run(self, command):
        match shlex.split(command.replace("$ID", self.first_id)):
            case ["referee", *arguments]:
                result = CliRunner().invoke(main, arguments, catch_exceptions=False)
                assert result.exit_code == 0, result.output
                return result.stdout
            case ["curl", *arguments]:
                return self._curl(_CURL.parse_args(arguments))
            case ["echo", text, ">", file]:
                Path(file).write_text(text, "utf-8")
            case ["mkdir", folder]:
                Path(folder).mkdir()
            case ["cp", source, target]:
                shutil.copy(source, target)
            case _:
                raise AssertionError(f"This example cannot be run: {command}")
        return ""

    def _curl(self, given):
        data = Path(given.data[1:]).read_bytes() if given.data and given.data[0] == "@" else given.data
        reply = self.client.open(
            given.url.removeprefix("localhost:8000"),
            method=given.method or ("POST" if data else "GET"),
            data=data,
            content_type="application/x-www-form-urlencoded",
        )
        self.first_id = self.first_id or json.loads(reply.data).get("id", "")
        if given.output:
            given.output.write_bytes(reply.data)
        return "" if given.output else reply.text
