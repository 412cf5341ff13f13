"""This runs a live class until Ctrl+C."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application

from cardlab.classroom.live.screens.desk import NOT_ENCRYPTED
from cardlab.classroom.live.screens.invitation import NO_NETWORK, troubleshooting
from cardlab.language import N_, _, cause_of, say, say_count
from cardlab.pages.rendering import render
from cardlab.serve.environment import LOOPBACK, MORE_PORTS
from cardlab.serve.live import addresses, limits
from cardlab.serve.live.handlers import routes
from cardlab.serve.live.host import Host
from cardlab.serve.redirect import redirect_file
from cardlab.serve.terminal import fail, tell

FIRST_PORT = 8000


class Server(HTTPServer):
    """It takes only so many connections, in all and from one address."""

    def initialize(self, *arguments: Any, **options: Any) -> None:
        options |= dict.fromkeys(["max_header_size", "max_body_size"], limits.LARGEST_REQUEST)
        options |= {"idle_connection_timeout": 20, "body_timeout": 10}
        options["max_buffer_size"] = 2 * limits.LARGEST_REQUEST
        super().initialize(*arguments, **options)
        self._open: Counter[str] = Counter()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        is_full = self._open.total() >= limits.MOST_CONNECTIONS and not addresses.is_loopback(
            address[0]
        )
        if is_full or self._open[address[0]] >= limits.CONNECTIONS_AN_ADDRESS:
            stream.close()
            return
        self._open[address[0]] += 1
        stream.set_nodelay(True)
        super().handle_stream(stream, address)

    def on_close(self, server_conn: Any) -> None:
        self._open -= Counter([server_conn.context.address[0]])
        super().on_close(server_conn)


def serve(
    folder: Path, material: str, address: str | None, port: int | None, browser: bool
) -> None:
    """Raises `OSError` or `ValueError` if the room cannot be opened."""
    logging.getLogger("tornado").setLevel(logging.CRITICAL)  # it would log each stray request
    _allow_many_connections()
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_run(folder, material, address, port, browser))
    tell(_("The class is saved. Start it again with the same command to go on."))


async def _run(
    folder: Path, material: str, address: str | None, port: int | None, browser: bool
) -> None:
    with ExitStack() as cleanup:
        host = cleanup.enter_context(closing(Host(folder, material, address)))
        sockets = _listen(address, port, host.room.kept.port)
        host.room.kept.port = sockets[0].getsockname()[1]
        host.room.keep()
        host.room.save()
        server = Server(Application(routes(host), log_function=lambda _handler: None))
        server.add_sockets(sockets)
        cleanup.callback(server.stop)
        gc.freeze()  # or the collector would stop the room to walk through the whole course
        gc.set_threshold(20_000)  # and one screen would set it off several times
        teachers = f"http://{LOOPBACK}:{host.room.kept.port}/teacher/{host.room.kept.token}"
        stopped = _stop_on_signals()  # before anyone is told that it runs
        _announce(host, teachers)
        if browser:
            _open_in_a_browser(teachers, cleanup.enter_context(redirect_file()))
        host.on_tick = _Warnings(host).look
        await stopped.wait()


def _stop_on_signals() -> asyncio.Event:
    stopped = asyncio.Event()
    if sys.platform != "win32":  # where Ctrl+C cancels this task
        for each in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(each, stopped.set)
    return stopped


def _listen(address: str | None, port: int | None, last_port: int) -> list[socket.socket]:
    """The last port comes first, so that phones find a host that was started again."""
    usual = [*filter(None, [last_port]), *range(FIRST_PORT, FIRST_PORT + MORE_PORTS)]
    for each in usual if port is None else [port]:
        sockets: list[socket.socket] = []
        try:
            for name in addresses.to_listen_on(address):
                sockets += bind_sockets(
                    sockets[0].getsockname()[1] if sockets else each, name, backlog=1024
                )
        except (OSError, UnicodeError) as error:
            for bound in sockets:
                bound.close()
            if not isinstance(error, OSError) or error.errno not in (
                errno.EADDRINUSE,
                errno.EACCES,
            ):
                raise ValueError(_not_ours(address)) from None
            problem = N_("Cannot use port {port}: {cause}. Choose another with --port.")
            refusal = say(problem, port=each, cause=cause_of(error))
        else:
            return sockets
    raise ValueError(refusal)


def _not_ours(address: str | None) -> str:
    known = ", ".join([*addresses.own_addresses(), LOOPBACK])
    return say(
        N_("{host} is not an address of this computer. Use {known}."), host=address, known=known
    )


def _announce(host: Host, teachers: str) -> None:
    room, invitation = host.room, host.stations.invitation
    if room.is_resumed:
        tell(
            say_count(
                "The class goes on where it stopped, with {count} learner.",
                "The class goes on where it stopped, with {count} learners.",
                len(room.members),
            )
        )
    elif len(room.members):
        tell(_("The learners of the last class are still in the room."))
    if len(room.members):
        tell(_("For other learners, click “New class” under “Your own screen”."))
    if invitation.address:
        tell(_("The class joins at this address:") + f"\n\n    http://{invitation.address}\n")
    else:
        tell(_(NO_NETWORK))
    if others := [each for each in invitation.hosts if each != invitation.host]:
        tell(
            say(
                N_("This computer also has {others}. Choose on the projector, or with --host."),
                others=others,
            )
        )
    tell(_("This address is yours alone. It opens the projector:") + f"\n\n    {teachers}\n")
    tell(_(NOT_ENCRYPTED))
    tell(_("Keep this window open. Press Ctrl+C here to stop."))


class _Warnings:
    """Each is said in the terminal once."""

    def __init__(self, host: Host) -> None:
        self._host, self._said = host, set[str]()

    def look(self) -> None:
        is_in_trouble = self._host.stations.invitation.is_in_trouble
        for warning in [
            *self._host.room.problems,
            *(["\n  ".join(troubleshooting())] if is_in_trouble else []),
        ]:
            if warning not in self._said:
                self._said.add(warning)
                fail(warning)


def _open_in_a_browser(address: str, file: Path) -> None:
    file.write_text(render("classroom/redirect", address=address), "utf-8")
    threading.Thread(target=webbrowser.open, args=[file.as_uri()], daemon=True).start()


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(OSError, ValueError):
            wanted = max(now, limits.MOST_CONNECTIONS + 1000)
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most)
            )
