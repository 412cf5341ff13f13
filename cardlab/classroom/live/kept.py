"""All that a live class stores. Each learner, their work and each table is a row of its own."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar

from cardlab.language import N_, say
from cardlab.learner.progress_format import FORMAT as PROGRESS
from cardlab.learner.progress_format import Progress
from cardlab.storage.folders import home, hyphenated
from cardlab.storage.rows import InUse, Rows
from cardlab.storage.versioned import Format, NewerFormat
from cardlab.table.real.scores.sheet import FORMAT as SHEET
from cardlab.table.real.scores.sheet import Sheet

T = TypeVar("T")
WayName: TypeAlias = Literal["together", "own-pace", "tables"]
ToolName: TypeAlias = Literal["", "scores", "referee"]

CODE_DIGITS = 5
LONGEST_TRAIL = 200  # presses within one task or step that are made again after a restart


def new_code() -> str:
    least = 10 ** (CODE_DIGITS - 1)
    return str(least + secrets.randbelow(9 * least))


def now() -> datetime:
    return datetime.now(UTC)


@dataclass
class TableChoices:
    rules: str = ""  # a name like `casino/royal`
    seats: int = 0  # the fewest at a table; 0 leaves it to the size of the class
    is_match: bool = False
    bots: str = "beginner"
    has_same_deal: bool = False


@dataclass
class KeptRoom:
    code: str = field(default_factory=new_code)
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    seed: str = field(default_factory=lambda: secrets.token_hex(8))  # of the puzzles
    port: int = 0
    address: str = ""  # the one that the teacher chose
    last_used: datetime = field(default_factory=now)
    is_locked: bool = False
    is_paused: bool = False
    way: WayName = "together"
    asked: str = ""  # the material that the command named
    material: str = ""
    language: str = ""  # in which the material was cut into steps
    step: int = 0
    trail: list[tuple[str, int]] = field(default_factory=list)  # the presses within that step
    told: list[str] = field(default_factory=list)  # the questions whose answer has been seen
    assignment: str = ""
    choices: TableChoices = field(default_factory=TableChoices)
    projected_table: int = 0


@dataclass
class KeptMember:
    """A learner stays on file from one class to the next, so that their work adds up."""

    name: str
    browser: str  # a hash of its cookie
    language: str
    listed_as: str = ""  # on the class list
    is_in: bool = True
    was_removed: bool = False
    votes: dict[str, str] = field(default_factory=dict)  # by the question
    tasks_done: dict[str, int] = field(default_factory=dict)  # by the assignment
    moment: str = ""
    trail: list[str] = field(default_factory=list)  # the presses since that moment began


@dataclass
class KeptTable:
    rules: dict[str, Any]  # with the name of their game
    seed: int
    bots: str
    members: list[int]  # by seat; 0 is a bot
    rounds: list[list[str]] = field(default_factory=list)
    chosen: list[tuple[int, str]] = field(default_factory=list)  # moves that wait for the others
    ready: list[int] = field(default_factory=list)
    stand_ins: list[int] = field(default_factory=list)
    is_round_saved: bool = False
    points: list[list[str]] = field(default_factory=list)  # of each finished round, by side
    last_round: str = ""  # in the notation
    last_deal: tuple[int, int] = (0, 0)  # that round's game by its seed, and its number in it
    is_round_noted: bool = False


@dataclass
class KeptVisitor:
    """A browser that has used the scorekeeper or the referee. Each of its sheets has a row too."""

    language: str
    used: datetime = field(default_factory=now)
    tool: ToolName = ""  # the one that is open
    referee: dict[str, Any] = field(default_factory=dict)  # its rules, with the name of their game
    trail: list[tuple[str, Any]] = field(default_factory=list)  # its presses, with their values


VISITOR = Format({1: KeptVisitor})
ROOM, MEMBER, TABLE = Format({1: KeptRoom}), Format({1: KeptMember}), Format({1: KeptTable})


@dataclass
class Kept:
    room: KeptRoom | None
    members: dict[int, tuple[KeptMember, Progress]]
    tables: dict[int, KeptTable]
    visitors: dict[str, tuple[KeptVisitor, dict[int, Sheet]]]  # by the browser


def open_class(folder: Path) -> tuple[Rows, Kept]:
    """Open the file of the class with this folder. Raises `OSError` or `ValueError`."""
    name = folder.relative_to(home()) if folder.is_relative_to(home()) else folder
    path = home() / "live" / f"{hyphenated(str(name))[-100:] or 'class'}.sqlite"
    try:
        rows = Rows(path)
        try:
            return rows, _parsed(rows.read())
        except (ValueError, NewerFormat):
            rows.close()
            raise
    except InUse:
        problem = N_(
            "This class is live already, in another window. "
            "Stop that one, or name another class with --class."
        )
    except NewerFormat:
        problem = N_("{path} is from a newer cardlab. Update yours.")
    except ValueError:
        problem = DAMAGED
    raise ValueError(say(problem, path=path))


DAMAGED = N_("{path} is damaged. Move it away to begin a new class. The hand-ins are not affected.")


def _parsed(rows: Mapping[str, object]) -> Kept:
    def numbered(kind: str, form: Format[T]) -> dict[int, T]:
        own = (name for name in rows if name.startswith(f"{kind} "))
        return dict(sorted({int(x.split()[-1]): form.parse(rows[x]) for x in own}.items()))

    members = {
        number: (member, Progress(**vars(PROGRESS.parse(rows.get(f"work {number}")))))
        for number, member in numbered("member", MEMBER).items()
    }
    browsers = [name.removeprefix("visitor ") for name in rows if name.startswith("visitor ")]
    visitors = {
        each: (VISITOR.parse(rows[f"visitor {each}"]), numbered(f"sheet {each}", SHEET))
        for each in browsers
    }
    room = ROOM.parse(rows["room"]) if "room" in rows else None
    return Kept(room, members, numbered("table", TABLE), visitors)
