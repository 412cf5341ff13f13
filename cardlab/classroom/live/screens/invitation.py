"""How the class finds the room, and what to do if it cannot."""

from cardlab.classroom.live.room import LOCKED, Room
from cardlab.classroom.live.way import words
from cardlab.language import N_, _, say_count
from cardlab.table.controls import Group, Part, choice, group
from cardlab.table.notes import Line, QrCode, lines

SECONDS_TO_WORRY = 45
MOST_NAMES = 60  # on the projector
NO_NETWORK = N_("This computer is on no network. Connect it to the Wi-Fi that the phones use.")


def troubleshooting() -> list[str]:
    return [
        _("No phone has reached this computer yet. The usual causes are these:"),
        _("The phones are on mobile data or another Wi-Fi. Put them on this computer's Wi-Fi."),
        _("A firewall is in the way. Allow Python to take connections on this network."),
        _(
            "A guest network keeps its devices apart. "
            "Connect this computer and the phones to a hotspot or a router of your own."
        ),
    ]


class Invitation:
    def __init__(self, room: Room) -> None:
        self._room = room
        self.hosts: dict[
            str, str
        ] = {}  # this computer's addresses with their networks, the likeliest first
        self.is_reached = False
        self.seconds = 0.0  # since the room opened

    @property
    def host(self) -> str:
        chosen = self._room.kept.address
        return chosen if chosen in self.hosts else next(iter(self.hosts), "")

    @property
    def address(self) -> str:
        """The address as it is typed, or nothing if this computer is on no network."""
        host, kept = f"[{self.host}]" if ":" in self.host else self.host, self._room.kept
        return host and f"{host}:{kept.port}/{kept.code}"

    @property
    def is_in_trouble(self) -> bool:
        return bool(self.hosts) and not self.is_reached and self.seconds >= SECONDS_TO_WORRY

    def parts(self) -> Group:
        members = [*self._room.members]
        if not self.address:
            return group("invitation", words("problem", Line(_(NO_NETWORK), "alert")))
        count = say_count("{count} has joined", "{count} have joined", len(members))
        names = [each.name for each in members[-MOST_NAMES:]]
        is_locked = self._room.kept.is_locked
        how = _(LOCKED) if is_locked else _("Scan the code, or type:")
        text = group(
            "invitation-text",
            words("how", Line(how)),
            words("address", Line(self.address, "bare")),
            self.choice_of_host(),
            None if self._room.is_for_real_cards else words("count", Line(count, "subheading")),
            self.trouble(),
            words("joined", *lines("paragraph", *names)),
        )
        return group("invitation", words("qr", QrCode(f"http://{self.address}")), text)

    def trouble(self) -> Part | None:
        advice = troubleshooting() if self.is_in_trouble else []
        return words("trouble", *lines("paragraph", *advice))

    def choice_of_host(self) -> Part | None:
        options = [(f"{host} ({network})", host) for host, network in self.hosts.items()]
        return (
            choice("host", _("Address"), options, self.host, self._choose) if options[1:] else None
        )

    def _choose(self, host: str) -> None:
        self._room.kept.address = host
        self._room.keep()
