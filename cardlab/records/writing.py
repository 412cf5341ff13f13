"""This writes records as text that reads back to the same records."""

import re
import textwrap
from collections.abc import Iterable

from cardlab.cards import Card, labels
from cardlab.game import State
from cardlab.game.partial import Partial
from cardlab.records.lines import Line
from cardlab.records.opening import FORMAT, follows, write_opening, written
from cardlab.records.reading import written_score
from cardlab.records.record import DETAILS, Note, Record
from cardlab.records.totals import write_totals
from cardlab.records.tree import Moment
from cardlab.records.vocabulary import whole_vocabulary
from cardlab.storage.typed import folded, tidy

WIDTH = 100
_PLAIN_FORMAT = 2  # of a text that needs nothing newer, which release 1.0.0 reads too


def dumps(records: Iterable[Record] | Record) -> str:
    """Return the text of some rounds, which `loads` reads back whole.

    >>> from cardlab import casino
    >>> state = casino.position(["9H", "KS"], table="9C 2D")
    >>> print(dumps(Record(state, ["9H takes 9C"])))  # doctest: +ELLIPSIS
    Format: 2
    Game: casino
    ...
    9♥ takes 9♣
    <BLANKLINE>
    """
    rounds = [records] if isinstance(records, Record) else list(records)
    if not rounds:
        raise ValueError("There is no record to write.")
    texts, version, end = [], _PLAIN_FORMAT, None
    for before, record, after in zip([None, *rounds], rounds, [*rounds[1:], None], strict=False):
        totals = write_totals(record, end if before and follows(record, before) else None)
        root = Moment.of(record)
        texts.append(_round(record, root, write_opening(record, before, after, totals)))
        has_details = any(tidy(getattr(record, key)) for key in DETAILS)
        is_newer = totals.text or has_details or isinstance(record.start, Partial)
        version, end = FORMAT if is_newer else version, root.last.state
    return f"Format: {version}\n" + "\n---\n\n".join(texts)


def _round(record: Record, root: Moment, opening: list[Line]) -> str:
    play = _Play(record)
    play.remarks(root.note, "")
    play.questions(root.note, "")
    play.line(root.onward(), "")
    if score := written_score(root.last):
        play.lines += ["", str(Line("Score", ", ".join(score)))]
    lines = [*map(str, opening), "", *play.lines]
    return re.sub("\n\n+", "\n\n", "\n".join(lines).rstrip()) + "\n"


class _Play:
    def __init__(self, record: Record) -> None:
        self.lines: list[str] = []
        # A name is only an aid before a move, so one that could be misread is left out.
        names = [*map(tidy, record.names)]
        self._names = names if all(map(_is_plain, names)) else []

    def line(self, moments: list[Moment], indent: str) -> None:
        is_open = False  # whether the last line of text is a trick that can take another card
        for moment in moments:
            state, note = moment.state, moment.note
            move, is_card = written(state.move) + note.mark, isinstance(state.move, Card)
            if is_open and is_card:
                self.lines[-1] += f" {move}"
            else:
                self.lines.append(f"{indent}{self._mover(state)}{move}")
            count = len(self.lines)
            self.remarks(note, indent + "  ")
            for side in () if moment.starts_side else moment.others:
                self.lines.append(f"{indent}  (")
                self.line([side, *side.onward()], indent + "    ")
                self.lines.append(f"{indent}  )")
            self.questions(note, indent)
            is_open = is_card and not moment.ends_stage and count == len(self.lines)
            if moment.ends_stage and not is_card and not indent:
                self.lines.append("")

    def remarks(self, note: Note, indent: str) -> None:
        for count, paragraph in enumerate(note.comment.splitlines()):
            if count:
                self.lines.append(f"{indent}#")
            rows = textwrap.wrap(
                paragraph,
                max(WIDTH - len(indent) - 2, 40),
                break_long_words=False,
                break_on_hyphens=False,
            )
            self.lines += [f"{indent}# {row}" for row in rows]
        lines = (Line("look", labels(note.look)), *note.facts) if note.look else note.facts
        self.lines += [indent + tidy(str(line)) for line in lines]

    def questions(self, note: Note, indent: str) -> None:
        for question in note.questions:
            self.lines.append(indent + tidy(str(question.ask)))
            self.lines += [f"{indent}  {tidy(str(line))}" for line in question.lines]

    def _mover(self, state: State) -> str:
        before = state.previous
        return f"{self._names[before.mover]}: " if before and self._names else ""


def _is_plain(name: str) -> bool:
    is_key = whole_vocabulary().is_key(name.lower())
    return not (is_key or re.search(r'[()#:"“”„‘]|^(trick ?|player )?\d', folded(name)))
