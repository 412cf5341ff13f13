"""These are the questions of fact that an exercise can ask about Hearts."""

from collections.abc import Callable, Mapping

from cardlab.course.facts.fact import Answer, Asked, Fact
from cardlab.game import first_of
from cardlab.hearts.engine.events import TrickDied, TrickWon
from cardlab.hearts.engine.scoring import cost, moon_shooter
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import contenders
from cardlab.language import _


def _of_the_trick(
    measure: Callable[[TrickWon], Answer], dead: Answer
) -> Callable[[Asked[State]], Answer]:
    def answer(asked: Asked[State]) -> Answer:
        return asked.certain(
            (TrickWon, TrickDied),
            lambda end: measure(won) if (won := first_of(TrickWon, end.events)) else dead,
        )

    return answer


def _can_die(state: State) -> bool:
    return state.rules.pack_count > 1


def _playable(asked: Asked[State]) -> Answer:
    return asked.in_hand(asked.moves().__contains__)


def _can_win(asked: Asked[State]) -> Answer:
    if not asked.state.layer:
        raise ValueError(_("This question must come in the middle of a trick."))
    return frozenset(contenders(asked.state.layer))


def _in_the_pass(asked: Asked[State], way: int) -> int | None:
    state = asked.state
    if state.phase is not Phase.PASS:
        return None
    return (asked.seat + way * state.pass_offset) % len(state.hands)


own_facts: Mapping[str, Fact[State]] = {
    "winner": Fact("predict", _of_the_trick(lambda won: won.seat, None), nobody=_can_die),
    "points": Fact("count", _of_the_trick(lambda won: won.points, 0)),
    "playable": Fact("pick", _playable, tries=str),
    "can win": Fact("pick", _can_win, "table", at_any_turn=True),
    "scoring cards": Fact(
        "pick", lambda asked: asked.in_hand(lambda card: cost([card], asked.state.rules))
    ),
    "kitty size": Fact("count", lambda asked: len(asked.state.kitty), focus="no cards"),
    "pass to": Fact("predict", lambda asked: _in_the_pass(asked, 1), focus="no turn", nobody=True),
    "pass from": Fact(
        "predict", lambda asked: _in_the_pass(asked, -1), focus="no turn", nobody=True
    ),
    "moon by": Fact(
        "predict",
        lambda asked: moon_shooter(asked.at_the_end().taken, asked.state.rules),
        focus="piles",
        nobody=True,
    ),
}
