"""A match between people who each have a screen. As a program, it plays with no Jupyter at hand."""

import sys

from cardlab.table.games.table import Table

from cardlab.game import GAMES
from cardlab.table.display import Display
from cardlab.table.games.setup import Setup
from cardlab.table.scheduler import AtOnce
from tests.table.presser import Presser


class Seated(Presser):
    def __init__(self, table, seat, display):
        super().__init__(display)
        self._table, self._seat = table, seat

    @property
    def screen(self):
        return self._table.screen(self._seat)

    def _send(self, control, value):
        return self._table.press(self._seat, control, value)


def seated(game, players=None, people=(0, 1), scheduler=None, **options):
    """Return the host, and what each person sees and presses."""
    scheduler = scheduler or AtOnce()
    host = Setup.of(game, players, seed=1, people=people, **options).host(scheduler)
    displays = {seat: Display(scheduler=scheduler) for seat in people}
    table = Table(host, displays)
    return host, [Seated(table, seat, display) for seat, display in displays.items()]


def act(person):
    """Do the next thing that this person's screen offers, if it offers one."""
    if person.cards or "Next trick" in person.actions:
        person.play_a_turn()
    elif "Next round" in person.actions:
        person.click("Next round")
    elif "Score sheet" in person.actions:
        person.click("Score sheet")


def play_match(game, target, after_each=lambda host, people: None):
    host, people = seated(game, rules=GAMES[game].Rules(target=target))
    for _turn in range(2000):
        for person in people:
            act(person)
            after_each(host, people)
        if all("Play again" in person.actions for person in people):
            return host, people
    raise AssertionError("The match did not end.")


if __name__ == "__main__":
    host, people = play_match(sys.argv[1], 21)
    print(len(host.deal.match.rounds) + 1, *(person.screen.prompt for person in people), sep="\n")
