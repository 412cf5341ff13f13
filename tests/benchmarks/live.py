"""A tap's round trip in a live class, beside a bare echo on the same transport.

python -m tests.benchmarks.live [PHONES...] [--game hearts] [--seconds 60] [--strain]

A round trip runs from posting a press to having the whole next screen from the stream. The echo
is a Tornado server that writes a post's body to the poster's stream. After each move, the phone
asks it too, so both are measured under the same load.

With --strain, the bots are experts, one phone floods the host over six connections, another
reads nothing, and the coach's process makes one report after another.
"""

import argparse
import asyncio
import json
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from copy import copy
from statistics import median, quantiles
from urllib.request import Request, urlopen

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application, RequestHandler

from tests.live.hosting import LiveHost
from tests.live.scripted import Scripted

THINKING = 1.0, 3.0  # seconds before a tap
STREAMS = {}


class EchoStream(RequestHandler):
    async def get(self):
        self.request.connection.stream.set_nodelay(True)
        STREAMS[self.get_cookie("cardlab-live")] = self
        self.write("data: {}\n\n")
        await self.flush()
        await asyncio.Event().wait()


class Echo(RequestHandler):
    def post(self):
        stream = STREAMS[self.get_cookie("cardlab-live")]
        stream.write(b"data: " + self.request.body + b"\n\n")
        stream.flush()
        self.set_status(204)


class EmptyPage(RequestHandler):
    def get(self):
        self.set_cookie("cardlab-live", "browser")
        self.write("<!DOCTYPE html>")


async def serve_the_echo():
    routes = [("/echo/screens", EchoStream), ("/echo/press", Echo), ("/echo", EmptyPage)]
    sockets = bind_sockets(0, "127.0.0.1", backlog=1024)
    HTTPServer(Application(routes, log_function=lambda _handler: None)).add_sockets(sockets)
    print(sockets[0].getsockname()[1], flush=True)
    await asyncio.Event().wait()


async def round_trip(phone, control, ticket):
    """Return the milliseconds, or None if the press came too late."""
    began = time.perf_counter()
    if await phone.send(control, ticket=ticket) != 204:
        return None
    await phone.until(lambda: phone.arrived_at > began)
    return 1000 * (phone.arrived_at - began)


async def play(phone, echo, rng, times):
    renewed = time.monotonic() - rng.uniform(0, 15)
    while True:
        if time.monotonic() - renewed > 15:  # as a page does
            renewed = time.monotonic()
            await phone.connect()
        more = [each for each in ("next-round", "score-sheet") if each in phone.controls]
        if not (control := phone.move_at_a_table(rng) or next(iter(more), None)):
            with suppress(TimeoutError):
                await asyncio.wait_for(phone.news(), 5)
            continue
        await asyncio.sleep(rng.uniform(*THINKING))
        if (taken := await round_trip(phone, control, phone.screen["ticket"])) is None:
            continue
        times["every tap"].append(taken)
        if phone.screen.get("beats"):
            times["a move"].append(taken)
        times["bytes"].append(len(json.dumps(phone.screen, separators=",:")))
        await asyncio.sleep(rng.uniform(0.05, 0.3))
        times["echo"].append(await round_trip(echo, control, "ticket"))


async def flood(phone):
    while True:
        await phone.send("nothing", ticket="old")


async def strain(host, desk, first):
    await desk.press("bots", "expert")
    flooder, staller = [await Scripted(host.class_address).join(x) for x in ("Flood", "Stall")]
    floods = [copy(flooder) for _connection in range(6)]
    for each in floods:
        each._posts = None
    await desk.press("tables")
    staller.drop()
    stalled = socket.create_connection(("127.0.0.1", host.port))
    stalled.sendall(staller.request("GET", "screens"))
    for number in first, first + 1:
        await (await desk.press(f"learner {number}")).press(f"editor bot {number}")

    async def reports():
        with stalled:
            while True:
                await asyncio.to_thread(lambda: urlopen(f"{host.teachers_address}/report").close())

    return [*map(asyncio.create_task, [*map(flood, floods), reports()])]


async def measure(host, echo_address, count, seconds, is_strained):
    phones = [await Scripted(host.class_address).join(f"Learner {at}") for at in range(count)]
    echoes = [await Scripted(echo_address).connect() for _phone in phones]
    teachers = [await Scripted(host.teachers_address + x).connect() for x in ("", "/desk")]
    troubles = await strain(host, teachers[1], count + 1) if is_strained else []
    if not is_strained:
        await teachers[0].press("tables")
    times, memory = defaultdict(list), 0
    pairs = enumerate(zip(phones, echoes, strict=True))
    players = [asyncio.create_task(play(*pair, random.Random(at), times)) for at, pair in pairs]
    await asyncio.sleep(12)  # in which everyone passes at once
    passing = {name: each[:] for name, each in times.items()}
    for _part in range(seconds // 10):
        await asyncio.gather(*(each.connect() for each in teachers))
        await asyncio.sleep(10)
        memory = max(memory, host.memory())
    for each in *players, *troubles:
        assert each.cancel(), each.result()
    for each in [*phones, *echoes, *teachers]:
        each.drop()
    return (
        passing,
        {name: each[len(passing.get(name, ())) :] for name, each in times.items()},
        memory,
    )


def report(title, times):
    echo = median(times["echo"])
    print(f"  {title}: a screen has {median(times['bytes']) / 1000:.0f} KB")
    for name in "echo", "every tap", "a move":
        if len(each := times.get(name, ())) > 1:
            figures = f"{median(each):6.2f} ms, 95th {quantiles(each, n=20)[-1]:6.2f} ms"
            print(
                f"    {name:10}{figures}, {median(each) / echo:4.1f} times the echo ({len(each)})"
            )


def page_sizes(address):
    for encoding in "identity", "gzip":
        with urlopen(Request(address, headers={"Accept-Encoding": encoding})) as page:
            yield len(page.read()) // 1000


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("phones", type=int, nargs="*", default=[40, 400])
    parser.add_argument("--game", action="append")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--strain", action="store_true")
    parser.add_argument("--echo", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.echo:
        return asyncio.run(serve_the_echo())
    command = [sys.executable, "-m", "tests.benchmarks.live", "--echo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as echo:
        try:
            address = f"http://127.0.0.1:{echo.stdout.readline().strip()}/echo"
            for count in options.phones:
                for game in options.game or ["hearts", "casino"]:
                    with (
                        tempfile.TemporaryDirectory() as home,
                        LiveHost(home, f"plan-{game}") as host,
                    ):
                        sizes = [*page_sizes(host.class_address)]
                        first, later, memory = asyncio.run(
                            measure(host, address, count, options.seconds, options.strain)
                        )
                    print(f"{count} phones at {game}: {memory:.0f} MB; the page has {sizes} KB")
                    report("the first 12 s", first)
                    report("at play", later)
        finally:
            echo.terminate()
    return None


if __name__ == "__main__":
    main()
