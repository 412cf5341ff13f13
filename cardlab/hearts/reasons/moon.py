"""These reasons speak for and against a way to score a moon."""

from dataclasses import dataclass

from cardlab.coach.reason import AsPoints, Catalogue, Facts
from cardlab.coach.reasoner import secures
from cardlab.game import Points
from cardlab.game.ending import Fate, added
from cardlab.hearts.bots.stakes import moon_points
from cardlab.hearts.engine.moves import Moon
from cardlab.hearts.engine.view import View
from cardlab.language import N_


@dataclass(frozen=True)
class MoonChoice:
    view: View
    move: Moon

    def secures(self, fate: Fate) -> bool:
        return secures(self.view, self.move, fate)

    @property
    def other(self) -> "MoonChoice":
        return MoonChoice(self.view, Moon(not self.move.on_others))

    @property
    def totals(self) -> tuple[Points, ...]:
        return added(self.view.totals, moon_points(self.view, self.move))

    @property
    def total(self) -> Points:
        return self.totals[self.view.mover]


MERITS: Catalogue[MoonChoice] = Catalogue()
DRAWBACKS: Catalogue[MoonChoice, MoonChoice] = Catalogue()
_LESSON = "hearts-whole-game"


@MERITS.kind(
    _LESSON,
    N_(
        "That takes a player to {highest} and ends the game. Nobody is below your {total}: you win."
    ),
)
def _moon_wins(choice: MoonChoice) -> Facts:
    if choice.secures(Fate.WON):
        return {"highest": max(choice.totals), "total": choice.total}
    return None


@MERITS.kind(
    _LESSON,
    N_(
        "That keeps the game going. Points on the others would end it, and you would lose, "
        "with {total} against {lowest}."
    ),
)
def _moon_plays_on(choice: MoonChoice) -> Facts:
    return _moon_loses(choice.other, choice)


@MERITS.kind(
    _LESSON,
    N_(
        "Either choice gains you {gain} on everyone. Points on the others bring the end of the "
        "game closer, so give them only if you will then have the lowest total."
    ),
    is_general=True,
)
def _moon_or_end(choice: MoonChoice) -> Facts:
    view = choice.view
    is_unknown = not view.totals and view.rules.target is not None
    return _moon_either(choice) if is_unknown and view.rules.moon_points else None


@MERITS.kind("hearts-the-moon", N_("Either choice gains you {gain} on everyone."), is_general=True)
def _moon_either(choice: MoonChoice) -> Facts:
    return {"gain": AsPoints(choice.view.rules.moon_points)}


@DRAWBACKS.kind(
    _LESSON,
    N_("Points on the others would take a player to {highest}, with nobody below your {total}."),
)
def _moon_misses_win(choice: MoonChoice, better: MoonChoice) -> Facts:
    return _moon_wins(better)


@DRAWBACKS.kind(_LESSON, N_("That ends the game, and you lose, with {total} against {lowest}."))
def _moon_loses(choice: MoonChoice, better: MoonChoice) -> Facts:
    if better.secures(Fate.OPEN):
        return {"total": choice.total, "lowest": min(choice.totals)}
    return None
