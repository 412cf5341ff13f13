"""The scorekeeper and the referee on a phone of a live class."""

import json
import random
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from cardlab.classroom.live import referee_trail, room, visitors
from cardlab.classroom.live.kept import now
from tests.live.reader import parts_of

SAMPLE = Path(__file__).parents[1] / "samples" / "live-class-1-real-cards.sql"
TOOLS = ["tool scores", "tool referee hearts", "tool referee casino"]


def tools_on(phone):
    return [each for each in phone.controls if each.startswith("tool ")]


def with_a_round(phone, names="Ana, Budi, Citra"):
    phone.press("tool scores").type("names", names).press("start", "count")
    return phone.press("key 4", "key 4", "key 0")


def tap(phone, cards):
    for card in cards.split():
        (pad,) = [each for each in parts_of(phone.screen) if each["id"] == "pad"]
        phone.press(next(each["id"] for each in pad["parts"] if each["label"] == card))
    return phone


def later(monkeypatch, **time):
    for module in room, visitors:
        monkeypatch.setattr(module, "now", lambda: now() + timedelta(**time))


@pytest.mark.parametrize("material", ["", "referee", "scores", "hearts/standard", "casino/royal"])
def test_each_tool_is_one_tap_from_the_first_page_with_no_name(start, material):
    live = start(material)
    phone = live.browser("a")
    assert tools_on(phone) == TOOLS
    assert ("name" in phone.controls) == (material not in ("referee", "scores"))
    assert "Who plays?" in phone.press("tool scores").text
    assert "Q♠" in phone.press("tool none", "tool referee hearts").text
    assert ("Royal" in phone.press("tool none", "tool referee casino").text) == (
        "royal" in material
    )
    assert len(live.room.members) == 0


def test_a_class_with_questions_has_no_tools(start):
    live = start()
    (member,), stranger = live.join("Ana"), live.browser("b").press("tool referee hearts")
    member.press("tool referee hearts")
    live.room.switch("own-pace")
    live.settle()
    assert tools_on(member) == tools_on(stranger) == [] and "undo" not in stranger.controls
    live.room.present("plan-hearts")
    live.settle()
    assert tools_on(member) == tools_on(stranger) == [] and "name" in stranger.controls
    assert not stranger.tries("tool referee hearts") and not stranger.tries("clear")


def test_a_learner_is_called_to_the_table_and_a_pause_covers_a_tool(start):
    live = start("hearts/standard")
    (member,), stranger = live.join("Ana"), with_a_round(live.browser("b"))
    member.press("tool scores")
    live.room.seat_the_class()
    live.settle()
    assert member.hand and "count" in stranger.controls
    live.room.pause(True)
    live.settle()
    assert "Paused" in stranger.text and "count" not in stranger.controls


def test_a_phone_comes_back_to_its_tool_its_trick_and_its_sheet(start):
    live = start("referee")
    scorer = with_a_round(live.browser("a")).press("count", "key 7")
    judge = tap(live.browser("b").press("tool referee hearts", "language id"), "A♦ K♦ A♦ 2♣")
    typist = live.browser("c").press("tool scores").type("names", "Ana, Bu")
    seen = [each.screen["form"] for each in (scorer, judge, typist)]
    for cookie in "abc":
        live.leave(cookie)
    assert [live.browser(cookie).screen["form"] for cookie in "abc"] == seen
    live = start("referee")
    assert [live.browser(cookie).screen["form"] for cookie in "ab"] == seen[:2]
    assert tools_on(live.browser("d")) == TOOLS


def test_an_evening_at_the_referee_leaves_a_short_trail(start):
    live = start("referee")
    judge = live.browser("a").press("tool referee hearts")
    for _dispute in range(5):
        tap(judge, "A♦ K♦ 3♦").press("undo", "choose-rules", "back", "clear")
    tap(judge, "5♣ 6♣").press("clear", "undo", "game casino", "game hearts")
    assert len(live.room.visitors.at("a").kept.trail) == 2
    assert start("referee").browser("a").screen["form"] == judge.screen["form"]


