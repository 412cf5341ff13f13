"""This reads records. A mistake stops only its own line of play, so one reading finds all."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardlab.cards import Card, read_cards
from cardlab.game import IllegalMove, State
from cardlab.game.partial import HeldAllAlong, OneTooMany, Partial, in_hindsight
from cardlab.game.unknown import Gap
from cardlab.language import N_, _, number, say
from cardlab.records.header import Header
from cardlab.records.lines import Line, noted_in
from cardlab.records.names import read_seat, shown_names
from cardlab.records.numbers import read_signed
from cardlab.records.opening import (
    Table,
    check_spelling,
    follows,
    read_opening,
    read_table,
    refused,
    written,
)
from cardlab.records.partial import card_of, plays_of, written_by_seat, wrong_copy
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
    (record,) = reading.whole()
    if isinstance(record.start, Partial) and record.end.is_partial:
        raise TextError(_("An exercise must give every hand, with no unknown card."), first_line)
    return record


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
            if count and section.keys <= {"score"} and not _has_counted_hands(opening.start):
                problem = N_("A few moves with no hands need a header, such as “Turn: 1”.")
                raise (section.first_play or Line("", "", section.first_line)).error(problem)
            goes_on = end is not None and follows(opening, reading.records[-1])
            opening = with_totals(opening, end if goes_on else None)
            record, end = _read_play(opening, section.items, scores, header.errors)
            reading.records.append(record)
        if count and header.errors and section.keys <= {"score"}:
            problem = N_("{cause} (The dashes on line {line} start a new round.)")
            first = header.errors[0]
            first.cause = say(problem, cause=first.cause, line=section.first_line - 1)
        reading.errors += (errors := section.errors + header.errors)
        reading.sound += [] if errors else reading.records[-1:]


def _has_counted_hands(start: State) -> bool:
    return not isinstance(start, Partial) or Gap.HAND_SIZES not in start.gaps


def _read_play(
    opening: Record, items: list[Item], scores: list[Line], errors: list[TextError]
) -> tuple[Record, State]:
    """Return a round and its end. One with unknown cards is read again with what its end shows."""
    play = _Play(opening)
    record = play.read(items, scores)
    if len(found := play.errors) == 1 and play.has_stopped:
        found = [_explained(found[0], opening, items)]
    if isinstance(opening.start, Partial):
        with noted_in([] if found else errors), play.first_line.blamed():
            opening, items = play.in_hindsight()
            play = _Play(opening)
            record = play.read(items, scores)
    errors += found or play.errors
    return record, play.end


def _explained(error: TextError, opening: Record, items: list[Item]) -> TextError:
    """Return the one mistake of a round's tricks, or a likelier cause of it."""

    def fits_with(wrong: Line, right: Line) -> bool:
        play = _Play(opening)
        play.read([each._replace(line=right) if each.line is wrong else each for each in items], [])
        return not play.errors

    plays = plays_of(item.line for item in items if item.kind == "move" and not item.depth)
    if by_seat := written_by_seat(opening.start, plays, error):
        return by_seat
    is_partial = isinstance(opening.start, Partial)
    return (wrong_copy(opening.start, plays, fits_with) if is_partial else None) or error


