"""The cards in the position editor, as its bookmark stores them."""

from typing import Any

from cardlab.cards import read_cards
from cardlab.widgets.study.drafts import Draft
from cardlab.widgets.unfinished import read_rules, stored_rules

NAME = "position"


def to_stored(draft: Draft) -> dict[str, object]:
    piles = [[*place, " ".join(map(str, cards))] for place, cards in draft.piles.items() if cards]
    cards = {"players": draft.players, "piles": piles, "answers": [*draft.answers.items()]}
    return stored_rules(draft.rules) | cards


def read(stored: dict[str, Any]) -> Draft:
    """Raises `ValueError` if it is damaged."""
    rules = read_rules(stored)
    match stored:
        case {"players": int(players), "piles": [*piles], "answers": [*answers]}:
            rules.check_players(players)
        case _:
            raise ValueError
    draft = Draft.of(rules, players)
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
