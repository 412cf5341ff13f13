"""A phone without a browser. It speaks HTTP to a host on loopback, and knows only its screens."""

import asyncio
import json
import re
import secrets
import time
from contextlib import suppress
from urllib.parse import urlsplit

from tests.live.reader import Reader

CUT_OFF = OSError, EOFError


class Scripted(Reader):
    def __init__(self, address, language="en", keeps_all=False):
        url = urlsplit(address)
        self.port, self.path = url.port, url.path
        self.headers = {
            "Cookie": f"cardlab-live={secrets.token_hex(16)}",
            "Accept-Language": language,
        }
        self.received, self._keeps_all = [], keeps_all
        self.arrived_at, self.is_connected, self.has_ended = 0.0, False, False
        self._event, self._screen, self._news = b"", None, asyncio.Event()
        self._listening = self._posts = None

    @property
    def screen(self):
        if self._screen is None and self._event:
            self._screen = json.loads(self._event.removeprefix(b"data: "))
        return self._screen

    async def connect(self):
        """As a page does, it lets the old stream go once the new one is there."""
        old, (reader, writer) = self._listening, await self._open()
        try:
            writer.write(self.request("GET", "screens"))
            head = await reader.readuntil(b"\r\n\r\n")
            if b"chunked" not in head:
                self.has_ended = b" 200 " in head
                raise ConnectionRefusedError(head)
            first = await self._chunk(reader)
        except BaseException:
            writer.close()
            raise
        if old:
            old.cancel()
        self._take(first)
        self.is_connected, self._listening = True, asyncio.create_task(self._listen(reader, writer))
        return self

    def drop(self):
        if self._listening:
            self._listening.cancel()
        if self._posts:
            self._posts[1].close()
        self._listening, self._posts, self.is_connected = None, None, False

    async def until(self, holds, seconds=30):
        async with asyncio.timeout(seconds):
            while not holds():
                await self.news()
        return self

    async def news(self):
        self._news.clear()
        await self._news.wait()

    async def post(self, body):
        """Return the status and the words of the answer."""
        if self._posts and self._posts[0].at_eof():
            self._posts[1].close()
            self._posts = None
        reader, writer = self._posts = self._posts or await self._open()
        try:
            writer.write(self.request("POST", "press", body))
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"Content-Length: (\d+)", head)
            return int(head.split()[1]), (
                await reader.readexactly(int(length[1]) if length else 0)
            ).decode()
        except CUT_OFF:
            writer.close()
            self._posts = None
            raise

    async def send(self, control, value=None, ticket=None):
        press = {"ticket": ticket or self.screen["ticket"], "control": control, "value": value}
        return (await self.post(json.dumps(press).encode()))[0]

    async def press(self, control, value=None):
        """Make a press that must count, and wait for its screen."""
        await self.until(lambda: control in self.controls)
        ticket = self.screen["ticket"]
        assert (status := await self.send(control, value)) == 204, (status, control, self.text)
        return await self.until(lambda: self.screen["ticket"] != ticket)

    async def join(self, name):
        return await (await self.connect()).press("name", name)

    async def _open(self):
        return await asyncio.open_connection("127.0.0.1", self.port, limit=2**20)

    def request(self, method, last, body=b""):
        headers = {"Host": "127.0.0.1", "Content-Length": len(body), **self.headers}
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{method} {self.path}/{last} HTTP/1.1\r\n{lines}\r\n".encode() + body

    @staticmethod
    async def _chunk(reader):
        size = int(await reader.readuntil(b"\r\n"), 16)
        if not size:
            raise EOFError
        return (await reader.readexactly(size + 2))[:-2]

    async def _listen(self, reader, writer):
        try:
            with suppress(*CUT_OFF):
                while True:
                    self._take(await self._chunk(reader))
            self.is_connected = False
            self._news.set()
        finally:
            writer.close()

    def _take(self, event):
        self.arrived_at = time.perf_counter()
        if event.startswith(b"event: ended"):
            self.has_ended = True
        else:
            self._event, self._screen = event, None
            if self._keeps_all:
                self.received.append(self.screen)
        self._news.set()
