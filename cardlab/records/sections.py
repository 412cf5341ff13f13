"""Text cut into rounds, and each round into its header and the items of its play.

Nothing is played here, so text past a limit is refused at once.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from cardlab.cards import words
from cardlab.language import N_
from cardlab.records.names import folded, split_comment, split_names
from cardlab.records.text import Line, TextError
from cardlab.records.tree import DEEPEST, too_deep

MEGABYTES = 5
MOST_ROUNDS = 5_000
MOST_ITEMS = 20_000  # in one round: moves, marks, brackets and lines
LONGEST_VALUE = 5_000  # letters on a line of the header

_HEADER = re.compile(
    "format|id|title|summary|game|round|rules|options|names|players|seat|hidden|dealer|turn|played"
    "|pass|kitty|first trick|hearts broken|table|stock|build|last capture"
    r"|(hand|taken|sweeps|buried) \d+"
)
_IN_QUESTION = re.compile(
    "hint|look|then|else|choices|if .+"
    "|goal|winner|points|playable|can win|can capture|can build|most cards"
)
_IN_PLAY = "ask", "look", "fact"
_OPENERS = {"game", "round"}
_DASHES = re.compile("---+|[–—][-–—]*")  # a word processor turns hyphens into dashes
_NUMBERING = re.compile(r"^\s*(\d{1,3}\.|trick \d{1,3}\s*:)", re.IGNORECASE)

Kind = Literal["move", "mark", "(", ")", "who", "comment", "line"]


@dataclass(frozen=True)
class Item:
    kind: Kind
    line: Line


@dataclass
class Section:
    first_line: int
    header: list[Line] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    main_line: list[Line] = field(default_factory=list)  # its moves
    is_playing: bool = False
    depth: int = 0
    openers: set[str] = field(default_factory=set)

    def add(self, kind: Kind, line: Line) -> None:
        self.items.append(Item(kind, line))
        self.is_playing |= kind != "comment"
        self.depth = max(0, self.depth + (kind == "(") - (kind == ")"))
        if kind == "move" and not self.depth:
            self.main_line.append(line)
        if self.depth > DEEPEST:
            raise TextError(too_deep(), line.number)
        self.check_size(line)

    def check_size(self, line: Line) -> None:
        if len(self.items) + len(self.header) > MOST_ITEMS:
            problem = N_("A round may hold at most {most} moves, marks and lines.")
            raise line.error(problem, most=MOST_ITEMS)

    def insert_move(self, count: int, text: str) -> None:
        """Put a move that went without saying after `count` moves of the main line."""
        lines = [item.line for item in self.items]
        following = self.main_line[count : count + 1]
        at = next((at for at, line in enumerate(lines) if any(line is f for f in following)), None)
        if at is None:
            at = len(lines)
        # A name or a question before the next move belongs to that move.
        while self.items[at - 1].kind == "who" or _asks(self.items[at - 1].line):
            at -= 1
        self.items.insert(at, Item("move", Line("", text, lines[at - 1].number)))


def _asks(line: Line) -> bool:
    return line.key == "ask" or is_question_key(line.key)


def is_key(key: str) -> bool:
    return bool(_HEADER.fullmatch(key)) or is_question_key(key) or key in (*_IN_PLAY, "score")


def is_question_key(key: str) -> bool:
    return bool(_IN_QUESTION.fullmatch(key))


def split_rounds(source: list[str], first_line: int = 1) -> list[Section]:
    """A round starts after a line of dashes, or with a header that has `Game:` or `Round:`."""
    lines = list(_lines(source, first_line))
    sections, names, is_stray = [Section(first_line)], set[str](), False
    for at, line in enumerate(lines):
        section, is_header = sections[-1], bool(_HEADER.fullmatch(line.key))
        if _DASHES.fullmatch(str(line)):
            sections += [Section(line.number + 1)] * bool(section.openers or section.is_playing)
            continue
        if is_header and (section.is_playing or line.key in section.openers) and not is_stray:
            is_stray = not _opens_a_round(lines, at)
            sections += [Section(line.number)] * (not is_stray)
        is_stray &= is_header or _is_comment(line)
        if line.key == "names":
            names = set(map(folded, split_names(split_comment(line.text)[0])))
        _place(line, sections[-1], names)
        if len(sections) > MOST_ROUNDS:
            raise line.error(N_("A file may hold at most {most} rounds."), most=MOST_ROUNDS)
    return [each for each in sections if each.header or each.items] or sections


def _lines(source: list[str], first_line: int) -> Iterator[Line]:
    for number, text in enumerate(source, first_line):
        if text.strip() and str(line := Line.read(text, number)):
            if len(line.text) > LONGEST_VALUE and _HEADER.fullmatch(line.key):
                raise line.error(N_("{key} may hold at most {most} letters."), most=LONGEST_VALUE)
            yield line


def _is_comment(line: Line) -> bool:
    return str(line).startswith("#")


def _opens_a_round(lines: list[Line], first: int) -> bool:
    for at in range(first, len(lines)):
        if lines[at].key in _OPENERS:
            return True
        if not (_HEADER.fullmatch(lines[at].key) or _is_comment(lines[at])):
            break
    return False


def _place(line: Line, section: Section, names: set[str]) -> None:
    is_play = not line.key or (not is_key(line.key) and _labels_moves(line.label, names))
    if is_play:
        _add_play(line, section)
    elif line.key != "score" and (section.is_playing or line.key in _IN_PLAY):
        section.add("line", line)
    else:
        is_prose = line.key in ("title", "summary")
        value, comment = (line.text, "") if is_prose else split_comment(line.text)
        section.header.append(replace(line, text=value))
        section.check_size(line)
        section.openers |= {line.key} & _OPENERS
        if comment:
            section.add("comment", Line("", comment, line.number))


def _labels_moves(label: str, names: set[str]) -> bool:
    is_numbered = re.match(r"(?i:trick |player )?\d", label)
    return bool(is_numbered or re.search("[()]", label)) or folded(label) in names


def _add_play(line: Line, section: Section) -> None:
    played, hash_sign, comment = str(line).partition("#")
    for part in re.split("([()])", played):
        for kind, text in _items_of(part):
            section.add(kind, Line("", text, line.number))
    if hash_sign:
        section.add("comment", Line("", comment.strip(), line.number))


def _items_of(part: str) -> Iterator[tuple[Kind, str]]:
    if part in ("(", ")"):
        yield "(" if part == "(" else ")", part
        return
    who, colon, moves = _NUMBERING.sub("", part).rpartition(":")
    if colon:
        yield "who", who.strip()
    # A line holds one move in words, or cards that are played one after another.
    in_words = any(word.isalpha() and len(word) > 2 for word in words(moves))
    for marked in [moves.strip()] if in_words else words(moves):
        move = marked.rstrip("!? ")
        if move:
            yield "move", move
        if mark := marked[len(move) :].strip():
            yield "mark", mark
