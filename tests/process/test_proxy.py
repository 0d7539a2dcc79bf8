"""Behind nginx with nothing but `proxy_pass`, every request comes from loopback. Nobody becomes the host."""

import http.client
import shutil
import subprocess
import time
from contextlib import closing, suppress

import pytest

from tests.support.server import free_port, missing

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
  uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {app}; {more} }} }}
}}
"""
BROWSER = {
    "User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) Mobile/15E148 Safari/604.1",
    "Accept-Language": "en-GB",
    "Connection": "keep-alive",
    "Upgrade-Insecure-Requests": "1",
}
CURL = {"User-Agent": "curl/8.5.0"}
HTTP_1_1 = ["proxy_http_version 1.1;", 'proxy_http_version 1.1; proxy_set_header Connection "";']


def get(port, path, headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("GET", path, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


@pytest.fixture
def nginx(tmp_path):
    """Starts nginx in front of a server, and gives its port."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or missing("nginx is not installed.")
    started = []

    def start(server, more=""):
        port = free_port()
        (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(port=port, app=server.direct, more=more))
        started.append(subprocess.Popen([program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]))
        for _ in range(200):
            with suppress(ConnectionRefusedError):
                get(port, "/static/app/icon.svg", CURL)
                return port
            time.sleep(0.05)
        raise AssertionError("nginx did not start")

    yield start
    for each in started:
        each.terminate()
        each.wait(10)


def test_through_a_bare_proxy_nobody_is_the_host_but_whoever_has_the_secret(servers, nginx):
    server = servers().start()
    assert [get(server.port, "/everything.json", each)[0] for each in (BROWSER, CURL)] == [200, 200]
    port = nginx(server)
    assert [get(port, "/everything.json", each)[0] for each in (CURL, BROWSER)] == [403, 403]
    assert (
        "--public-url" in get(port, "/", BROWSER)[1] and "--public-url" in get(port, "/history", BROWSER)[1]
    )
    assert get(port, "/everything.json", {"Authorization": f"Bearer {server.secret}"})[0] == 200


@pytest.mark.parametrize("more", HTTP_1_1)
def test_one_browser_gives_away_a_proxy_that_speaks_http_1_1_also_for_after_a_restart(servers, nginx, more):
    server = servers().start()
    port = nginx(server, more)
    assert [get(port, "/everything.json", each)[0] for each in (BROWSER, CURL)] == [403, 403]
    server.stop()
    server.start()
    assert get(port, "/everything.json", CURL)[0] == 403
    assert "--public-url" in server.output.read_text()
