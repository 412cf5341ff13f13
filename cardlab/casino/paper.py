"""On paper, Casino has loose cards and builds, and its own marks of a move."""

from collections.abc import Iterator

from cardlab.cards import Card
from cardlab.casino.engine.events import Dealt, LeftoversTaken, Swept
from cardlab.casino.engine.moves import Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import score_lines
from cardlab.casino.engine.state import State
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.view import View
from cardlab.draw.scene import Look
from cardlab.game import Event, Move, ScoreLine, first_of
from cardlab.language import N_, _, say
from cardlab.pages.protocol import Middle, Spread, Stack


def middle(view: View, look: Look) -> Middle:
    builds = [_stack(build, look) for build in view.builds]
    return Middle(spread=Spread(view.table, builds), notices=[*_notices(view)])


def _stack(build: Build, look: Look) -> Stack:
    owner = say(N_("Owner: {name}"), name=look.names[build.owner])
    return Stack(build.groups, say(N_("Build of {build}"), build=build), owner)


def _notices(view: View) -> Iterator[str]:
    if view.stock:
        yield say(N_("{count} to deal"), count=len(view.stock))
    elif first_of(Dealt, view.history):
        yield _("Last deal")


def how_to_move(state: State) -> tuple[str, list[str]]:
    """Return what to do with the pen, and the boxes to tick, which are the screen's buttons."""
    guide = _("Circle your card and any table cards that it uses. Tick one.")
    build = [say(N_("Build {build}"), build="____")] if state.rules.building else []
    return guide, [_("Capture"), *build, _("Trail")]


def move_in_words(move: Move, _state: State) -> str:
    return _("Trail") + " " + move.card.label if isinstance(move, Trail) else move.label


def is_told_in_key(event: Event) -> bool:
    return isinstance(event, Swept | LeftoversTaken)


def ends_deal(event: Event) -> bool:
    return isinstance(event, LeftoversTaken | Dealt)


def plain_move(card: Card) -> Move:
    return Trail(card)


def blank_score_lines(players: int, rules: Rules) -> list[ScoreLine]:
    return score_lines([()] * players, [0] * players, None, rules)