def test_a_trail_has_a_limit(start, monkeypatch):
    monkeypatch.setattr(referee_trail, "LARGEST_TRAIL", 60)
    live = start("referee")
    judge = live.browser("a").press("tool referee hearts")
    for card in ("2♦", "3♦", "4♦", "5♦", "6♦", "7♦"):
        tap(judge, card)
        kept = live.room.visitors.at("a").kept
        assert len(json.dumps(kept.trail)) <= 60
    assert start("referee").browser("a").text.count("7♦") == 1  # on the pad alone: it starts anew


def test_the_referee_goes_by_the_rules_on_the_sheet_and_keeps_its_trick(start):
    phone = with_a_round(start("referee").browser("a")).press("tool referee")
    assert "Plain" in phone.text
    trick = tap(phone, "A♦ K♦").screen["form"]
    assert phone.press("tool scores", "tool referee").screen["form"] == trick


def test_a_sheet_outlasts_a_new_class_and_days_of_quiet(start, monkeypatch):
    live = start()
    sheet, code = with_a_round(live.browser("a")).text, live.room.kept.code
    live.room.begin_anew()
    assert live.browser("a").text == sheet and live.room.kept.code != code
    code = start("referee").room.kept.code
    later(monkeypatch, days=90)
    live = start("referee")
    assert live.browser("a").text == sheet and live.room.kept.code == code


def test_what_strangers_can_store_is_limited(start, monkeypatch):
    monkeypatch.setattr(visitors, "MOST_VISITORS", 2)
    monkeypatch.setattr(visitors, "MOST_SHEETS", 2)
    live = start("referee")
    scorer = with_a_round(live.browser("a")).press("new", "start", "new")
    assert "A phone keeps 2 sheets" in scorer.text
    assert "1 round" not in scorer.press("start", "sheets").text
    scorer.press("cancel", "count", "key 13", "key 1")
    live.browser("b").press("tool scores")
    assert "The room is full" in live.browser("c").press("tool scores").text
    later(monkeypatch, hours=2)
    assert "Who plays?" in live.browser("c").press("tool scores").text
    live = start("referee")
    assert "Round 2" in live.browser("a").text and tools_on(live.browser("b")) == TOOLS
    assert len(live.browser("a").press("sheets").screen["form"]["parts"]) == 3
    live.room.lock(True)
    assert "locked" in live.browser("d").press("tool scores").text


@pytest.mark.parametrize("tool", TOOLS)
def test_after_any_taps_a_new_host_shows_the_same(start, tool):
    rng, phone = random.Random(tool), start("referee").browser("a").press(tool)
    if "names" in phone.controls:
        phone.type("names", "Ana, Budi, Citra").press("start")
    compared = 0
    for _restart in range(5):
        for _tap in range(20):
            form = {**phone.screen, "frame": []}
            buttons = [
                x for x in parts_of(form) if x["kind"] == "button" and "is_disabled" not in x
            ]
            offered = [x["id"] for x in buttons if x["id"] != "print"]
            rare = [each for each in offered if not each.startswith(("key ", "card "))]
            phone.press(rng.choice(rare if rng.random() < 0.4 else offered))
        seen, phone = what_is_kept(phone), start("referee").browser("a")
        if seen:
            assert what_is_kept(phone) == seen
            compared += 1
    assert compared


def what_is_kept(phone):
    """A question that was tapped, a refusal and a page that lies over the tool are not."""
    parts = {each["id"]: each for each in parts_of(phone.screen)}
    kept = [parts[id] for id in ("pad", "games", "answers", "paper") if id in parts]
    rows = [each for each in parts.values() if {"laid-out", "told"} & {*each["styles"]}]
    shown = parts_of({"frame": kept + rows}) if kept else []
    return [each.get("label") or each.get("html") for each in shown]


def test_the_sample_opens_with_its_trick_and_its_sheet(start, tmp_path):
    (tmp_path / "live").mkdir()
    with closing(sqlite3.connect(tmp_path / "live" / "hand-ins.sqlite")) as database:
        database.executescript(SAMPLE.read_text("utf-8"))
    phone = start("referee").browser("a").press("language en")
    assert "Plain" in phone.text and "A♦ is winning" in phone.text
    assert "Total85" in phone.press("tool scores").text and "Round 2: Ana deals" in phone.text
