"""Serving the app with waitress, and telling the terminal where it is."""

import errno
import io
import logging
import signal
import sys
import threading
import webbrowser
from typing import Any

import click
import qrcode
from flask import Flask
from waitress.server import create_server

from referee.core import limits
from referee.tables.waiting import MOST_WAITERS
from referee.web.addresses import addresses
from referee.web.site import Site

# Waiting phones hold a thread each. These stay free for moves.
WORKING_THREADS = 16
# Windows can watch at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 1000
EVERYWHERE = "0.0.0.0"


def serve(app: Flask, host: str, port: int, open_browser: bool) -> None:
    site: Site = app.extensions["referee"]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = _listening(app, host, port)
    port = int(getattr(server, "effective_port", None) or server.effective_listen[0][1])
    local = site.public_url or f"http://{'localhost' if host == EVERYWHERE else _bracketed(host)}:{port}"
    _greet(site, local, host, port)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[f"{local}/host/{site.secret}"], daemon=True).start()

    def stop(*_: object) -> None:
        site.tables.waiting.close()
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    try:
        server.run()
    finally:
        site.tables.store.close()


def _listening(app: Flask, host: str, port: int) -> Any:
    try:
        return create_server(
            app,
            host=host,
            port=port,
            threads=MOST_WAITERS + WORKING_THREADS,
            connection_limit=CONNECTIONS,
            asyncore_use_poll=True,
            max_request_body_size=2 * limits.GAME_FILE_BYTES,
            # Access must see these, to tell a proxied guest from the machine itself.
            clear_untrusted_proxy_headers=False,
        )
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = (
                f"Port {port} is in use, perhaps by another Table Referee. Stop that, or give another --port."
            )
        else:
            advice = f"Cannot listen on {host}, port {port} ({error}). Check --host and --port."
        raise click.ClickException(advice) from None


def _greet(site: Site, local: str, host: str, port: int) -> None:
    others = [each.ip for each in addresses()] if host == EVERYWHERE else []
    for_phones = site.public_url or (f"http://{others[0]}:{port}" if others else local)
    link = f"{for_phones}/host/{site.secret}"
    click.echo(f"Table Referee is running at {local}")
    click.echo("Scan this with your own phone to make it the host. Guests scan a game's code instead.")
    click.echo(_terminal_qr(link) + link)
    if len(others) > 1 and not site.public_url:
        click.echo(f"If phones cannot connect, this machine is also at {', '.join(others[1:])}.")
    click.echo(f"Games are kept in {site.tables.store.path.parent}. Ctrl-C stops.")


def _terminal_qr(link: str) -> str:
    code = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return ""
    return drawing.getvalue()


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
