"""One host, and a screen for each seat. These tests run on all three games."""

import subprocess
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from numbers import Number
from pathlib import Path

import pytest

from cardlab import IllegalMove
from cardlab.cards import Card, cards_named_in
from cardlab.table.controls import Action, Input
from cardlab.table.scheduler import AtOnce
from tests.table.clock import Clock
from tests.table.two_people import act, play_match, seated

JUPYTER = "ipywidgets", "ipycanvas", "IPython", "ipykernel", "jupyterlab", "nbformat"


@pytest.fixture(params=["hearts", "casino", "tiny"])
def game(request, tiny):
    return request.param


def is_plain(value):
    if isinstance(value, str | Number | Enum | Card | None):
        return "<" not in str(value)
    if is_dataclass(value):
        return all(is_plain(getattr(value, each.name)) for each in fields(value))
    return isinstance(value, tuple | frozenset) and all(map(is_plain, value))


def test_a_whole_match_is_played_by_two_people_where_jupyter_cannot_be_imported():
    code = f"""if True:
        import runpy, sys
        sys.modules.update(dict.fromkeys({JUPYTER}))  # so that importing any of them fails
        runpy.run_module("tests.table.two_people", run_name="__main__")"""
    root = Path(__file__).parents[2]
    said = subprocess.check_output([sys.executable, "-c", code, "casino"], cwd=root, text=True)
    rounds, first, second = said.splitlines()
    assert int(rounds) > 1 and first == second and first.endswith("won the game!")


def test_through_a_match_each_screen_is_plain_data_and_shows_one_hand_alone(game):
    def check(host, people):
        for seat, person in enumerate(people):
            screen, state = person.screen, person.state
            assert not any(isinstance(part, Action | Input) for part in person.parts)
            words = " ".join(screen.scene.in_words())
            shown = {piece.card for piece in screen.scene.pieces} | {*cards_named_in(words)}
            assert not any(state.hands) or shown - {None} <= {*state.view(seat).in_sight()}
            assert not screen.spots or seat in host.state.choosing_seats()

    host, people = play_match(game, 10, check)
    assert host.is_game_over and people[0].sheet == people[1].sheet != {}
    assert is_plain(people[0].screen) and not is_plain(people[0].display.activity.screen())


def test_only_a_seat_that_is_due_can_press_a_card_or_make_a_move(game):
    host, clock, people = seated(game)
    while len(host.state.choosing_seats()) > 1 or host.state.turn > 1:
        for person in people if len(host.state.choosing_seats()) > 1 else ():
            act(person)
        clock.tick()
        clock.run_what_is_due()
    state, mover = host.state, host.state.turn
    other, move = people[1 - mover], next(iter(state.legal_moves()))
    assert not other.cards and "Waiting for" in other.status
    assert not any(other.display.press(spot.key) for spot in people[mover].cards)
    with pytest.raises(IllegalMove, match="not your turn"):
        host.play(1 - mover, move)
    assert host.state is state


def test_nobody_can_undo_show_all_hands_or_change_the_rules_for_the_others(game):
    _host, _clock, people = seated(game)
    for control in "undo", "hands", "new-game", "restart", "replay":
        assert not people[0].display.press(control)


def test_a_bot_thinks_in_the_background_and_once_for_all_screens():
    host, clock, people = seated("casino", 3, people=[0, 2], bot="expert")
    while host.state.turn != 1:
        act(people[host.state.turn // 2])
    state = host.state
    assert all("Waiting for Ana" in person.status for person in people)
    clock.tick()
    clock.run_what_is_due()
    assert clock.started == 1 and host.state.previous is state
    assert people[0].state is people[1].state is host.state and people[1].cards


def test_the_game_goes_on_when_a_bots_process_has_died(monkeypatch):
    monkeypatch.setattr(Clock, "start", lambda _clock, _work: AtOnce().start(lambda: 1 / 0))
    host, clock, (person,) = seated("casino", people=[0])
    act(person)
    state = host.state
    clock.tick()
    assert host.state.previous is state
