"""This lists every text that a learner reads, by the file that it comes from."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeAlias

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

import cardlab
from cardlab.course.labs import read_lab
from cardlab.course.lesson import read_lesson
from cardlab.course.plans import GUIDE, PLANS, read_plan
from cardlab.course.rulebook import introduction, topics
from cardlab.course.syllabus import read_glossary, read_tracks
from cardlab.course.tutorial import TUTORIAL
from cardlab.game import GAMES
from cardlab.language import Catalog, _, using
from cardlab.records.files import load
from cardlab.records.record import Record
from cardlab.records.tree import Moment

Text: TypeAlias = str | tuple[str, str]  # the pair is a singular and a plural


def sources() -> dict[str, Callable[[], list[Text]]]:
    """Return a function that lists the texts of each source, by the name of its PO file."""
    folders = "lessons", "games", "labs"
    lessons, games, labs = (sorted((TUTORIAL / name).iterdir()) for name in folders)
    return {
        "interface": _of_the_code,
        "syllabus": partial(asked_for, _read_syllabus),
        "rulebooks": partial(asked_for, _read_rulebooks),
        **{f"lessons/{path.stem}": partial(asked_for, read_lesson, path) for path in lessons},
        **{f"games/{path.stem}": partial(_of_a_game, path) for path in games},
        **{f"teaching/{each}": partial(_of_a_plan, each) for each in (GUIDE, *PLANS)},
        **{f"labs/{path.stem}": partial(asked_for, read_lab, path) for path in labs},
    }


class _Listener(Catalog):
    def __init__(self) -> None:
        super().__init__()
        self.asked: list[Text] = []

    def gettext(self, message: str) -> str:
        self.asked.append(message)
        return message


def asked_for(read: Callable[..., object], *arguments: Path) -> list[Text]:
    """Return the texts that `read` translates, so that no second parser can disagree with it."""
    with using(listener := _Listener()):
        read(*arguments)
    return listener.asked


def _of_the_code() -> list[Text]:
    readers = [("**.py", "python"), ("**.j2", "jinja2.ext:babel_extract")]
    options, keywords = {"**.j2": {"silent": "false"}}, {**DEFAULT_KEYWORDS, "say_count": (1, 2)}
    found = extract_from_dir(Path(cardlab.__file__).parent, readers, options, keywords)
    return [text for _file, _line, text, *_rest in found]  # type: ignore[misc]


def _read_syllabus() -> object:
    return read_tracks(), read_glossary()


def _read_rulebooks() -> list[str]:
    openings = [_(paragraph) for game in GAMES for paragraph in introduction(game)]
    return [*openings, *(each.markdown for game in GAMES for each in topics(game).values())]


def _of_a_game(path: Path) -> list[Text]:
    (game,) = load(path)
    return [*filter(None, [game.title, game.summary, *_notes(Moment.of(game))])]


def _of_a_plan(plan_id: str) -> list[Text]:
    with using(Catalog()):
        rounds = [part for part in read_plan(plan_id).parts if isinstance(part, Record)]
    notes = (text for each in rounds for text in (each.title, *_notes(Moment.of(each))))
    return [*asked_for(lambda: read_plan(plan_id)), *filter(None, notes)]


def _notes(root: Moment) -> Iterator[str]:
    for moment in root.walk():
        yield moment.note.comment
        for question in moment.note.questions:
            for line in (question.ask, *question.lines):
                if line.key.partition(" ")[0] in ("ask", "hint", "if", "else", "then"):
                    yield line.text
