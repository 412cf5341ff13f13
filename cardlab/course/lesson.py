"""A lesson is one Markdown file, with a few facts on top and its exercises in fenced blocks."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from cardlab.course.authoring import ID, make_exercise
from cardlab.course.exercise import Exercise
from cardlab.course.prose import Block, read_blocks
from cardlab.course.rulebook import rulebook
from cardlab.game import GAMES, game_named
from cardlab.language import N_, _, say
from cardlab.records.reading import read_record
from cardlab.records.text import Line, TextError, by_key, check_format, read_text, split_lines

FORMAT = 1


@dataclass(frozen=True)
class Prose:
    markdown: str


@dataclass(frozen=True)
class Code:
    python: str


@dataclass(frozen=True)
class Contents:
    """Stands for the list of all lessons."""


@dataclass(frozen=True)
class WholeGame:
    game: str


@dataclass(frozen=True)
class Library:
    """Stands for the list of all annotated games."""


@dataclass(frozen=True)
class AnnotatedGame:
    id: str  # empty for the learner's own games


Part: TypeAlias = Prose | Code | Contents | Library | WholeGame | AnnotatedGame | Exercise


@dataclass(frozen=True, repr=False)
class Lesson:
    id: str
    title: str
    summary: str
    teaches: tuple[str, ...]
    parts: tuple[Part, ...]

    @property
    def exercises(self) -> list[Exercise]:
        return [part for part in self.parts if isinstance(part, Exercise)]

    def __repr__(self) -> str:
        return f"<lesson {self.id}>"


def read_lesson(path: Path) -> Lesson:
    try:
        lines = split_lines(read_text(path))
        facts, body = _front_matter(lines)
        return Lesson(
            id=_read_id(facts["id"]),
            title=_(facts["title"].text),
            summary=_(facts["summary"].text) if "summary" in facts else "",
            teaches=_read_rules(facts["teaches"]) if "teaches" in facts else (),
            parts=_read_parts(read_blocks(lines[body:], body + 1)),
        )
    except TextError as error:
        error.path = path
        raise


def _front_matter(lines: list[str]) -> tuple[dict[str, Line], int]:
    """The facts between two lines of dashes, and how many lines they take up."""
    fences = [index for index, line in enumerate(lines) if line.strip() == "---"][:2]
    if len(fences) < 2 or "".join(lines[: fences[0]]).strip():
        raise TextError(_("A lesson starts with its id and title between two lines of ---."), 1)
    found = [Line.read(lines[index], index + 1) for index in range(fences[0] + 1, fences[1])]
    facts = by_key([line for line in found if line.key or line.text])
    check_format(facts.pop("format", None), FORMAT)
    for key, line in facts.items():
        if key not in ("id", "title", "summary", "teaches"):
            raise line.error(N_("The top of a lesson has format, id, title, summary and teaches."))
    for key in ("id", "title"):
        if key not in facts:
            raise TextError(say(N_("The top of a lesson needs “{key}:”."), key=key), fences[0] + 1)
    return facts, fences[1] + 1


def _read_id(line: Line) -> str:
    if not ID.fullmatch(line.text):
        raise line.error(N_("An id has small letters, digits and hyphens, unlike {text}."))
    return line.text


def _read_rules(line: Line) -> tuple[str, ...]:
    rules = tuple(line.text.replace(",", " ").split())
    for rule in rules:
        game, _slash, name = rule.partition("/")
        if game not in GAMES or name not in rulebook(game):
            raise line.error(N_("{rule} is not a rule like hearts/follow-suit."), rule=rule)
    return rules


def _read_parts(blocks: list[Block]) -> tuple[Part, ...]:
    parts: list[Part] = []
    ids: set[str] = set()
    for block in blocks:
        part = _read_part(block)
        if isinstance(part, Exercise):
            if part.id in ids:
                raise TextError(say(N_("The id {id} is used twice."), id=part.id), block.number)
            ids.add(part.id)
        if isinstance(part, Prose) and parts and isinstance(before := parts[-1], Prose):
            parts[-1] = Prose(f"{before.markdown}\n\n{part.markdown}")
        else:
            parts.append(part)
    return tuple(parts)


def _read_part(block: Block) -> Part:
    match block.fence:
        case None:
            return Prose(_(block.text))
        case "cards":
            return make_exercise(read_record(block.lines, block.number), block.number)
        case "python":
            return Code(block.text)
        case "contents":
            return Contents()
        case "library":
            return Library()
        case "replay":
            return AnnotatedGame(block.text and _read_id(Line("", block.text, block.number)))
        case "play":
            with Line("", block.text, block.number).blamed():
                return WholeGame(game_named(block.text.lower()).Rules.game)
    problem = _("Mark a fenced block as cards, python, play, replay, contents or library.")
    raise TextError(problem, block.number - 1)
