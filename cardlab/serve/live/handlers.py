"""The few requests that a live class answers. Each needs the room's code or the teacher's token."""

import asyncio
import hashlib
import json
import logging
import secrets
import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from types import TracebackType
from typing import Any

from babel import negotiate_locale
from tornado.web import Finish, HTTPError, RequestHandler

from cardlab.classroom.report import make_report
from cardlab.game.thinking import Thinking
from cardlab.language import N_, _, languages, say, speaking
from cardlab.pages.live.page import Role, code_page
from cardlab.serve.live import limits
from cardlab.serve.live.addresses import is_loopback
from cardlab.serve.live.channel import Channel
from cardlab.serve.live.host import ENDED, Host
from cardlab.table.display import failure

_log = logging.getLogger("cardlab")
_COOKIE, _LANGUAGES = "cardlab-live", languages()
_NO_ROOM = N_("There is no room with this code. Look at the big screen, and type it again.")
_TOO_FAST = N_("That was too much at once. Wait a moment, and try again.")
_TOO_LATE = N_("The screen had just changed, so that did not count.")
_NO_COOKIES = N_("This browser has forgotten who you are, or it takes no cookies.")


def routes(host: Host) -> list[tuple[str, type[RequestHandler], dict[str, Host]]]:
    teacher, room = r"/teacher/(?P<token>[^/]+)(?P<desk>/desk)?", r"/(?P<code>\d+)"
    pages: list[tuple[str, type[RequestHandler]]] = [(r"/teacher/(?P<token>[^/]+)/report", Report)]
    for start in teacher, room:
        pages += [(f"{start}/?", Page), (f"{start}/screens", Screens), (f"{start}/press", Press)]
    pages.append((".*", AskForTheCode))
    return [(path, handler, {"host": host}) for path, handler in pages]


