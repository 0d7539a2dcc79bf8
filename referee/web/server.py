"""Serving the app with waitress, and telling the terminal where it is."""

import errno
import gc
import io
import ipaddress
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from contextlib import closing, suppress

import click
import qrcode
from flask import Flask
from waitress.server import create_server

from referee.core import limits
from referee.tables.waiting import MOST_WAITERS
from referee.web.addresses import addresses
from referee.web.site import Site
from referee.web.warming import warming

# Waiting phones hold a thread each. These stay free for moves.
WORKING_THREADS = 16
# Windows can watch at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 1000
LAST_WAIT_SECONDS = 0.5
EVERYWHERE = "0.0.0.0"
_ANY = (EVERYWHERE, "::")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    """Our own socket: with waitress's, Windows would let two servers share one port."""
    try:
        if ":" in host:
            both = host == "::" and socket.has_dualstack_ipv6()
            return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
        return socket.create_server((host, port))
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            advice = (
                f"Port {port} is in use, perhaps by another Table Referee. Stop that, or give another --port."
            )
        else:
            advice = f"Cannot listen on {host}, port {port} ({error}). Check --host and --port."
        raise click.ClickException(advice) from None


def serve(app: Flask, listener: socket.socket, open_browser: bool) -> None:
    site: Site = app.extensions["referee"]
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    host, port = listener.getsockname()[:2]
    site.only_loopback = ipaddress.ip_address(host).is_loopback
    server = create_server(
        app,
        sockets=[listener],
        threads=MOST_WAITERS + WORKING_THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        max_request_body_size=2 * limits.GAME_FILE_BYTES,
        # Access must see these, to tell a proxied guest from the machine itself.
        clear_untrusted_proxy_headers=False,
    )

    def stop(*_: object) -> None:
        for each in STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        site.tables.waiting.close()
        raise KeyboardInterrupt

    # What is loaded by now lives for good, so the collector need not walk it again in mid-game.
    gc.freeze()
    # A move lets go of the interpreter at every query, and by default waits 5 ms each time to get it back.
    sys.setswitchinterval(0.001)
    with closing(site.tables.store), suppress(KeyboardInterrupt):
        for each in STOP_SIGNALS:
            signal.signal(each, stop)
        local = site.public_url or f"http://{'localhost' if host in _ANY else _bracketed(host)}:{port}"
        _greet(site, local, host, port)
        if open_browser:
            link = f"{local}/host/{site.secret}"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with warming(app):
            server.run()
    _let_threads_end()


def _let_threads_end() -> None:
    """Waitress returns while its threads are still ending, and exiting under them can abort the process."""
    deadline = time.monotonic() + LAST_WAIT_SECONDS
    for thread in threading.enumerate():
        if thread.name.startswith("waitress"):
            thread.join(max(0, deadline - time.monotonic()))


def _greet(site: Site, local: str, host: str, port: int) -> None:
    others = [each.ip for each in addresses()] if host in _ANY else []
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
