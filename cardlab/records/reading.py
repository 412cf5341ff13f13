"""From text to records. A mistake stops only its own line of play, so one reading finds all."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlab.cards import read_cards
from cardlab.language import N_, number
from cardlab.records.header import Header
from cardlab.records.names import read_seat, shown_names
from cardlab.records.opening import STARTS, play, read_opening
from cardlab.records.record import MARKS, Question, Record
from cardlab.records.sections import MEGABYTES, Item, Section, is_question_key, split_rounds
from cardlab.records.text import Line, TextError, noted_in, read_signed, split_lines
from cardlab.records.tree import Moment


@dataclass
class Reading:
    """Each round as far as it could be read, and all the mistakes."""

    records: list[Record] = field(default_factory=list)
    errors: list[TextError] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)

    def whole(self) -> list[Record]:
        if self.errors:
            raise self.errors[0]
        return self.records


def loads(text: str) -> list[Record]:
    """A record for each round in `text`. Errors are `ValueError`s with `.line`."""
    return read_all(text).whole()


def read_all(text: str, path: Path | None = None) -> Reading:
    reading = Reading()
    with noted_in(reading.errors):
        reading.lines = split_lines(text, MEGABYTES)
        _read_rounds(split_rounds(reading.lines), reading)
    reading.errors.sort(key=lambda error: error.line)
    for error in reading.errors:
        error.place(path, reading.lines)
    return reading


def read_record(source: list[str], first_line: int) -> Record:
    """The one round in a lesson's block."""
    first, *others = split_rounds(source, first_line)
    if others:
        raise Line("", "", others[0].first_line).error(N_("An exercise holds only one round."))
    reading = Reading()
    _read_rounds([first], reading)
    return reading.whole()[0]


def _read_rounds(sections: list[Section], reading: Reading) -> None:
    before: Record | None = None
    for count, section in enumerate(sections):
        header = Header(section.header, section.first_line)
        if "game" in header:
            before = None
        elif count and not before:
            continue  # its game and its players were in a header that has a mistake
        scores = header.lines("score")
        with noted_in(header.errors):
            before = read_opening(header, section, before)
            reading.records.append(_Play(before, header.errors).read(section.items, scores))
        reading.errors += header.errors


class _Play:
    """`_at` is None in a line of play that has had a mistake."""

    def __init__(self, opening: Record, errors: list[TextError]) -> None:
        self._opening, self._errors = opening, errors
        self._root = Moment(opening.start)
        self._at: Moment | None = self._root
        self._forks: list[tuple[Line, Moment | None]] = []  # the open side lines
        self._is_fresh = False  # a side line that has no move yet
        self._may_mark = False
        self._comments: dict[Moment | None, list[str]] = {}  # None: before a side line's move
        self._questions: dict[Moment, list[list[Line]]] = {}
        self._facts: dict[Moment, list[Line]] = {}

    def read(self, items: list[Item], scores: list[Line]) -> Record:
        for item in items:
            with noted_in(self._errors), item.line.blamed():
                self._take(item)
            self._may_mark = item.kind == "move"
        for bracket, _fork in self._forks:
            problem = N_("This side line is never closed. Put its “)” before any “#” on a line.")
            self._errors.append(bracket.error(problem))
        for line in scores if self._at and not self._forks else ():
            with noted_in(self._errors), line.blamed():
                _check_score(line, self._root.last)
        for moment in {*self._comments, *self._questions, *self._facts} - {None}:
            self._gather(moment or self._root)
        return self._root.record(self._opening)

    def _gather(self, moment: Moment) -> None:
        questions = self._questions.get(moment, [])
        moment.note = replace(
            moment.note,
            comment=" ".join(text or "\n" for text in self._comments.get(moment, [])),
            facts=tuple(self._facts.get(moment, [])),
            questions=tuple(Question(ask, tuple(lines)) for ask, *lines in questions),
        )

    def _take(self, item: Item) -> None:
        line, at = item.line, self._at
        match item.kind:
            case "move":
                self._move(line)
            case "(":
                self._open(line)
            case ")":
                self._close(line)
            case "mark":
                self._mark(line)
            case "comment" if at:
                self._comments.setdefault(None if self._is_fresh else at, []).append(line.text)
            case "who" if at:
                self._check_turn(line, at)
            case "line" if at:
                self._annotate(line, at)

    def _move(self, line: Line) -> None:
        at, self._at, self._is_fresh = self._at, None, False
        early = self._comments.pop(None, None)
        if at is None:
            STARTS[self._root.state.game].read_move(line.text)  # its spelling can still be checked
            return
        self._at = Moment(play(at.state, line), at)
        at.children.append(self._at)
        if early:
            self._comments[self._at] = early

    def _open(self, line: Line) -> None:
        at, was_fresh = self._at, self._is_fresh
        self._forks.append((line, at))
        self._at, self._is_fresh = None if was_fresh or not at else at.parent, True
        if at and not self._at:
            raise line.error(N_("A side line stands after the move that it replaces."))

    def _close(self, line: Line) -> None:
        if not self._forks:
            raise line.error(N_("This “)” closes no side line."))
        is_empty, self._is_fresh = self._is_fresh, False
        self._at = self._forks.pop()[1]
        if is_empty:
            raise line.error(N_("This side line has no move."))

    def _mark(self, line: Line) -> None:
        if line.text not in MARKS or not self._may_mark:
            problem = N_("{text} is not a mark here. Write one of {marks} right after a move.")
            raise line.error(problem, marks=" ".join(MARKS))
        if self._at:
            self._at.note = replace(self._at.note, mark=line.text)

    def _check_turn(self, line: Line, at: Moment) -> None:
        names, players, turn = self._opening.names, len(at.state.hands), at.state.turn
        self._at = None
        if read_seat(line.text, names, players) != turn and turn is not None:
            problem = N_("{text} is not the one to move here: {name} is. (rule: turn)")
            raise line.error(problem, name=shown_names(names, players)[turn])
        self._at = at

    def _annotate(self, line: Line, at: Moment) -> None:
        questions = self._questions.get(at)
        if self._is_fresh:
            raise line.error(N_("A side line starts with a move, not with {key}."))
        if line.key == "ask":
            self._questions.setdefault(at, []).append([line])
        elif line.key == "fact":
            self._facts.setdefault(at, []).append(line)
        elif questions and is_question_key(line.key):
            questions[-1].append(line)
        elif line.key == "look":
            at.note = replace(at.note, look=at.note.look + read_cards(line.text))
        elif questions:
            problem = N_("{key} has no meaning in a question. Use hint, look, if, else or then.")
            raise line.error(problem)
        else:
            raise line.error(N_("{key} belongs before the moves, or right under an “ask:” line."))


def written_score(end: Moment) -> list[str]:
    return [number(points) for points in end.state.points or ()]


def _check_score(line: Line, end: Moment) -> None:
    found = written_score(end)
    if not found:
        raise line.error(N_("There is a score, but the round is not over. Is a move missing?"))
    gap = next((sign for sign in (";", ", ", ",") if sign in line.text), " ")
    parts = [part.strip() for part in line.text.split(gap)]
    if parts != found and tuple(map(read_signed, parts)) != end.state.points:
        problem = N_("The stated score is {text}, but the moves give {found}.")
        raise line.error(problem, found=", ".join(found))
