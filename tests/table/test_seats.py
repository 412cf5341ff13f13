"""One host, and a screen for each seat. These tests run on all three games."""

import subprocess
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from numbers import Number
from pathlib import Path

import pytest
from cardlab.table.games.table import Table

from cardlab import IllegalMove, casino
from cardlab.cards import Card, cards_named_in
from cardlab.game import GAMES
from cardlab.language import speaking
from cardlab.table.controls import Action, Input
from cardlab.table.display import Display
from cardlab.table.games.setup import Setup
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
            assert not screen.spots or host.state.turn == seat

    host, people = play_match(game, 10, check)
    assert host.is_game_over and people[0].sheet == people[1].sheet != {}
    assert is_plain(people[0].screen) and not is_plain(people[0].display.activity.screen())


def test_only_the_seat_to_move_can_press_a_card_or_make_a_move(game):
    host, people = seated(game)
    state, mover = host.state, host.state.turn
    other, move = people[1 - mover], next(iter(state.legal_moves()))
    assert not other.cards and "is thinking" in other.status
    assert not any(other.display.press(spot.key) for spot in people[mover].cards)
    with pytest.raises(IllegalMove, match="not your turn"):
        host.play(1 - mover, move)
    assert host.state is state


def test_nobody_can_undo_show_all_hands_or_change_the_rules_for_the_others(game):
    _host, people = seated(game)
    for control in "undo", "hands", "new-game", "restart", "replay":
        assert not people[0].display.press(control)


def test_the_next_round_waits_until_everyone_has_asked_for_it(game):
    host, (first, second) = seated(game, rules=GAMES[game].Rules(target=999))
    while not host.state.is_over or "Next round" not in first.actions:
        act(first)
        if not host.state.is_over:
            act(second)
    end = host.state
    assert "Next round" not in first.click("Next round").actions and host.state is end
    while host.state is end:
        act(second)
    assert first.text("prompt") == second.text("prompt") == "Round 2 of a game to 999"


def test_each_seat_reads_its_own_language():
    host = Setup.of("casino", seed=1, people=[0, 1]).host(AtOnce())
    with speaking("id"):
        displays = {1: Display()}
    table = Table(host, {0: Display()} | displays)
    table.press(0, table.screen(0).spots[0].key)
    table.press(0, table.screen(0).actions[0].id)
    assert " trailed " in table.screen(0).status.text
    assert " trailed " not in table.screen(1).status.text and table.screen(1).status.text


def test_a_bot_that_takes_its_time_thinks_once_for_all_screens():
    start, clock = casino.position(["4C 9H", "KS 2D", "QS 3D"], table="JD"), Clock()
    host, (first, third) = seated(start, people=[0, 2], scheduler=clock, bot="expert")
    first.make("trail 4C")
    assert "is thinking…" in first.status and "is thinking…" in third.status
    clock.tick()
    assert clock.started == 1 and len(host.state.since(start)) == 2
    assert first.state is third.state is host.state and third.cards


def test_someone_who_asks_the_coach_finds_the_game_as_it_has_gone_on():
    start = casino.position(["8H 2C", "KH 3D"], table="5D 3S")
    host, (first, second) = seated(start)
    first.click("Hint").make("trail 2C").click("And my last move?")
    second.make("trail KH")
    assert first.text("prompt") == "Why not this one?"
    assert first.click("Back to the game").state is host.state and first.cards


def test_every_seat_with_a_person_needs_a_display():
    host = Setup.of("casino", people=[0, 1]).host(AtOnce())
    with pytest.raises(ValueError, match="needs a display"):
        Table(host, {0: Display()})
