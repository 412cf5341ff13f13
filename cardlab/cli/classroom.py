"""These commands list, export and print a teacher's materials."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from cardlab.classroom import materials
from cardlab.classroom.puzzle_sheets import puzzle_sheets, puzzle_sheets_again
from cardlab.cli.arguments import as_path
from cardlab.cli.names import names_from
from cardlab.cli.output import Output
from cardlab.course.lesson import Lesson
from cardlab.course.plans import PLANS, Plan, read_plan
from cardlab.course.rulebook import all_topics
from cardlab.course.syllabus import FIRST_PAGE
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.reference import sets_of_rules
from cardlab.serve.terminal import fail, tell
from cardlab.storage.errors import cannot_write
from cardlab.storage.works import save_as

WHOLE_COURSE = "course"


def is_file(name: Path) -> bool:
    """Tell whether it is a file, or was meant as one. An id has no dot and no slash."""
    return name.is_file() or bool(name.suffix) or len(name.parts) != 1


def material(name: Path) -> materials.Material:
    return materials.read(name) if is_file(name) else materials.find(str(name))


def export(name: Path, output: Output) -> int:
    if str(name).lower() in (WHOLE_COURSE, _("course")) and not name.is_file():
        return _export_course(output)
    is_rule = (rule := name.as_posix().lower()) in all_topics() and not name.is_file()
    found = materials.homework_on(rule) if is_rule else material(name)
    source = name if is_file(name) and not is_rule else None
    is_beside = source is not None and output.path is None
    try:
        work = materials.exported(found, source, is_beside)
    except ValueError as error:
        return fail(f"{name}: {error}")
    output.path = name.parent if is_beside else output.path
    (page,) = output.paths([*work.files])
    if source and page.exists() and page.samefile(source):
        return fail(_("The page would replace the game itself. Name another with --output."))
    return output.write(work)


def _export_course(output: Output) -> int:
    named = output.path
    is_archive = named is not None and named.suffix.lower() == ".zip"
    try:
        if named:
            (named.parent if is_archive else named).mkdir(exist_ok=True)
        tell(_("Working… This takes about a minute."))
        course = materials.exported_course()
        if is_archive:
            return output.write(materials.archived(course))
        if named:
            saved = save_as(
                [named / Path(each).name for each in course.files], course, output.force
            )
        else:
            saved = output.save(course)
    except OSError as error:
        return fail(cannot_write(named or Path(materials.COURSE_FOLDER), error))
    first_page = saved.paths[0].with_name(page_name(FIRST_PAGE))
    done = N_("Wrote {count} pages. Open {page} in any browser.")
    tell(say(done, count=len(saved.paths), page=first_page))
    return 0


def worksheet(names: list[str], output: Output) -> int:
    sources = [path for path in map(as_path, names) if path.is_file()]
    return output.write(materials.worksheets(_to_print(names), sources))


def puzzle_options(options: Namespace) -> dict[str, Any]:
    names = "count", "grade", "seed", "copies", "learners", "column"
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def puzzles(options: Namespace, output: Output) -> int:
    if options.reference or options.score_sheets:
        return fail(_("Reference cards and score sheets take none of the options of puzzles."))
    games = [name.lower() for name in options.names if name.lower() in GAMES]
    others = [name for name in options.names if name.lower() not in GAMES]
    chosen = [*games, *(_to_print(others) if others or not games else [])]
    given = puzzle_options(options)
    if (column := given.pop("column", None)) is not None and options.learners is None:
        return fail(_("--column goes with --names."))
    if options.learners is not None:
        given["learners"] = names_from(options.learners, column)
    return output.write(puzzle_sheets(chosen, **given))


def puzzles_again(options: Namespace, output: Output) -> int:
    if options.names or puzzle_options(options):
        return fail(_("A set is made again as it was. Give --set nothing but its number."))
    return output.write(puzzle_sheets_again(options.set))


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


def list_ids() -> int:
    sections = {
        _("Lesson plans"): [(each, read_plan(each).title) for each in PLANS],
        **materials.catalogue(),
        _("Rules"): [(rule, materials.rule_title(rule)) for rule in all_topics()],
        _("Reference cards"): [(name, each[0]) for name, each in sets_of_rules().items()],
    }
    for heading, rows in sections.items():
        if rows:
            tell("\n".join([heading, *(f"  {each:<30} {title}" for each, title in rows)]))
    return 0
