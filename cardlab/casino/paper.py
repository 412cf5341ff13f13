"""What is special to Casino on paper: loose cards and builds, and the marks of a move."""

from collections.abc import Iterator

from cardlab.cards import Card
from cardlab.casino import scene as casino_scene
from cardlab.casino.engine.events import Dealt
from cardlab.casino.engine.moves import Trail
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import score_lines
from cardlab.casino.engine.state import State
from cardlab.casino.engine.table import Build
from cardlab.casino.engine.view import View
from cardlab.draw.scene import Look
from cardlab.game import Move, ScoreLine, first_of
from cardlab.language import N_, _, say
from cardlab.pages.paper.ink import faces, tag

piles = casino_scene.piles


def middle(view: View, look: Look) -> str:
    spread = faces(view.table) + "".join(_build(build, look) for build in view.builds)
    if not view.table and not view.builds:
        spread = tag("i", _("no cards"))
    notices = "".join(tag("li", notice) for notice in _notices(view))
    label = tag("span", _("Table"), "label")
    return f'{label}<div class="spread">{spread}</div><ul class="notices">{notices}</ul>'


def reminders(_view: View, _look: Look) -> dict[str, list[str]]:
    return {}


def _build(build: Build, look: Look) -> str:
    value = tag("b", say(N_("Build of {build}"), build=build))
    owner = tag("small", say(N_("Owner: {name}"), name=look.names[build.owner]))
    return (
        f'<span class="build">{"".join(map(faces, build.groups))}<span>{value}{owner}</span></span>'
    )


def _notices(view: View) -> Iterator[str]:
    if view.stock:
        yield say(N_("{count} to deal"), count=len(view.stock))
    elif first_of(Dealt, view.history):
        yield _("Last deal")


def how_to_move(state: State) -> tuple[str, list[str]]:
    """What to do with the pen, and the boxes to tick. They are the screen's buttons."""
    guide = _("Circle your card and any table cards that it uses. Tick one.")
    build = [say(N_("Build {build}"), build="____")] * state.rules.building
    return guide, [_("Capture"), *build, _("Trail")]


def move_in_words(move: Move, _state: State) -> str:
    return _("Trail") + " " + move.card.label if isinstance(move, Trail) else move.label


def plain_move(card: Card) -> Move:
    return Trail(card)


def blank_score_lines(players: int, rules: Rules) -> list[ScoreLine]:
    return score_lines([()] * players, [0] * players, None, rules)
