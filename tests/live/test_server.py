"""A real host on loopback, as a browser or a careless script meets it."""

import asyncio
import errno
import gzip
import http.client
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import psutil
import pytest

from cardlab.cli import main
from cardlab.serve.live import addresses, limits, server
from cardlab.serve.live.handlers import Screens
from tests.live.hosting import LiveHost
from tests.live.scripted import Scripted


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    home = tmp_path_factory.mktemp("live")
    (home / "secret.txt").write_text("the teacher's own")
    with LiveHost(home, "plan-hearts") as running:
        yield running
    assert running.process.returncode == 0 and running.errors.read_text() == ""


def get(host, path, source="127.0.0.1", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", host.port, 30, (source, 0))
    with closing(connection):
        connection.request(
            "GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return SimpleNamespace(
            status=response.status, headers=response.headers, body=response.read()
        )


def path_of(address):
    return urlsplit(address).path


def test_it_prints_a_short_address_and_a_secret_one(host):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\d{5}", host.class_address)
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/teacher/[\w-]{32}", host.teachers_address)
    assert "not encrypted" in host.said


def test_the_page_is_small_asks_no_other_host_and_holds_no_secret(host):
    page = get(host, path_of(host.class_address), Accept_Language="id-ID,id;q=0.9,en;q=0.8")
    assert len(page.body) < 300_000 and b'<html lang="id">' in page.body
    assert b"default-src 'none'" in page.body and b"connect-src 'self'" in page.body
    assert host.teachers_address[-32:].encode() not in page.body
    assert "HttpOnly" in page.headers["Set-Cookie"]
    packed = get(host, path_of(host.class_address), Accept_Encoding="gzip", Accept_Language="id")
    assert gzip.decompress(packed.body) == page.body


def test_the_bare_address_asks_for_the_code(host):
    code = path_of(host.class_address)[1:]
    assert b'name="code"' in get(host, "/").body
    assert get(host, f"/?code={code[:2]}+{code[2:]}").headers["Location"] == f"/{code}"
    assert b"no room with this code" in get(host, "/1").body


@pytest.mark.parametrize(
    "path",
    [
        "/secret.txt",
        "/../secret.txt",
        "/live/hand-ins.sqlite",
        "/api/kernels",
        "/teacher/x",
        "/teacher/x/report",
        "/teacher/%C3%A9/desk",
    ],
)
def test_it_serves_no_file_and_no_teachers_page_without_the_token(host, path):
    for start in "", path_of(host.class_address):
        answer = get(host, start + path)
        assert (
            answer.status == 404
            and len(answer.body) < 20_000
            and b"teacher's own" not in answer.body
        )


def test_a_stream_needs_the_code_and_a_cookie(host):
    for path in "/1/screens", "/teacher/x/screens":
        assert get(host, path).body == b"event: ended\ndata:\n\n"
    assert b"takes no cookies" in get(host, path_of(host.class_address) + "/screens").body


def test_guessing_codes_is_slowed_for_that_address_alone(host):
    statuses = [get(host, f"/{number}", "127.0.0.9").status for number in range(41)]
    assert statuses == [404] * 40 + [429]
    assert get(host, path_of(host.class_address)).status == 200


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "not a press"),
        (b"\xff", 400, "not a press"),
        (b"[" * 1000, 400, "not a press"),
        (b'{"ticket": 1, "control": "name"}', 400, "not a press"),
        (b'{"ticket": "", "control": "name", "value": [1]}', 400, "not a press"),
        (b'{"ticket": "", "control": "name", "value": "Ana"}', 409, "did not count"),
        (b" " * 1025, 413, "1024 bytes"),
    ],
    ids=range(7),
)
def test_what_is_no_press_is_refused_in_words(host, body, status, words):
    async def run():
        phone = await Scripted(host.class_address).connect()
        got = await phone.post(body)
        phone.drop()
        return got

    got = asyncio.run(run())
    assert got[0] == status and words in got[1]


def test_a_learner_cannot_press_the_teachers_buttons(host):
    async def run():
        phone = await Scripted(host.class_address).join("Mallory\ud800")
        desk = await Scripted(f"{host.teachers_address}/desk").connect()
        tickets = phone.screen["ticket"], desk.screen["ticket"]
        assert {
            await phone.send(x, ticket=each) for x in ("next", "pause") for each in tickets
        } == {409}
        phone.path = "/teacher/x/desk"
        assert await phone.send("pause", ticket=tickets[1]) == 404
        with suppress(OSError, EOFError):  # it may be closed before all is sent
            assert (await phone.post(b" " * 100_000))[0] == 400
        phone.drop()
        desk.drop()

    asyncio.run(run())


def test_a_phone_that_floods_and_one_that_stalls_hold_nobody_else_up(host):
    async def flood(phone, statuses):
        while True:
            statuses.append(await phone.send("nothing"))

    async def run():
        calm, flooder, staller = [
            await Scripted(host.class_address).join(x) for x in ("A", "B", "C")
        ]
        staller.drop()
        with socket.socket() as stalled:
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
            stalled.connect(("127.0.0.1", host.port))
            stalled.sendall(staller.request("GET", "screens"))
            flooding = asyncio.create_task(flood(flooder, statuses := []))
            projector = await Scripted(host.teachers_address).connect()
            began = time.monotonic()
            for step in [4, 2, 7, 3] * 150:  # megabytes, of which the stalled phone reads none
                await projector.press("slider", step)
            await projector.press("slider", 4)
            await calm.until(lambda: calm.screen.get("spots"))
            await calm.press(calm.spot("AD"))
            await projector.until(
                lambda: "have answered" in projector.text and "0 of" not in projector.text
            )
            flooding.cancel()
        assert {*statuses} == {409, 429} and len(statuses) < 35 + 12 * (time.monotonic() - began)
        await staller.connect()
        assert staller.screen["spots"]
        for each in calm, flooder, staller, projector:
            each.drop()

    asyncio.run(run())


