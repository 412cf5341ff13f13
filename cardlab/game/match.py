"""A match is a whole game, one round after another."""

import base64
from types import ModuleType
from typing import Self

from cardlab.game.ending import added, winners_after
from cardlab.game.refusals import IllegalMove
from cardlab.game.registry import game_named
from cardlab.game.rules import Rules
from cardlab.game.scoring import Points
from cardlab.game.seats import default_names, side_names
from cardlab.game.state import Move, State, next_dealer
from cardlab.language import N_, _, number, say


class Match:
    """A match plays rounds until the game ends. The move that ends a round also deals the next.

    >>> match = Match("casino", 2, seed=1)
    >>> while not match.winners:
    ...     match = match.play(next(iter(match.state.legal_moves())))
    >>> max(match.totals) >= 21
    True
    """

    def __init__(
        self,
        game: ModuleType | str,
        players: int,
        *,
        seed: int | None = None,
        rules: Rules | str = "standard",
    ) -> None:
        self._game, self.seed = game_named(game), seed
        self.rules: Rules = self._game.Rules.of(rules)
        self.rounds: tuple[State, ...] = ()  # the last state of each finished round
        first: State = self._game.deal(players, seed=seed, rules=self.rules)
        self.state = first.changed(totals=(0,) * self.rules.sides(players))

    @property
    def totals(self) -> tuple[Points, ...]:
        """Return each side's points over the finished rounds."""
        before, points = self.state.totals, self.state.points
        return added(before, points) if points else before

    @property
    def winners(self) -> list[int]:
        """Return the winning sides, or none while the game goes on."""
        points = self.state.points
        return winners_after(self.state.totals, points, self.rules) if points else []

    def play(self, move: Move | str) -> Self:
        """Make a move in this match, and return the match. Raises `IllegalMove`.

        >>> match = Match("casino", 2, seed=1)
        >>> match.play(next(iter(match.state.legal_moves())))
        <casino match: round 1, totals 0, 0>
        """
        if self.state.is_over:
            raise IllegalMove("turn", N_("The game is over, so nothing more can be played."))
        return self.reach(self.state.play(move))

    def reach(self, state: State) -> Self:
        self.state = state
        if state.is_over:
            self.rounds += (state,)
            if not self.winners:
                self.deal_on()
        return self

    def deal_on(self) -> None:
        end = self.state
        players, number = len(end.hands), len(self.rounds) + 1
        state: State = self._game.deal(
            players,
            seed=None if self.seed is None else f"{self.seed}, round {number}",
            rules=self.rules,
            dealer=next_dealer(end),
            **self.rules.for_round(number),
        )
        self.state = state.changed(totals=self.totals)

    def __repr__(self) -> str:
        moment = "over" if self.state.is_over else f"round {len(self.rounds) + 1}"
        return f"<{self.state.game} match: {moment}, totals {', '.join(map(number, self.totals))}>"

    def _repr_svg_(self) -> str:
        return self.state._repr_svg_()

    def _repr_markdown_(self) -> str:
        """Return the score sheet, and under it the table while the game goes on."""
        sides = side_names(default_names(len(self.state.hands)), len(self.totals))
        rows = [
            [_("Round"), *sides],
            ["--:"] * (len(sides) + 1),
            *([str(at), *map(number, end.points or ())] for at, end in enumerate(self.rounds, 1)),
            [f"**{each}**" for each in (_("Total"), *map(number, self.totals))],
        ]
        sheet = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        if winners := [sides[side] for side in self.winners]:
            return f"{sheet}\n\n" + say(N_("{names} won the game!"), names=winners)
        picture = base64.b64encode(self._repr_svg_().encode()).decode()
        title = say(N_("Round {number}"), number=len(self.rounds) + 1)
        return f"{sheet}\n\n![{title}](data:image/svg+xml;base64,{picture})"
