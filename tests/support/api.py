"""The JSON API through Flask's test client."""

from itertools import count


class Api:
    def __init__(self, client, game="galileo"):
        self.client, self._game = client, game
        self._ids = count()

    def start(self, game=None, players=("Ada", "Bo"), **options):
        reply = self.client.post(
            "/api/games", json={"game": game or self._game, "players": list(players), **options}
        )
        assert reply.status_code == 201, reply.json
        return reply.json["id"]

    def send(self, table, type, **fields):
        body = {"id": f"test-{next(self._ids)}", "type": type, **fields}
        return self.client.post(f"/api/games/{table}/commands", json=body)

    def do(self, table, type, **fields):
        reply = self.send(table, type, **fields)
        assert reply.status_code == 200, reply.json
        return reply.json["version"]

    def get(self, table):
        return self.client.get(f"/api/games/{table}").json

    def state(self, table):
        return self.get(table)["state"]

    def scores(self, table):
        return [player["score"] for player in self.state(table)["players"]]

    def undo(self, table, **fields):
        return self.do(table, "undo", version=self.get(table)["version"], **fields)

    def answer(self, table, **fields):
        return self.do(table, "answer", question=self.state(table)["questions"][0]["id"], **fields)
