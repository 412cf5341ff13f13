"""Each `start` after the first kills the room before it."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest

from cardlab.classroom.live import room
from cardlab.classroom.live.kept import now
from cardlab.language import speaking
from cardlab.storage.folders import home
from tests.live.classroom import Classroom

SAMPLE = Path(__file__).parents[1] / "samples" / "live-class-1.sql"


def what_is_seen(browser):
    return browser.text, browser.screen.get("pieces"), browser.screen.get("spots"), browser.controls


def hours_later(monkeypatch, hours):
    monkeypatch.setattr(room, "now", lambda: now() + timedelta(hours=hours))


def test_after_any_press_of_a_class_a_new_host_shows_everyone_the_same(start):
    names = "Ana", "Budi", "Citra"
    presses = [
        ("projector", "slider", 6),
        ("Ana", 0),
        ("Ana", "check"),
        ("Budi", 1),
        ("Budi", 2),
        *[("projector", "next")] * 3,
        ("projector", "slider", 14),
        ("Ana", 0),
        ("Ana", "check"),
        ("Ana", "hint"),
        ("Budi", 3),
        ("Budi", "check"),
        ("Budi", "next-task"),
        ("desk", "rules", "casino/standard"),
        ("desk", "seats", "3"),
        ("projector", "slider", 16),
        ("mover", 0),
        ("mover", "move"),
        ("projector", "pause"),
    ]
    live = start("plan-hearts")
    browsers = dict(zip(names, live.join(*names), strict=True))
    for who, control, *value in presses:
        browsers |= {"projector": live.projector, "desk": live.desk}
        if who == "mover":
            who = next(name for name in names if browsers[name].screen["spots"])
        browser = browsers[who]
        if control == "move":
            control = browser.screen["actions"][0]["id"]
        control = browser.screen["spots"][control][0] if isinstance(control, int) else control
        assert browser.tries(control, *value), control
        before = [what_is_seen(browsers[name]) for name in (*names, "projector")]
        live = start("plan-hearts")
        browsers = {name: live.browser(name) for name in names}
        live.settle()
        assert [*map(what_is_seen, [*browsers.values(), live.projector])] == before, control
    attempts = {name: [x.attempts for x in work.values()] for name, work in live.report().items()}
    assert attempts == {"Ana": [1, 1], "Budi": [1], "Citra": []}


def test_a_pass_that_waits_for_the_others_is_kept(start):
    live = start("hearts")
    ana, budi = live.join("Ana", "Budi")
    live.projector.press("tables")
    given = ana.hand[:3]
    ana.tap(" ".join(given)).click("Pass")
    ticket = budi.tap(" ".join(budi.hand[:2])).screen["ticket"]
    live = start("hearts")
    budi = live.browser("Budi")
    assert "Choose 1 more" in budi.text and not budi.tries(budi.spot(budi.hand[2]), ticket=ticket)
    budi.tap(budi.hand[2]).click("Pass")
    live.wait()
    assert {*given} <= {*budi.hand} and "received" in budi.text


def test_a_finished_round_is_saved_once(start, tmp_path):
    live = start("casino")
    live.desk.type("length", "False")
    phones = live.join("Ana", "Budi")
    live.projector.press("tables")
    live.play_the_round(phones)
    phones[0].click("Score sheet", "Play again")
    (path,) = (tmp_path / "games").iterdir()
    path.write_text(path.read_text() + "# A note of mine.\n")
    budi = start("casino").browser("Budi").click("Score sheet", "Play again")
    assert len(budi.hand) == 4 and [*(tmp_path / "games").iterdir()] == [path]


def test_other_material_keeps_the_learners_and_none_keeps_the_material(start):
    live = start("plan-hearts")
    live.join("Ana")
    live.go_to(3)
    assert "A trick" in start().browser("Ana").text
    live = start("plan-casino")
    assert "You are in" in live.browser("Ana").text and "Casino" in live.projector.text


def test_hours_later_a_class_begins_anew_with_every_answer_in_its_report(
    start, monkeypatch, tmp_path
):
    live = start("plan-hearts")
    (ana,) = live.join("Ana")
    live.go_to(4)
    code = live.room.kept.code
    assert ana.station.press(ana.screen["ticket"], ana.spot("AD"))
    hours_later(monkeypatch, 4)
    live = start("plan-hearts")
    assert len(live.room.members) == 0 and live.room.kept.code != code
    assert live.report()["Ana"]["first-trick"].solved


def test_days_later_friends_go_on_with_their_game(start, monkeypatch):
    live = start("casino")
    phones = live.join("Ana", "Budi")
    live.projector.press("tables")
    live.play(phones, lambda: len(phones[0].hand) == 3)
    hours_later(monkeypatch, 100)
    assert start("casino").browser("Ana").hand == phones[0].hand


def test_the_teachers_language_may_change_at_a_restart(start):
    live = start("plan-hearts")
    (ana,) = live.join("Ana")
    live.go_to(4)
    ana.tap("TD")
    with speaking("id"):
        live = start("plan-hearts")
    assert "1 dari 1" in live.projector.text and "Your answer: 10♦" in live.browser("Ana").text


def test_one_class_has_one_host(start):
    start("casino")
    with pytest.raises(ValueError, match="live already"):
        Classroom("casino", "hand-ins")
    Classroom("casino", "7B").room.close()


def stored(script):
    (path := home() / "live" / "hand-ins.sqlite").parent.mkdir()
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path


def test_a_class_in_format_1_goes_on(start, monkeypatch):
    stored(SAMPLE.read_text("utf-8"))
    monkeypatch.setattr(room, "STALE_AFTER", timedelta.max)
    live = start("plan-hearts")
    ana, budi = live.browser("Ana"), live.browser("Budi")
    assert "Waiting for Budi" in ana.text and "Pilih 2 lagi" in budi.text
    work = live.report()
    assert work["Ana"]["first-trick"].solved and work["Budi"]["first-trick"].first.answer == "TD"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('{"format": 1, "code"', '{"format": 2, "code"', "newer cardlab"),
        ('"step": 15', '"step": "x"', "is damaged"),
        ('"members": [1, 2', '"members": [1, 9', "is damaged"),
        ('"rounds": [[]]', '"rounds": [["QS"]]', "is damaged"),
        (None, None, "is damaged"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(start, old, new, words):
    sample = SAMPLE.read_text("utf-8")
    assert old is None or old in sample
    path = stored(sample.replace(old, new) if old else "")
    if not old:
        path.write_bytes(b"no database" * 100)
    with pytest.raises(ValueError, match=words) as refusal:
        start("plan-hearts")
    assert str(path) in str(refusal.value) and (new or "no database").encode() in path.read_bytes()


def test_a_disk_that_takes_nothing_is_told_and_the_class_goes_on(start, tmp_path):
    live = start("plan-hearts")
    (tmp_path / "hand-ins").write_text("in the way")
    live.room._rows._database.execute("PRAGMA query_only = 1")
    (ana,) = live.join("Ana")
    live.room.write_hand_ins()
    live.settle()
    assert "You are in" in ana.text
    assert "not being saved" in live.projector.text and "Cannot write" in live.desk.text
    (tmp_path / "hand-ins").unlink()
    live.room._rows._database.execute("PRAGMA query_only = 0")
    live.room.write_hand_ins()
    live.settle()
    assert live.room.problems == [] and "You are in" in start("plan-hearts").browser("Ana").text
