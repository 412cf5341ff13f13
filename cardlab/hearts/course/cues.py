"""A guided round asks which rules of Hearts have just come up, and which bear on the next move."""

from collections.abc import Container

from cardlab.course.protocol import Cue
from cardlab.game import Event, RoundEnded
from cardlab.hearts.engine.events import Cancelled, KittyTaken, MoonShot, TrickDied, TrickWon
from cardlab.hearts.engine.state import Phase, State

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
    if state.phase is not Phase.PLAY:
        return [Cue({Phase.PASS: "passing", Phase.DISCARD: "kitty"}.get(state.phase, "moon"))]
    allowed, rule = state.limit_on(state.hands[state.mover])
    rules = [rule or ("void" if state.layer else "winning-tricks")]
    if rule == "leading-hearts" and len(allowed) == len(state.hands[state.mover]):
        rules.append("winning-tricks")  # for a round that comes before that rule is taught
    return [Cue(each, frozenset(allowed)) for each in rules]
