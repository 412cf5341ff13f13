"""With no threads, long work runs in slices, and a press is answered between any two."""

import threading
from functools import partial
from types import SimpleNamespace

import pytest

from cardlab import bots, casino, hearts
from cardlab.language import _, speaking
from cardlab.learner.roster import Roster
from cardlab.table import scheduler
from cardlab.table.display import Display
from cardlab.table.exercises.practice import Practice
from cardlab.table.games.setup import Setup
from cardlab.table.scheduler import AtOnce
from cardlab.widgets.scheduler import KernelScheduler
from tests.blunders import before_the_queen
from tests.table.presser import Presser
from tests.widgets.kernel import hurry_the_expert

HEARTS = hearts.position(
    ["2D 9C 4S 8H KC", "KD 4C 3D QS 2H", "5D 5C 7D 2S 9H"], rules="plain", hearts_broken=True
)
CASINO = casino.position(
    ["4C 9H 5D", "KS 2D 7H"], table="JD 5S 2C", stock="3C 3D 6H 6S 8C 8D TC TH"
)
both_games = pytest.mark.parametrize(("start", "move"), [(HEARTS, "2D"), (CASINO, "trail 4C")])


class Browser(KernelScheduler):
    """A browser's scheduler on a loop that a test turns. Each step of work takes 10 ms."""

    has_threads = False

    def __init__(self, monkeypatch):
        self.now, self._calls = 0.0, []
        monkeypatch.setattr(scheduler, "time", SimpleNamespace(perf_counter=self._read_the_time))

    def call_later(self, seconds, work):
        self._calls.append(work)

    def turn(self, times=1):
        for _time in range(times):
            calls, self._calls = self._calls, []
            for call in calls:
                call()

    def run_until_idle(self):
        """Return how many turns that took."""
        turns = 0
        while self._calls:
            self.turn()
            turns += 1
        return turns

    def _read_the_time(self):
        self.now += 0.01
        return self.now


@pytest.fixture
def browser(monkeypatch):
    hurry_the_expert(monkeypatch)
    return Browser(monkeypatch)


def table_on(kind, start, **options):
    Setup.of(start, seed=1, **options).open(display := Display(Roster().current(), kind))
    return Presser(display)


def assert_no_more_work(browser):
    browser.turn()  # in which a slice finds that its work was dropped
    assert browser.run_until_idle() == 0


@both_games
@pytest.mark.parametrize("bot", [lambda: "expert", lambda: bots.named("expert", 1)])
def test_a_press_is_answered_while_the_expert_thinks(browser, start, move, bot):
    table = table_on(browser, start, bot=bot()).make(move)
    browser.turn()
    assert "Hide the tracker" in table.click("Tracker").tools
    assert table.state.previous is start and "is thinking" in str(table.screen)
    assert browser.run_until_idle() > 2
    unsliced = table_on(AtOnce(), start, bot=bot()).make(move)
    replies = table.state.since(start)
    assert (
        replies[1:] and replies == unsliced.display.activity.host.state.since(start)[: len(replies)]
    )


@both_games
def test_a_hint_and_a_comparison_are_the_same_in_slices(browser, start, move):
    sliced, whole = (table_on(each, start).click("Hint") for each in (browser, AtOnce()))
    browser.turn()
    assert sliced.text("note") != whole.text("note")
    assert browser.run_until_idle() > 2 and sliced.text("note") == whole.text("note")
    for table in sliced, whole:
        table.click("Why not this one?").choose(move[-2:])
        if start is CASINO:
            table.click("Trail")
    browser.run_until_idle()
    assert sliced.status == whole.status and "another move to compare" in whole.status


def test_a_review_is_the_same_in_slices_and_stops_when_it_is_left(browser):
    sliced, whole = (
        table_on(each, before_the_queen()).make("KS").play_the_round().click("Review")
        for each in (browser, AtOnce())
    )
    browser.turn(2)
    sliced.click("Back to the game")
    assert_no_more_work(browser)
    sliced.click("Review")
    assert browser.run_until_idle() > 10
    assert sliced.screen.form == whole.screen.form


@pytest.mark.parametrize(
    ("begin", "drop"),
    [
        (lambda table: table.click("Hint"), lambda table: table.click("Tracker")),
        (lambda table: table.click("Hint"), lambda table: table.display.close()),
        (lambda table: table.make("2D"), lambda table: table.click("Undo")),
        (lambda table: table.make("2D"), lambda table: table.display.close()),
    ],
)
def test_dropped_work_takes_no_more_steps(browser, begin, drop):
    table = begin(table_on(browser, HEARTS, bot="expert"))
    browser.turn()
    assert browser.now > 0
    drop(table)
    assert_no_more_work(browser)


def test_a_game_goes_on_if_another_of_its_screens_has_dropped_the_bots_thought(browser):
    table = table_on(browser, HEARTS, bot="expert").make("2D")
    table.display.pending.wait.cancel()
    browser.run_until_idle()
    assert len(table.state.since(HEARTS)) == 3 and not table.display.has_failed


def test_the_next_puzzle_is_found_in_slices_and_a_double_click_skips_only_one(browser):
    sliced, whole = (Practice(None, "casino/royal", "hard", "7b") for _each in range(2))
    sliced.open(display := Display(Roster().current(), browser))
    first, table = sliced.puzzle, Presser(display).click("Skip")
    browser.turn()
    assert sliced.puzzle is first and table.click("Skip")
    assert browser.run_until_idle() > 2
    whole.open(display := Display(Roster().current()))
    Presser(display).click("Skip")
    assert sliced.puzzle.record == whole.puzzle.record and "Puzzle 2" in table.text("about")


def test_each_job_keeps_its_language_and_lends_it_to_nobody(browser):
    def hints(inner):
        words = set()
        for language in None, inner:
            with speaking(language):
                for _step in range(10):
                    words.add((language, _("Hint")))
                    yield
        return words

    with speaking("id"):
        first = browser.start(partial(hints, "en"))
    second = browser.start(partial(hints, "id"))
    while not (first.done() and second.done()):
        browser.turn()
        assert _("Hint") == "Hint"
    assert first.result() == {(None, "Petunjuk"), ("en", "Hint")}
    assert second.result() == {(None, "Hint"), ("id", "Petunjuk")}


def test_an_error_in_a_later_slice_reaches_whoever_waits(browser):
    def failing():
        yield from [None] * 10
        raise KeyError("late")

    result = browser.start(failing)
    browser.run_until_idle()
    assert isinstance(result.exception(), KeyError)


def test_a_thread_too_stops_work_that_is_dropped():
    has_begun, has_ended = threading.Event(), threading.Event()

    def endless():
        try:
            while True:
                has_begun.set()
                yield
        finally:
            has_ended.set()

    result = KernelScheduler().start(endless)
    assert has_begun.wait(30) and result.cancel() and has_ended.wait(30)
