"""A stand-in for a kernel and its browser, in which time passes only when a test says so.

Tables animate and bots think "in the background" as they do in a notebook, but the same way in
every run.
"""

import asyncio
import heapq
from contextvars import copy_context
from itertools import count
from types import SimpleNamespace

from ipycanvas import Canvas
from ipycanvas.canvas import _CanvasManager

from cardlab.casino.bots import search as casino_search
from cardlab.hearts.bots import search as hearts_search
from cardlab.table.scheduler import Job
from cardlab.widgets.scheduler import KernelScheduler
from cardlab.widgets.table import animator

THINKING = 0.7  # seconds


def hurry_the_expert(monkeypatch):
    """It looks at fewer deals, and so does the coach. How well they play is tested elsewhere."""
    for search in (casino_search, hearts_search):
        monkeypatch.setattr(search, "_MOST_DEALS", 4)
    monkeypatch.setattr(casino_search, "_SOLVED_DEALS", 2)


class Kernel:
    def __init__(self, monkeypatch):
        self.now = 0.0
        self._due, self._order, self._watched = [], count(), set()
        monkeypatch.setattr(asyncio, "get_running_loop", lambda: self)
        monkeypatch.setattr(animator, "time", SimpleNamespace(monotonic=lambda: self.now))
        monkeypatch.setattr(_CanvasManager, "send", lambda *_frame, **_buffers: None)
        monkeypatch.setattr(KernelScheduler, "has_background", True)
        monkeypatch.setattr(KernelScheduler, "start", self._think)

    @property
    def is_idle(self):
        """But for the looks at what other pages have stored, which never end."""
        return all("_follow_later" in work.__qualname__ for *_when, work, _arguments in self._due)

    def call_later(self, seconds, work, *arguments):
        call = self.now + seconds, next(self._order), copy_context(), work, arguments
        heapq.heappush(self._due, call)

    def wait(self, seconds):
        """Like a slow machine, it drops the frames in between."""
        self.now += seconds
        while self._due and self._due[0][0] <= self.now:
            _time, _order, context, work, arguments = heapq.heappop(self._due)
            context.run(work, *arguments)

    def watch(self, shown):
        """Tell each new canvas that a page shows it."""
        for each in shown:
            if isinstance(each, Canvas) and each.model_id not in self._watched:
                self._watched.add(each.model_id)
                each._handle_custom_msg({"event": "client_ready"}, [])

    def _think(self, work):
        job = Job(work)
        self.call_later(THINKING, job.advance)
        return job.result
