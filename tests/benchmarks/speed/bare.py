"""The baseline server: Flask under waitress, one durable SQLite commit, and files served as they are."""

import sqlite3
import sys
from pathlib import Path

from flask import Flask, send_from_directory
from waitress import serve


def main(port, folder):
    folder.mkdir(exist_ok=True)
    database = sqlite3.connect(folder / "bare.db", check_same_thread=False)
    database.execute("PRAGMA synchronous=EXTRA")
    database.execute("CREATE TABLE IF NOT EXISTS log (entry)")
    app = Flask(__name__)

    @app.get("/")
    def home():
        return "Here."

    @app.post("/commit")
    def commit():
        with database:
            database.execute("INSERT INTO log VALUES ('a move')")
        return "Saved."

    @app.get("/files/<name>")
    def file(name):
        reply = send_from_directory(folder, f"{name}.gz", download_name=name)
        reply.content_encoding = "gzip"
        return reply

    serve(app, host="127.0.0.1", port=port)


if __name__ == "__main__":
    main(int(sys.argv[sys.argv.index("--port") + 1]), Path(sys.argv[sys.argv.index("--data-dir") + 1]))
