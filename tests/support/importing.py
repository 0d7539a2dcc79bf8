"""The import page, used as a person does."""

import io
import re

from tests.support.pages import Page


def preview(client, file=None, *, text="", path="/import"):
    data = {"text": text} if file is None else {"file": (io.BytesIO(file), "any name.txt")}
    return client.post(path, data=data, follow_redirects=True)


def apply(client, shown, take=None):
    """Sends the preview's form. `take` picks a side from a choice's words; by default the marked one stays."""
    form = Page(shown.text).forms["apply"]
    chosen = dict(re.findall(r'name="(take-\w+)"\s+value="(\w+)" checked', shown.text))
    for name in chosen if take else ():
        chosen[name] = take if isinstance(take, str) else take(form.choices[name])
    return client.post(form.action, data=dict(form.fields) | chosen)


def imported(client, file=None, take=None, **given):
    shown = preview(client, file, **given)
    assert shown.status_code == 200, shown.text[shown.text.find("<main") :]
    done = apply(client, shown, take)
    assert done.status_code == 303, done.text[done.text.find("<main") :]
    return shown
