"""No order of presses breaks a lesson's tables, the course's pages or the teacher's."""

import pytest

from tests.widgets.outings import LESSONS, Tally, tour


@pytest.mark.parametrize("place", LESSONS)
def test_the_monkey_breaks_nothing(place):
    assert tour(place).pressed.total() == LESSONS[place].visits * LESSONS[place].presses


def test_the_monkey_got_everywhere():
    tally = sum(map(tour, LESSONS), Tally())
    assert tally.pressed.total() >= 10_500 and len(tally.pressed) >= 60
    assert (
        tally.counts["stale presses"] >= 200 and tally.counts["screens with hidden hands"] >= 1000
    )
