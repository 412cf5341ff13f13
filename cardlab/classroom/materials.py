"""This makes a teacher's materials as pieces of work, for commands and buttons alike."""

import io
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import asdict
from difflib import get_close_matches
from pathlib import Path
from typing import TypeAlias

from cardlab.cards import quoted
from cardlab.classroom import hub
from cardlab.course.checking import check_file, check_lesson, is_lesson
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.homework import as_homework, exercises_on, main_rules
from cardlab.course.lesson import Lesson
from cardlab.course.plans import GUIDE, PLANS, Plan, read_plan
from cardlab.course.rulebook import Section, all_topics, topic_title
from cardlab.course.syllabus import read_course
from cardlab.game import GAMES, Rules
from cardlab.game.thinking import Thinking, finished
from cardlab.language import N_, _, current, say
from cardlab.learner.own_lessons import PREFIX, OwnLessons, read_own
from cardlab.pages.export.course_pages import export_course, export_page, exportable, is_exportable
from cardlab.pages.export.game_page import game_page
from cardlab.pages.export.lesson_page import left_out
from cardlab.pages.notebooks.links import page_name
from cardlab.pages.paper.plan import plan_page
from cardlab.pages.paper.table_aids import reference_cards, score_sheets
from cardlab.pages.paper.worksheets import answer_key, worksheet
from cardlab.pages.reference import sets_of_rules
from cardlab.records.record import Record
from cardlab.records.writing import dumps
from cardlab.storage.folders import home
from cardlab.storage.seals import mark_of
from cardlab.storage.works import Work

Material: TypeAlias = Lesson | Plan | list[Record]
TitledRules: TypeAlias = tuple[str, Rules]

COURSE_FOLDER = "cardlab-pages"
TO_PRESENT = "CARDLAB_PRESENT"  # set by `cardlab present` to an id, or to a file of games


def find(name: str) -> Lesson | Plan:
    """Return a page of the course, a plan, or one of the teacher's own lessons."""
    course, wanted = read_course(), name.strip().lower()
    if wanted in PLANS:
        return read_plan(wanted)
    if wanted in course.page_ids and is_exportable(page := course.page(wanted)):
        return page
    if wanted in course.page_ids:
        problem = N_("“{title}” works only in cardlab itself. Open it from the course map.")
        raise ValueError(say(problem, title=course.page(wanted).title))
    own = OwnLessons()
    ids = [each.id.removeprefix(PREFIX) for each in own.lessons.values()]
    if wanted in ids or (wanted := wanted.removeprefix(PREFIX)) in ids:
        return own.page(PREFIX + wanted)
    known = [*PLANS, *(page.id for page in exportable(course)), *ids]
    nearest = get_close_matches(wanted[:60], known, n=1, cutoff=0)[0]
    problem = N_("There is no lesson or game {name}. The nearest is {nearest}. See “cardlab list”.")
    raise ValueError(say(problem, name=quoted(name), nearest=quoted(nearest)))


def read(path: Path) -> Lesson | list[Record]:
    """Read a file. Raise `OSError`, or a `ValueError` with all that `cardlab check` finds."""
    games = None if is_lesson(path) else check_file(path)
    if errors := (games or check_lesson(path)).errors:
        raise ValueError("\n".join(map(str, errors)))
    return games.records if games else read_own(path)


def mark(*identity: object) -> str:
    """Return the mark of a work that has words in it. In another language, it is other work."""
    return mark_of(current(), *identity)


def games_in(source: Path, records: Sequence[Record]) -> tuple[Path, str]:
    """Return what tells a file of games from any other, and from another game saved over it."""
    first_position = dumps(Record(records[0].start, ())).partition("\n")[2]  # after `Format:`
    return source.resolve(), first_position


def exported(material: Material, source: Path | None = None, beside: bool = False) -> Work:
    """Export what was read from the file `source`. A page `beside` that file has its name."""
    if isinstance(material, list):
        return finished(exported_game(material, source or Path("game")))
    lesson = material.as_lesson() if isinstance(material, Plan) else material
    stem = f"{lesson.id}-homework" if isinstance(material, Plan) else lesson.id
    stem = source.stem if source and beside else stem
    name = f"{stem}.html" if beside else page_name(stem)
    origin = _origin(material, [source] if source else [])
    return _playable(origin, stem, name, export_page(lesson, read_course()))


def exported_game(records: list[Record], source: Path, viewer: int | None = None) -> Thinking[Work]:
    """Export the rounds of the file `source`, as a page that opens from the seat of `viewer`."""
    page = yield from game_page(records, viewer=viewer)
    return _playable(games_in(source, records), source.stem, f"{source.stem}.html", page)


def _playable(origin: tuple[object, ...], stem: str, name: str, page: str) -> Work:
    return Work(mark("page", origin), stem, {name: page}, [*filter(None, [left_out(page)])])


def _origin(chosen: Lesson | Plan | str, sources: Sequence[Path]) -> tuple[object, ...]:
    """Return what tells it from any other material, since an own lesson may have any id."""
    if isinstance(chosen, str) or not chosen.id.startswith(PREFIX):
        return (chosen if isinstance(chosen, str) else chosen.id,)
    return chosen.id, [path.resolve() for path in sources] or home().resolve()


