"""The help, the version, and options that are wrong."""

import os
import re
import subprocess
import sys

import pytest

from cardlab.cli import main

ARGPARSE_ENGLISH = r"usage|options|arguments?|show|error|invalid|choose|expected|required|allowed"


@pytest.mark.parametrize("options", [["--help"], ["--version"], ["--lang", "id", "teach", "-h"]])
def test_the_help_and_the_version_import_no_game_no_course_and_no_slow_library(options):
    script = """import atexit, sys
before = {*sys.modules}
atexit.register(lambda: print(*{*sys.modules} - before, file=sys.stderr))
from cardlab.cli import main
main()"""
    ended = subprocess.run(
        [sys.executable, "-c", script, *options], capture_output=True, text=True, check=True
    )
    imported = {*ended.stderr.split()}
    packages = {name.partition(".")[0] for name in imported} - sys.stdlib_module_names
    assert packages == {"cardlab", "lazy_loader", "babel"}  # which finds the system's language
    imported -= {"cardlab.course", "cardlab.course.tutorial"}  # for the ids of the plans
    parts = {name.split(".")[1] for name in imported if name.startswith("cardlab.")}
    assert parts <= {"cli", "language", "serve"}
    assert not imported & {"asyncio", "importlib.metadata"}


def test_a_terminal_without_our_letters_gets_their_codes():
    own = {**os.environ, "PYTHONIOENCODING": "cp437"}
    said = subprocess.check_output([sys.executable, "-m", "cardlab", "--help"], env=own)
    assert rb"\u201ccourse\u201d" in said


@pytest.mark.parametrize(
    "options",
    [
        "--help",
        "--nonsense",
        "nonsense",
        "chek",
        "check",
        "--port",
        "--app=yes",
        "worksheet --count many",
        "review game.cards --everyone --player Ana",
    ],
)
def test_what_argparse_itself_says_is_translated(options, capsys):
    def english_in(language):
        with pytest.raises(SystemExit):
            main(["--lang", language, *options.split()])
        return re.findall(rf"\b({ARGPARSE_ENGLISH})\b", "".join(capsys.readouterr()))

    assert english_in("en") and not english_in("id")


@pytest.mark.parametrize("port", ["eighty", "70000"])
def test_a_port_that_is_none_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err
