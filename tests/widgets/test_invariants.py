"""Each of the monkey's checks can fail: here a fault is planted for it to find."""

import pytest

from cardlab import casino, widgets
from cardlab.casino.engine.state import State
from cardlab.table.controller import Controller
from cardlab.table.rounds.round import RoundController
from cardlab.widgets.table.widget import TableWidget
from tests.widgets.invariants import Broken
from tests.widgets.kernel import Kernel, hurry_the_expert
from tests.widgets.monkey import Monkey


def fail(*_arguments):
    raise KeyError("planted")


def after_each_move(spoil):
    """In the engine itself, so that playing the move again finds nothing."""
    after = State.after_move
    return State, "after_move", lambda state, *move: spoil(after(state, *move))


def cheating(game, move):
    game.advance(game.state.play(move).changed(sweeps=(5, 0)))


def never_ending(_table, _steps):
    while True:
        yield 1


def stopping_halfway(table, _steps):
    table._overlay.show_skip()
    yield 0


FAULTS = [
    ("Exception", (Controller, "click", fail)),
    ("nothing leads on", (RoundController, "conclude", lambda _game: None)),
    (
        "closed widget",
        (Controller, "click", lambda game, _spot: game.display.viewer._sheet.close()),
    ),
    ("never comes to rest", (TableWidget, "_play", never_ending)),
    ("stopped halfway", (TableWidget, "_play", stopping_halfway)),
    ("came or went", after_each_move(lambda state: state.changed(stock=state.stock[1:]))),
    ("too often", after_each_move(lambda state: state.changed(stock=state.stock * 2))),
    ("does not lead", (Controller, "play", cheating)),
    ("can be seen", (RoundController, "view", lambda _game, state: state.view())),
    ("came up unasked", (RoundController, "_draw_curtain", lambda _game, _state: None)),
]


@pytest.mark.parametrize(("words", "fault"), FAULTS, ids=[words for words, _fault in FAULTS])
def test_the_monkey_finds(words, fault, monkeypatch):
    hurry_the_expert(monkeypatch)
    kernel = Kernel(monkeypatch)
    monkeypatch.setattr(*fault)
    table = widgets.play(casino.deal(2, seed=1), seed=1, people=[0, 1])
    with pytest.raises(Broken, match=words):
        Monkey(table, 1, kernel=kernel, purpose=0.9).run(300)


def test_the_monkey_finds_a_board_with_nothing_to_press():
    (board := widgets.reference()).hold()
    with pytest.raises(Broken, match="nothing to press"):
        Monkey(board, 1).run(1)


def test_the_monkey_finds_an_exception_that_ipywidgets_swallows():
    board = widgets.reference()
    board.hold(button := board._maker.labelled("Fail", lambda: None))
    button.on_click(fail)
    with pytest.raises(Broken, match="planted"):
        Monkey(board, 1).run(1)
