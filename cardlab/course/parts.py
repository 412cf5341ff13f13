"""A lesson is made of prose, and of a part for each kind of fenced block."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from cardlab.course.exercises.authoring import ID, make_exercise
from cardlab.course.exercises.comparison import Comparison, make_comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.exercises.guided import GuidedRound, read_guided
from cardlab.course.exercises.small_round import is_small, read_small_round
from cardlab.course.prose import Block
from cardlab.course.tutorial import TUTORIAL
from cardlab.game import game_named
from cardlab.language import N_, _, catalog, say, using
from cardlab.records.files import SUFFIX
from cardlab.records.lines import Line
from cardlab.records.reading import read_record
from cardlab.storage.errors import TextError

LONGEST_ID = 100  # it becomes part of the names of files
_ONE_ROUND = ", one round"
_LISTINGS = (
    *("contents", "library", "reference", "glossary", "teacher", "practice"),
    *("referee", "scorekeeper"),
)


@dataclass(frozen=True)
class Prose:
    markdown: str


@dataclass(frozen=True)
class Code:
    python: str


@dataclass(frozen=True)
class Hint:
    """A hint helps with the code above it in a lab."""

    markdown: str


@dataclass(frozen=True)
class Solution:
    """A solution is what the code above it in a lab could become."""

    python: str


@dataclass(frozen=True)
class Listing:
    """A listing stands for something that is made from the whole course, such as its map."""

    name: str


@dataclass(frozen=True)
class WholeGame:
    game: str
    is_one_round: bool = False


@dataclass(frozen=True)
class AnnotatedGame:
    id: str  # empty for the learner's own games


AtTable: TypeAlias = Exercise | GuidedRound | Comparison  # a notebook calls these by their id
Part: TypeAlias = Prose | Code | Hint | Solution | Listing | WholeGame | AnnotatedGame | AtTable


class UnreadParts(Sequence[Part]):
    """These parts are read on first use, as a link or a row of the map needs none of them."""

    def __init__(
        self,
        read: Callable[[], Sequence[Part]],
        task_ids: Sequence[str] = (),
        is_test: bool = False,
    ) -> None:
        self._read, self._catalog = read, catalog()
        self.task_ids, self.is_test = task_ids, is_test

    @cached_property
    def _parts(self) -> tuple[Part, ...]:
        with using(self._catalog):
            return tuple(self._read())

    def __getitem__(self, index: Any) -> Any:
        return self._parts[index]

    def __iter__(self) -> Iterator[Part]:
        return iter(self._parts)

    def __len__(self) -> int:
        return len(self._parts)

    def __eq__(self, other: object) -> bool:
        return other is self or (isinstance(other, Sequence) and self._parts == tuple(other))

    def __hash__(self) -> int:
        return hash(self._parts)


def read_part(block: Block) -> Part:
    whole = Line("", block.text, block.number)
    if block.fence not in (None, "python") and any(line.startswith("```") for line in block.lines):
        problem = N_("This block is not closed. End it with a line {end}.")
        raise TextError(say(problem, end="```"), block.number - 1)
    match block.fence:
        case None:
            return Prose(_(block.text))
        case "cards":
            return make_exercise(read_record(block.lines, block.number), block.number)
        case "compare":
            return make_comparison(read_record(block.lines, block.number), block.number)
        case "guided":
            guided = read_small_round(block) if is_small(block) else read_guided(block)
            read_id(Line("", guided.id, block.number))
            return guided
        case "python":
            return Code(block.text)
        case "replay":
            return AnnotatedGame(block.text and read_game_id(whole))
        case "play":
            name = block.text.lower().removesuffix(_ONE_ROUND)
            with whole.blamed():
                return WholeGame(game_named(name).Rules.game, name != block.text.lower())
        case name if name in _LISTINGS:
            return Listing(name)
    kinds = ", ".join(["cards", "compare", "guided", "python", "play", "replay", *_LISTINGS])
    problem = N_("Mark a fenced block as one of: {kinds}.")
    raise TextError(say(problem, kinds=kinds), block.number - 1)


def read_id(line: Line) -> str:
    if not ID.fullmatch(line.text):
        raise line.error(N_("An id has small letters, digits and hyphens, unlike {text}."))
    if len(line.text) > LONGEST_ID:
        raise line.error(N_("An id may have at most {most} letters."), most=LONGEST_ID)
    return line.text


def read_game_id(line: Line) -> str:
    if not (TUTORIAL / "games" / f"{read_id(line)}{SUFFIX}").is_file():
        raise line.error(N_("The library has no game {text}."))
    return line.text
