"""Each command is led from its options to its work here."""

import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cardlab.classroom import handing_in, materials
from cardlab.cli import checking, classroom, report
from cardlab.cli.arguments import FOLDER, as_path
from cardlab.cli.launch import Launch, write_notebooks
from cardlab.cli.output import Output
from cardlab.cli.site import site
from cardlab.language import speaking
from cardlab.learner.hand_in import work_of
from cardlab.learner.roster import Roster
from cardlab.serve import environment
from cardlab.serve.terminal import fail
from cardlab.storage.errors import cannot_read, cannot_write
from cardlab.storage.folders import HOME, home


def run(options: Namespace) -> int:
    if options.command == "check":
        return checking.check_all(options.files, options.lines)
    if options.command == "review":
        from cardlab.cli.review import review  # only this command needs the bots and tqdm

        players = None if options.everyone else options.player
        return review(options.file, players, options.output, options.force)
    environment.skip_slow_import()
    if options.command in (None, "replay", "open", "teach", "present"):
        return _serve(options, options.dir or as_path(FOLDER))
    if options.command == "live":
        return _live(options)
    # In a terminal of JupyterLab or of a hub, the learner's folder is known already.
    with _at_home(options.dir or Path(os.environ.get(HOME) or as_path(FOLDER))):
        try:
            return _make(options)
        except (OSError, ValueError) as error:
            return _explain(error)


def _serve(options: Namespace, folder: Path) -> int:
    with _at_home(folder):
        try:
            shown = classroom.material(options.file) if options.command == "present" else None
        except (OSError, ValueError) as error:
            return _explain(error)
        if _switch_learner(options):
            return 1
        language = getattr(options, "lang", None)
        with suppress(OSError):  # a folder that cannot be used is reported below
            language = language or Roster().current().settings.language
            Roster().clear_leftovers()
    with speaking(language):
        return _launch(options, folder, is_presenting=shown is not None)


def _live(options: Namespace) -> int:
    from cardlab.cli.live import live  # only this command needs Tornado and the tables

    with _at_home((options.dir or as_path(FOLDER)).resolve()):
        language = getattr(options, "lang", None)
        with suppress(OSError):  # a folder that cannot be used is reported below
            language = language or Roster().current().settings.language
        with speaking(language):
            try:
                return live(options)
            except (OSError, ValueError) as error:
                return _explain(error)


def _launch(options: Namespace, folder: Path, is_presenting: bool) -> int:
    launch = Launch(folder.resolve(), options.port, not options.no_browser, options.app)
    if options.command == "replay":
        return launch.game(options.file) if checking.can_be_replayed(options.file) else 1
    if options.command == "open":
        return checking.check_lesson_file(options.file) or launch.lesson(options.file)
    if is_presenting:
        is_file = classroom.is_file(options.file)
        os.environ[materials.TO_PRESENT] = str(options.file.resolve() if is_file else options.file)
    return launch.teacher() if options.command else launch.course()


def _make(options: Namespace) -> int:
    if options.command == "notebooks":
        return _switch_learner(options) or write_notebooks(home().resolve())
    if options.command == "list":
        return classroom.list_ids()
    if options.command == "site":
        return site(options)
    output = Output(options.output, options.force)
    match options.command:
        case "export":
            return classroom.export(options.file, output)
        case "worksheet" if options.set is not None:
            return classroom.puzzles_again(options, output)
        case "worksheet" if options.puzzles or classroom.puzzle_options(options):
            return classroom.puzzles(options, output)
        case "worksheet" if options.reference:
            return output.write(materials.cards_for(options.names))
        case "worksheet" if options.score_sheets:
            return output.write(materials.score_sheets_for(options.names))
        case "worksheet":
            return classroom.worksheet(options.names, output)
        case "plan":
            return output.write(materials.plan_for(f"plan-{options.plan}"))
        case "guide":
            return output.write(materials.plan_for())
        case "report":
            return report.report(options, output)
        case "hand-in":
            return output.write(handing_in.as_work(work_of(Roster(), options.learner)))
    return output.write(materials.hub_config(options.teacher))


def _switch_learner(options: Namespace) -> int:
    if options.learner is None:
        return 0
    try:
        home().mkdir(parents=True, exist_ok=True)
        Roster().switch_to(options.learner)
    except OSError as error:
        return fail(cannot_write(home(), error))
    except ValueError as error:
        return fail(error)
    return 0


def _explain(error: OSError | ValueError) -> int:
    return fail(cannot_read(error.filename, error) if isinstance(error, OSError) else error)


@contextmanager
def _at_home(folder: Path) -> Iterator[None]:
    before = os.environ.get(HOME)
    os.environ[HOME] = str(folder)
    try:
        yield
    finally:
        del os.environ[HOME]
        if before is not None:
            os.environ[HOME] = before
