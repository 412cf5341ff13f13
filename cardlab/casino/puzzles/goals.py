"""The puzzles of Casino that are played: each sets a goal."""

from typing import Any

from cardlab.cards import write_cards
from cardlab.casino.engine.moves import Capture, MakeBuild
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import prizes
from cardlab.casino.puzzles.moves import captures_at, for_example, in_words, moves_at, unbuilt
from cardlab.coach.puzzles import playing
from cardlab.coach.puzzles.dice import Dice
from cardlab.coach.puzzles.recipe import Draft, Misreading, Position, Question, require
from cardlab.language import N_, _, points, say


def largest_capture(misread: Misreading, least: int = 2) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        captures = captures_at(state)
        require(captures and (count := len(captures[0].targets)) >= least)
        prompt = say(N_("Capture {count} table cards in one move."), count=count)
        goal = f"capture {count} cards"
        return _one_move(state, goal, prompt, playing.for_goal(unbuilt(state), goal, misread))

    return ask


def build(misread: Misreading, is_multiple: bool) -> Question:
    def ask(state: Position, dice: Dice) -> Draft:
        builds = [move for move in moves_at(state) if isinstance(move, MakeBuild)]
        require(builds)
        value = dice.one_of(builds).value
        goal = f"build a multiple {value}" if is_multiple else f"build {value}"
        prompt = N_("Make a multiple build of {value}.") if is_multiple else N_("Build {value}.")
        return _at_once(state, goal, say(prompt, value=value), misread)

    return ask


def best_prizes(believed: Rules | None) -> Question:
    """The naive player knows the prizes of the `believed` rules, or none."""

    def worth(move: Capture, rules: Rules | None) -> int:
        lines = prizes(rules) if rules else []
        return sum(each for _title, cards, each in lines for card in move.targets if card in cards)

    def ask(state: Position, _dice: Dice) -> Draft:
        captures, rules = captures_at(state), state.rules
        require(captures)
        best = max(captures, key=lambda move: worth(move, rules))
        naive = max(captures, key=lambda move: worth(move, believed))
        require(worth(naive, rules) < worth(best, rules))
        cards = [card for card in best.targets if worth(Capture(best.card, (card,)), rules)]
        as_good = (move for move in captures if worth(move, rules) == worth(best, rules))
        require(all({*cards} <= {*move.targets} for move in as_good))
        prompt = _(
            "Take as many points as you can from the table, in cards that score by themselves."
        )
        return _one_move(
            state, f"capture {write_cards(cards)}", prompt, playing.Trap([best], naive)
        )

    return ask


def goal(text: str, prompt: str, misread: Misreading) -> Question:
    return lambda state, _dice: _at_once(state, text, _(prompt), misread)


def _at_once(state: Position, goal: str, prompt: str, misread: Misreading) -> Draft:
    return _one_move(state, goal, prompt, playing.for_goal(state, goal, misread))


def _one_move(state: Position, goal: str, prompt: str, trap: playing.Trap) -> Draft:
    move: Any = trap.line[0]
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("See what your {card} can do."), card=move.card),
        why=for_example([move]),
        goal=goal,
        naive=trap.naive,
        look=(move.card, *move.targets),
        line=trap.line,
        hidden=True,
    )


def ending(misread: Misreading) -> Question:
    def ask(state: Position, _dice: Dice) -> Draft:
        trap, best = playing.for_score(state, misread)
        most = N_("These are the last cards. Score all that you can: at least {points} in all.")
        least = N_("These are the last cards. Score as little as you can: at most {points} in all.")
        if state.rules.lowest_wins:
            return _planned(state, f"score at most {best}", say(least, points=points(best)), trap)
        return _planned(state, f"score at least {best}", say(most, points=points(best)), trap)

    return ask


def plan(goal: str, prompt: str, misread: Misreading) -> Question:
    """A goal that takes more than one move."""
    return lambda state, _dice: _planned(
        state, goal, _(prompt), playing.for_goal(state, goal, misread)
    )


def _planned(state: Position, goal: str, prompt: str, trap: playing.Trap) -> Draft:
    why = N_("“{move}” is a good start, and “{naive}” is not.")
    return Draft(
        state=state,
        seat=state.turn,
        prompt=prompt,
        hint=say(N_("Try the {cards} in your head, to the end."), cards=trap.cards(state.game)),
        why=say(why, move=in_words(trap.line[0]), naive=in_words(trap.naive)),
        goal=goal,
        naive=trap.naive,
        look=trap.cards(state.game),
        line=trap.line,
    )
