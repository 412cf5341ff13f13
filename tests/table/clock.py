"""A scheduler in which time passes, and background work is done, only when a test says so."""

from cardlab.table.scheduler import Job


class Clock:
    has_background = True

    def __init__(self):
        self.started, self._work, self._calls, self._due = 0, [], [], []

    def start(self, work):
        self.started += 1
        self._work.append(job := Job(work))
        return job.result

    def call_later(self, seconds, work):
        (self._calls if seconds else self._due).append(work)

    def run_what_is_due(self):
        """Make the calls that need no time to pass, and return whether there were any."""
        due, self._due = self._due, []
        for call in due:
            call()
        return bool(due)

    def tick(self):
        """Finish the work that is under way, and make the calls that were waiting."""
        work, self._work = self._work, []
        for job in work:
            job.advance()
        calls, self._due, self._calls = [*self._due, *self._calls], [], []
        for call in calls:
            call()
