"""The engine can see some sentences of an explanation to be untrue on a line of play.

Only a whole, plain sentence in English is judged, like “Ana wins the trick.” One that says more,
or whose matter is still open where the line stops, is left to its author.
"""

import re
from contextlib import suppress

from cardlab.cards import Card, is_card, read_cards, words
from cardlab.course.claims import subjects
from cardlab.game import Names, State, game_of
from cardlab.records.numbers import read_signed

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_OPENING = re.compile(r"(?i)^(now|then|so),? ")
_FILLERS = "the", "and", "your", "this", "point", "points"


def untrue_sentence(text: str, start: State, end: State, names: Names) -> str | None:
    """Return the first sentence of `text` that the play from `start` to `end` refutes."""
    # Further on, “Then…” may go on from a move that the learner did not make.
    for sentence in _SENTENCE_END.split(_OPENING.sub("", text)):
        for seat, (verb, *rest) in subjects(sentence.rstrip(".!"), names, len(names)):
            said = [word for word in words(" ".join(rest).lower()) if word not in _FILLERS]
            with suppress(ValueError):  # a word that is no number
                if _is_refuted(verb.lower().removesuffix("s"), said, seat, start, end):
                    return sentence
    return None


def _is_refuted(verb: str, said: list[str], seat: int, start: State, end: State) -> bool:
    states = [start, *end.since(start)]
    if game_of(start).teaching().refutes(states, seat, [verb, *said]):
        return True
    match verb, said:
        case "hold", [_, *_] if all(map(is_card, said)):
            held = {card for state in states for card in state.hands[seat]}
            return not held.issuperset(read_cards(said))
        case "win" | "take" | "capture", [_, *_] if all(map(is_card, said)):
            return any(_went_to_others(card, seat, states) for card in read_cards(said))
        case "score", [count] if end.points is not None:
            side = seat % len(end.points)
            scores = [end.points[side], *(line.points[side] for line in end.score_lines())]
            return read_signed(count) not in scores
    return False


def _went_to_others(card: Card, seat: int, states: list[State]) -> bool:
    """Tell whether only other sides won the card. With two packs, both sides may win one."""
    sides = states[0].rules.sides(len(states[0].hands))
    events = [event for state in states for event in state.events]
    cards_won = game_of(states[0]).teaching().cards_won
    ours = cards_won(events, lambda other: other % sides == seat % sides)
    theirs = cards_won(events, lambda other: other % sides != seat % sides)
    return card in theirs and card not in ours
