"""On paper, Hearts has its own tricks, marks of a move, and a line for the moon."""

from collections.abc import Iterator
from itertools import cycle
from typing import Literal

from cardlab.cards import Card, Cards, face_up, labels
from cardlab.draw.scene import Look
from cardlab.game import Event, Move, ScoreLine, first_of, seats_from
from cardlab.hearts.engine.events import TrickWon
from cardlab.hearts.engine.moves import Discard, Moon, Pass
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import score_lines
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import best_card
from cardlab.hearts.engine.view import View
from cardlab.language import N_, _, say
from cardlab.pages.protocol import Middle, Place, Trick


def middle(view: View, look: Look) -> Middle:
    layers, players = [], len(view.hands)
    if won := first_of(TrickWon, view.events):  # it lies there until the next move
        title = _("Finished trick") if look.terms else _("Table")
        for start in range(0, len(won.cards), players):
            layers.append(_layer(title, won.cards[start:][:players], won.leader, look, "past"))
    for start in range(0, len(view.dead), players):
        dead = view.dead[start : start + players]
        layers.append(_layer(_("Dead trick"), dead, view.leader, look, "dead"))
    if view.layer:
        title = _("New layer") if view.dead else _("This trick") if look.terms else _("Table")
        layers.append(_layer(title, view.layer, view.leader, look, "open"))
    return Middle(layers, notices=[*_notices(view, look)], reminders=_reminders(view, look))


def _reminders(view: View, look: Look) -> dict[str, list[str]]:
    """Return what the screen keeps behind its button “Last trick”."""
    won = view.last_trick
    if not won or won in view.events or not look.terms:
        return {}
    plays = zip(cycle(seats_from(won.leader, len(look.names))), won.cards)
    return {_("Previous trick"): [f"{look.names[seat]} {card.label}" for seat, card in plays]}


def _layer(
    title: str, cards: Cards, leader: int, look: Look, kind: Literal["open", "past", "dead"]
) -> Trick:
    """Return the cards in the order of play, with an empty place for each that is still to come."""
    players, has_aids = len(look.names), look.aids and look.terms and kind == "open"
    places = []
    for index in range(players if look.focus == "table" and look.terms else len(cards)):
        card = cards[index] if index < len(cards) else None
        notes = [_("led")] if index == 0 and look.terms else []
        if card and has_aids and cards.count(card) > 1:
            notes.append(_("cancelled"))
        if card and has_aids and card is best_card(cards):
            notes.append(_("winning"))
        places.append(Place(card, look.names[(leader + index) % players], notes))
    return Trick(title, places, kind)


def _notices(view: View, look: Look) -> Iterator[str]:
    if view.kitty:
        yield say(N_("Kitty: {count}"), count=len(view.kitty))
    if view.first_trick and view.phase is Phase.PLAY and look.terms:
        yield _("First trick")
    if view.hearts_broken and look.aids and look.terms:
        yield _("Hearts may be led")
    if view.phase is Phase.PASS and look.aids:
        receiver = look.names[(look.seat + view.pass_offset) % len(view.hands)]
        yield say(N_("Pass three cards to {name}"), name=receiver)
    for place, cards in enumerate(view.passes, view.dealer + 1):
        if chosen := face_up(cards):
            name = look.names[place % len(view.hands)]
            yield say(N_("{name} chose to pass the {cards}."), name=name, cards=chosen)


def how_to_move(state: State) -> tuple[str, list[str]]:
    if state.phase is Phase.MOON:
        return _("Tick one."), [move_in_words(move, state) for move in state.legal_moves()]
    if state.phase is Phase.PLAY:
        return _("Circle the card that you play."), []
    passing = N_("Circle the cards that you pass, {count} in all.")
    discarding = N_("Circle the cards that you discard, {count} in all.")
    return say(passing if state.phase is Phase.PASS else discarding, count=state.cards_due), []


def move_in_words(move: Move, state: State) -> str:
    match move:
        case Pass(cards):
            return _("Pass") + " " + labels(cards)
        case Discard(cards):
            return _("Discard") + " " + labels(cards)
        case Moon(on_others):
            own, others = N_("Take {points} off my score"), N_("Give {points} to everyone else")
            return say(others if on_others else own, points=state.rules.moon_points)
    return move.label


def is_told_in_key(_event: Event) -> bool:
    return False


def ends_deal(_event: Event) -> bool:
    return False


def plain_move(card: Card) -> Move:
    return card


def blank_score_lines(players: int, rules: Rules) -> list[ScoreLine]:
    """Return the lines of an ordinary round, and of a moon scored either way."""
    nothing: list[Cards] = [()] * players
    moon = [rules.pack, *nothing[1:]]
    ways = (score_lines(moon, rules, on_others) for on_others in (False, True))
    return sum(ways, score_lines(nothing, rules, False))
