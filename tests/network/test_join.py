"""Which address the QR code holds. The interfaces are made up, and nothing is sent to them."""

import socket
from types import SimpleNamespace

import psutil
import pytest
import qrcode

from referee.web.network.addresses import addresses

INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tun0": "10.8.0.2",
    "vEthernet (WSL)": "172.30.0.1",
    "eth0": "192.168.1.9",
    "eth1": "169.254.3.4",
    "eth2": "192.168.7.7",
    "wlan0": "192.168.1.23",
}


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in INTERFACES.items()}
    stats = {name: SimpleNamespace(isup=name != "eth2") for name in INTERFACES}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)


@pytest.fixture
def link_in_qr_code(client, monkeypatch):
    links, make = [], qrcode.make
    monkeypatch.setattr(qrcode, "make", lambda link, **options: links.append(link) or make(link, **options))

    def link(table):
        assert client.get(f"/t/{table}/qr.svg").mimetype == "image/svg+xml"
        return links[-1]

    return link


def test_wifi_comes_first_and_virtual_interfaces_last():
    found = [address.interface for address in addresses()]
    assert found == ["wlan0", "eth0", "docker0", "tun0", "vEthernet (WSL)"]


def test_the_qr_code_holds_the_wifi_address_and_admits_a_phone(api, stranger, link_in_qr_code):
    table = api.start()
    link = link_in_qr_code(table)
    assert link.startswith("http://192.168.1.23:80/j/")
    assert stranger.get(f"/t/{table}").status_code == 403
    assert "Who are you?" in stranger.get(link[link.index("/j/") :], follow_redirects=True).text


def test_the_host_can_pick_another_address_but_only_one_of_the_machines(api, client, link_in_qr_code):
    table = api.start()
    assert 'value="10.8.0.2"' in client.get(f"/t/{table}/table").text
    client.post(f"/t/{table}/address", data={"address": "10.8.0.2"})
    assert client.post(f"/t/{table}/address", data={"address": "192.168.7.7"}).status_code == 422
    assert link_in_qr_code(table).startswith("http://10.8.0.2:80/j/")


def test_an_iphones_hotspot_gives_no_dead_qr_code(api, client, monkeypatch):
    hotspot = {"wlan0": [SimpleNamespace(family=socket.AF_INET, address="192.0.0.2")]}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: hotspot)
    page = client.get(f"/t/{api.start()}/table").text
    assert "No address was found" in page and "qr.svg" not in page


def test_a_guest_of_a_checklist_is_asked_for_a_seat_once_it_is_a_game(app, client, stranger):
    table = client.post("/checklist/galileo").location.split("/")[2]
    invitation = app.extensions["referee"].tables.get(table).row.invitation
    assert "Who are you?" not in stranger.get(f"/j/{invitation}", follow_redirects=True).text
    client.post(f"/t/{table}/begin")
    assert "Who are you?" in stranger.get(f"/t/{table}").text
    assert "Who are you?" not in stranger.post(f"/t/{table}/seat", follow_redirects=True).text
