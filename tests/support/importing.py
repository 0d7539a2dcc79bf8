"""The import page, used as a person does."""

import io
import re

from tests.support.pages import Page


def preview(client, file=None, *, text="", path="/import"):
    data = {"text": text} if file is None else {"file": (io.BytesIO(file), "any name.txt")}
    return client.post(path, data=data, follow_redirects=True)


def apply(client, shown, take=None):
    """Sends the preview's form. `take` is the side to pick everywhere; by default the marked ones stay."""
    form = Page(shown.text).forms["apply"]
    chosen = dict(re.findall(r'name="(take-\w+)"\s+value="(\w+)" checked', shown.text))
    chosen = {name: take or side for name, side in chosen.items()}
    return client.post(form.action, data=dict(form.fields) | chosen)


def imported(client, file=None, take=None, **given):
    shown = preview(client, file, **given)
    assert shown.status_code == 200, shown.text[shown.text.find("refusal") :][:300]
    # One choice can raise another.
    for _ in range(5):
        if (done := apply(client, shown, take)).status_code != 409:
            break
        shown = done
    assert done.status_code == 303, done.text[done.text.find("refusal") :][:300]
    return shown
