"""The `cardlab` command."""

import argparse
import os
from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from cardlab.language import N_, _, languages, say, speaking, system_language

if TYPE_CHECKING:
    from cardlab.cli.launch import Launch

_FOLDER = "~/cardlab-course"


def main(argv: Sequence[str] | None = None) -> int:
    early = argparse.ArgumentParser("cardlab", add_help=False, allow_abbrev=False)
    _add_language(early)  # the help and the errors of the other options are in this language too
    with speaking(getattr(early.parse_known_args(argv)[0], "lang", system_language())):
        options = _parser().parse_args(argv)
        try:
            return _run(options)
        except KeyboardInterrupt:
            return 130


def _run(options: argparse.Namespace) -> int:
    # Imported here so that --help answers at once.
    from cardlab.cli import games, lessons

    if options.command == "check":
        return max(
            lessons.check(path) if lessons.is_lesson(path) else games.check(path)
            for path in options.files
        )
    if options.command == "export":
        return games.export(options.file, options.output, options.force)
    if options.command == "replay":
        return _launch(options).game(options.file) if games.can_be_replayed(options.file) else 1
    if options.command == "open":
        return lessons.check(options.file) or _launch(options).lesson(options.file)
    return _launch(options).course()


def _launch(options: argparse.Namespace) -> "Launch":
    from cardlab.cli.launch import Launch  # JupyterLab takes a second to import

    return Launch(options.dir, options.port, not options.no_browser, options.app)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (it leaves an unknown ~name alone)


def _parser() -> argparse.ArgumentParser:
    about = _("Open the card course in JupyterLab, or work with a lesson or a file of games.")
    parser = argparse.ArgumentParser("cardlab", description=about, allow_abbrev=False)
    _add_server_options(parser)
    _add_language(parser)
    parser.set_defaults(dir=_path(_FOLDER), port=None, no_browser=False, app=False)
    parser.add_argument("--version", action="version", version=f"cardlab {version('cardlab')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_language(made)
        return made

    check = command("check", _("list every mistake in lessons and .cards files, or sum them up"))
    check.add_argument("files", type=_path, nargs="+", metavar="FILE")
    lesson = command("open", _("check a lesson of your own, and open it in JupyterLab"))
    lesson.add_argument("file", type=_path, metavar="FILE")
    _add_server_options(lesson)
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


def _add_language(parser: argparse.ArgumentParser) -> None:
    about = _("the language (default: that of the system, or else English)")
    parser.add_argument(
        "--lang", type=str.lower, choices=languages(), default=argparse.SUPPRESS, help=about
    )


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    """With no defaults, which would overrule an option given before the command."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    folder = say(N_("the folder for your notebooks (default: {folder})"), folder=_FOLDER)
    add("--dir", type=_path, metavar="D", help=folder)
    add("--port", type=_port, metavar="N", help=_("the port (default: the first free from 8888)"))
    add("--no-browser", action="store_true", help=_("only print the address"))
    add("--app", action="store_true", help=_("serve plain pages, with no notebook to see"))
