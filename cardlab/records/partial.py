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

_MOST_REPAIRS = 24  # that are tried: each of three copies, with each card of a large kitty


def take_pile(header: Header, key: str, is_counted: bool = True) -> Cards:
    """Take cards among which `x` may stand. Those that also stand elsewhere are not counted."""

    def read(text: str) -> Cards:
        named, unknown = split_unknown(text)
        cards = header.read_cards(named) if is_counted else read_cards(named)
        places = [*map(is_unknown, words(text))]
        if len(places) != len(cards + unknown):  # some card took several words
            return cards + unknown
        rest = iter(cards)
        return tuple(UNKNOWN if is_x else next(rest) for is_x in places)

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
    rows = [[*row] for _number, row in groupby(plays, lambda line: line.number)]
    count = 0
    for row, following in pairwise(rows):
        if (count := count + len(row)) % players and len(following) == players:
            problem = N_(
                "A trick has {players} cards, and this one has {count}. "
                "Check this line and those before it."
            )
            size = len(row) if len(row) > players else count % players
            return row[-1].error(problem, players=players, count=size)
    return None


def fits_by_seat(start: State, plays: list[Line]) -> bool:
    """Return whether the tricks can be played if each line gives its cards in the seats' order."""
    players = len(start.hands)
    rows = [[*row] for _number, row in groupby(plays, lambda line: line.number)]

    def fits(first_seat: int) -> bool:
        state, is_turned = start, False
        for row in rows:
            for place in range(players):
                while isinstance(state, Partial) and (due := state.unwritten(None, row[0].text)):
                    state = state.play(due)
                column = ((state.turn or 0) - first_seat) % players
                is_turned |= column != place
                state = state.play(row[column].text)
        return is_turned

    is_a_grid = len(rows) > 1 and all(len(row) == players for row in rows)
    for first_seat in {0, start.turn or 0} if is_a_grid else ():
        with suppress(IllegalMove):
            if fits(first_seat):
                return True
    return False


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
