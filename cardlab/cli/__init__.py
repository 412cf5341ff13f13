"""The `cardlab` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from cardlab.language import N_, _, say


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        return _open_course(options.dir.expanduser(), options.port, not options.no_browser)
    except KeyboardInterrupt:
        return 130


def _open_course(folder: Path, port: int | None, browser: bool) -> int:
    # Imported here so that --help answers at once.
    from cardlab.cli import server
    from cardlab.course.syllabus import read_course
    from cardlab.publish.folder import install
    from cardlab.publish.notebook import file_name

    if port and (cause := server.port_problem(port)):
        problem = N_("Cannot use port {port}: {cause}. Choose another with --port.")
        return _fail(say(problem, port=port, cause=cause))
    course = read_course()
    try:
        kept = install(course, folder)
    except OSError as error:
        problem = N_("Cannot write to {path}: {cause}. Choose another folder with --dir.")
        return _fail(say(problem, path=error.filename or folder, cause=error.strerror))
    print(say(N_("Your notebooks are in {folder}"), folder=folder.resolve()))
    for path in kept:
        print(say(N_("Kept your own {name}. Delete it to get a fresh one."), name=path.name))
    server.serve(folder.resolve(), file_name(course.first_page), port, browser)
    return 0


def _fail(message: str) -> int:
    print(f"cardlab: {message}", file=sys.stderr)
    return 1


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "cardlab", description=_("Open the card course in JupyterLab."), allow_abbrev=False
    )
    parser.add_argument(
        "--dir",
        type=Path,
        default="~/cardlab-course",
        metavar="D",
        help=_("the folder for your notebooks (default: %(default)s)"),
    )
    parser.add_argument(
        "--port", type=_port, metavar="N", help=_("the port (default: the first free from 8888)")
    )
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))
    parser.add_argument("--version", action="version", version=f"cardlab {version('cardlab')}")
    return parser