class _Handler(RequestHandler):
    role: Role = "phone"

    def initialize(self, host: Host) -> None:
        self.host = host

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("X-Frame-Options", "DENY")

    def compute_etag(self) -> None:
        return None

    @cached_property
    def browser(self) -> str:
        """Only a hash of the cookie is kept, so the class's file lets nobody take a seat."""
        cookie = self.get_cookie(_COOKIE)
        return hashlib.sha256(cookie.encode()).hexdigest()[:32] if cookie else ""

    @property
    def language(self) -> str:
        if self.role != "phone":
            return self.host.room.kept.language
        if member := self.host.room.members.at(self.browser):
            return member.language
        wanted = self.request.headers.get("Accept-Language", "").split(",")
        codes = [each.partition(";")[0].partition("-")[0].strip().lower() for each in wanted]
        return negotiate_locale(codes, _LANGUAGES) or self.host.room.kept.language

    async def prepare(self) -> None:
        """A learner who is in is held only to their own allowance, whatever others do."""
        kept, allowed, address = (
            self.host.room.kept,
            self.host.allowances,
            str(self.request.remote_ip),
        )
        token, code = self.path_kwargs.get("token"), self.path_kwargs.get("code")
        if token and secrets.compare_digest(token.encode(), kept.token.encode()):
            self.role = "desk" if self.path_kwargs.get("desk") else "projector"
            return
        is_in = self.host.room.members.at(self.browser) is not None
        may_ask = is_in or (allowed.stranger.take(address) and allowed.guess.has_left(address))
        if not (may_ask and allowed.learner.take(self.browser or secrets.token_hex(4))):
            await asyncio.sleep(limits.REFUSAL_SECONDS)
            raise self.refusal(429, _TOO_FAST)
        if token or (code and code != kept.code):
            allowed.guess.take(address)
            raise self.no_such_room()

    def refusal(self, status: int, text: str) -> Finish:
        self.set_status(status)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        with speaking(self.language):
            return Finish(say(text, most=limits.LARGEST_PRESS))

    def no_such_room(self) -> Finish:
        return self.refusal(404, _NO_ROOM)

    def code_page(self, problem: str) -> Finish:
        self.set_status(404 if problem else 200)
        with speaking(self.language):
            return Finish(code_page(_(problem)))

    def write_error(self, status_code: int, **_details: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        with speaking(self.host.room.kept.language):
            self.finish(failure())

    def log_exception(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        """Tornado's own line would have the address in it, and so the token."""
        if not isinstance(error, HTTPError):
            _log.error("A request to the live class failed", exc_info=error)


class AskForTheCode(_Handler):
    def get(self) -> None:
        typed = "".join(self.get_query_argument("code", "").split())
        if typed.isascii() and typed.isdecimal():
            self.redirect(f"/{typed[:20]}")
        else:
            raise self.code_page(_NO_ROOM if typed or self.request.path != "/" else "")


class Page(_Handler):
    def no_such_room(self) -> Finish:
        if self.path_kwargs.get("token"):
            return self.refusal(
                404, N_("This address is not complete. Copy all of it from the terminal.")
            )
        return self.code_page(_NO_ROOM)

    def get(self, **_path: str) -> None:
        if self.role == "phone":
            cookie = self.get_cookie(_COOKIE, "")
            own = cookie if cookie.isalnum() and cookie.isascii() else secrets.token_hex(16)
            self.set_cookie(_COOKIE, own, expires_days=365, httponly=True, samesite="Lax")
        if is_packed := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(self.host.page(self.role, self.language, is_packed))


class Screens(_Handler):
    """This is a stream of server-sent events, each of which is a whole screen."""

    def no_such_room(self) -> Finish:
        self.set_header("Content-Type", "text/event-stream")
        return Finish(ENDED)

    async def get(self, **_path: str) -> None:
        self.set_header("Content-Type", "text/event-stream")
        self._channel = self._own_channel()
        self._ended, self._is_writing, self._waiting = asyncio.Event(), False, b""
        self._channel.add(self)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._ended.wait(), limits.STREAM_SECONDS)
        self.end()
        if self._is_writing:  # nobody reads it, so it could never be finished
            self.request.connection.close()  # type: ignore[union-attr]

    def send(self, event: bytes) -> None:
        self._waiting = event
        if not self._is_writing:
            self._write_on()

    def end(self, event: bytes = b"") -> None:
        self._channel.remove(self)
        self._waiting = b""
        self.write(event)
        self._ended.set()

    def on_connection_close(self) -> None:
        if hasattr(self, "_ended") and not self._ended.is_set():
            self.end()

    def _own_channel(self) -> Channel:
        host = self.host
        if self.role != "phone":
            return host.teachers[self.role]
        if not self.browser:
            raise self._told(_NO_COOKIES)
        is_known = self.browser in host.phones or host.room.members.at(self.browser)
        if host.is_door_crowded and not is_known:
            raise self.refusal(429, _TOO_FAST)
        invitation = host.stations.invitation
        invitation.is_reached |= is_loopback(invitation.host) or not is_loopback(
            self.request.remote_ip
        )
        return host.channel_for(self.browser, self.language)

    def _told(self, text: str) -> Finish:
        with speaking(self.language):
            return Finish(f"event: ended\ndata: {_(text)}\n\n")

    def _write_on(self, written: "asyncio.Future[None] | None" = None) -> None:
        self._is_writing = bool(self._waiting) and not (written and written.exception())
        if self._is_writing:
            self.write(self._waiting)
            self._waiting = b""
            self.flush().add_done_callback(self._write_on)


class Press(_Handler):
    """The answer is empty if the press counted, and else says why it did not."""

    def post(self, **_path: str) -> None:
        if len(self.request.body) > limits.LARGEST_PRESS:
            raise self.refusal(413, N_("That is too long. A press may have {most} bytes."))
        channel = self.host.teachers.get(self.role) or self.host.phones.get(self.browser)
        ticket, control, value = self._read()
        began = time.thread_time()
        if not (channel and channel.station.press(ticket, control, value)):
            raise self.refusal(409, _TOO_LATE if channel or self.browser else _NO_COOKIES)
        channel.send_now()
        self.host.allowances.learner.charge_for(self.browser, time.thread_time() - began)
        self.host.follow_the_code()
        self.set_status(204)

    def _read(self) -> tuple[str, str, str | int | bool | None]:
        with suppress(ValueError, RecursionError):
            match json.loads(self.request.body):
                case {"ticket": str(ticket), "control": str(control), **rest}:
                    if isinstance(value := rest.get("value"), str | int | None):
                        return ticket, control, value
        raise self.refusal(400, N_("That is not a press."))


class Report(_Handler):
    """The report holds marks, so it never goes over the network."""

    async def get(self, **_path: str) -> None:
        if not is_loopback(self.request.remote_ip):
            raise self.refusal(
                403, N_("The report opens only on the computer that runs the class.")
            )
        room = self.host.room
        room.write_hand_ins()
        if not room.folder.is_dir():
            raise self.refusal(404, N_("Nobody has answered anything yet."))
        with speaking(self.language):
            making = self.host.coach.start(partial(_report_page, room.folder))
        try:
            self.finish(await asyncio.wrap_future(making))
        except (OSError, ValueError) as error:
            self.set_header("Content-Type", "text/plain; charset=utf-8")
            self.finish(str(error))


def _report_page(folder: Path) -> Thinking[str]:
    yield
    return make_report(folder).page
