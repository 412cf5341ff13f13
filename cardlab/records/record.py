"""A round, or a part of one, with what people wrote about it."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import reduce

from cardlab.game import Move, Names, State
from cardlab.records.text import Line


@dataclass(frozen=True)
class Question:
    """An `ask:` line and the lines under it, whose meaning is the course's business."""

    after: int  # moves
    ask: Line
    lines: list[Line]


@dataclass(frozen=True)
class Record:
    start: State
    moves: Sequence[Move | str]
    _: KW_ONLY
    id: str = ""
    names: Names = ()
    hidden: bool = False  # whether the other hands lie face down
    comments: Mapping[int, str] = field(default_factory=dict)  # by the number of moves before
    questions: Sequence[Question] = ()

    @property
    def end(self) -> State:
        return reduce(lambda state, move: state.play(move), self.moves, self.start)
