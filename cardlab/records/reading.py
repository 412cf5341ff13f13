"""This reads records. A mistake stops only its own line of play, so one reading finds all."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlab.cards import Card, read_cards
from cardlab.game import State
from cardlab.language import N_, number, say
from cardlab.records.header import Header
from cardlab.records.lines import Line, noted_in
from cardlab.records.names import read_seat, shown_names
from cardlab.records.numbers import read_signed
from cardlab.records.opening import Table, check_spelling, follows, play, read_opening, read_table
from cardlab.records.record import MARKS, Question, Record
from cardlab.records.sections import MEGABYTES, Item, Section, split_rounds
from cardlab.records.totals import with_totals
from cardlab.records.tree import Moment
from cardlab.records.vocabulary import whole_vocabulary
from cardlab.storage.errors import TextError
from cardlab.storage.text import split_lines

_LOST_SUITS = re.compile(r"[^#♣♦♥♠]*\b(10|[2-9TJQKA])\?")  # Windows-1252 has no suits


@dataclass
class Reading:
    """This holds each round as far as it could be read, and all the mistakes."""

    records: list[Record] = field(default_factory=list)
    errors: list[TextError] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)
    sound: list[Record] = field(default_factory=list)  # the records that have no mistake

    def whole(self) -> list[Record]:
        if self.errors:
            raise self.errors[0]
        return self.records


def loads(text: str) -> list[Record]:
    """Return a record for each round in `text`. Errors are `ValueError`s with `.line`.

    >>> (record,) = loads("Game: casino\\nHand 1: 9H\\nHand 2: KS\\nTable: 9C\\n9H takes 9C")
    >>> record.end.turn
    1
    """
    return read_all(text).whole()


def read_all(text: str, path: Path | None = None) -> Reading:
    reading = Reading()
    with noted_in(reading.errors):
        reading.lines = split_lines(text, MEGABYTES)
        _read_rounds(split_rounds(reading.lines), reading)
    reading.errors.sort(key=lambda error: error.line)
    for error in reading.errors:
        error.place(path, reading.lines)
    if reading.errors and _LOST_SUITS.match(reading.errors[0].source):
        problem = N_("{cause} The suits were lost in saving: save as UTF-8, or write C, D, H, S.")
        reading.errors[0].cause = say(problem, cause=reading.errors[0].cause)
    return reading


def read_record(source: list[str], first_line: int) -> Record:
    """Return the one round in a lesson's block."""
    first, *others = split_rounds(source, first_line)
    if others:
        raise Line("", "", others[0].first_line).error(N_("An exercise holds only one round."))
    reading = Reading()
    _read_rounds([first], reading)
    return reading.whole()[0]


def _read_rounds(sections: list[Section], reading: Reading) -> None:
    table: Table | None = None
    end: State | None = None  # of the last round that was read
    for count, section in enumerate(sections):
        header = Header(section)
        if count and not table and "game" not in header:
            continue  # its game and its players were in a header that has a mistake
        before, table, scores = table, None, header.lines("score")
        with noted_in(header.errors):
            table = read_table(header, before)
            opening = read_opening(header, table)
            goes_on = end is not None and follows(opening, reading.records[-1])
            moves = _Play(with_totals(opening, end if goes_on else None), header.errors)
            reading.records.append(moves.read(section.items, scores))
            end = moves.end
        if count and header.errors and section.keys <= {"score"}:
            problem = N_("{cause} (The dashes on line {line} start a new round.)")
            first = header.errors[0]
            first.cause = say(problem, cause=first.cause, line=section.first_line - 1)
        reading.errors += (errors := section.errors + header.errors)
        reading.sound += [] if errors else reading.records[-1:]


class _Play:
    """This reads the moves of a round. `_at` is None in a line of play that has had a mistake."""

    def __init__(self, opening: Record, errors: list[TextError]) -> None:
        self._opening, self._errors = opening, errors
        self._vocabulary = whole_vocabulary()
        self._root = Moment(opening.start)
        self._at: Moment | None = self._root
        self._forks: list[tuple[Line, Moment | None]] = []  # the open side lines
        self._is_fresh = False  # a side line that has no move yet
        self._may_mark = False
        self._comments: dict[Moment | None, list[str]] = {}  # None: before a side line's move
        self._questions: dict[Moment, list[list[Line]]] = {}
        self._facts: dict[Moment, list[Line]] = {}
        self._looks: dict[Moment, list[Card]] = {}

    @property
    def end(self) -> State:
        return self._root.last.state

    def read(self, items: list[Item], scores: list[Line]) -> Record:
        for item in items:
            try:
                self._take(item)
            except ValueError:
                with noted_in(self._errors), item.line.blamed():  # too slow to enter for each card
                    raise
            self._may_mark = item.kind == "move"
        for bracket, _fork in self._forks:
            problem = N_("This side line is never closed. Put its “)” before any “#” on a line.")
            self._errors.append(bracket.error(problem))
        for line in scores if self._at and not self._forks else ():
            with noted_in(self._errors), line.blamed():
                _check_score(line, self._root.last)
        for moment in {*self._comments, *self._questions, *self._facts, *self._looks} - {None}:
            self._gather(moment or self._root)
        return self._root.record(self._opening)

    def _gather(self, moment: Moment) -> None:
        questions = self._questions.get(moment, [])
        moment.note = replace(
            moment.note,
            comment=" ".join(text or "\n" for text in self._comments.get(moment, [])),
            look=tuple(self._looks.get(moment, [])),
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
            check_spelling(line, self._root.state.game)
            return
        self._at = Moment(play(at.state, line, self._opening.names), at)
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
        elif questions and self._vocabulary.is_question_key(line.key):
            questions[-1].append(line)
        elif line.key == "look":
            self._looks.setdefault(at, []).extend(read_cards(line.text))
        elif questions:
            problem = N_("{key} has no meaning in a question. Use hint, look, if, else or then.")
            raise line.error(problem)
        elif self._vocabulary.is_key(line.key):
            raise line.error(N_("{key} belongs right under an “ask:” line."))
        else:
            raise line.error(N_("{key} has no meaning among the moves. A comment starts with #."))


def written_score(end: Moment) -> list[str]:
    return [number(points) for points in end.state.points or ()]


def _check_score(line: Line, end: Moment) -> None:
    found = written_score(end)
    if not found:
        raise line.error(N_("There is a score, but the round is not over. Is a move missing?"))
    gap = next((sign for sign in (";", ", ", "，", ",") if sign in line.text), " ")
    parts = [part.strip() for part in line.text.rstrip(".").split(gap)]
    try:
        is_right = parts == found or tuple(map(read_signed, parts)) == end.state.points
    except ValueError:
        problem = N_("Write the score as a number for each side, with commas: “{found}”.")
        raise line.error(problem, found=", ".join(found)) from None
    if not is_right:
        problem = N_("The stated score is {text}, but the moves give {found}.")
        raise line.error(problem, found=", ".join(found))
