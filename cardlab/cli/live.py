"""This command opens a room that phones can join."""

from argparse import Namespace
from pathlib import Path

from cardlab.cards import quoted
from cardlab.classroom.live.material import rules_to_play
from cardlab.classroom.live.seating import rules_on_offer
from cardlab.classroom.uploads import class_folder
from cardlab.cli import folders
from cardlab.cli.classroom import is_file
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.serve.live.server import serve
from cardlab.serve.terminal import fail, tell
from cardlab.storage.folders import home


def live(options: Namespace) -> int:
    """Raises `OSError` or `ValueError` for material that cannot be read."""
    try:
        if folders.is_read_only(home()):
            return fail(say(N_("{folder} is read-only. Choose another with --dir."), folder=home()))
    except OSError as error:
        return folders.cannot_write(home(), error)
    if (folder := class_folder(options.class_name)).is_file():
        return fail(say(N_("{path} is a file. Name a folder."), path=folder))
    tell(_("Getting the lessons ready…"))
    serve(folder, _material(options.file), options.host, options.port, not options.no_browser)
    return 0


def _material(name: Path | None) -> str:
    if name is None:
        return ""
    if not name.is_file() and (rules := rules_to_play(name.as_posix())):
        return rules
    if not name.is_file() and len(name.parts) == 2 and name.parts[0].lower() in GAMES:
        problem = N_("There are no rules called {name}. Use {known}.")
        known = ", ".join(rules_on_offer())
        raise ValueError(say(problem, name=quoted(name.as_posix()), known=known))
    return str(name.resolve()) if is_file(name) else str(name).strip().lower()
