"""The bots at a table, and which of them must think in the background."""

import traceback
from dataclasses import dataclass

from cardlab import bots
from cardlab.cards import quoted
from cardlab.game import IllegalMove, State
from cardlab.game.thinking import Thinking, finished
from cardlab.language import N_, say
from cardlab.table.rounds.seats import Guest, Level, Seats


class BotFailed(ValueError):
    """A user's bot raised an error or chose a move that is not allowed."""


@dataclass(frozen=True)
class Opponents:
    seats: Seats
    seed: int
    can_think: bool  # whether there is a background to think in

    @property
    def take_their_time(self) -> bool:
        return any(map(self._takes_its_time, self.seats.levels))

    def must_think(self, state: State) -> bool:
        return self._takes_its_time(self._level(state))

    def answers_at_once(self, state: State) -> bool:
        return self._level(state) is not None and not self.must_think(state)

    def move(self, state: State, instead: Level = None) -> State:
        return finished(self.think(state, instead))

    def think(self, state: State, instead: Level = None) -> Thinking[State]:
        level = instead or self._level(state)
        if not isinstance(level, Guest):
            # Seeded by the moment, so that a move taken back and made again gets the same reply.
            bot = bots.named(str(level), self.seed + len(state.since()))
        elif type(level.player) is bots.Bot:
            bot = level.player
        else:
            return _ask(level.player, state)  # a user's bot cannot pause
        return state.play((yield from bot.think(state.view(state.turn))))

    def _level(self, state: State) -> Level:
        return None if state.turn is None else self.seats.levels[state.turn]

    def _takes_its_time(self, level: Level) -> bool:
        return self.can_think and (level == "expert" or isinstance(level, Guest))


def _ask(player: bots.Player, state: State) -> State:
    try:
        move = player.choose(state.view(state.turn))
    except Exception as error:
        _here, *inside = traceback.extract_tb(error.__traceback__)
        line = inside[0].line if inside and inside[0].line else "choose(view)"
        text = N_("Your bot stopped with “{error}” in this line: {line}")
        raise BotFailed(say(text, error=f"{type(error).__name__}: {error}", line=line)) from error
    try:
        return state.play(move)
    except IllegalMove as refusal:
        text = N_("Your bot chose {move}, and was told: {reason}")
        raise BotFailed(say(text, move=quoted(str(move)), reason=refusal.reason)) from refusal
