"""The addresses at which phones could reach this machine. Nothing is sent anywhere to find them."""

import ipaddress
import re
import socket
from dataclasses import dataclass

import psutil

_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vmware|vbox|virtual|hyper-v|wsl|lxc|lxd|cni|podman"
    r"|^u?tun|^tap|^wg|^zt|^ppp|ipsec|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.IGNORECASE)
# What a machine calls itself on a network that has only IPv6, such as an iPhone's hotspot.
_TRANSLATED = ipaddress.ip_network("192.0.0.0/29")


@dataclass(frozen=True)
class Address:
    interface: str
    ip: str

    @property
    def virtual(self) -> bool:
        return bool(_VIRTUAL.search(self.interface))


def addresses() -> list[Address]:
    """Wi-Fi first, then cable, and virtual and VPN interfaces last."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        Address(name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _reachable(entry.address)
    ]
    return sorted(found, key=lambda address: (address.virtual, not _WIRELESS.search(address.interface)))


def _reachable(text: str) -> bool:
    ip = ipaddress.ip_address(text)
    return not (ip.is_loopback or ip.is_link_local or ip in _TRANSLATED)
