"""Text cut into rounds, and each round into its header and the items of its play.

Nothing is played here, so text past a limit never reaches the engine.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Literal, NamedTuple

from cardlab.cards import is_card, words
from cardlab.language import N_, say
from cardlab.records.lines import Line
from cardlab.records.names import split_comment, split_names, unquoted
from cardlab.records.tree import DEEPEST, too_deep
from cardlab.storage.errors import TextError
from cardlab.storage.typed import folded

MEGABYTES = 5
MOST_ROUNDS = 5_000
MOST_ITEMS = 20_000  # in one round: moves, marks, brackets and lines
LONGEST_VALUE = 5_000  # letters on a line of the header

HEADER_KEYS = (
    *("format", "id", "title", "summary", "game", "round", "rules", "options", "names", "players"),
    *("seat", "hidden", "dealer", "turn", "played", "pass", "kitty", "first trick", "kitty taken"),
    *("hearts broken", "table", "stock", "build", "last capture", "totals before"),
    *("hand 1", "taken 1", "sweeps 1", "buried 1"),
)
REPEATED = "build", "played"
_HEADER = re.compile("|".join(HEADER_KEYS).replace("1", r"\d+"))
_IN_QUESTION = re.compile(
    "hint|look|then|else|choices|if .+|then always|(then|else),? after .+"
    "|goal|winner|points|playable|can win|can capture|can build|most cards"
)
# Stored games are older than these keys, so a player of such a name keeps it.
_LATER_IN_QUESTION = re.compile(
    r"teaches|totals|try|(cards of|unseen|targets of|value of) \S+|highest|to move|next dealer"
    "|(hand|kitty|table) size|cards in all|(fewest|most) players|round points|game winners?"
    "|scoring cards|pass (to|from)|moon by|can (raise|trail)|no value|table at next deal"
    "|deals to come|sweeper|last capturer|wins most (cards|spades)"
)
_IN_PLAY = "ask", "look", "fact"
_OPENERS = "game", "round"
_NO_COLON = re.compile(
    r"(game|round|rules|names|players|dealer|turn|kitty|table|stock|score|hand \d+) (?:= )?(.+)",
    re.IGNORECASE,
)
_NO_SPACE = re.compile(r"(?i)^(hand|taken|sweeps|buried)(?=\d)")
DASHES = re.compile("---+|[–—][-–—]*")  # a word processor turns hyphens into dashes
_NUMBERING = re.compile(r"^\s*(\d{1,3}[.)]|trick ?\d{1,3}\b ?[:.)]?)", re.IGNORECASE)
_AND = re.compile(r"(?i) ?\+ ?| and ")
VERBS = {
    *("pass", "passes", "discard", "discards", "moon", "trail", "trails"),
    *("take", "takes", "capture", "captures", "build", "builds"),
}

Kind = Literal["move", "mark", "(", ")", "who", "comment", "line"]


class Item(NamedTuple):
    kind: Kind
    line: Line
    depth: int = 0  # in side lines


@dataclass
class Section:
    first_line: int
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
        self.depth = max(0, self.depth + (kind == "(") - (kind == ")"))
        self.items.append(Item(kind, line, self.depth))
        if kind != "comment" and not self.first_play:
            self.first_play = line
        if self.depth > DEEPEST:
            raise TextError(too_deep(), line.number)
        self._check_size(line)

    def add_header(self, line: Line) -> None:
        if len(line.text) > LONGEST_VALUE:
            raise line.error(N_("{key} may hold at most {most} letters."), most=LONGEST_VALUE)
        self.header.append(line if line.key in ("title", "summary") else self.uncommented(line))
        self.keys.add(line.key)
        self._check_size(line)

    def uncommented(self, line: Line) -> Line:
        """The line without its comment, which becomes an item."""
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


def is_key(key: str) -> bool:
    return is_header_key(key) or is_question_key(key) or key in (*_IN_PLAY, "score")


def is_header_key(key: str) -> bool:
    return bool(_HEADER.fullmatch(_NO_SPACE.sub(r"\1 ", key))) if key else False


def is_question_key(key: str) -> bool:
    return bool(_IN_QUESTION.fullmatch(key) or _LATER_IN_QUESTION.fullmatch(key))


def is_like_a_move(text: str) -> bool:
    return any(is_card(word.rstrip("!?")) or word.lower() in VERBS for word in _start_of(text)[:1])


def split_rounds(source: list[str], first_line: int = 1) -> list[Section]:
    """A round starts after a line of dashes, or with a header that has `Game:` or `Round:`."""

    def ahead(number: int) -> Iterator[Line]:
        lines = islice(_lines(source, first_line, number), MOST_ITEMS)
        return (line for line in lines if not _is_comment(line))

    _count_rounds(source, first_line)
    sections, names, is_stray = [Section(first_line)], set[str](), False
    for line in _lines(source, first_line, first_line):
        section, is_header = sections[-1], is_header_key(line.key)
        is_stray &= is_header or _is_comment(line)
        if not line.label and DASHES.fullmatch(line.text):
            if _ends_at_dashes(section, next(ahead(line.number + 1), None)):
                sections.append(Section(line.number + 1))
            continue
        is_again = line.key in section.keys and line.key not in REPEATED
        if (
            is_header
            and not is_stray
            and (section.first_play or (is_again and line.key in _OPENERS))
        ):
            if _opens_a_round(ahead(line.number)):
                sections.append(Section(line.number))
            elif is_again:
                problem = N_("{key} is there twice. A new round needs “Round:”, or a line “---”.")
                sections.append(Section(line.number, errors=[line.error(problem)]))
            elif first := section.first_play:
                problem = N_("{key} belongs before the moves, which start on line {line}.")
                section.errors.append(line.error(problem, line=first.number))
                is_stray = True
        _place(line, sections[-1], names)
        if line.key == "names":
            names = set(map(folded, split_names(sections[-1].header[-1].text)))
        if len(sections) > MOST_ROUNDS:
            raise _too_many_rounds(line.number)
    return [each for each in sections if each.header or each.items] or sections


def _count_rounds(source: list[str], first_line: int) -> None:
    """A quick look, so that a long file need not be cut up before it is refused."""
    text = "\n".join(source).lower()
    for key in (key for key in _OPENERS if text.count(key) > MOST_ROUNDS):
        for found in islice(re.finditer(f"(?m)^[ \t]*{key}:", text), MOST_ROUNDS, None):
            raise _too_many_rounds(first_line + text.count("\n", 0, found.start()))


def _too_many_rounds(number: int) -> TextError:
    problem = N_("A file may hold at most {most} rounds.")
    return TextError(say(problem, most=MOST_ROUNDS), number)


def _lines(source: list[str], first_line: int, start: int) -> Iterator[Line]:
    for number in range(start, first_line + len(source)):
        text = source[number - first_line]
        if text.strip() and str(line := Line.read(text, number)):
            if line.label:
                line = Line(_NO_SPACE.sub(r"\1 ", line.label), line.text, number)
            is_bare = not line.label or not (line.text or is_key(line.key))
            found = _NO_COLON.fullmatch(line.label or line.text) if is_bare else None
            yield Line(found[1], found[2], number) if found else line


def _is_comment(line: Line) -> bool:
    return not line.label and line.text.startswith("#")


def _ends_at_dashes(section: Section, following: Line | None) -> bool:
    """People also rule off a title, the header or the score."""
    if not following or (following.key == "score" and "score" not in section.keys):
        return False
    return bool(section.first_play) or ("hand 1" in section.keys and is_header_key(following.key))


def _opens_a_round(lines: Iterator[Line]) -> bool:
    others = (line.key for line in lines if line.key in _OPENERS or not is_header_key(line.key))
    return next(others, "") in _OPENERS


def _place(line: Line, section: Section, names: set[str]) -> None:
    if not line.label:
        _add_play(line.text, line.number, section)
    elif _may_be_a_name(line.key) and folded(unquoted(line.label)) in names:
        section.add("who", Line("", line.label, line.number))
        _add_play(line.text, line.number, section)
    elif not is_key(line.key) and _labels_moves(line, section):
        _add_play(str(line), line.number, section)
    elif line.key in ("look", "fact"):
        section.add("line", section.uncommented(line))
    elif line.key == "ask" or (
        section.first_play and line.key != "score" and not is_header_key(line.key)
    ):
        section.add("line", line)
    else:
        section.add_header(line)


def _may_be_a_name(key: str) -> bool:
    return not is_key(key) or bool(_LATER_IN_QUESTION.fullmatch(key))


def _labels_moves(line: Line, section: Section) -> bool:
    """Whether a label that is no key and no name is a number, or meant as a name."""
    if re.match(r"(?i:trick ?|player )?\d", line.label) or is_like_a_move(line.label):
        return True
    if line.label.startswith(("(", ")")):
        return True
    has_verb = not VERBS.isdisjoint(_start_of(line.text.lower())[:2])
    return is_like_a_move(line.text) and (has_verb or bool(section.first_play))


def _start_of(text: str) -> list[str]:
    return words(text[:40])


def _add_play(text: str, number: int, section: Section) -> None:
    played, hash_sign, comment = text.partition("#")
    for part in re.finditer("[()]|[^()]+", _NUMBERING.sub("", played)):
        for kind, each in _items_of(part[0]):
            section.add(kind, Line("", each, number))
    if hash_sign:
        section.add("comment", Line("", comment.strip(), number))


def _items_of(part: str) -> Iterator[tuple[Kind, str]]:
    if part in ("(", ")"):
        yield "(" if part == "(" else ")", part
        return
    *labelled, moves = _NUMBERING.sub("", part).split(":", MOST_ITEMS)
    for text in labelled:  # in “Ana: 2♣, Budi: A♣”, cards come before a name
        parts = text.strip().split(" ", MOST_ITEMS)
        cut = max((at for at, word in enumerate(parts[:-1], 1) if is_like_a_move(word)), default=0)
        yield from _moves_of(" ".join(parts[:cut]))
        yield "who", " ".join(parts[cut:]).lstrip(", ")
    yield from _moves_of(moves)


def _moves_of(text: str) -> Iterator[tuple[Kind, str]]:
    """One move in words, or cards that are played one after another."""
    parts = words(text, MOST_ITEMS + 1)
    # Three letters that start with a card, like QSS, are more likely a slip than a word.
    in_words = any(word.isalpha() and len(word) > 2 + is_card(word[:2]) for word in parts)
    for marked in [_AND.sub(" ", text).strip(" ,")] if in_words else parts:
        move = marked.rstrip("!? ")
        if move:
            yield "move", move
        if mark := marked[len(move) :].strip():
            yield "mark", mark
