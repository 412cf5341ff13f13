"""These are the recipes for the tips of the standard game."""

from cardlab.casino.engine.state import State
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles.moves import captures_at
from cardlab.casino.puzzles.rounds import EAGER, PLAIN
from cardlab.coach.puzzles.playing import for_tip
from cardlab.coach.puzzles.recipe import PuzzleDraft, Recipe, Topic, require
from cardlab.coach.puzzles.seeded_random import SeededRandom
from cardlab.language import N_


def _sweep(state: State, _rng: SeededRandom) -> PuzzleDraft:
    captures = captures_at(state)
    sweeps = [move for move in captures if len(move.targets) == len(state.table)]
    require(0 < len(sweeps) < len(captures))
    return goals.best_score(state, *for_tip(state, sweeps, captures[len(sweeps)]))


TOPICS: dict[str, Topic[State]] = {
    "tip-sweep": Topic(
        N_("A sweep is a sure point, and the next player finds nothing to capture."),
        easy=Recipe(EAGER.last_cards(3), _sweep, where.table(2, 3), where.capturing(2, 2)),
        medium=Recipe(EAGER.last_cards(4), _sweep, where.table(2, 4), where.capturing(2, 2)),
        hard=Recipe(PLAIN.last_cards(5), _sweep, where.table(2, 5), where.capturing(2, 3)),
    ),
}
