"""This reads the unknown cards of a header, and finds the line to blame in a record that has some.

Where hands are unknown, a wrong card is often legal, and only a later one shows that it is wrong.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise

from cardlab.cards import Card, Cards, cards_named_in, is_card, missing, read_cards, words
from cardlab.game import IllegalMove, Names, State
from cardlab.game.checks import too_many_copies
from cardlab.game.partial import Partial
from cardlab.game.unknown import UNKNOWN, is_unknown, split_unknown
from cardlab.language import N_, say
from cardlab.records.header import Header
from cardlab.records.lines import Line
from cardlab.storage.errors import TextError

_BEYOND_CHANCE = 5  # tricks; fewer may fit by seat although a card is simply wrong
_MOST_REPAIRS = 24  # that are tried: each of three copies, with each card of a large kitty


def take_pile(header: Header, key: str, is_counted: bool = True) -> Cards:
    """Take cards among which `x` may stand. Those that also stand elsewhere are not counted."""

    def read(text: str) -> Cards:
        named, unknown = split_unknown(text)
        cards = header.read_cards(named) if is_counted else read_cards(named)
        if not unknown:
            return cards
        rest = iter(cards)  # the order counts in a stock
        return tuple(UNKNOWN if is_unknown(word) else next(rest) for word in words(text))

    return header.take(key, read, ())


def take_piles(header: Header, key: str) -> list[Cards]:
    return [take_pile(header, f"{key} {seat + 1}") for seat in range(header.players)]


def hands_given(header: Header) -> list[bool]:
    return [f"hand {seat + 1}" in header for seat in range(header.players)]


def take_answer(header: Header, key: str) -> bool | None:
    """Take a yes or a no, and return None if the record does not say."""
    return header.yes(key) if key in header else None


def seat_before(header: Header, is_wanted: Callable[[str], bool]) -> int | None:
    """Return the seat that is named before the main line's first such move, if one is."""
    name = None
    for item in header.section.items:
        if item.kind == "who" and not item.depth:
            name = item.line
        elif item.kind == "move" and not item.depth:
            if is_wanted(item.line.text):
                break
            name = None
    try:
        return header.read_seat(name.text) if name else None
    except ValueError:  # the play reports it
        return None


def players_line(state: State, names: Names) -> Line:
    return Line("Players", "" if names else str(len(state.hands)))


def card_of(move: object) -> Card | None:
    """Return the card that a move plays, which is the first that its text names."""
    return next(iter(cards_named_in(str(move))), None)


def plays_of(moves: Iterable[Line]) -> list[Line]:
    return [line for line in moves if is_card(line.text)]


def broken_trick(plays: list[Line], players: int) -> TextError | None:
    """Return an error for a line that ends in mid-trick, though the next holds a whole one."""
    count = 0
    for row, following in pairwise(_rows(plays)):
        if (count := count + len(row)) % players and len(following) == players:
            problem = N_(
                "A trick has {players} cards, and this one has {count}. "
                "Check this line and those before it."
            )
            size = len(row) if len(row) > players else count % players
            return row[-1].error(problem, players=players, count=size)
    return None


def written_by_seat(start: State, plays: list[Line], error: TextError) -> TextError | None:
    """Return a better error if the tricks can be played with each line in the seats' order."""
    rows = _rows(plays)
    is_a_grid = len(rows) > 1 and all(len(row) == len(start.hands) for row in rows)
    for first_seat in {0, start.turn or 0} if is_a_grid else ():
        if not (turned := _out_of_order(start, rows, first_seat)):
            continue
        if len(rows) >= _BEYOND_CHANCE:
            problem = N_(
                "These tricks go by seat, but a trick is written from its leader, in the order "
                "played. This one starts with {text}."
            )
            return turned[0].error(problem)
        problem = N_(
            "{cause} These tricks would fit if each line went by seat, "
            "but a trick is written from its leader, in the order played."
        )
        return TextError(say(problem, cause=error.cause), error.line)
    return None


def _out_of_order(start: State, rows: list[list[Line]], first_seat: int) -> list[Line]:
    """Play each seat's column, and return the cards that stand out of turn, or none if it fails."""
    state, turned = start, []
    with suppress(IllegalMove):
        for row in rows:
            for line in row:
                while isinstance(state, Partial) and (due := state.unwritten(None, line.text)):
                    state = state.play(due)
                played = row[((state.turn or 0) - first_seat) % len(row)]
                turned += [] if played is line else [played]
                state = state.play(played.text)
        return turned
    return []


def _rows(plays: list[Line]) -> list[list[Line]]:
    return [[*row] for _number, row in groupby(plays, lambda line: line.number)]


def wrong_copy(
    start: State, plays: list[Line], fits_with: Callable[[Line, Line], bool]
) -> TextError | None:
    """Return an error for the one copy of a card too many in whose place another card fits."""
    cards, pack = read_cards(line.text for line in plays), start.rules.pack
    extra, absent = missing(cards, pack), Counter(missing(pack, cards))
    repairs = [
        (line, other)
        for line, card in zip(plays, cards, strict=True)
        if card in extra
        for other in absent
    ]
    if len(extra) != 1 or len(repairs) > _MOST_REPAIRS:
        return None
    found = [each for each in repairs if fits_with(each[0], replace(each[0], text=str(each[1])))]
    if len({line.number for line, _card in found}) != 1:
        return None
    problem = N_("{cause} The round fits if this one is another card, such as the {card}.")
    cause = say(too_many_copies(start.rules.pack_count), card=extra[0])
    return found[0][0].error(problem, cause=cause, card=found[0][1])