class _Play:
    """This reads the moves of a round. `_at` is None in a line of play that has had a mistake."""

    def __init__(self, opening: Record) -> None:
        self._opening = opening
        self.errors: list[TextError] = []
        self._items: list[Item] = []  # those read so far, and the moves that went without saying
        self._lines: dict[int, Line] = {}  # of the moves, by the `id` of the state after each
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

    @property
    def has_stopped(self) -> bool:
        return self._at is None

    @property
    def first_line(self) -> Line:
        return next(iter(self._lines.values()), Line("", "", 1))

    def in_hindsight(self) -> tuple[Record, list[Item]]:
        """Return the opening and the items again, with all that the main line shows of them."""
        states = [each.state for each in self._root.last.past()]
        start, moves = in_hindsight([each for each in states if isinstance(each, Partial)])
        texts = map(written, moves)
        items = [
            item._replace(line=replace(item.line, text=next(texts, item.line.text)))
            if item.kind == "move" and not item.depth
            else item
            for item in self._items
        ]
        return replace(self._opening, start=start), items

    def read(self, items: list[Item], scores: list[Line]) -> Record:
        is_partial = isinstance(self._opening.start, Partial)
        for place, item in enumerate(items):
            try:
                if is_partial and (item.kind in ("move", "who") or item.line.key == "ask"):
                    self._make_unwritten_moves(items, place)
                self._take(item)
            except ValueError:
                with noted_in(self.errors), item.line.blamed():  # too slow to enter for each card
                    raise
            self._may_mark = item.kind == "move"
        for bracket, _fork in self._forks:
            problem = N_("This side line is never closed. Put its “)” before any “#” on a line.")
            self.errors.append(bracket.error(problem))
        for line in scores if self._at and not self._forks else ():
            with noted_in(self.errors), line.blamed():
                _check_score(line, self._root.last)
        for moment in {*self._comments, *self._questions, *self._facts, *self._looks} - {None}:
            self._gather(moment or self._root)
        return self._root.record(self._opening)

    def _make_unwritten_moves(self, items: list[Item], place: int) -> None:
        """Make the face-down moves that nobody saw. A name or a question stays with its move."""
        name = None
        for item in map(items.__getitem__, range(place, len(items))):
            if item.kind in ("move", "(", ")"):
                break
            name = item.line if item.kind == "who" else name
        if item.kind != "move":
            return
        names, players = self._opening.names, len(self._opening.start.hands)
        while self._at and isinstance(state := self._at.state, Partial):
            try:
                seat = read_seat(name.text, names, players) if name else None
            except ValueError:  # it is reported in its turn
                return
            at, self._at = self._at, None  # which stays so, if a move is missing
            move, self._at = state.unwritten(seat, item.line.text), at
            if not move:
                return
            self._take(Item("move", Line("", str(move), item.line.number), item.depth))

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
        self._items.append(item)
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
        try:
            self._at = Moment(at.state.play(line.text), at)
        except IllegalMove as refusal:
            raise self._refused(line, at, refusal) from None
        self._lines[id(self._at.state)] = line
        at.children.append(self._at)
        if early:
            self._comments[self._at] = early

    def _refused(self, line: Line, at: Moment, refusal: IllegalMove) -> TextError:
        names = self._opening.names
        if isinstance(refusal, HeldAllAlong) and (earlier := self._lines.get(id(refusal.earlier))):
            problem = N_(
                "{text} cannot be played by {name}, because line {line} shows that {holder} held "
                "the {card}. (rule: {rule})"
            )
            shown, before = shown_names(names, len(at.state.hands)), refusal.earlier.since()[-2]
            facts = {"name": shown[before.mover], "holder": shown[at.state.mover]}
            return earlier.error(
                problem, line=line.number, card=refusal.card, rule=refusal.rule, **facts
            )
        error = refused(at.state, line, names, refusal)
        if isinstance(refusal, OneTooMany) and refusal.card not in sum(at.state.hands, ()):
            states = (each.state for each in at.past()[1:])
            lines = {
                self._lines[id(each)].number
                for each in states
                if card_of(each.move) is refusal.card
            }
            if lines:
                problem = N_("{cause} It is also on line {lines}.")
                return line.error(problem, cause=refusal.reason, lines=sorted(lines))
        return error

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
        seat, names = read_seat(line.text, names, players), shown_names(names, players)
        if turn is not None and seat != turn and at.state.is_turn_known:
            if at.state.is_partial and at.ends_stage and isinstance(at.state.move, Card):
                # Nothing else tells a wrong card of an unknown hand.
                problem = N_(
                    "{told} So {name} leads next, but line {line} says {other}. "
                    "Check the cards of this trick, and that name."
                )
                told = next(each.tell(names) for each in at.state.events if each.ends_stage)
                facts = {"told": told, "name": names[turn], "other": names[seat]}
                raise self._lines[id(at.state)].error(problem, line=line.number, **facts)
            problem = N_("{text} is not the one to move here: {name} is. (rule: turn)")
            raise line.error(problem, name=names[turn])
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
    if end.state.is_over and not found:
        problem = N_("The record does not show enough cards for a score. Put it in a comment.")
        raise line.error(problem)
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
