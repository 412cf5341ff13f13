"""This computer's own addresses, as its system lists them. No other host is asked."""

import re
import socket
from ipaddress import ip_address

import psutil

from cardlab.serve.environment import LOOPBACK

EVERYWHERE = "0.0.0.0"
_NOT_A_ROOM = re.compile(
    r"(?i)docker|veth|br-|bridge|virbr|vmnet|vbox|virtual|wsl|tun|tap|tailscale|wg|zt|vpn"
)
_WIRELESS = re.compile(r"(?i)^wl|wi-?fi|wlan|wireless|^en0$")


def own_addresses() -> dict[str, str]:
    """Return each IPv4 address with the name of its network, the likeliest first."""
    states = psutil.net_if_stats()
    found = {
        each.address: network
        for network, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and not is_loopback(each.address)
        if network not in states or states[network].isup
    }

    def unlikeliness(address: str) -> tuple[bool, ...]:
        network, parsed = found[address], ip_address(address)
        is_virtual, is_wired = bool(_NOT_A_ROOM.search(network)), not _WIRELESS.search(network)
        return parsed.is_link_local, is_virtual, is_wired, not parsed.is_private

    return {address: found[address] for address in sorted(found, key=unlikeliness)}


def to_join_at(host: str | None) -> dict[str, str]:
    return own_addresses() if host in (None, EVERYWHERE) else {str(host): ""}


def to_listen_on(host: str | None) -> list[str]:
    """The teacher's pages are always on loopback, so their token need not cross the network."""
    return [EVERYWHERE] if host in (None, EVERYWHERE) else [*dict.fromkeys([str(host), LOOPBACK])]


def is_loopback(address: str | None) -> bool:
    try:
        return ip_address(address or "").is_loopback
    except ValueError:
        return address == "localhost"
