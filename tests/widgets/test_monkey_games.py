"""No order of presses breaks a game, its coach, its review, a replay or the editor."""

import pytest

from tests.widgets.outings import GAMES, Tally, tour


@pytest.mark.parametrize("place", GAMES)
def test_the_monkey_breaks_nothing(place):
    assert tour(place).pressed.total() == GAMES[place].visits * GAMES[place].presses


def test_the_monkey_got_everywhere():
    tally = sum(map(tour, GAMES), Tally())
    assert tally.pressed.total() >= 9_500 and len(tally.pressed) >= 100
    assert (
        tally.counts["stale presses"] >= 200 and tally.counts["screens with hidden hands"] >= 1000
    )
