"""A record is a round, or a part of one, with what people wrote about it."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from itertools import accumulate

from cardlab.cards import Cards
from cardlab.game import Match, Move, Names, State
from cardlab.language import N_
from cardlab.records.lines import Line
from cardlab.records.names import shown_names
from cardlab.records.rows import Row, rows_of
from cardlab.storage.typed import tidy

MARKS = {
    "!": N_("A good move"),
    "!!": N_("A brilliant move"),
    "!?": N_("A bold move"),
    "?!": N_("A doubtful move"),
    "?": N_("A mistake"),
    "??": N_("A bad mistake"),
}
GOOD_MARKS, BAD_MARKS = ("!", "!!"), ("?", "??", "?!")
DETAILS = "date", "event", "place", "annotator"  # fields of a record, and keys of its header


@dataclass(frozen=True)
class Question:
    """A question is an `ask:` line and the lines under it. The course gives them their meaning."""

    ask: Line
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class Note:
    """A note is what is written about one moment. The mark is of the move that led to it."""

    comment: str = ""  # a paragraph to a line
    mark: str = ""
    look: Cards = ()
    facts: tuple[Line, ...] = ()
    questions: tuple[Question, ...] = ()

    def __post_init__(self) -> None:
        paragraphs = filter(None, map(tidy, self.comment.splitlines()))
        object.__setattr__(self, "comment", "\n".join(paragraphs))


@dataclass(frozen=True, eq=False)
class Record:
    """A record is a first state and the moves from it, with any notes and side lines.

    `notes` and `sides` go by the number of moves before. A side line is a record too.

    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D")
    >>> Record(state, ["9H takes 9C"]).end.table
    (<2♦>,)
    """

    start: State
    moves: Sequence[Move | str]
    _: KW_ONLY
    id: str = ""
    title: str = ""
    summary: str = ""
    date: str = ""  # these four are plain text, as it was typed
    event: str = ""
    place: str = ""
    annotator: str = ""
    round: int = 1  # of its match
    names: Names = ()
    seat: int = 0  # whose hand lies at the bottom
    hidden: bool = False  # whether the other hands lie face down during a question
    notes: Mapping[int, Note] = field(default_factory=dict)
    sides: Mapping[int, Sequence["Record"]] = field(default_factory=dict)

    @property
    def states(self) -> list[State]:
        """Return the states from start to end. They are not kept, to save memory."""
        return list(accumulate(self.moves, _play, initial=self.start))

    @property
    def end(self) -> State:
        """Return the state after the last move of the main line."""
        return self.states[-1]

    def rows(self) -> list[Row]:
        """Return a dict of plain values for each move of the main line, all with the same keys.

        >>> from cardlab import casino
        >>> state = casino.position(["9H 2C", "KS 3C"], table="8C AD 2D")
        >>> row = Record(state, ["9H takes 8C AD"]).rows()[0]
        >>> row["seat"], row["kind"], row["taken"], row["points"]
        (0, 'capture', '9H 8C AD', 1.0)
        """
        return rows_of(self.states, self.round, shown_names(self.names, len(self.start.hands)))

    @property
    def comments(self) -> dict[int, str]:
        return {count: note.comment for count, note in self.notes.items() if note.comment}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._content() == other._content()

    def _content(self) -> dict[str, object]:
        """Return what is compared. A move counts as its text, and a list as a tuple."""
        return {each.name: getattr(self, each.name) for each in fields(self)} | {
            "moves": [state.move for state in self.states[1:]],
            "names": list(self.names),
            "sides": {count: list(lines) for count, lines in self.sides.items()},
        }


def of(played: State | Match, names: Names = ()) -> list[Record]:
    """Return a record of the moves that led to a state, or one for each round of a match.

    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D").play("9H takes 9C")
    >>> [row["name"] for row in of(state, ["Ana", "Budi"])[0].rows()]
    ['Ana']
    """
    if isinstance(played, Match):
        ends = played.rounds if played.state.is_over else (*played.rounds, played.state)
    elif isinstance(played, State):
        ends = (played,)
    else:
        raise ValueError(f"A record is made of a state or a match, not of {played!r}.")
    players = len(ends[0].hands)
    is_list = isinstance(names, list | tuple) and all(isinstance(name, str) for name in names)
    if not is_list or len(names) not in (0, players):
        raise ValueError(f"names must be a list of {players} texts, not {names!r}.")
    return [
        Record(start, [each.move for each in later if each.move], round=number, names=names)
        for number, (start, *later) in enumerate((end.since() for end in ends), 1)
    ]


def _play(state: State, move: Move | str) -> State:
    return state.play(move)
