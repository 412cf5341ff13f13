"""A match between people who each have a screen. As a program, it plays with no Jupyter at hand."""

import sys

from cardlab import bots
from cardlab.game import GAMES, Match
from cardlab.table.display import Display
from cardlab.table.live.host import LiveHost
from cardlab.table.live.seat import SeatController
from cardlab.table.rounds.seats import Seats
from tests.table.clock import Clock
from tests.table.presser import Presser


class Seated(Presser):
    def __init__(self, host, seat, clock):
        super().__init__(Display(scheduler=clock))
        SeatController(self.display, host, seat)

    def _send(self, control, value):
        was_on_offer = super()._send(control, value)
        self.display.scheduler.run_what_is_due()
        return was_on_offer


def seated(game, players=None, people=(0, 1), bot="beginner", **options):
    """Return the host, its clock, and what each person sees and presses."""
    rules, clock = GAMES[game].Rules(**options), Clock()
    players = players or rules.player_counts[0]
    seats = Seats.of(players, None, people, bot)
    host = LiveHost(Match(game, players, seed=1, rules=rules), seats, clock)
    host.restart()
    return host, clock, [Seated(host, seat, clock) for seat in people]


def act(person):
    """Do the next thing that this person's screen offers, if it offers one."""
    if person.cards:
        controller = person.display.activity
        position = controller.host.position_of(controller.seat)
        move = str(bots.named("beginner", 0).choose(position.view(position.turn)))
        person.make(move)
    elif "Next round" in person.actions:
        person.click("Next round")
    elif "Score sheet" in person.actions:
        person.click("Score sheet")


def play_match(game, target, after_each=lambda host, people: None):
    host, clock, people = seated(game, target=target)
    for _turn in range(2000):
        for person in people:
            act(person)
            after_each(host, people)
        clock.tick()
        clock.run_what_is_due()
        if all("Play again" in person.actions for person in people):
            return host, people
    raise AssertionError("The match did not end.")


if __name__ == "__main__":
    host, people = play_match(sys.argv[1], 21)
    print(len(host.deal.match.rounds) + 1, *(person.screen.prompt for person in people), sep="\n")
