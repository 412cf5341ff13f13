"""The room as the server holds it: a channel for each browser, and the pages that it hands out."""

import gzip
from collections.abc import Callable
from functools import partial
from pathlib import Path

from cardlab.classroom.live.room import Room
from cardlab.classroom.live.screens.stations import Stations
from cardlab.language import speaking
from cardlab.pages.live.page import Role, live_page
from cardlab.serve.live import addresses, limits
from cardlab.serve.live.channel import Channel
from cardlab.serve.live.scheduling import Turns, Workers

ENDED = b"event: ended\ndata:\n\n"
_TICK = 0.5  # seconds
_TICKS_BETWEEN_LOOKS = 10  # at the class list and at this computer's addresses


class Host:
    def __init__(self, folder: Path, material: str, address: str | None) -> None:
        """Open the room, within a running event loop. Raises `OSError` or `ValueError`."""
        self._turns, self._address = Turns(), address
        self._bots, self.coach = Workers(self._turns, 1), Workers(self._turns, 1)
        self.room = Room(folder, material, self._bots)
        self.stations = Stations(self.room, self.coach)
        self.stations.invitation.hosts = addresses.to_join_at(address)
        self.allowances = limits.Allowances()
        self.on_tick: Callable[[], None] = lambda: None
        self.teachers = {
            "projector": Channel(self.stations.projector, self._turns, lambda: None),
            "desk": Channel(self.stations.desk, self._turns, lambda: None),
        }
        self.phones: dict[str, Channel] = {}
        self._pages: dict[tuple[Role, str], tuple[bytes, bytes]] = {}
        self._code, self._ticks = self.room.kept.code, 0
        self._turns.add_later(_TICK, self._tick)

    def page(self, role: Role, language: str, is_packed: bool) -> bytes:
        if (role, language) not in self._pages:
            with speaking(language):
                page = live_page(role).encode()
            self._pages[role, language] = page, gzip.compress(page, 6)
        return self._pages[role, language][is_packed]

    @property
    def is_door_crowded(self) -> bool:
        return len(self.phones) - len(self.room.members) >= limits.MOST_AT_THE_DOOR

    def channel_for(self, browser: str, language: str) -> Channel:
        if browser not in self.phones:
            phone = self.stations.phone(browser, language)
            phone.set_here(True)
            self.phones[browser] = Channel(phone, self._turns, partial(self._wait_for, browser))
        return self.phones[browser]

    def follow_the_code(self) -> None:
        """A new class has a new code, and the phones of the last one are told so."""
        if self._code != self.room.kept.code:
            self._code = self.room.kept.code
            for stream in [each for channel in self.phones.values() for each in channel.streams]:
                stream.end(ENDED)

    def close(self) -> None:
        self._turns.close()
        for channel in [*self.phones.values(), *self.teachers.values()]:
            for stream in [*channel.streams]:
                stream.end()
        self.room.close()
        self._bots.close()
        self.coach.close()

    def _wait_for(self, browser: str) -> None:
        """A page that is only loading again is not away."""
        self._turns.add_later(2, partial(self._hang_up, browser))

    def _hang_up(self, browser: str) -> None:
        if browser in self.phones and not self.phones[browser].streams:
            del self.phones[browser]
            self.stations.hang_up(browser)

    def _tick(self) -> None:
        self._turns.add_later(_TICK, self._tick)
        self._ticks += 1
        if self._ticks % _TICKS_BETWEEN_LOOKS == 0:
            self.room.read_class_list()
            self.stations.invitation.hosts = addresses.to_join_at(self._address)
        self.stations.tick(_TICK)
        self.on_tick()
