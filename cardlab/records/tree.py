"""This holds a record as a tree of moments, to walk through and to change."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from cardlab.game import Move, State
from cardlab.language import N_, say
from cardlab.records.record import Note, Record

DEEPEST = 20  # side lines inside one another
_BLANK = Note()


@dataclass(eq=False, repr=False)
class Moment:
    """A moment's first child carries the line on, and each other one starts a side line."""

    state: State
    parent: "Moment | None" = None
    note: Note = _BLANK
    children: list["Moment"] = field(default_factory=list)

    @staticmethod
    def of(record: Record) -> "Moment":
        root = Moment(record.start, note=record.notes.get(0, _BLANK))
        root._grow(record)
        return root

    def record(self, like: Record) -> Record:
        """Return the tree under this root, with the title, the names and so on of `like`."""
        line = _record(self, self.onward())
        notes = {0: self.note} if self.note != _BLANK else {}
        return replace(like, moves=line.moves, notes={**notes, **line.notes}, sides=line.sides)

    def add(self, move: Move | str) -> "Moment":
        """Add the moment after a move and return it, or raise `IllegalMove`."""
        self.children.append(Moment(self.state.play(move), self))
        return self.children[-1]

    def graft(self, moves: list[Move]) -> "Moment":
        """Add what is new of a line of play, and return its first new moment, or else its last."""
        moment = self
        for count, move in enumerate(moves):
            if child := moment.after(move):
                moment = child
                continue
            if moment.children and moment.depth >= DEEPEST:
                raise ValueError(too_deep())
            first = moment = moment.add(move)
            for later in moves[count + 1 :]:
                moment = moment.add(later)
            return first
        return moment

    def promote(self, moves: list[Move]) -> None:
        """Make these moves the main line. What they displace stays, as side lines."""
        moment = self
        for move in moves:
            child = moment.after(move) or moment.add(move)
            moment.children.sort(key=lambda each: each is not child)
            moment = child

    def after(self, move: Move | None) -> "Moment | None":
        return next((child for child in self.children if child.state.move == move), None)

    def past(self) -> list["Moment"]:
        """Return the moments from the root to this one."""
        moments = [self]
        while parent := moments[-1].parent:
            moments.append(parent)
        return moments[::-1]

    def moves(self) -> list[Move]:
        """Return the moves from the root to here."""
        return [each.state.move for each in self.past()[1:] if each.state.move]

    def onward(self) -> list["Moment"]:
        """Return the rest of this line."""
        moments = [self]
        while children := moments[-1].children:
            moments.append(children[0])
        return moments[1:]

    def walk(self) -> Iterator["Moment"]:
        """Yield this moment and all that follow, each before its children."""
        waiting = [self]
        while waiting:
            yield (moment := waiting.pop())
            waiting += moment.children[::-1]

    @property
    def last(self) -> "Moment":
        return [self, *self.onward()][-1]

    @property
    def starts_side(self) -> bool:
        return self.parent is not None and self.parent.children[0] is not self

    @property
    def ends_stage(self) -> bool:
        return any(event.ends_stage for event in self.state.events)

    @property
    def depth(self) -> int:
        return sum(moment.starts_side for moment in self.past())

    @property
    def others(self) -> list["Moment"]:
        """Return the moves that could have been made instead of this one."""
        return [each for each in self.parent.children if each is not self] if self.parent else []

    def _grow(self, line: Record) -> None:
        moment = self
        for count, move in enumerate(line.moves):
            following = moment.add(move)
            following.note = line.notes.get(count + 1, _BLANK)
            for side in line.sides.get(count, ()):
                moment._grow(side)
            moment = following


def too_deep() -> str:
    return say(N_("Side lines may lie at most {most} deep inside one another."), most=DEEPEST)


def _record(fork: Moment, line: list[Moment]) -> Record:
    return Record(
        fork.state,
        tuple(each.state.move for each in line if each.state.move),
        notes={count: each.note for count, each in enumerate(line, 1) if each.note != _BLANK},
        sides={
            count: tuple(_record(each.parent, [side, *side.onward()]) for side in each.others)
            for count, each in enumerate(line)
            if each.parent and each.others and not each.starts_side
        },
    )
