"""Who sits at the table: a name for each seat, and a person or a bot in it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from cardlab import bots
from cardlab.cards import quoted
from cardlab.game import Names, default_names
from cardlab.game.checks import check_seat
from cardlab.language import N_, _, say
from cardlab.storage.typed import folded, tidy


@dataclass(frozen=True, eq=False, repr=False)  # so that a cell that is run again seats it afresh
class Guest:
    """A guest is a bot that the user wrote."""

    player: bots.Player


Level: TypeAlias = str | Guest | None  # of a bot; None is a person
Bots: TypeAlias = str | bots.Player | Sequence[str | bots.Player]

LONGEST_NAME = 30
_BOT_NAMES = "Joko", "Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri", "Gita", "Hadi", "Indra"


@dataclass(frozen=True)
class Seats:
    given_names: tuple[str, ...]  # empty where the usual one will do
    levels: tuple[Level, ...]

    def __post_init__(self) -> None:
        if not self.people:
            raise ValueError(_("At least one seat needs a person."))
        names = self.names()
        for name in names:
            if len(name) > LONGEST_NAME:
                problem = N_("The name {name} is too long. Use up to {most} letters.")
                raise ValueError(say(problem, name=quoted(name), most=LONGEST_NAME))
            if [*map(folded, names)].count(folded(name)) > 1:
                problem = N_("Two players are called {name}. Give each a different name.")
                raise ValueError(say(problem, name=quoted(name)))

    @staticmethod
    def of(
        players: int,
        names: Sequence[str] | None,
        people: Iterable[int] | None,
        bot: Bots,
        default: int = 0,
    ) -> "Seats":
        """Seat people and bots as the arguments of `widgets.play` say."""
        if names is not None and (isinstance(names, str) or len(names) != players):
            raise ValueError(f"names must be a list of {players} names, one for each seat.")
        if not isinstance(people, Iterable | None):
            raise ValueError(f"people must be a list of seats, like [0, 2], not {people!r}.")
        chosen = [default] if people is None else people
        taken = [check_seat("A seat in people", seat, players) for seat in chosen]
        seated = iter(_levels(bot, players - len(set(taken))))
        levels = tuple(None if seat in taken else next(seated) for seat in range(players))
        return Seats(tuple(map(str, names or [""] * players)), levels)

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.levels) if level is None]

    def names(self, learner: str = "") -> Names:
        """Return a name for each seat. No bot takes that of the `learner` who opened the table."""
        given = [*map(tidy, self.given_names)]
        usual = usual_names(given, self.levels, learner)
        return [name or other for name, other in zip(given, usual, strict=True)]


def _levels(bot: Bots, count: int) -> list[Level]:
    if isinstance(bot, str) or not isinstance(bot, Sequence):
        return _levels([bot], 1) * count
    if len(bot) != count:
        raise ValueError(f"bot must list {count}, one for each seat of a bot, not {len(bot)}.")
    for each in bot:
        bots.check_player(each)
    return [each if isinstance(each, str) else Guest(each) for each in bot]


def usual_names(given: Names, levels: Sequence[Level], learner: str) -> Names:
    """Return what each seat is called by default. A bot gives up a name that is taken.

    Each word of the learner's name is taken too, since Ana Wijaya is called Ana.
    """
    numbered = default_names(len(levels), levels.index(None) if levels.count(None) == 1 else None)
    typed, own = {*map(folded, given)}, {*re.findall(r"\w+", folded(learner))}
    seated = [name for name, level in zip(_BOT_NAMES, levels, strict=False) if level]
    spare = (name for name in _BOT_NAMES if name not in seated and folded(name) not in typed | own)

    def usual(seat: int) -> str:
        if not levels[seat] or folded(name := _BOT_NAMES[seat]) in typed:
            return numbered[seat]
        return next(spare, numbered[seat]) if folded(name) in own else name

    return [*map(usual, range(len(levels)))]
