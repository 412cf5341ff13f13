"""What one phone may ask of the host. docs/live.md states these limits."""

import time
from collections import OrderedDict

LARGEST_PRESS = 1024  # bytes
LARGEST_REQUEST = 16_384  # bytes of headers or of a body, beyond which the connection is closed
STREAMS_A_BROWSER = 4
MOST_CONNECTIONS = 3000
CONNECTIONS_AN_ADDRESS = 1500  # a whole class may come through one router
MOST_AT_THE_DOOR = 500
STREAM_SECONDS = 40  # a page opens a new stream long before, so an older one has nobody behind it
SLOW_PRESS = 0.15  # seconds of the host's time
_MOST_FOR_ONE = 20
REFUSAL_SECONDS = 1  # for which a refused request waits, so that asking again costs the asker time


class Allowance:
    """Each asker may ask `burst` times at once, and from then on `rate` times a second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def has_left(self, asker: str) -> bool:
        return self._now(asker)[0] >= 1

    def take(self, asker: str) -> bool:
        left, now = self._now(asker)
        self._left[asker] = (left - 1 if left >= 1 else left), now
        self._left.move_to_end(asker)
        if len(self._left) > MOST_CONNECTIONS:
            self._left.popitem(last=False)
        return left >= 1

    def charge_for(self, asker: str, seconds: float) -> None:
        """Count a slow press as several, so that no asker can keep the host busy."""
        if seconds >= SLOW_PRESS:
            left, now = self._now(asker)
            self._left[asker] = left - min(_MOST_FOR_ONE, 4 * seconds * self._rate), now

    def _now(self, asker: str) -> tuple[float, float]:
        now = time.monotonic()
        left, then = self._left.get(asker, (self._burst, now))
        return min(self._burst, left + (now - then) * self._rate), now


class Allowances:
    def __init__(self) -> None:
        self.learner = Allowance(rate=10, burst=30)  # by browser
        self.stranger = Allowance(rate=50, burst=1500)  # by address, until they have joined
        self.guess = Allowance(rate=0.2, burst=40)  # wrong codes, by address