def test_a_stream_that_is_not_read_keeps_only_the_latest_screen():
    async def run():
        written, flushes = [], []
        stream = object.__new__(Screens)
        stream._is_writing, stream.write = False, written.append
        stream.flush = lambda: flushes.append(asyncio.Future()) or flushes[-1]
        for event in b"first", b"second", b"third":
            stream.send(event)
        flushes[0].set_result(None)
        await asyncio.sleep(0)
        return written

    assert asyncio.run(run()) == [b"first", b"third"]


def test_slow_presses_use_an_allowance_up_sooner(monkeypatch):
    monkeypatch.setattr(limits.time, "monotonic", lambda: 0)
    allowance, granted = limits.Allowances().learner, {}
    for seconds in 0.01, 0.4:
        granted[seconds] = 0
        while allowance.take(str(seconds)):
            granted[seconds] += 1
            allowance.charge_for(str(seconds), seconds)
    assert granted == {0.01: 30, 0.4: 2}


def test_a_browser_keeps_only_its_latest_streams(host):
    async def run():
        tabs = [Scripted(host.class_address) for _tab in range(limits.STREAMS_A_BROWSER + 1)]
        for tab in tabs:
            tab.headers = tabs[0].headers
            await tab.connect()
        await tabs[0].until(lambda: not tabs[0].is_connected)
        await tabs[1].press("name", "Tabitha")
        for tab in tabs[1:]:
            await tab.until(lambda tab=tab: "Tabitha" in tab.text)
            tab.drop()

    asyncio.run(run())


def test_a_new_class_ends_the_old_code_and_the_report_has_its_answers(tmp_path):
    async def run(host):
        ana = await Scripted(host.class_address).join("Ana <b>")
        projector = await Scripted(host.teachers_address).connect()
        desk = await Scripted(f"{host.teachers_address}/desk").connect()
        await projector.press("slider", 4)
        await ana.until(lambda: ana.screen.get("spots"))
        await ana.press(ana.spot("TD"))
        await desk.until(lambda: "1 of 1 have" in desk.text)
        await (await desk.press("ask new-class")).press("new-class")
        await ana.until(lambda: ana.has_ended)
        for each in ana, projector, desk:
            each.drop()

    with LiveHost(tmp_path, "plan-hearts", "--class=7B") as host:
        asyncio.run(run(host))
        assert get(host, path_of(host.class_address)).status == 404
        report = get(host, path_of(host.teachers_address) + "/report").body.decode()
        assert (
            "Class report: 7B" in report
            and "Ana &lt;b&gt;" in report
            and "A ten is lower" in report
        )
        workers = host.kill()
        assert workers and all(map(has_ended, workers))


def has_ended(process):
    """In a container, nobody may be there to reap an orphan."""
    with suppress(psutil.NoSuchProcess):
        for _look in range(200):
            if process.status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        return False
    return True


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hearts-trick"], "The nearest is “hearts-tricks”"),
        (["casino/royl"], "casino/royal"),
        (["no-such.cards"], "Cannot read"),
        (["--class=a-file"], "is a file. Name a folder."),
        (["--port=TAKEN"], "Cannot use port"),
    ],
)
def test_a_command_that_cannot_work_says_why(tmp_path, capsys, arguments, words):
    (tmp_path / "a-file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        typed = [each.replace("TAKEN", str(taken.getsockname()[1])) for each in arguments]
        assert main(["live", *typed, "--host=127.0.0.1", "--no-browser", f"--dir={tmp_path}"]) == 1
    assert words in capsys.readouterr().err


def test_a_host_that_is_not_this_computer_is_refused(monkeypatch, tmp_path, capsys):
    def refuse(*_arguments, **_options):
        raise OSError(errno.EADDRNOTAVAIL, "Cannot assign requested address")

    monkeypatch.setattr(server, "bind_sockets", refuse)
    assert main(["live", "--host=10.9.9.9", "--no-browser", f"--dir={tmp_path}"]) == 1
    assert "10.9.9.9 is not an address of this computer" in capsys.readouterr().err


def test_the_likeliest_address_comes_first_and_the_teachers_is_on_loopback(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "usb0": "169.254.3.3",
        "eth0": "10.0.0.7",
        "eth1": "10.1.0.7",
        "wlan0": "192.168.1.7",
    }
    found = {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in listed.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"eth1": SimpleNamespace(isup=False)})
    assert [*addresses.to_join_at(None).values()] == ["wlan0", "eth0", "docker0", "usb0"]
    assert addresses.to_listen_on("10.0.0.7") == ["10.0.0.7", "127.0.0.1"]


STOPPED_AT_ITS_LAST_WORD = """
import signal, sys
from cardlab.cli import main
from cardlab.serve.live import server

def tell(message):
    print(message, flush=True)
    if "Ctrl+C" in message:
        signal.raise_signal(signal.SIGTERM)

server.tell = tell
sys.exit(main())
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot catch this signal.")
def test_a_class_that_is_stopped_as_it_opens_ends_in_good_order(tmp_path):
    command = [sys.executable, "-c", STOPPED_AT_ITS_LAST_WORD, "live", f"--dir={tmp_path}"]
    options = "--host=127.0.0.1", "--port=0", "--no-browser"
    ended = subprocess.run([*command, *options], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert "The class is saved." in ended.stdout
