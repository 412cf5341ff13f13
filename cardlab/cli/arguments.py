"""The command's options and their help are declared here."""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from cardlab import __version__
from cardlab.course.tutorial import plan_ids
from cardlab.language import N_, _, languages, say

FOLDER = "~/cardlab-course"


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(_("a port is a number from 0 to 65535"))
    return int(text)


def as_path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 (it leaves an unknown ~name alone)


def chosen_language(argv: Sequence[str] | None) -> str | None:
    """Read --lang first, so that the help and the other options' errors are in it too."""
    early = argparse.ArgumentParser("cardlab", add_help=False, allow_abbrev=False)
    _add_language(early)
    return getattr(early.parse_known_args(argv)[0], "lang", None)


def make_parser() -> argparse.ArgumentParser:
    about = _("Open the card course in JupyterLab, or work with a lesson or a file of games.")
    parser = argparse.ArgumentParser("cardlab", description=about, allow_abbrev=False)
    _add_server_options(parser)
    _add_language(parser)
    parser.set_defaults(dir=None, learner=None, port=None, no_browser=False, app=False)
    version = _("show the version")
    parser.add_argument(
        "--version", action="version", version=f"cardlab {__version__}", help=version
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        made = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        _add_language(made)
        return made

    _add_folder(command("notebooks", _("write the course's notebooks, for your own Jupyter")))
    check = command("check", _("list every mistake in lessons and .cards files, or sum them up"))
    check.add_argument("files", type=as_path, nargs="+", metavar="FILE")
    about_lines = _("also print every line of play, with what the learner reads at its end")
    check.add_argument("--lines", action="store_true", help=about_lines)
    lesson = command("open", _("check a lesson of your own, and open it in JupyterLab"))
    lesson.add_argument("file", type=as_path, metavar="FILE")
    _add_server_options(lesson)
    replay = command("replay", _("open a .cards file in JupyterLab"))
    replay.add_argument("file", type=as_path, metavar="FILE")
    _add_server_options(replay)
    _add_review_options(command("review", _("have the coach annotate a copy of a .cards file")))
    _add_teachers_commands(command)
    return parser


def _add_review_options(review: argparse.ArgumentParser) -> None:
    review.add_argument("file", type=as_path, metavar="FILE")
    who = review.add_mutually_exclusive_group().add_argument
    player = _("a name or a number; give it once for each (default: “You”, or else everyone)")
    who("-p", "--player", action="append", default=[], metavar="NAME", help=player)
    who("--everyone", action="store_true", help=_("review every player"))
    where = _("the file or folder to write")
    review.add_argument("-o", "--output", type=as_path, metavar="PATH", help=where)
    review.add_argument("--force", action="store_true", help=_("replace a review that was edited"))


def _add_teachers_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    def writing(name: str, summary: str) -> argparse.ArgumentParser:
        made = command(name, summary)
        where = _("the file or folder to write")
        made.add_argument("-o", "--output", type=as_path, metavar="PATH", help=where)
        made.add_argument("--force", action="store_true", help=_("replace a page that was edited"))
        _add_folder(made)
        return made

    what = _("a file, or an id from “cardlab list”")
    _add_server_options(command("teach", _("open the teacher's page, which has all as buttons")))
    writing("guide", _("write the teacher's guide"))
    plan = writing("plan", _("write a lesson plan for 45 minutes"))
    plans = [each.removeprefix("plan-") for each in plan_ids()]
    plan.add_argument("plan", type=lambda text: text.lower().removeprefix("plan-"), choices=plans)
    _add_folder(command("list", _("list the ids of plans, lessons, games and rules")))
    present = command("present", _("open a plan, a lesson or a game for the projector"))
    present.add_argument("file", type=as_path, metavar="WHAT", help=what)
    _add_server_options(present)
    _add_live_options(command("live", _("open a room that phones join, to answer and to play")))
    export = writing("export", _("write a lesson, a game or “course” as pages for phones"))
    export.add_argument("file", type=as_path, metavar="WHAT", help=what)
    _add_site_options(
        command("site", _("write the whole course as a site, with nothing to install"))
    )
    worksheet = writing("worksheet", _("write a worksheet and its answer key, to print"))
    worksheet.add_argument("names", nargs="*", metavar="WHAT", help=what)
    kinds = worksheet.add_mutually_exclusive_group()
    instead = partial(kinds.add_argument, action="store_true")
    instead("--reference", help=_("write reference cards instead, of rules like {variant}"))
    instead("--score-sheets", help=_("write blank score sheets instead"))
    instead("--puzzles", help=_("write new puzzles instead, also of {games}"))
    again = _("write the puzzles with this number on them again, and their key")
    kinds.add_argument("--set", metavar="NUMBER", help=again)
    _add_puzzle_options(worksheet)
    worksheet.formatter_class = _HelpWithGames  # last, as argparse may try it on each new option
    _add_learner(writing("hand-in", _("write your progress as one file for your teacher")))
    _add_report_options(writing("report", _("turn hand-ins into a page and a grade book")))
    hub = writing("hub", _("write a school's configuration for JupyterHub"))
    account = _("a teacher's account; give it once for each")
    hub.add_argument("--teacher", action="append", default=[], metavar="NAME", help=account)


def _add_site_options(site: argparse.ArgumentParser) -> None:
    where = _("the folder to write (default: cardlab-site)")
    site.add_argument("-o", "--output", type=as_path, metavar="DIR", help=where)
    site.add_argument("--force", action="store_true", help=_("replace a page that was edited"))
    own = _("a course folder whose own lessons and house rules are to be published too")
    site.add_argument("--dir", type=as_path, metavar="D", default=argparse.SUPPRESS, help=own)


def _add_live_options(live: argparse.ArgumentParser) -> None:
    what = _(
        "a plan, a lesson, a game or a Play page: a file, or an id from “cardlab list”; "
        "or “referee”, for the scorekeeper and the referee at a table with real cards"
    )
    live.add_argument("file", type=as_path, nargs="?", metavar="WHAT", help=what)
    host = _("the one address to listen on (default: all of this computer's)")
    live.add_argument("--host", metavar="H", help=host)
    folder = _("the class's folder, for its answers and its class list (default: hand-ins)")
    live.add_argument("--class", dest="class_name", default="", metavar="NAME", help=folder)
    add = partial(live.add_argument, default=argparse.SUPPRESS)
    port = _("the port (default: the last one, or the first free from 8000)")
    add("--port", type=_port, metavar="N", help=port)
    add("--no-browser", action="store_true", help=_("only print the address"))
    _add_folder(live)


class _HelpWithGames(argparse.HelpFormatter):
    """This fills in what the games offer only when help is shown, since they take time to load."""

    def _get_help_string(self, action: argparse.Action) -> str:
        from cardlab.cards import quoted
        from cardlab.course.rulebook import topics
        from cardlab.game import GAMES

        with_puzzles = _(" or ").join(quoted(name) for name in GAMES if GAMES[name].puzzles)
        variants = (
            f"{name}/{preset}"
            for name, game in GAMES.items()
            for preset in game.Rules.presets
            if preset in topics(name)
        )
        return (action.help or "").format(games=with_puzzles, variant=next(variants))


def _add_puzzle_options(parser: argparse.ArgumentParser) -> None:
    """Add the options that each imply --puzzles."""
    add, each = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("--count", type=int, metavar="N", help=_("puzzles on a sheet (default: 8)"))
    add("--grade", metavar="GRADE", help=_("easy, medium or hard (default: all three)"))
    add("--seed", help=_("a word or number; the same one gives the same puzzles"))
    each("--copies", type=int, metavar="N", help=_("so many sheets, each with other puzzles"))
    each(
        "--names",
        dest="learners",
        metavar="NAMES",
        help=_("a different sheet for each of “Ana, Budi, …”, or for each name in a file"),
    )
    _add_column(parser)


def _add_column(parser: argparse.ArgumentParser) -> None:
    about = _("the number or the heading of the column that holds the names")
    parser.add_argument("--column", metavar="COLUMN", help=about)


class _Decision(argparse.Action):
    """This puts all decisions into one list, since their order matters."""

    def __call__(self, _parser: object, options: Any, values: object, flag: object = None) -> None:
        options.decisions = [*options.decisions, (flag, values)]


def _add_report_options(report: argparse.ArgumentParser) -> None:
    where = _("a folder of hand-ins, or a ZIP file")
    report.add_argument("folder", type=as_path, metavar="FOLDER", help=where)
    listed = report.add_mutually_exclusive_group().add_argument
    about = _("the class list, as a file or as “Ana, Budi, …”; it is remembered")
    listed("--names", dest="learners", metavar="NAMES", help=about)
    listed("--no-names", action="store_true", help=_("forget the class list"))
    _add_column(report)
    group = report.add_argument_group(_("who is who (each decision is remembered)"))
    add = partial(group.add_argument, action=_Decision, dest="decisions", default=[])
    add("--join", nargs="+", metavar="NAME", help=_("count these as one learner"))
    add("--keep", nargs="+", metavar="NAME", help=_("leave these as they are, and ask no more"))
    add("--split", nargs=1, metavar="NAME", help=_("undo a join"))
    about = _("make a learner of each name in this learner's files")
    add("--split-by-name", nargs=1, metavar="NAME", help=about)
    add("--split-file", nargs=1, metavar="FILE", help=_("count a file as another learner's"))
    add("--rename", nargs=2, metavar=("NAME", "NEW"), help=_("give a learner another name"))
    add("--remove", nargs=1, metavar="FILE", help=_("leave a file out, without deleting it"))
    add("--bring-back", nargs=1, metavar="FILE", help=_("count a removed file again"))


def _add_language(parser: argparse.ArgumentParser) -> None:
    about = _("the language (default: the one chosen in the course, or that of the system)")
    parser.add_argument(
        "--lang", type=str.lower, choices=languages(), default=argparse.SUPPRESS, help=about
    )


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    """Add them with no defaults, which would overrule an option given before the command."""
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    _add_folder(parser)
    _add_learner(parser)
    add("--port", type=_port, metavar="N", help=_("the port (default: the first free from 8888)"))
    add("--no-browser", action="store_true", help=_("only print the address"))
    add("--app", action="store_true", help=_("serve plain pages, with no notebook to see"))


def _add_folder(parser: argparse.ArgumentParser) -> None:
    about = say(N_("the folder for your notebooks (default: {folder})"), folder=FOLDER)
    parser.add_argument("--dir", type=as_path, metavar="D", default=argparse.SUPPRESS, help=about)


def _add_learner(parser: argparse.ArgumentParser) -> None:
    about = _("whose progress to use, on a computer that is shared")
    parser.add_argument("--learner", metavar="NAME", default=argparse.SUPPRESS, help=about)
