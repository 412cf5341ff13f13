"""The table for each kind of game that can be played."""

import secrets

from cardlab.game import Match, Rules, State
from cardlab.pages.notebooks.picture import poster
from cardlab.widgets import unfinished
from cardlab.widgets.game_controller import GameController
from cardlab.widgets.game_keeper import GameKeeper
from cardlab.widgets.match_controller import MatchController
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table


def rest_of_round(start: State, seats: Seats, seed: int | None) -> Table:
    table = Table()
    GameController(start, seats, seed, table, GameKeeper(table.learner, None))
    return table


def whole_game(rules: Rules, seats: Seats, seed: int | None) -> Table:
    table, name = Table(poster(rules.game)), unfinished.bookmark_name(rules, seats, seed)

    def deal() -> None:
        deals = secrets.randbits(53) if seed is None else seed  # so that they can be made again
        match = Match(rules.game, len(seats.levels), seed=deals, rules=rules)
        MatchController(match, seats, seed, table, GameKeeper(table.learner, name))

    if name:
        table.open_for_each_learner(deal)
    else:  # it is not stored, so it would be lost if the table went to another learner
        deal()
    return table
