"""A command whose output nobody reads to the end, as in `cardlab list | head`."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.blunders import QUEEN
from tests.processes import posix_only

pytestmark = posix_only


def run(folder, arguments, **streams):
    (folder / "game.cards").write_text(QUEEN, "utf-8")
    (folder / "wrong.cards").write_text(QUEEN.replace("5♠ Q♠ K♠", "5♠ Q♠ K♥"), "utf-8")
    own = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "cardlab", *arguments.split()]
    return subprocess.run(command, cwd=folder, env=own, text=True, check=False, **streams)


@pytest.fixture
def unread():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


@pytest.mark.parametrize(
    ("arguments", "status", "written"),
    [
        ("list", 0, None),
        ("--help", 0, None),
        ("--version", 0, None),
        ("check game.cards", 0, None),
        ("check game.cards wrong.cards", 1, None),
        ("review game.cards -p Citra -o new.cards", 0, "new.cards"),
        ("export game.cards -o new.html", 0, "new.html"),
    ],
)
def test_the_work_is_finished_in_silence(tmp_path, unread, arguments, status, written):
    ended = run(tmp_path, arguments, stdout=unread, stderr=subprocess.PIPE)
    assert (ended.returncode, ended.stderr) == (status, "")
    assert written is None or (tmp_path / written).exists()


@pytest.mark.parametrize(("arguments", "status"), [("check none.cards", 1), ("nonsense", 2)])
def test_a_failure_that_nobody_reads_keeps_its_status(tmp_path, unread, arguments, status):
    assert run(tmp_path, arguments, stdout=unread, stderr=unread).returncode == status


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has a device that is always full.")
@pytest.mark.parametrize("arguments", ["list", "--help"])
def test_output_that_cannot_be_written_gets_one_line(tmp_path, arguments):
    with Path("/dev/full").open("w") as full:
        ended = run(tmp_path, arguments, stdout=full, stderr=subprocess.PIPE)
    said = "cardlab: Cannot write the output: No space left on device.\n"
    assert (ended.returncode, ended.stderr) == (1, said)
