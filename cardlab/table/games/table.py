"""A game with a screen for each seat."""

from collections.abc import Mapping

from cardlab.table.controls import Value
from cardlab.table.display import Display
from cardlab.table.games.own_game import GameController
from cardlab.table.rounds.host import Host
from cardlab.table.rounds.keeper import GameKeeper
from cardlab.table.screen import Screen


class Table:
    """It gives each person their own screen of a host's game, and takes their presses.

    >>> from cardlab import Match
    >>> from cardlab.table.rounds.seats import Seats
    >>> from cardlab.table.scheduler import AtOnce
    >>> host = Host(Match("casino", 2, seed=1), Seats(("Ana", "Budi"), (None, None)), 1, AtOnce())
    >>> table = Table(host, {0: Display(), 1: Display()})
    >>> card = table.screen(0).spots[0]
    >>> table.press(1, card.key), table.press(0, card.key)
    (False, True)
    >>> [action.label for action in table.screen(0).actions]
    ['Trail']
    """

    def __init__(
        self,
        host: Host,
        displays: Mapping[int, Display] | Display,
        keeper: GameKeeper | None = None,
    ) -> None:
        """Start the game. People who are given one display share it, with a curtain."""
        self._displays = displays
        if isinstance(displays, Display):
            GameController(displays, host, None, keeper)
        elif sorted(displays) == host.seats.people:
            for seat, display in displays.items():
                GameController(display, host, seat, keeper)
        else:
            raise ValueError(
                f"Each of the seats {host.seats.people} needs a display, and no other."
            )
        if keeper:
            keeper.start()
        else:
            host.restart()

    def screen(self, seat: int) -> Screen:
        return self._display(seat).screen

    def press(self, seat: int, control: str, value: Value | None = None) -> bool:
        """Press a control on that seat's screen, and return whether it was on offer there."""
        return self._display(seat).press(control, value)

    def _display(self, seat: int) -> Display:
        return self._displays if isinstance(self._displays, Display) else self._displays[seat]
