"""A write that is killed leaves the old file, and nothing else for long."""

import signal
import sys

import pytest

from cardlab.storage.atomic import temporary_name, write_text
from tests.processes import posix_only, python


def killed_at(call, path):
    code = f"""import os, pathlib, signal
from cardlab.storage.atomic import write_text
{call} = lambda *_given: os.kill(os.getpid(), signal.SIGKILL)
write_text(pathlib.Path({str(path)!r}), "new")"""
    path.write_text("old")
    assert python(code).wait() == -signal.SIGKILL
    assert path.read_text() == "old"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files with no name.")
def test_a_kill_while_the_file_is_filled_leaves_nothing(tmp_path):
    killed_at("os.fsync", path := tmp_path / "work.json")
    assert [*tmp_path.iterdir()] == [path]


@posix_only
def test_what_a_kill_leaves_goes_with_the_next_write_but_a_write_under_way_stays(tmp_path):
    killed_at("pathlib.Path.replace", path := tmp_path / "work.json")
    (under_way := temporary_name(tmp_path)).touch()
    (foreign := tmp_path / ".notes.999999999.tmp").touch()
    write_text(other := tmp_path / "other.txt", "text")
    assert {*tmp_path.iterdir()} == {path, other, under_way, foreign}


def test_a_name_as_long_as_the_system_allows_can_be_written(tmp_path):
    write_text(path := tmp_path / ("n" * 255), "text")
    assert path.read_text() == "text"
