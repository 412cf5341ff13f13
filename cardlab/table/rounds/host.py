"""The one owner of a game. Every screen of it follows the host, and makes its moves here."""

import random
from collections.abc import Callable
from concurrent.futures import Future
from copy import copy
from dataclasses import dataclass
from functools import partial
from typing import Literal, Protocol, TypeAlias

from cardlab.game import IllegalMove, Match, Move, Rules, State
from cardlab.language import N_
from cardlab.table.rounds.opponents import Opponents
from cardlab.table.rounds.seats import Seats
from cardlab.table.scheduler import Scheduler

# A person's move, the move of a bot that took its time, or any other moves of the bots.
Cause: TypeAlias = Literal["person", "thought", "bots"]


class Follower(Protocol):
    def follow_deal(self) -> None:
        """Forget the last round. A jump follows."""

    def follow_jump(self) -> None:
        """Show the host's state, to which no move has led."""

    def follow_moves(self, cause: Cause) -> None:
        """Play out the moves up to the host's state."""

    def follow_notes(self) -> None:
        """Show the same state again, since what is said of it has changed."""


@dataclass(frozen=True)
class Deal:
    """The round that is on the table."""

    start: State
    opponents: Opponents
    match: Match | None  # as it stood at the deal, so that undo need not touch it


class Host:
    def __init__(
        self, game: Match | State, seats: Seats, seed: int | None, scheduler: Scheduler
    ) -> None:
        """Host a match, or the rest of a state's round. Nobody moves until `restart` is called."""
        self._rng, self._scheduler = random.Random(seed), scheduler
        self.followers: list[Follower] = []
        self.on_change: Callable[[], None] = lambda: None  # called once the followers are shown
        self._thought: tuple[State, Future[State]] | None = None
        self._lay_out(game, seats)

    @property
    def start(self) -> State:
        return self.deal.start

    @property
    def seats(self) -> Seats:
        return self.deal.opponents.seats

    def scored(self, state: State) -> Match | None:
        """Return the match as it stands once this round has come to `state`."""
        return copy(self.deal.match).reach(state) if self.deal.match else None

    @property
    def is_game_over(self) -> bool:
        if not self.state.is_over:
            return False
        match = self.scored(self.state)
        return match is None or bool(match.winners)

    def play(self, seat: int, move: Move | str) -> None:
        """Make a person's move, and the bots' quick replies. Raises `IllegalMove`."""
        if seat != self.state.turn or seat not in self.seats.people:
            raise IllegalMove("turn", N_("It is not your turn."))
        self._move_on(self.state.play(move), "person")

    def thought(self) -> Future[State]:
        """Return the move of the bot that takes its time. All screens wait for the same one."""
        if not self._thought or self._thought[0] is not self.state or self._thought[1].cancelled():
            self._drop_thought()
            work = partial(self.deal.opponents.think, self.state)
            self._thought = self.state, self._scheduler.start(work)
        return self._thought[1]

    def take_thought(self, thought: Future[State]) -> None:
        """Make that move, unless the game has moved on since. Raises `BotFailed`."""
        if (state := thought.result()).previous is self.state:
            self._move_on(state, "thought")

    def stand_in(self) -> None:
        """Let the beginner bot move for one that failed."""
        self._move_on(self.deal.opponents.move(self.state, "beginner"), "bots")

    def go_on_from(self, state: State) -> None:
        """Put a state of this round on the table, and let the bots move if it is their turn."""
        self._drop_thought()
        self.state = state
        for follower in self.followers:
            follower.follow_jump()
        if self.deal.opponents.answers_at_once(state):
            self._move_on(state, "bots")
        else:
            self.on_change()

    def show_again(self) -> None:
        for follower in self.followers:
            follower.follow_notes()

    def restart(self) -> None:
        self.go_on_from(self.start)

    def begin(self, game: Match | State, seats: Seats) -> None:
        self._lay_out(game, seats)
        for follower in self.followers:
            follower.follow_deal()
        self.restart()

    def new_match(self, rules: Rules, seats: Seats) -> Match:
        seed = int(self._rng.random() * 2**53)
        return Match(rules.game, len(seats.levels), seed=seed, rules=rules)

    def deal_on(self) -> None:
        """Deal the next round, or after the last one a new game."""
        if match := self.scored(self.state):
            self.begin(
                self.new_match(match.rules, self.seats) if match.winners else match, self.seats
            )

    def _drop_thought(self) -> None:
        if self._thought:
            self._thought[1].cancel()
        self._thought = None

    def _lay_out(self, game: Match | State, seats: Seats) -> None:
        match, start = (game, game.state) if isinstance(game, Match) else (None, game)
        seed = int(self._rng.random() * 2**32)
        self.deal = Deal(start, Opponents(seats, seed, self._scheduler.has_background), match)
        self.state = start

    def _move_on(self, state: State, cause: Cause) -> None:
        while self.deal.opponents.answers_at_once(state):
            state = self.deal.opponents.move(state)
        self.state = state
        for follower in self.followers:
            follower.follow_moves(cause)
        self.on_change()
