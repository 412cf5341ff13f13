"""The table for each kind of game that can be played."""

import secrets

from cardlab.game import Match, Rules, State
from cardlab.pages.notebooks.picture import poster
from cardlab.table.display import Display
from cardlab.table.games import unfinished
from cardlab.table.games.host import Host
from cardlab.table.games.keeper import GameKeeper
from cardlab.table.games.seats import Seats
from cardlab.table.games.table import Table
from cardlab.widgets.table.widget import TableWidget


def rest_of_round(start: State, seats: Seats, seed: int | None) -> TableWidget:
    widget = TableWidget()
    _play(widget.display, start, seats, seed, None)
    return widget


def whole_game(rules: Rules, seats: Seats, seed: int | None) -> TableWidget:
    widget, name = TableWidget(poster(rules.game)), unfinished.bookmark_name(rules, seats, seed)

    def deal(display: Display) -> None:
        deals = secrets.randbits(53) if seed is None else seed  # so that they can be made again
        match = Match(rules.game, len(seats.levels), seed=deals, rules=rules)
        _play(display, match, seats, seed, name)

    if name:
        return widget.start_for_each_learner(deal)
    deal(widget.display)  # it is not stored, so it would be lost if the table went to another
    return widget


def _play(
    display: Display, game: Match | State, seats: Seats, seed: int | None, bookmark: str | None
) -> None:
    host = Host(game, seats, seed, display.scheduler)
    Table(host, display, GameKeeper(host, display.learner, bookmark))
