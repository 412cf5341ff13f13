"""A bot runs in a process of its own, which is ended if it takes too long.

It needs no fork and no signal. The process is sent views alone, and sends back only text.
"""

import json
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread

import psutil

from cardlab.bots.tournament.script import Reply, Request
from cardlab.language import _
from cardlab.storage.folders import HOME

_SECONDS_TO_START = 120  # for Python itself, while those of a whole class start beside it
_LONGEST_REPLY = 10_000


class Apart:
    def __init__(self, game: str, code: str) -> None:
        # What a bot writes by accident goes here, and not among the teacher's files.
        self._folder = TemporaryDirectory(prefix="cardlab-bot-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "cardlab.bots.tournament.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name,
            env={**os.environ, HOME: self._folder.name, "PYTHONHASHSEED": "0"},
        )
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._requests.put(pickle.dumps((game, code)))
        Thread(target=self._carry, daemon=True).start()

    def wait_until_ready(self) -> None:
        try:
            self._reply(_SECONDS_TO_START)
        except (TimeoutError, ChildProcessError):
            raise ValueError(_("Python could not be started for the bots.")) from None

    def ask(self, request: Request, seconds: float) -> Reply:
        """Return the reply, or raise `TimeoutError`, or `ChildProcessError` if none can come."""
        self._requests.put(pickle.dumps((request, seconds)))
        return self._reply(seconds)

    def close(self) -> None:
        if self._process.poll() is None:
            with suppress(psutil.Error):  # on Windows, a virtual environment's Python is a child
                for child in psutil.Process(self._process.pid).children(recursive=True):
                    with suppress(psutil.Error):
                        child.kill()
            self._process.kill()
            self._process.wait()
        self._requests.put(b"")
        self._folder.cleanup()

    def _reply(self, seconds: float) -> Reply:
        try:
            reply = json.loads(self._replies.get(timeout=seconds))
            return {key: str(value) for key, value in reply.items()}
        except Empty:
            raise TimeoutError from None
        except (ValueError, AttributeError):
            raise ChildProcessError from None

    def _carry(self) -> None:
        """A pipe has no time limit on Windows, so only this thread ever waits for one."""
        assert self._process.stdin and self._process.stdout
        with suppress(OSError), self._process.stdin as to_bot, self._process.stdout as from_bot:
            while request := self._requests.get():
                to_bot.write(request)
                to_bot.flush()
                self._replies.put(from_bot.readline(_LONGEST_REPLY))
        self._replies.put(b"")
