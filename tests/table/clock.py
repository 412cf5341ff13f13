"""A scheduler in which time passes, and background work is done, only when a test says so."""

from concurrent.futures import Future

from cardlab.table.scheduler import settle


class Clock:
    has_background = True

    def __init__(self):
        self.started, self._work, self._calls = 0, [], []

    def start(self, work):
        self.started += 1
        self._work.append((result := Future(), work))
        return result

    def call_later(self, _seconds, work):
        self._calls.append(work)

    def tick(self):
        """Finish the work that is under way, and make the calls that were waiting."""
        work, self._work = self._work, []
        for result, each in work:
            settle(result, each)
        calls, self._calls = self._calls, []
        for call in calls:
            call()
