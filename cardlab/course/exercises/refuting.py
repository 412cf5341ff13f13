"""Sentences of an explanation that the engine can see to be untrue on a line of play.

Only a whole, plain sentence in English is judged, like “Ana wins the trick.” One that says more,
or whose matter is still open where the line stops, is left to its author.
"""

import re
from contextlib import suppress

from cardlab.cards import Card, is_card, read_cards, words
from cardlab.casino.course.goals import cards_won
from cardlab.casino.engine.events import Swept
from cardlab.course.annotated.claims import subjects
from cardlab.game import Names, State
from cardlab.hearts.engine.events import TrickWon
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
    events = [event for state in states for event in state.events]
    tricks = [event for event in events if isinstance(event, TrickWon)]
    # A trick that ended just before the question says nothing about the one that is open.
    has_ended = any(isinstance(event, TrickWon) for event in end.events) and end is not start
    match verb, said:
        case "win" | "take", ["trick"]:
            return has_ended and all(trick.seat != seat for trick in tricks)
        case "sweep", []:
            sweepers = [event.seat for event in events if isinstance(event, Swept)]
            return end.is_over and seat not in sweepers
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

    def is_won(by_own_side: bool) -> bool:
        def counts(other: int) -> bool:
            return ((other - seat) % sides == 0) == by_own_side

        tricks = (event for event in events if isinstance(event, TrickWon) and counts(event.seat))
        return card in cards_won(events, counts) or any(card in trick.cards for trick in tricks)

    return is_won(by_own_side=False) and not is_won(by_own_side=True)
