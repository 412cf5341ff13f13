"""This cuts text into rounds, and each round into its header and the items of its play.

Nothing is played here, so text past a limit never reaches the engine.
"""

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from itertools import chain, islice, tee
from typing import Literal, NamedTuple

from cardlab.cards import is_card, words
from cardlab.language import N_, say
from cardlab.records.grammar.keys import content
from cardlab.records.grammar.plays import NUMBERING
from cardlab.records.grammar.reader import canonical_lines
from cardlab.records.grammar.seats import with_seats
from cardlab.records.lines import Line
from cardlab.records.names import split_comment, split_names, unquoted
from cardlab.records.tree import DEEPEST, too_deep
from cardlab.records.vocabulary import OPENERS, Vocabulary, whole_vocabulary
from cardlab.storage.errors import TextError
from cardlab.storage.typed import folded

MEGABYTES = 5
MOST_ROUNDS = 5_000
MOST_ITEMS = 20_000  # in one round: moves, marks, brackets and lines
LONGEST_VALUE = 5_000  # letters on a line of the header

DASHES = re.compile("---+|[–—][-–—]*")  # a word processor turns hyphens into dashes
_AND = re.compile(r"(?i) ?\+ ?| and ")

Kind = Literal["move", "mark", "(", ")", "who", "comment", "line"]


class Item(NamedTuple):
    kind: Kind
    line: Line
    depth: int = 0  # in side lines


@dataclass
class Section:
    """This is the text of one round."""

    first_line: int
    vocabulary: Vocabulary
    header: list[Line] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    errors: list[TextError] = field(default_factory=list)  # of lines that stand in a wrong place
    keys: set[str] = field(default_factory=set)  # of the header
    first_play: Line | None = None
    depth: int = 0

    @property
    def main_line(self) -> list[Line]:
        return [item.line for item in self.items if item.kind == "move" and not item.depth]

    def add(self, kind: Kind, line: Line) -> None:
        if kind == "(":
            self.depth += 1
        elif kind == ")" and self.depth:
            self.depth -= 1
        self.items.append(Item(kind, line, self.depth))
        if kind != "comment" and not self.first_play:
            self.first_play = line
        if self.depth > DEEPEST:
            raise TextError(too_deep(), line.number)
        self._check_size(line)

    def add_header(self, line: Line) -> None:
        if len(line.text) > LONGEST_VALUE:
            raise line.error(N_("{key} may hold at most {most} letters."), most=LONGEST_VALUE)
        is_prose = content(line.key) == "prose" and self.vocabulary.is_header_key(line.key)
        self.header.append(line if is_prose else self.uncommented(line))
        self.keys.add(line.key)
        self._check_size(line)

    def uncommented(self, line: Line) -> Line:
        """Return the line without its comment, which becomes an item."""
        gap = "" if line.key in ("id", "names") else " "  # only these may start with a #
        value, comment = split_comment(gap + line.text)
        if comment:
            self.add("comment", Line("", comment, line.number))
        return replace(line, text=value)

    def insert_move(self, count: int, text: str) -> None:
        """Put a move that went without saying after `count` moves of the main line."""
        moves = [at for at, item in enumerate(self.items) if item.kind == "move" and not item.depth]
        last = moves[count - 1]
        # A name or a question before the next move belongs to that move.
        starts = (
            at
            for at, (kind, line, depth) in enumerate(self.items)
            if at > last and not depth and (kind in ("move", "who") or line.key == "ask")
        )
        move = Line("", text, self.items[last].line.number)
        self.items.insert(next(starts, len(self.items)), Item("move", move))

    def _check_size(self, line: Line) -> None:
        if len(self.items) + len(self.header) > MOST_ITEMS:
            problem = N_("A round may hold at most {most} moves, marks and lines.")
            raise line.error(problem, most=MOST_ITEMS)


def split_rounds(source: list[str], first_line: int = 1) -> list[Section]:
    """A round starts after a line of dashes, or with a header that has `Game:` or `Round:`."""

    def ahead() -> Iterator[Line]:
        return (line for line in islice(copy(lines), MOST_ITEMS) if not _is_comment(line))

    _count_rounds(source, first_line)
    vocabulary = whole_vocabulary()
    sections, names, is_stray = [Section(first_line, vocabulary)], set[str](), False
    (lines,) = tee(canonical_lines(source, first_line), 1)  # which can be copied, to look ahead
    for line in lines:
        section, is_header = sections[-1], vocabulary.is_header_key(line.key)
        is_stray &= is_header or _is_comment(line)
        if not line.label and DASHES.fullmatch(line.text):
            if _ends_at_dashes(section, next(ahead(), None)):
                sections.append(Section(line.number + 1, vocabulary))
            continue
        is_again = line.key in section.keys and line.key not in vocabulary.repeated_keys
        if (
            is_header
            and not is_stray
            and (section.first_play or (is_again and line.key in OPENERS))
        ):
            if _opens_a_round(chain([line], ahead()), vocabulary):
                sections.append(Section(line.number, vocabulary))
            elif is_again:
                problem = N_("{key} is there twice. A new round needs “Round:”, or a line “---”.")
                sections.append(Section(line.number, vocabulary, errors=[line.error(problem)]))
            elif first := section.first_play:
                problem = N_("{key} belongs before the moves, which start on line {line}.")
                section.errors.append(line.error(problem, line=first.number))
                is_stray = True
        _place(line, sections[-1], names)
        if line.key == "names":
            given = split_names(sections[-1].header[-1].text)
            names = {folded(form) for name in given for form in (name, name.rstrip("."))}
        if len(sections) > MOST_ROUNDS:
            raise _too_many_rounds(line.number)
    _settle_seats(sections)
    return [each for each in sections if each.header or each.items] or sections


