"""Bots that take their time, at a table with an event loop as a kernel has."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardlab import casino, hearts, widgets
from cardlab.widgets.scheduler import KernelScheduler
from tests.widgets.clicker import Clicker


class Patient:
    """Makes its first legal move, each time that it is let."""

    def __init__(self, moves=0):
        self.turns = threading.Semaphore(moves)

    def choose(self, view):
        assert self.turns.acquire(timeout=60)
        return next(iter(view.legal_moves()))


@pytest.fixture
def in_kernel(monkeypatch):
    monkeypatch.setattr(KernelScheduler, "has_background", True)

    def run(story):  # in a thread, as the browser tests leave a loop in this one
        with ThreadPoolExecutor(1) as pool:
            pool.submit(asyncio.run, asyncio.wait_for(story(), 60)).result()

    return run


async def until(is_so):
    while not is_so():
        await asyncio.sleep(0.005)


CASINO = casino.position(["4C 9H", "KS 2D", "QS 3D"], table="JD")
TRICKS = hearts.position(["2D 3C", "KD 4C", "3D 5C"], rules="plain")


def test_clicks_are_answered_while_a_bot_thinks_and_all_moves_are_told(in_kernel):
    async def story():
        table = Clicker(widgets.play(CASINO, bot=(bot := Patient()))).make("trail 4C")
        assert "Ana is thinking…" in table.status
        assert "Hide the hands" in table.click("Show all hands").tools
        bot.turns.release(2)
        await until(lambda: table.state.turn == 0)
        assert "Ana trailed the 2♦" in table.status
        assert "Budi trailed the 3♦" in table.status

    in_kernel(story)


def test_a_move_that_comes_after_an_undo_is_dropped(in_kernel):
    async def story():
        table = Clicker(widgets.play(CASINO, bot=(bot := Patient()))).make("trail 4C")
        table.click("Undo").make("trail 9H")
        bot.turns.release(3)
        await until(lambda: table.state.turn == 0)
        assert list(map(str, table.state.table)) == ["JD", "9H", "2D", "3D"]

    in_kernel(story)


def test_a_finished_trick_waits_to_be_seen_before_its_winner_leads(in_kernel):
    async def story():
        table = Clicker(widgets.play(TRICKS, bot=["expert", Patient(9)])).make("2D")
        await until(lambda: "Next trick" in table.actions)
        await asyncio.sleep(0.1)
        assert (table.state.turn, table.state.trick) == (1, ())
        table.click("Next trick")
        await until(lambda: table.state.turn == 0)
        assert list(map(str, table.state.trick)) == ["4C", "5C"]

    in_kernel(story)


def test_the_screen_is_not_handed_to_a_bot(in_kernel):
    async def story():
        table = Clicker(widgets.play(CASINO, people=[0, 2], bot=Patient(9)))
        table.click(table.actions[0]).make("trail 4C")
        assert "Ana is thinking…" in table.status
        await until(lambda: table.actions == ["I am Player 3"])
        assert not table.with_class("cardlab-card")

    in_kernel(story)


class Broken:
    def choose(self, view):
        return view.hand[99]


class Cheat:
    def choose(self, view):
        return "KS takes JD"


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (Broken(), "“IndexError: tuple index out of range” in this line: return view.hand[99]"),
        (Cheat(), "Your bot chose “KS takes JD”, and was told: The K♠ has no value."),
    ],
)
def test_a_users_bot_that_fails_is_explained_and_the_game_goes_on(in_kernel, bot, words):
    async def story():
        table = Clicker(widgets.play(CASINO, bot=[bot, "club"])).make("trail 4C")
        await until(lambda: "Ana could not move" in table.status)
        assert words in table.status
        assert table.click("Let the beginner bot move").state.turn == 0

    in_kernel(story)


def test_a_users_bot_keeps_its_seat_in_a_new_game():
    table = Clicker(widgets.play("casino", 2, seed=1, bot=Patient(99))).click(
        "New game…", "More options"
    )
    assert table.field("Who plays seat 2").label == "Your own bot"
    assert table.answer("Who plays seat 2", "Club").click("Deal").state.turn == 0


@pytest.mark.parametrize(
    ("bot", "words"), [(["club"], "bot must list 2"), (Patient, r"Patient\(\)"), (3, "not 3")]
)
def test_what_is_no_bot_is_refused(bot, words):
    with pytest.raises(ValueError, match=words):
        widgets.play(CASINO, bot=bot)
