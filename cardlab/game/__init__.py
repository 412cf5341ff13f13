"""The games share these: rules as values, immutable states, views, events and matches."""

from cardlab.game.events import Event, RoundEnded, first_of
from cardlab.game.match import Match
from cardlab.game.moves import Moves
from cardlab.game.refusals import IllegalMove, require_held
from cardlab.game.registry import GAMES, game_named, game_of
from cardlab.game.rules import ConflictingRules, Rules, asked
from cardlab.game.scoring import Points, ScoreLine
from cardlab.game.seats import ONLOOKER, Names, default_names, replaced, seats_from, side_names
from cardlab.game.state import Move, State, View, next_dealer

__all__ = [
    "GAMES",
    "ONLOOKER",
    "ConflictingRules",
    "Event",
    "IllegalMove",
    "Match",
    "Move",
    "Moves",
    "Names",
    "Points",
    "RoundEnded",
    "Rules",
    "ScoreLine",
    "State",
    "View",
    "asked",
    "default_names",
    "first_of",
    "game_named",
    "game_of",
    "next_dealer",
    "replaced",
    "require_held",
    "seats_from",
    "side_names",
]
