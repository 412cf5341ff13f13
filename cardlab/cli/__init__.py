"""The `cardlab` command."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path

from cardlab.cli.terminal import fail
from cardlab.language import N_, _, say

_FOLDER = "~/cardlab-course"


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        return _run(options)
    except KeyboardInterrupt:
        return 130


def _run(options: argparse.Namespace) -> int:
    # Imported here so that --help answers at once.
    from cardlab.cli import games

    if options.command == "check":
        return games.check(options.files)
    if options.command == "export":
        return games.export(options.file, options.output, options.force)
    game = options.file if options.command == "replay" else None
    if game and not games.can_be_replayed(game):
        return 1
    return _open_course(options.dir, options.port, not options.no_browser, game)


def _open_course(folder: Path, port: int | None, browser: bool, game: Path | None) -> int:
    from cardlab.cli import server
    from cardlab.course.syllabus import read_course
    from cardlab.publish.folder import install
    from cardlab.publish.notebook import file_name
    from cardlab.records.saved_games import TO_OPEN

    if port and (cause := server.port_problem(port)):
        problem = N_("Cannot use port {port}: {cause}. Choose another with --port.")
        return fail(say(problem, port=port, cause=cause))
    course = read_course()
    try:
        kept = install(course, folder)
    except OSError as error:
        problem = N_("Cannot write to {path}: {cause}. Choose another folder with --dir.")
        return fail(say(problem, path=error.filename or folder, cause=error.strerror))
    print(say(N_("Your notebooks are in {folder}"), folder=folder.resolve()))
    for path in kept:
        print(say(N_("Kept your own {name}. Delete it to get a fresh one."), name=path.name))
    if game:
        os.environ[TO_OPEN] = str(game.resolve())
    page = course.own_games_page if game else course.first_page
    server.serve(folder.resolve(), file_name(page), port, browser)
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (it leaves an unknown ~name alone)


def _parser() -> argparse.ArgumentParser:
    about = _("Open the card course in JupyterLab, or work with a file of games.")
    parser = argparse.ArgumentParser("cardlab", description=about, allow_abbrev=False)
    _add_server_options(parser)
    parser.set_defaults(dir=_path(_FOLDER), port=None, no_browser=False)
    parser.add_argument("--version", action="version", version=f"cardlab {version('cardlab')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)

    check = command("check", _("list every mistake in .cards files, or sum up their games"))
    check.add_argument("files", type=_path, nargs="+", metavar="FILE")
    replay = command("replay", _("open a .cards file in JupyterLab"))
    replay.add_argument("file", type=_path, metavar="FILE")
    _add_server_options(replay)
    export = command("export", _("write a .cards file as one HTML page that needs no Python"))
    export.add_argument("file", type=_path, metavar="FILE")
    export.add_argument(
        "-o", "--output", type=_path, metavar="PAGE", help=_("the page (default: beside FILE)")
    )
    export.add_argument("--force", action="store_true", help=_("replace a page that was edited"))
    return parser


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    """With no defaults, which would overrule an option given before the command."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    folder = say(N_("the folder for your notebooks (default: {folder})"), folder=_FOLDER)
    add("--dir", type=_path, metavar="D", help=folder)
    add("--port", type=_port, metavar="N", help=_("the port (default: the first free from 8888)"))
    add("--no-browser", action="store_true", help=_("only print the address"))