def exported_course() -> Work:
    """Export every page. They link to one another by name, so only their folder is numbered."""
    pages = {f"{COURSE_FOLDER}/{name}": page for name, page in export_course(read_course())}
    return Work(mark("course"), COURSE_FOLDER, pages)


def archived(course: Work) -> Work:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in course.files:
            archive.writestr(Path(name).name, course.sealed(name))
    name = page_name(stem := "cardlab-course").replace(".html", ".zip")
    return Work(mark("archive"), stem, {name: data.getvalue()})


def worksheets(chosen: Sequence[Lesson | Plan | str], sources: Sequence[Path] = ()) -> Work:
    """Make a worksheet and its key, of lessons, plans and the ids of rules.

    `sources` are the files that lessons among them were read from.
    """
    parts = [*map(_titled_exercises, chosen)]
    titles = [*dict.fromkeys(title for title, _exercises in parts)]
    exercises = [*dict.fromkeys(each for _title, part in parts for each in part)]
    if not exercises:
        raise ValueError(say(N_("There is no exercise to print in {titles}."), titles=titles))
    title = "; ".join(titles) if len(titles) <= 3 else _("Worksheet")
    ids = [each.replace("/", "-") if isinstance(each, str) else each.id for each in chosen]
    stem = f"worksheet-{ids[0]}-and-{len(ids) - 1}-more" if ids[1:] else f"worksheet-{ids[0]}"
    files = {
        page_name(stem): worksheet(title, exercises, _rule_texts(chosen)),
        page_name(f"{stem}-key"): answer_key(title, exercises),
    }
    return Work(mark("worksheet", [_origin(each, sources) for each in chosen]), stem, files)


def _titled_exercises(chosen: Lesson | Plan | str) -> tuple[str, list[Exercise]]:
    if not isinstance(chosen, str):
        return chosen.title, chosen.exercises
    if chosen not in (known := all_topics()):
        nearest = get_close_matches(chosen[:60], known, n=1, cutoff=0)[0]
        problem = N_("There is no rule {name}. The nearest is {nearest}. See “cardlab list”.")
        raise ValueError(say(problem, name=quoted(chosen), nearest=quoted(nearest)))
    return rule_title(chosen), exercises_on(chosen)


def _rule_texts(chosen: Sequence[Lesson | Plan | str]) -> list[Section]:
    """Return the rules that were asked for, and those of a plan's homework."""
    homework = (one for each in chosen if isinstance(each, Plan) for one in each.exercises)
    rules = [*(each for each in chosen if isinstance(each, str)), *main_rules(homework)]
    return [all_topics()[each] for each in dict.fromkeys(rules)]


def homework_on(rule: str) -> Lesson:
    """Return a rule with its exercises, but for the questions of tests, which count only once."""
    exercises = [each for each in exercises_on(rule) if not each.is_test]
    return as_homework(f"homework-{rule.replace('/', '-')}", rule_title(rule), exercises, rule)


def rule_title(rule: str) -> str:
    game = GAMES[rule.partition("/")[0]]
    return say(N_("{game} – {rules}"), game=game.title, rules=topic_title(rule))


def cards_for(names: Sequence[str]) -> Work:
    return _of_rules("reference-cards", reference_cards, _rules_named(names, sets_of_rules()))


def score_sheets_for(names: Sequence[str]) -> Work:
    known = sets_of_rules(game for game in GAMES.values() if game.paper)
    return _of_rules("score-sheets", score_sheets, _rules_named(names, known))


def _of_rules(
    stem: str, page_of: Callable[[list[TitledRules]], str], sets: list[TitledRules]
) -> Work:
    return _page(stem, page_of(sets), [(title, asdict(rules)) for title, rules in sets])


def _page(stem: str, page: str, *identity: object) -> Work:
    return Work(mark(stem, *identity), stem, {page_name(stem): page})


def _rules_named(names: Sequence[str], known: dict[str, TitledRules]) -> list[TitledRules]:
    """Look up rules. A game's name stands for its standard rules, and no name for every game."""
    found = []
    for name in names or [game for game in GAMES if f"{game}/standard" in known]:
        key = f"{name.lower()}/standard" if name.lower() in GAMES else name.lower()
        if key not in known:
            problem = N_("There are no rules called {name}. Use {known}.")
            raise ValueError(say(problem, name=quoted(name), known=", ".join(known)))
        found.append(known[key])
    return found


def plan_for(plan_id: str = GUIDE) -> Work:
    return _page("teachers-guide" if plan_id == GUIDE else plan_id, plan_page(read_plan(plan_id)))


def hub_config(teachers: Sequence[str] = ()) -> Work:
    files = {hub.FILE_NAME: hub.config_text(teachers, current())}
    return Work(mark("hub", sorted({*teachers})), Path(hub.FILE_NAME).stem, files)


def catalogue() -> dict[str, list[tuple[str, str]]]:
    """Return the id and title of all that can be shown, exported or printed, under headings."""
    course = read_course()

    def titled(ids: Sequence[str]) -> list[tuple[str, str]]:
        return [(each, course.page(each).title) for each in ids]

    own = [(each.id, each.title) for each in OwnLessons().lessons.values()]
    return {
        _("Your own lessons"): own,
        **{track.title: titled(track.lesson_ids) for track in course.tracks},
        _("Playing tonight?"): titled(course.tonight_ids),
        _("Annotated games"): titled(course.game_ids),
    }
