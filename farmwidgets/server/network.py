"""This machine's addresses on the local network, read from its interfaces without sending anything."""

import ipaddress
import socket

import psutil

from farmwidgets.server.access import is_loopback

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "vEthernet",
    "virbr",
    "vmnet",
    "VMware",
    "VirtualBox",
    "tun",
    "utun",
    "tailscale",
)


def local_hosts(listening: str) -> list[str]:
    """The likeliest first. None if the server listens on loopback alone."""
    if listening not in ("0.0.0.0", "::", ""):
        return [] if is_loopback(listening) else [listening]
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(_VIRTUAL), not address.is_private, str(address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        for address in [ipaddress.ip_address(entry.address)]
        if not (address.is_loopback or address.is_link_local)
    ]
    return [host for *_, host in sorted(found)]
