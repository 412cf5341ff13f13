"""This takes a text through the grammar, and remembers what the lines so far have settled."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, takewhile

from cardlab.cards import PACK, quoted, words
from cardlab.game import GAMES, IllegalMove
from cardlab.language import N_, say
from cardlab.records.grammar import keys, wrapping
from cardlab.records.grammar.chat import Chat, Row
from cardlab.records.grammar.dictionary import meanings, words_for
from cardlab.records.grammar.plays import Players, player_number
from cardlab.records.grammar.wrapping import LONGEST_ROW, Rows
from cardlab.records.lines import Line
from cardlab.records.names import split_comment, split_names
from cardlab.records.vocabulary import OPENERS, whole_vocabulary
from cardlab.storage.typed import tidy


def canonical_lines(source: Iterable[str], first_line: int = 1) -> Iterator[Line]:
    """Yield the canonical line for each line that was typed, or for several that are one."""
    return Reader().lines(source, first_line)


class Reader:
    def __init__(self) -> None:
        self._vocabulary = whole_vocabulary()
        self._players = Players((), self._vocabulary)
        self._count = 0  # of the names
        self._has_foreign_names = False  # whether the key of the names was not English
        self._has_stops = False  # whether the header's lines end in full stops
        self._scribe = ""  # who sent the header to a chat
        self._plays_single_cards = True
        self._header: set[str] = set()  # the keys since the last move
        self._hand_size: int | None = None

    def lines(self, source: Iterable[str], first_line: int) -> Iterator[Line]:
        rows = Rows(Chat(self._is_key, self._has_a_name).rows(source, first_line))
        for row in rows:
            if str(line := Line.read(row.text, row.number)):
                yield self.note(self._whole(line, row, rows))

    def canonical(self, line: Line) -> Line:
        """Return what a line means here, if nothing of it stands on the rows below."""
        keyed = self._keyed(line)
        return self._with_value(keyed) if keyed else self._play(line)

    def note(self, line: Line) -> Line:
        """Remember what a canonical line settles for those that follow, and return it."""
        key = line.key
        if not self._vocabulary.is_header_key(key):
            if self._header and (line.label or not line.text.startswith("#")):
                self._header, self._hand_size = set(), None
            return line
        if key in OPENERS and key in self._header:
            self._header, self._hand_size = set(), None
        self._header.add(key)
        if key == "names":
            names = split_names(split_comment(line.text[:LONGEST_ROW])[0])
            self._players = Players(names, self._vocabulary)
            self._count, self._has_foreign_names = len(names), bool(line.typed)
        elif key == "game":
            self._plays_single_cards = _plays_single_cards(
                line.text.partition("#")[0].strip().lower()
            )
        elif key.startswith("hand ") and self._hand_size is None:
            self._hand_size = len(words(line.text.partition("#")[0], LONGEST_ROW))
        return line

    def _whole(self, line: Line, row: Row, rows: Rows) -> Line:
        if not (keyed := self._keyed(line)):
            return self._whole_play(line, row, rows)
        key, content = keyed.key, keys.content(keyed.key)
        if key == "game":
            self._scribe = row.sender or self._scribe
        if content == "cards" and self._vocabulary.is_header_key(key):
            if rest := self._more_cards(keyed, row, rows):
                rows.skip(len(rest))
                return wrapping.joined_cards(keyed, rest)
        elif content == "prose":
            keyed = _joined(keyed, self._more_prose(row, rows), rows)
        elif key in ("names", "options"):
            keyed = _joined(keyed, self._more_of_a_list(row, rows), rows)
        return self._with_value(keyed)

    def _keyed(self, line: Line) -> Line | None:
        """Return the line with the notation's own key, or None if it is a line of play."""
        label, text, vocabulary = line.label, line.text, self._vocabulary
        key = keys.canonical_key(label, vocabulary) if 0 < len(label) <= LONGEST_ROW else ""
        if not key and not (label and text):
            if found := vocabulary.without_colon.fullmatch(vocabulary.spaced(label) or text):
                return Line(found[1], found[2], line.number)
            if not (bare := self._without_colon(line)):
                return None
            label, text = bare
            key = keys.canonical_key(label, vocabulary)
        if not key:
            return None
        is_foreign = key != label and key.lower() != vocabulary.spaced(label).lower()
        keyed = Line(key, text, line.number, typed=label if is_foreign else "")
        return self._name_or_key(keyed, label) if label in self._players else keyed

    def _without_colon(self, line: Line) -> tuple[str, str] | None:
        text = line.label or line.text
        first = text[:20].partition(" ")[0]
        if text[:1] == "#" or first in self._players or line.label in self._players:
            return None
        is_a_player = player_number(" ".join(text[:20].split(" ")[:2]))
        if is_a_player and (line.label or not player_number(text)):  # “Pemain 6” alone is a count
            return None
        return keys.without_colon(text, self._vocabulary)

    def _name_or_key(self, line: Line, label: str) -> Line | None:
        """A player keeps a name that was no key in format 2, wherever a move follows it."""
        if not line.typed and line.key not in self._vocabulary.newer_keys:
            return None if self._vocabulary.may_be_a_name(line.key) else line
        if not self._players.is_play(line.text[:LONGEST_ROW]):
            return line
        takes_cards = keys.content(line.key) == "cards" and line.typed and self._has_foreign_names
        if takes_cards and wrapping.is_cards(line.text[:LONGEST_ROW], self._vocabulary.verbs):
            problem = N_(
                "{name} is a player, and also a key. Write the player's number, or “{key}:”."
            )
            refusal = say(problem, name=quoted(label), key=line.label)
            return Line(label, "", line.number).refused(refusal)
        return None

    def _with_value(self, line: Line) -> Line:
        if line.problem or len(line.text) > LONGEST_ROW:
            return line
        try:
            label = keys.canonical_label(line.label, self._players)
            text = keys.canonical_value(line.key, line.text, self._players)
        except ValueError as error:
            return line.refused(error)
        if line.key == "game":
            self._has_stops = line.text.endswith(".") and not text.endswith(".")
        elif line.key == "names" and self._has_stops:  # otherwise it may be the stop of “Jr.”
            text = text.removesuffix(".")
        is_same = (label, text) == (line.label, line.text)
        return line if is_same else replace(line, label=label, text=text)

    def _play(self, line: Line) -> Line:
        if len(line.label) + len(line.text) > LONGEST_ROW:
            return line
        try:
            if line.label and line.label in self._players:
                is_key = self._vocabulary.is_header_key(line.key)
                label = f'"{line.label}"' if is_key else line.label
                return Line(label, self._players.canonical_play(line.text).strip(), line.number)
            text = self._players.canonical_play(typed := str(line))
        except ValueError as error:
            is_play = not line.label or line.label in self._players or self._is_numbered(line)
            return Line("", "", line.number).refused(error) if is_play else line
        return line if text == typed else Line.read(text, line.number)

    def _is_numbered(self, line: Line) -> bool:
        return line.label.startswith("(") or any(map(str.isdecimal, line.label))

    def _whole_play(self, line: Line, row: Row, rows: Rows) -> Line:
        if "#" in line.text:
            return _joined(self._play(line), self._more_prose(row, rows), rows)
        line = self._play(_joined(line, self._more_of_a_move(row, rows), rows))
        is_own = not line.label and self._is_the_senders(line.text, row.sender)
        return replace(line, label=f'"{row.sender}"') if is_own else line

    def _is_the_senders(self, text: str, sender: str) -> bool:
        """A player sends their own move, but whoever sent the header may send anyone's."""
        if sender in ("", self._scribe) or sender not in self._players:
            return False
        parts = words(text.lower(), LONGEST_ROW)
        is_one_move = len(parts) == 1 or any(word in self._vocabulary.verbs for word in parts)
        # Where the header had no sender, a name after a time stamp is meant as the mover's.
        return self._vocabulary.is_like_a_move(text) and (is_one_move or not self._scribe)

    def _more_prose(self, first: Row, rows: Rows) -> list[Row]:
        """Prose goes on in rows that have no key, and that nobody could mean as a move."""
        found = [first]
        for row in rows.below(first):
            if not wrapping.looks_wrapped(first, found[-1], row) or not self._is_unlabelled(row):
                break
            text = tidy(row.text)
            word = meanings("keys").get(text.lower().partition(" ")[0], "")
            lacks_a_colon = word in ("ask", "hint", "look", "fact", "if", "then", "else")
            if lacks_a_colon or not self._players.is_prose(text):
                break
            found.append(row)
        return found[1:]

    def _more_of_a_list(self, first: Row, rows: Rows) -> list[Row]:
        """Names and options go on after a comma."""
        found = [first]
        for row in rows.below(first):
            is_open = found[-1].text.rstrip().endswith(",") and "#" not in found[-1].text
            if not is_open or not self._is_unlabelled(row) or self._players.is_play(row.text):
                break
            found.append(row)
        return found[1:]

    def _more_of_a_move(self, first: Row, rows: Rows) -> list[Row]:
        """Where a card alone is no move, it may be the rest of the move above."""
        found, verbs = [first], self._vocabulary.verbs
        for row in () if self._plays_single_cards else rows.below(first):
            is_open = row.indent > first.indent or _ends_open(found[-1], verbs)
            if not is_open or "#" in found[-1].text or not self._is_unlabelled(row):
                break
            if not wrapping.is_cards(wrapping.uncommented(row).rstrip("!?"), verbs):
                break
            found.append(row)
        return found[1:]

    def _more_cards(self, line: Line, first: Row, rows: Rows) -> list[Row]:
        """Rows of cards belong to the header's line above them, wherever they cannot be moves."""
        below = [*takewhile(self._is_cards, rows.below(first))]
        if not below or not self._plays_single_cards:
            return below
        if self._header_goes_on(line.key, islice(rows.ahead(), len(below), None)):
            return below
        text = split_comment(f" {line.text}")[0]
        if not line.key.startswith("hand "):
            return wrapping.other_suits(text, below)
        if self._hand_size is not None:
            return wrapping.filling(text, below, self._hand_size)
        found = wrapping.other_suits(text, below) or wrapping.set_off(first, below)
        return found or self._rest_of_a_deal(text, below)

    def _rest_of_a_deal(self, text: str, below: list[Row]) -> list[Row]:
        """The only hand of a deal goes on until it holds its share of one pack, or of two."""
        if "dealer" not in self._header or "turn" in self._header or not self._count:
            return []
        sizes = [packs * len(PACK) // self._count for packs in (1, 2)]
        if wrapping.count_cards(text) in sizes:
            return []
        return wrapping.filling(text, below, sizes[1]) or wrapping.filling(text, below, sizes[0])

    def _is_cards(self, row: Row) -> bool:
        label, colon, _rest = row.text.partition(":")
        if colon and (self._is_key(label) or label in self._players):
            return False
        if self._keyed(Line.read(row.text, row.number)):
            return False
        return wrapping.is_cards(wrapping.uncommented(row), self._vocabulary.verbs)

    def _header_goes_on(self, key: str, rows: Iterable[Row]) -> bool:
        """Return whether more of this header follows, and not that of a new round."""
        typed = (Line.read(row.text, 0) for row in rows if not row.text.lstrip().startswith("#"))
        following = (each.key if (each := self._keyed(line)) else "" for line in typed)
        header = [*takewhile(self._vocabulary.is_header_key, following)]
        is_new = not {*header}.isdisjoint(OPENERS)
        return bool(header) and not is_new and header[0] not in (*self._header, key)

    def _is_unlabelled(self, row: Row) -> bool:
        if ":" in row.text.partition("#")[0]:
            return False
        line = Line.read(row.text, row.number)
        return not (line.label or line.text.startswith(("#", "(", ")")) or self._keyed(line))

    def _is_key(self, label: str) -> bool:
        return bool(keys.canonical_key(tidy(label), self._vocabulary))

    def _has_a_name(self, text: str) -> bool:
        return Line.read(text[:LONGEST_ROW], 0).label in self._players


def _joined(line: Line, rest: list[Row], rows: Rows) -> Line:
    if not rest:
        return line
    rows.skip(len(rest))
    return replace(line, text=tidy(" ".join([line.text, *(row.text for row in rest)])))


def _ends_open(row: Row, verbs: tuple[str, ...]) -> bool:
    """Return whether a row ends where a card must follow."""
    last = row.text.rstrip()[-20:].lower().rpartition(" ")[2]
    word = meanings("moves").get(last, last)
    return word in (*verbs, "with", *words_for("and")) or word.endswith((",", "+"))


def _plays_single_cards(typed: str) -> bool:
    """Return whether a card alone is a move of the game that has this name."""
    for name, game in GAMES.items():
        if typed in (name, *game.notation().vocabulary.spellings):
            try:
                game.notation().read_move(str(PACK[0]))
            except IllegalMove:
                return False
    return True
