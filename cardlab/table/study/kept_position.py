"""The cards in the position editor, as its bookmark stores them."""

from typing import Any

from cardlab.cards import read_cards
from cardlab.game import Rules, game_of
from cardlab.table.rounds.unfinished import read_rules, stored_rules
from cardlab.table.study.position import DraftPosition

NAME = "position"


def empty_position(rules: Rules, players: int) -> DraftPosition[Any]:
    if not (editing := game_of(rules).editing):
        raise ValueError(f"The positions of {rules.title} cannot be edited.")
    return editing().empty_position(rules, players)


def to_stored(draft: DraftPosition[Any]) -> dict[str, object]:
    piles = [[*place, " ".join(map(str, cards))] for place, cards in draft.piles.items() if cards]
    cards = {"players": draft.players, "piles": piles, "answers": [*draft.answers.items()]}
    return stored_rules(draft.rules) | cards


def read(stored: dict[str, Any]) -> DraftPosition[Any]:
    """Return the position, or raise `ValueError` if it is damaged."""
    rules = read_rules(stored)
    match stored:
        case {"players": int(players), "piles": [*piles], "answers": [*answers]}:
            rules.check_players(players)
        case _:
            raise ValueError
    draft = empty_position(rules, players)
    for pile in piles:
        match pile:
            case [str(kind), int(number), str(cards)]:
                draft.piles[kind, number] = [*read_cards(cards)]
            case _:
                raise ValueError
    for answer in answers:
        match answer:
            case [str(key), int(value)]:
                draft.answers[key] = value
            case [[str(key), [str(kind), int(number)]], int(value)]:
                draft.answers[key, (kind, number)] = value
            case _:
                raise ValueError
    return draft
