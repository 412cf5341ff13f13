"""An entrant makes its moves in a tournament, or forfeits with a sentence that says why."""

import sys
import time

from cardlab import bots
from cardlab.bots.tournament.script import Reply, Request
from cardlab.bots.tournament.within import Within
from cardlab.game import IllegalMove, State
from cardlab.language import N_, _, say
from cardlab.storage.typed import tidy

SECONDS_TO_LOAD = 10
HAS_PROCESSES = sys.platform != "emscripten"


class Forfeit(Exception):
    pass


class Entrant:
    """This is one of cardlab's own bots, which needs no watching."""

    is_out = ""  # why it can play no more

    def __init__(self, level: str) -> None:
        self._level = level

    def prepare(self) -> None:
        """Get ready for the first round."""

    def begin_round(self, seed: int) -> None:
        self._bot = bots.named(self._level, seed)

    def move(self, state: State) -> State:
        return state.play(self._bot.choose(state.view(state.mover)))

    def close(self) -> None:
        """Give back all that it has taken."""


class Guest(Entrant):
    """A guest is someone's code. An error loses it one round, and a stop loses it all the rest."""

    def __init__(self, game: str, code: str, seconds: float) -> None:
        if HAS_PROCESSES:
            from cardlab.bots.tournament.apart import Apart  # a browser has no psutil

            self._runner: Apart | Within = Apart(game, code)
        else:
            self._runner = Within(code)
        self._seconds = seconds

    def prepare(self) -> None:
        self._runner.wait_until_ready()
        too_slow = say(N_("Its code took over {seconds} seconds to load."), seconds=SECONDS_TO_LOAD)
        try:
            reply = self._ask(Request(None), SECONDS_TO_LOAD, too_slow)
        except Forfeit as forfeit:
            self._leave(str(forfeit))
        else:
            if "lacks" in reply:
                self._leave(_("Its code has no class `MyBot` with a method `choose`."))

    def begin_round(self, seed: int) -> None:
        self._seed, self._moves, self._left = seed, 0, self._seconds

    def move(self, state: State) -> State:
        request = Request(state.view(state.mover), self._seed + self._moves, not self._moves)
        problem = N_("It took over {seconds} seconds for one round. It may have an endless loop.")
        too_slow, start = say(problem, seconds=f"{self._seconds:g}"), time.monotonic()
        reply = self._ask(request, max(0, self._left), too_slow)
        self._moves, self._left = self._moves + 1, self._left - (time.monotonic() - start)
        if "move" not in reply:
            raise Forfeit(_("Its `choose` returned no move. Each way through it needs a `return`."))
        try:
            return state.play(reply["move"])
        except IllegalMove as refusal:
            raise Forfeit(not_allowed(reply["move"], refusal)) from None

    def close(self) -> None:
        self._runner.close()

    def _ask(self, request: Request, seconds: float, too_slow: str) -> Reply:
        try:
            reply = self._runner.ask(request, seconds)
        except TimeoutError:
            raise self._leave(too_slow) from None
        except ChildProcessError:
            raise self._leave(_("It made Python stop.")) from None
        if "error" in reply:
            raise Forfeit(in_words(reply))
        return reply

    def _leave(self, why: str) -> Forfeit:
        self.is_out = why
        self.close()
        return Forfeit(why)


def in_words(blamed: Reply) -> str:
    error, line = tidy(blamed["error"]), tidy(blamed.get("line", ""))
    if line:
        return say(N_("It raised `{error}` in the line `{line}`."), error=error, line=line)
    return say(N_("It raised `{error}`."), error=error)


def not_allowed(move: str, refusal: IllegalMove) -> str:
    problem = say(N_("It chose `{move}`, which is not allowed."), move=tidy(move))
    return f"{problem} {tidy(refusal.reason)}"
