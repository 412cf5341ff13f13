"""The commands that make files for a class."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardlab.classroom import hub, materials
from cardlab.classroom.materials import Files
from cardlab.classroom.puzzle_sheets import puzzle_sheets
from cardlab.classroom.report import make_report
from cardlab.cli.arguments import as_path
from cardlab.cli.terminal import fail, tell
from cardlab.course.lesson import Lesson
from cardlab.course.plans import PLANS, Plan, read_plan
from cardlab.course.syllabus import FIRST_PAGE
from cardlab.game import GAMES
from cardlab.language import N_, _, current, say
from cardlab.learner.hand_in import work_of
from cardlab.learner.roster import Roster
from cardlab.publish import outputs
from cardlab.publish.export.lesson_page import left_out
from cardlab.publish.links import page_name
from cardlab.storage.errors import cannot_write

WHOLE_COURSE = "course"


class Output:
    """Where the files go: `path` names the first of them, or a folder that exists."""

    def __init__(self, path: Path | None, force: bool) -> None:
        self.path, self.force = path, force

    def paths(self, names: Sequence[str]) -> list[Path]:
        if self.path is None or self.path.is_dir():
            return [(self.path or Path()) / name for name in names]
        others = map(Path, names[1:])
        endings = ("-key" * ("-key." in each.name) + each.suffix for each in others)
        return [self.path, *(self.path.with_name(self.path.stem + each) for each in endings)]

    def write(self, files: Files, is_quiet: bool = False) -> int:
        """Nothing, if one of them would replace someone's work."""
        path, *_others = paths = self.paths([*files])
        if len({*paths}) < len(paths):
            return fail(
                say(N_("Give --output a name that ends in .html, unlike {path}."), path=path)
            )
        try:
            for path in paths:
                if not (self.force or outputs.may_write(path)):
                    problem = N_(
                        "{page} is not as cardlab wrote it. Use --output, or --force to replace it."
                    )
                    return fail(say(problem, page=path))
            for path, content in zip(paths, files.values(), strict=True):
                outputs.write(path, content)
                if not is_quiet:
                    done = N_("Wrote {page}. Open it in any browser.")
                    is_page = path.suffix.lower() == ".html"
                    tell(say(done if is_page else N_("Wrote {page}."), page=path))
                    if isinstance(content, str) and (notice := left_out(content)):
                        tell(notice)
        except OSError as error:
            return fail(cannot_write(path, error))
        return 0


def is_file(name: Path) -> bool:
    """Or was meant as one. An id has no dot and no slash."""
    return name.is_file() or bool(name.suffix) or len(name.parts) != 1


def material(name: Path) -> materials.Material:
    return materials.read(name) if is_file(name) else materials.find(str(name))


def export(name: Path, output: Output) -> int:
    if str(name).lower() in (WHOLE_COURSE, _("course")) and not name.is_file():
        return _export_course(output)
    found = material(name)
    if is_file(name):
        output.path = output.path or name.with_suffix(".html")
        if output.path.exists() and output.path.samefile(name):
            return fail(_("The page would replace the game itself. Name another with --output."))
    try:
        return output.write(materials.exported(found, name.stem))
    except ValueError as error:
        return fail(f"{name}: {error}")


def _export_course(output: Output) -> int:
    folder = output.path or Path("cardlab-pages")
    is_archive = folder.suffix.lower() == ".zip"
    try:
        (folder.parent if is_archive else folder).mkdir(exist_ok=True)
    except OSError as error:
        return fail(cannot_write(folder, error))
    tell(_("Working… This takes about a minute."))
    pages = materials.exported_course()
    if is_archive:
        return output.write(materials.archived(pages))
    if Output(folder, output.force).write(pages, is_quiet=True):
        return 1
    done = N_("Wrote {count} pages. Open {page} in any browser.")
    tell(say(done, count=len(pages), page=folder / page_name(FIRST_PAGE)))
    return 0


def worksheet(names: list[str], output: Output) -> int:
    return output.write(materials.worksheets(_to_print(names)))


def puzzle_options(options: Namespace) -> dict[str, Any]:
    names = "count", "grade", "seed", "copies", "learners"
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def puzzles(options: Namespace, output: Output) -> int:
    if options.reference or options.score_sheets:
        return fail(_("Reference cards and score sheets take none of the options of puzzles."))
    games = [name.lower() for name in options.names if name.lower() in GAMES]
    others = [name for name in options.names if name.lower() not in GAMES]
    chosen = [*games, *(_to_print(others) if others or not games else [])]
    return output.write(puzzle_sheets(chosen, **puzzle_options(options)))


def _to_print(names: list[str]) -> list[Lesson | Plan | str]:
    if not names:
        raise ValueError(_("Name a lesson, a plan or a rule to print. See “cardlab list”."))
    chosen: list[Lesson | Plan | str] = []
    for name in names:
        path = as_path(name)
        if not path.suffix and not path.is_file() and "/" in name and len(name.split()) == 1:
            chosen.append(name.lower().strip(","))
        elif isinstance(found := material(path), list):
            raise ValueError(say(N_("There is no exercise to print in {titles}."), titles=name))
        else:
            chosen.append(found)
    return chosen


def report(folder: Path, output: Output) -> int:
    names = ["report.html", "report.csv"]
    made = make_report(folder, leaving_out=output.paths(names))
    for note in made.notes:
        tell(note)
    tell(f"{made.summary}.")
    return output.write(dict(zip(names, (made.page, made.csv), strict=True)))


def hand_in(name: str | None, output: Output) -> int:
    work = work_of(Roster(), name)
    return output.write({work.file: work.text})


def hub_config(teachers: list[str], output: Output) -> int:
    return output.write({hub.FILE_NAME: hub.config_text(teachers, current())})


def list_ids() -> int:
    rules = materials.rule_ids()
    sections = {
        _("Lesson plans"): [(each, read_plan(each).title) for each in PLANS],
        **materials.catalogue(),
        _("Rules"): [(rule, materials.rule_title(rule)) for rule in rules],
        _("Reference cards"): [(name, each[0]) for name, each in materials.sets_of_rules().items()],
    }
    for heading, rows in sections.items():
        if rows:
            tell("\n".join([heading, *(f"  {each:<30} {title}" for each, title in rows)]))
    return 0