def _count_rounds(source: list[str], first_line: int) -> None:
    """Count roughly, so that a long file need not be cut up before it is refused."""
    text = "\n".join(source).lower()
    for key in (key for key in OPENERS if text.count(key) > MOST_ROUNDS):
        for found in islice(re.finditer(f"(?m)^[ \t]*{key}:", text), MOST_ROUNDS, None):
            raise _too_many_rounds(first_line + text.count("\n", 0, found.start()))


def _too_many_rounds(number: int) -> TextError:
    problem = N_("A file may hold at most {most} rounds.")
    return TextError(say(problem, most=MOST_ROUNDS), number)


def _settle_seats(sections: list[Section]) -> None:
    """A line that names a player may stand above the names."""
    names: tuple[str, ...] = ()
    for section in sections:
        given = [line.text for line in section.header if line.key == "names"]
        names = split_names(given[0]) if given else () if "game" in section.keys else names
        section.header = [with_seats(line, names) for line in section.header]


def _is_comment(line: Line) -> bool:
    return not line.label and line.text.startswith("#")


def _ends_at_dashes(section: Section, following: Line | None) -> bool:
    """People also rule off a title, the header or the score."""
    if not following or (following.key == "score" and "score" not in section.keys):
        return False
    starts_header = section.vocabulary.is_header_key(following.key)
    return bool(section.first_play) or ("hand 1" in section.keys and starts_header)


def _opens_a_round(lines: Iterator[Line], vocabulary: Vocabulary) -> bool:
    keys = (line.key for line in lines)
    others = (key for key in keys if key in OPENERS or not vocabulary.is_header_key(key))
    return next(others, "") in OPENERS


def _place(line: Line, section: Section, names: set[str]) -> None:
    vocabulary = section.vocabulary
    if line.problem and not line.label:
        section.add("move", line)
    elif line.problem and not vocabulary.is_key(line.key):  # a name, which may be meant as a key
        section.add_header(line)
    elif not line.label:
        _add_play(line.text, line.number, section)
    elif vocabulary.may_be_a_name(line.key) and folded(unquoted(line.label)) in names:
        section.add("who", Line("", line.label, line.number))
        _add_play(line.text, line.number, section)
    elif not vocabulary.is_key(line.key) and _labels_moves(line, section):
        _add_play(str(line), line.number, section)
    elif line.key in ("look", "fact"):
        section.add("line", section.uncommented(line))
    elif line.key == "ask" or (
        section.first_play and line.key != "score" and not vocabulary.is_header_key(line.key)
    ):
        section.add("line", line)
    else:
        section.add_header(line)


def _labels_moves(line: Line, section: Section) -> bool:
    """Return whether a label that is no key and no name is a number, or meant as a name."""
    is_like_a_move = section.vocabulary.is_like_a_move
    if re.match(r"(?i:trick ?|player )?\d", line.label) or is_like_a_move(line.label):
        return True
    if line.label.startswith(("(", ")")):
        return True
    has_verb = any(word in section.vocabulary.verbs for word in words(line.text.lower()[:40], 2))
    return is_like_a_move(line.text) and (has_verb or bool(section.first_play))


def _add_play(text: str, number: int, section: Section) -> None:
    played, hash_sign, comment = text.partition("#")
    for part in re.finditer("[()]|[^()]+", NUMBERING.sub("", played)):
        for kind, each in _items_of(part[0], section.vocabulary):
            section.add(kind, Line("", each, number))
    if hash_sign:
        section.add("comment", Line("", comment.strip(), number))


def _items_of(part: str, vocabulary: Vocabulary) -> Iterator[tuple[Kind, str]]:
    if part in ("(", ")"):
        yield "(" if part == "(" else ")", part
        return
    *labelled, moves = NUMBERING.sub("", part).split(":", MOST_ITEMS)
    for text in labelled:  # in “Ana: 2♣, Budi: A♣”, cards come before a name
        parts = text.strip().split(" ", MOST_ITEMS)
        ends = (at for at, word in enumerate(parts[:-1], 1) if vocabulary.is_like_a_move(word))
        cut = max(ends, default=0)
        yield from _moves_of(" ".join(parts[:cut]))
        yield "who", " ".join(parts[cut:]).lstrip(", ")
    yield from _moves_of(moves)


def _moves_of(text: str) -> Iterator[tuple[Kind, str]]:
    """Yield one move in words, or cards that are played one after another."""
    parts = words(text, MOST_ITEMS + 1)
    # Three letters that start with a card, like QSS, are more likely a slip than a word.
    in_words = any(word.isalpha() and len(word) > (3 if is_card(word[:2]) else 2) for word in parts)
    for marked in [_AND.sub(" ", text).strip(" ,")] if in_words else parts:
        move = marked.rstrip("!? ")
        if move:
            yield "move", move
        if mark := marked[len(move) :].strip():
            yield "mark", mark
