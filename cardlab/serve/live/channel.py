"""A station's screens go out to each of its open streams. A slow stream only misses some."""

import secrets
from collections.abc import Callable
from typing import Protocol

from cardlab.classroom.live.screens.station import Shown, Station
from cardlab.language import speaking
from cardlab.pages.live.wire import on_the_wire
from cardlab.serve.live.limits import STREAMS_A_BROWSER
from cardlab.serve.live.scheduling import Turns


class Stream(Protocol):
    def send(self, event: bytes) -> None:
        """Send this as soon as the stream can take it, in place of any that still waits."""

    def end(self, event: bytes = b"") -> None: ...


class Channel:
    def __init__(self, station: Station, turns: Turns, on_empty: Callable[[], None]) -> None:
        self.station, self._turns, self._on_empty = station, turns, on_empty
        self.streams: list[Stream] = []
        self._sender, self._serial = secrets.token_hex(4), 0
        self._sent: Shown | None = None
        self._event = b""
        self._is_due = False
        station.on_change = self._send_soon

    def add(self, stream: Stream) -> None:
        self.send_now()
        self.streams.append(stream)
        if len(self.streams) > STREAMS_A_BROWSER:
            self.streams[0].end()
        stream.send(self._event)

    def remove(self, stream: Stream) -> None:
        if stream in self.streams:
            self.streams.remove(stream)
            if not self.streams:
                self._on_empty()

    def send_now(self) -> None:
        shown, last = self.station.shown(), self._sent
        self._is_due = False
        is_same = last and (shown.ticket, shown.screen) == (last.ticket, last.screen)
        if is_same and not (shown.steps or shown.shaken):
            return
        self._serial += 1
        about = {"ticket": shown.ticket, "language": shown.language, "shaken": shown.shaken}
        with speaking(shown.language):
            order = {"sender": self._sender, "serial": self._serial}
            message = on_the_wire(shown.screen, shown.steps, about | order)
        self._sent, self._event = shown, f"data: {message}\n\n".encode()
        for stream in self.streams:
            stream.send(self._event)

    def _send_soon(self) -> None:
        if self.streams and not self._is_due:
            self._is_due = True
            self._turns.add(self._send_if_due)

    def _send_if_due(self) -> None:
        if self._is_due:
            self._is_due = False
            if self.streams:
                self.send_now()
