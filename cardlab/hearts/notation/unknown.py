"""This works out where a round of Hearts starts when its record does not give every card."""

from math import ceil
from statistics import mode

from cardlab.cards import Cards, is_card
from cardlab.game.unknown import UNKNOWN, split_unknown
from cardlab.hearts.engine.dealing import kitty_size
from cardlab.hearts.engine.rules import Rules
from cardlab.language import N_, _
from cardlab.records.header import Header
from cardlab.records.partial import broken_trick, plays_of, seat_before


def has_move(header: Header, verb: str) -> bool:
    return any(line.text.lower().startswith(verb) for line in header.section.main_line)


def moves_have_unknown(header: Header) -> bool:
    moves = (item.line.text for item in header.section.items if item.kind == "move")
    return any(split_unknown(text)[1] for text in moves)


def filled_up(hands: list[Cards], given: list[bool], size: int) -> list[Cards]:
    """Return the hands, with unknown cards for each that is not given."""
    return [
        hand if is_given else (UNKNOWN,) * size for hand, is_given in zip(hands, given, strict=True)
    ]


def unknown_kitty(rules: Rules, players: int) -> Cards:
    return (UNKNOWN,) * kitty_size(rules, players)


def size_given(hands: list[Cards], given: list[bool]) -> int:
    return mode(len(hand) for hand, is_given in zip(hands, given, strict=True) if is_given)


def size_without_hands(
    header: Header, rules: Rules, is_first: bool | None, cards_won: int
) -> tuple[int, bool]:
    """Return the most cards that a hand can have, and whether it surely has so many."""
    players, lines = header.players, header.section.main_line
    for line in lines:
        if line.text.lower().startswith("pass"):
            raise line.error(N_("With no hands given, start at the first trick: leave out {text}."))
    plays, full = plays_of(lines), rules.hand_size(players)
    is_all_read = all(is_card(line.text) or " " in line.text for line in lines)
    if len(plays) != players * full and is_all_read and (error := broken_trick(plays, players)):
        raise error
    layers = ceil(len(plays) / players)
    if header.yes("last trick"):
        return min(max(layers, 1), full), True
    most = full - 1 if is_first is False or cards_won else full
    most = max(1, min(most, (len(rules.pack) - cards_won) // players))
    return most, bool(is_first) or layers >= most


def first_leader(header: Header, has_hands: bool, must_be_named: bool) -> int:
    if not has_hands:
        return header.first_player()
    if (seat := header.seat("turn")) is None:
        seat = seat_before(header, is_card)
    if seat is None and must_be_named:
        raise ValueError(_("Say who leads, as in “Turn: 1”, or for a deal, who is the “Dealer:”."))
    return seat or 0
