"""The kinds of text that a screen can hold. Each has a template in pages/templates/table/."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

from cardlab.course.syllabus import read_course
from cardlab.language import N_, say

if TYPE_CHECKING:
    from cardlab.coach.reviews.graph import Graph
    from cardlab.coach.tracker import Tracker
    from cardlab.course.score_sheet import ScoreSheet, Standings

Tone: TypeAlias = Literal["plain", "right", "good", "wrong", "shown"]
LineKind: TypeAlias = Literal[
    "paragraph",
    "bare",
    "hint",
    "problem",
    "before",
    "counted",
    "whose",
    "heading",
    "subheading",
    "alert",
    "question",
]


@dataclass(frozen=True)
class Status:
    text: str = ""
    tone: Tone = "plain"
    heading: str = ""
    details: str = ""


@dataclass(frozen=True)
class Line:
    text: str
    kind: LineKind = "paragraph"


@dataclass(frozen=True)
class Markdown:
    text: str
    has_links: bool = True


@dataclass(frozen=True)
class LessonLink:
    id: str
    title: str

    @staticmethod
    def to(lesson: str | None) -> "LessonLink | None":
        return LessonLink(lesson, read_course().page(lesson).title) if lesson else None


@dataclass(frozen=True)
class Remark:
    """Something that the coach says."""

    text: str
    heading: str = ""
    lesson: LessonLink | None = None


@dataclass(frozen=True)
class RuleChanges:
    """How a game's rules differ from the standard ones."""

    title: str
    answers: tuple[tuple[str, str], ...]  # each with its question


@dataclass(frozen=True)
class Mastery:
    rule_title: str
    level: int
    most: int
    lesson: LessonLink | None


@dataclass(frozen=True)
class PuzzleFacts:
    number: str
    grade: str
    rules: str
    remark: str


@dataclass(frozen=True)
class Findings:
    """The head of a review."""

    summary: str
    explanation: str = ""


@dataclass(frozen=True)
class Notice:
    """What became of saving a review."""

    status: Status


@dataclass(frozen=True)
class ProgressBar:
    label: str
    share: float


@dataclass(frozen=True)
class MistakeEntry:
    place: int
    turn: int
    is_solved: bool
    text: str


@dataclass(frozen=True)
class GraphKey:
    """What a review's graph means, and the same graph in words."""

    has_mistakes: bool
    meaning: str
    outlook: str
    rows: tuple[tuple[str, str, str], ...]  # a turn, its move and the expected points


@dataclass(frozen=True)
class Title:
    text: str
    summary: str


@dataclass(frozen=True)
class VoteBar:
    share: float
    is_right: bool | None  # None until the answer is shown


@dataclass(frozen=True)
class QrCode:
    address: str


@dataclass(frozen=True)
class Link:
    """A link to another page of a live class, which opens in a tab of its own."""

    label: str
    path: str


@dataclass(frozen=True)
class ExportedPage:
    name: str
    address: str  # which holds the whole page
    where: str  # a sentence on the copy that was kept
    notices: tuple[str, ...]


@dataclass(frozen=True)
class Points:
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]  # a name, and its points in each round


Note: TypeAlias = """
    Status | Line | Markdown | Remark | RuleChanges | Mastery | PuzzleFacts | Findings | Notice
    | ExportedPage | ProgressBar | MistakeEntry | GraphKey | Title | VoteBar | ScoreSheet
    | Standings | Tracker | Graph | QrCode | Link | Points
"""


def lines(kind: LineKind, *texts: str) -> list[Note]:
    """Return a line for each text that is not empty."""
    return [Line(text, kind) for text in texts if text]


def whose_work(name: str) -> list[Note]:
    """Name the learner, since at a shared computer the work may be someone else's."""
    return [Line(say(N_("Learner: {name}"), name=name), "whose")] if name else []
