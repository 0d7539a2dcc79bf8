"""Serving the app with waitress, and telling the terminal where it is."""

import errno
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
from pathlib import Path

import click
import qrcode
from flask import Flask
from waitress.server import create_server

from referee.core import limits
from referee.web.network.addresses import addresses
from referee.web.network.hosting import Network
from referee.web.network.waiting import MOST_WAITERS
from referee.web.site import Site

# Waiting phones hold a thread each. These stay free for moves.
WORKING_THREADS = 16
# Windows can watch at most 512 sockets.
CONNECTIONS = 500 if sys.platform == "win32" else 1000
# Open files that are no connections: the database's, templates, and uploads on their way.
OTHER_FILES = 64
STACK_BYTES = 1024 * 1024
LAST_WAIT_SECONDS = 0.5
EVERYWHERE = "0.0.0.0"
_ANY = (EVERYWHERE, "::")
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    """Our own socket: with waitress's, Windows would let two servers share one port."""
    try:
        if host in _ANY and port:
            # macOS lets this one bind beside a program on loopback, which would then get the host's link.
            socket.create_server(("127.0.0.1", port)).close()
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
    network = site.hosting
    assert isinstance(network, Network)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    host, port = listener.getsockname()[:2]
    network.only_loopback = ipaddress.ip_address(host).is_loopback
    # With the usual 8 MB each, this many threads do not fit into a 32-bit machine's addresses.
    threading.stack_size(STACK_BYTES)
    server = create_server(
        app,
        sockets=[listener],
        threads=MOST_WAITERS + WORKING_THREADS,
        connection_limit=_most_connections(),
        asyncore_use_poll=True,
        max_request_body_size=limits.EVERYTHING_BYTES,
        # Access must see these, to tell a proxied guest from the machine itself.
        clear_untrusted_proxy_headers=False,
    )

    def stop(*_: object) -> None:
        for each in STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        network.waiting.close()
        raise KeyboardInterrupt

    with closing(site.tables.store), suppress(KeyboardInterrupt):
        for each in STOP_SIGNALS:
            signal.signal(each, stop)
        local = network.public_url or f"http://{'localhost' if host in _ANY else _bracketed(host)}:{port}"
        _greet(network, site.tables.store.path.parent, local, host, port)
        if open_browser:
            link = f"{local}/host/{network.secret}"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        server.run()
    _let_threads_end()


def _most_connections() -> int:
    """macOS allows a program only 256 open files, until it asks for more."""
    if sys.platform == "win32":
        return CONNECTIONS
    import resource

    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + OTHER_FILES
    if 0 <= allowed < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
    return CONNECTIONS if most < 0 else min(wanted, most) - OTHER_FILES


def _let_threads_end() -> None:
    """Waitress returns while its threads are still ending, and exiting under them can abort the process."""
    deadline = time.monotonic() + LAST_WAIT_SECONDS
    for thread in threading.enumerate():
        if thread.name.startswith("waitress"):
            thread.join(max(0, deadline - time.monotonic()))


def _greet(network: Network, folder: Path, local: str, host: str, port: int) -> None:
    others = [each.ip for each in addresses()] if host in _ANY else []
    for_phones = network.public_url or (f"http://{others[0]}:{port}" if others else local)
    link = f"{for_phones}/host/{network.secret}"
    click.echo(f"Table Referee is running at {local}")
    if host in _ANY and not (others or network.public_url):
        click.echo("No address was found at which phones could reach this machine. Join a Wi-Fi network.")
        click.echo(f"The host's link on this machine is {link}")
    else:
        click.echo("Scan this with your own phone to make it the host. Guests scan a game's code instead.")
        click.echo(_terminal_qr(link) + link)
    if len(others) > 1 and not network.public_url:
        click.echo(f"If phones cannot connect, this machine is also at {', '.join(others[1:])}.")
    if network.proxies.seen and not network.public_url:
        click.echo(f"A proxy is in front of the app. Give --public-url, or read {network.proxies.file}.")
    click.echo(f"Games are kept in {folder}. Ctrl-C stops.")


def _terminal_qr(link: str) -> str:
    code = qrcode.QRCode(border=2, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    try:
        drawing.getvalue().encode(getattr(sys.stdout, "encoding", None) or "ascii")
    except UnicodeEncodeError:
        return ""
    # Its blocks are the light squares, whatever the terminal's own colours.
    return "".join(
        click.style(line, fg="bright_white", bg="black") + "\n" for line in drawing.getvalue().splitlines()
    )


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
