"""A game outlasts its kernel, and a click that fails."""

import json
import shutil
from pathlib import Path

import pytest

from cardlab import bots, casino, widgets
from cardlab.learner.roster import Roster
from tests.widgets.clicker import Clicker, descendants
from tests.widgets.kernel import Kernel

SAMPLES = Path(__file__).parents[1] / "samples" / "unfinished-1"
BACK = "Here is your unfinished game"
CALLS = {
    "hearts": lambda: widgets.play("hearts"),
    "casino": lambda: widgets.play("casino"),
    "house rules": lambda: widgets.play("casino", 4, rules=casino.Rules(partners=True, target=11)),
    "guided": lambda: widgets.exercise("casino-first-round"),
}


def restarted(call):
    return Clicker(call())


def after_turns(table, turns):
    for _turn in range(turns):
        table.play_a_turn()
    return table.go_on()


def moves(table):
    return [str(state.move) for state in table.state.since()]


@pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)
def test_a_game_goes_on_in_a_new_kernel_and_can_still_be_taken_back(call):
    before = after_turns(Clicker(call()), 5)
    table = restarted(call)
    assert BACK in table.text("note")
    assert (table.state.hands, moves(table)) == (before.state.hands, moves(before))
    assert moves(table.click("Undo")) == moves(before.click("Undo"))
    assert BACK not in after_turns(table, 2).text("note")
    assert moves(restarted(call)) == moves(table)


def test_earlier_rounds_and_a_new_set_up_are_kept_too():
    before = Clicker(widgets.play("casino")).click("New game…", "More options")
    before.answer("Start from", "Royal").click("Deal").play_the_round().click("Next round")
    table = restarted(CALLS["casino"])
    assert table.state.rules == casino.Rules.named("royal")
    assert (table.text("prompt"), table.state.hands) == (before.text("prompt"), before.state.hands)
    assert table.text("note").replace(f"{BACK}, as you left it.", "") == before.text("note")


def test_friends_at_one_screen_come_back_to_a_curtain():
    def call():
        return widgets.play("casino", 2, people=[0, 1], names=["Ana", "Budi"])

    before = after_turns(Clicker(call()), 2)
    table = restarted(call)
    assert table.actions == before.actions and table.actions[0].startswith("I am ")
    assert moves(table) == moves(before) and not table.with_class("cardlab-card")


def one_round():
    """With a seed, since a round that ends level would not end the game."""
    return widgets.play("casino", seed=1, rules=casino.Rules(target=1))


@pytest.mark.parametrize("call", [CALLS["guided"], one_round])
def test_a_game_that_is_over_is_forgotten(tmp_path, call):
    table = after_turns(Clicker(call()), 1)
    assert len([*tmp_path.glob("unfinished/*")]) == 1
    table.play_the_round()
    assert not [*tmp_path.glob("unfinished/*")]


def test_another_call_and_another_learner_get_a_new_game():
    after_turns(Clicker(widgets.play("casino")), 2)
    assert BACK not in restarted(lambda: widgets.play("casino", 3)).text("note")
    assert BACK in restarted(CALLS["casino"]).text("note")
    Roster().begin_afresh()
    assert BACK not in restarted(CALLS["casino"]).text("note")


def test_a_game_with_a_users_own_bot_is_not_stored(tmp_path):
    after_turns(Clicker(widgets.play("casino", bot=bots.named("random"))), 2)
    assert not (tmp_path / "unfinished").exists()


def test_the_stored_samples_open(tmp_path):
    shutil.copytree(SAMPLES, tmp_path / "unfinished")
    game, guided = Clicker(widgets.play("casino")), Clicker(CALLS["guided"]())
    assert game.text("prompt") == "Round 2 of a game to 21" and len(moves(game)) > 2
    assert BACK in game.text("note") and BACK in guided.text("note")


@pytest.mark.parametrize(
    "change",
    [{"rounds": [["trail ZZ"]]}, {"rounds": [[], []]}, {"bots": [None, 7]}, {"rules": {"x": 1}}],
)
def test_a_damaged_game_is_set_aside_and_named(tmp_path, change):
    after_turns(Clicker(widgets.play("casino")), 1)
    (path,) = tmp_path.glob("unfinished/*")
    path.write_text(text := json.dumps(json.loads(path.read_text()) | change))
    aside = path.with_stem(f"{path.stem}-damaged-1")
    assert aside.name in restarted(CALLS["casino"]).text("note")
    assert aside.read_text() == text


def test_a_game_from_a_newer_cardlab_is_left_alone(tmp_path):
    after_turns(Clicker(widgets.play("casino")), 1)
    (path,) = tmp_path.glob("unfinished/*")
    path.write_text('{"format": 2}')
    assert "from a newer cardlab" in after_turns(restarted(CALLS["casino"]), 2).text("note")
    assert path.read_text() == '{"format": 2}'


def test_a_folder_that_cannot_be_written_is_told_and_play_goes_on(tmp_path):
    (tmp_path / "unfinished").touch()
    assert "ends when cardlab stops" in after_turns(Clicker(CALLS["casino"]()), 3).text("note")


@pytest.mark.parametrize(
    "broken",
    [
        "cardlab.bots.named",  # before the state changes
        "cardlab.table.controller.Screen",  # after it has
        "cardlab.table.rounds.round.rule_changes",
        "cardlab.draw.motion.between",  # while painting
    ],
)
def test_a_move_that_fails_halfway_leaves_the_game_as_it_was(monkeypatch, caplog, broken):
    kernel, table = Kernel(monkeypatch), Clicker(widgets.play("casino", seed=1))
    kernel.watch(descendants(table.table))
    before, words = table.state, table.choose(str(table.state.hands[0][0])).text("description")
    with monkeypatch.context() as patch:
        patch.setattr(broken, None)
        table.click("Trail")
    assert table.status == "Something went wrong in cardlab. Try that again." and caplog.records
    assert table.state is before and table.text("description") == words
    table.click("Trail").click("Skip the animation")
    assert len(table.state.since(before)) == 2


def test_a_failure_behind_a_form_is_shown_until_the_next_click(monkeypatch):
    def alerts():
        return [each for each in descendants(table.table) if "went wrong" in repr(each.get_state())]

    table = Clicker(widgets.play("casino", seed=1)).click("New game…", "More options")
    with monkeypatch.context() as patch:
        patch.setattr("cardlab.table.rounds.host.Match", None)
        table.click("Deal")
    assert len(alerts()) == 1
    table.click("Deal")
    assert not alerts() and not table.with_class("cardlab-form")
