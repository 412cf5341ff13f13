"""A guided round asks which rules of Hearts have come up, and what bears on the next move."""

from collections.abc import Container

from cardlab.course.protocol import Cue
from cardlab.game import Event, RoundEnded
from cardlab.hearts.course import tips
from cardlab.hearts.engine.events import Cancelled, KittyTaken, MoonShot, TrickDied, TrickWon
from cardlab.hearts.engine.moves import PASS_SIZE
from cardlab.hearts.engine.state import Phase, State

PASSING_TIP = "tip-pass-spades"
_RULES: dict[type[Event], str] = {
    Cancelled: "cancellation",
    TrickDied: "dead-trick",
    KittyTaken: "kitty",
    MoonShot: "moon",
    RoundEnded: "game-end",
}


def rule_behind(event: Event) -> str | None:
    match event:
        case TrickWon(card=None):
            return "dead-last-trick"
        case TrickWon() if event.points:
            return "points"
    return _RULES.get(type(event))


def find_cues(state: State, noted: Container[str]) -> list[Cue]:
    return [cue for cue in _tip_cues(state) if cue.rule in noted] + _rule_cues(state)


def _tip_cues(state: State) -> list[Cue]:
    """The tips are for two packs."""
    hand = state.hands[state.mover]
    if state.rules.pack_count == 1:
        return []
    if state.phase is Phase.PASS and (spades := tips.spades_to_pass(hand)):
        advice = state.giving_up(tips.passing_order(hand)[:PASS_SIZE])
        return [Cue(PASSING_TIP, frozenset(spades), advice)]
    if state.phase is Phase.PLAY and (found := tips.tip_for(state)):
        return [Cue(found[0], frozenset(found[1:]), found[1])]
    return []


def _rule_cues(state: State) -> list[Cue]:
    if state.phase is not Phase.PLAY:
        return [Cue({Phase.PASS: "passing", Phase.DISCARD: "kitty"}.get(state.phase, "moon"))]
    allowed, rule = state.limit_on(state.hands[state.mover])
    rules = [rule or ("void" if state.layer else "winning-tricks")]
    if rule == "leading-hearts" and len(allowed) == len(state.hands[state.mover]):
        rules.append("winning-tricks")  # for a round that comes before that rule is taught
    return [Cue(each, frozenset(allowed)) for each in rules]
