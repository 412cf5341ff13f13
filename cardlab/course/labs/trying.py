"""A check tries a learner's code out with these, which turn whatever goes wrong into words."""

import reprlib
import sys
import time
from collections.abc import Callable
from math import isfinite
from numbers import Real
from types import FrameType
from typing import Any

from cardlab.bots.tournament.entrants import in_words, not_allowed
from cardlab.bots.tournament.script import blame
from cardlab.bots.tournament.within import OutOfTime
from cardlab.game import IllegalMove, Move, State
from cardlab.language import N_, _, say

SECONDS = 5  # for one call

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60


class NotYet(Exception):
    """The answer is not right yet. Its text says why, with code between backticks."""

    def __init__(self, template: str, **facts: object) -> None:
        super().__init__(say(template, **facts))


class NothingReturned(NotYet):
    pass


def brief(value: object) -> str:
    return _SHORT.repr(value)


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and isfinite(value)


def result_of(function: Any, call: str, *arguments: object) -> Any:
    """Return what the learner's function returns. `call` is how a message writes the call."""
    if not callable(function):
        problem = N_("The check needs the function itself, with no `(…)` after its name.")
        raise NotYet(problem)
    if (result := _attempt(function, call, *arguments)) is None:
        problem = N_(
            "`{call}` gives `None`. Each way through the function must end in a `return` "
            "with a value. Printing it is not enough."
        )
        raise NothingReturned(problem, call=call)
    return result


def number_from(function: Any, call: str, *arguments: object) -> float:
    if not is_number(result := result_of(function, call, *arguments)):
        raise NotYet(
            N_("`{call}` gives `{result}`, which is no number."), call=call, result=brief(result)
        )
    return float(result)


def bot_from(answer: Any) -> Any:
    """Return a bot, whether the learner gave one or its class."""
    bot = _attempt(answer, f"{answer.__name__}()") if isinstance(answer, type) else answer
    if not callable(getattr(bot, "choose", None)):
        raise NotYet(N_("Your bot has no method `choose`. Check its spelling and its indent."))
    return bot


def move_of(bot: Any, state: State, situation: str) -> Move:
    """Return the legal move that a bot makes. `situation` is a sentence that sets the scene."""
    try:
        chosen = result_of(bot.choose, "choose(view)", state.view(state.mover))
        move = state.play(str(chosen)).move
    except IllegalMove as refusal:
        raise _told(situation, not_allowed(str(chosen)[:60], refusal)) from None
    except NotYet as problem:
        raise _told(situation, str(problem)) from None
    assert move
    return move


def _told(*sentences: str) -> NotYet:
    return NotYet("{text}", text=" ".join(sentences))


def _attempt(function: Callable[..., Any], call: str, *arguments: object) -> Any:
    deadline, earlier = time.monotonic() + SECONDS, sys.gettrace()

    def watch(frame: FrameType, _event: str, _argument: object) -> Any:
        if time.monotonic() > deadline:
            raise OutOfTime
        return watch if frame.f_globals.get("__name__") == "__main__" else None

    try:
        sys.settrace(watch)
        try:
            return function(*arguments)
        finally:
            sys.settrace(earlier)
    except OutOfTime:
        problem = N_("`{call}` did not end within {seconds} seconds. It may have an endless loop.")
        raise NotYet(problem, call=call, seconds=SECONDS) from None
    except (Exception, SystemExit) as error:
        words = [say(N_("The check called `{call}`."), call=call), in_words(blame(error))]
        if isinstance(error, NameError):
            words.append(_("Check the spelling, and that you have run the cells above."))
        raise _told(*words) from None
