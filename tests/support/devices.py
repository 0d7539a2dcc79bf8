"""Devices with a data folder each, used through their pages and the API."""

import csv
import re
from dataclasses import replace

from referee.store.database import Store
from referee.tables.service import Tables
from tests.support.api import Api
from tests.support.importing import imported
from tests.support.pages import Page
from tests.support.routes import site_of, unsynced


class Device(Api):
    """All of them share one app, whose routes and templates are slow to build."""

    def __init__(self, app, folder):
        store = unsynced(Store(folder))
        self._app, self._site = app, replace(site_of(app), tables=Tables(store, site_of(app).tables.games))
        self.tables = self._site.tables
        super().__init__(app.test_client())
        self._ids = (f"{folder.name}-{number}" for number in self._ids)

    @property
    def client(self):
        self._app.extensions["referee"] = self._site
        return self._client

    @client.setter
    def client(self, client):
        self._client = client

    def everything(self):
        return self.client.get("/everything.json").data

    def takes(self, other, take=None):
        """Imports the other's everything, and returns the preview."""
        file = other if isinstance(other, bytes) else other.everything()
        return imported(self.client, file, take).text

    def games(self):
        return list(dict.fromkeys(re.findall(r'href="/t/(\w+)"', self.client.get("/history").text)))

    def note(self, table, **changes):
        """Changes a game's `note` or `day`."""
        form = Page(self.client.get(f"/t/{table}/note").text).forms["sheet"]
        assert self.client.post(form.action, data=dict(form.fields) | changes).status_code == 303

    def details(self, table):
        fields = dict(Page(self.client.get(f"/t/{table}/note").text).forms["sheet"].fields)
        return fields["~note"], fields["~day"]

    def box(self, game="galileo"):
        return self.client.get(f"/api/boxes/{game}").json

    def teach(self, game="galileo", **sections):
        assert self.client.patch(f"/api/boxes/{game}", json=sections).status_code == 200

    def merge(self, alias, name):
        return self.client.post(
            "/person", query_string={"name": name}, data={"other": alias, "anyway": alias}
        )

    def people(self):
        return sorted(re.findall(r"/person\?name=(\w+)", self.client.get("/people").text))

    def records(self):
        """The results as a spreadsheet gets them, without the ids that each device gives its games."""
        rows = csv.reader(self.client.get("/results.csv").text.splitlines())
        return sorted(row[:2] + row[3:] for row in rows)
