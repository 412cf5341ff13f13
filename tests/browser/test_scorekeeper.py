"""The scorekeeper in a browser: on a phone of a live class, and in a notebook."""

import random
import time

from playwright.sync_api import expect

from cardlab import Match
from cardlab.language import number
from tests import deals
from tests.browser.axe import violations
from tests.browser.test_live import InChromium, fits, visit  # noqa: F401
from tests.browser.test_printing_the_screen import letters, printed_by
from tests.live.hosting import LiveHost
from tests.table.scorer import NAMES

# All at once, so that each tap but the first is made before the host has answered.
HURRY = "(ids) => ids.forEach((id) => document.querySelector(`[data-id='${id}']`).click())"
DELIBERATE = 0.35  # seconds between two taps that are no double tap


def whole_game():
    """Return the rounds of seven players up to 100, of which the second is a moon."""
    rng, match = random.Random(12), Match("hearts", 7, seed=1)
    while not match.winners:
        style = "moon" if len(match.rounds) == 1 else "fair"
        end = deals.hearts_round(rng, 7, match.rules, style).states[-1]
        if (end.score_lines()[0].title == "Moon") == (style == "moon"):
            match.reach(end.changed(totals=match.totals))
    return match


def keys_for(end):
    """Return the hearts until none are left to share, and then the queens and any choice."""
    hearts = [sum("♥" in card.label for card in pile) for pile in end.taken]
    asked = [count for seat, count in enumerate(hearts[:-1]) if any(hearts[seat:])]
    queens = [seat for seat, pile in enumerate(end.taken) for x in pile if x.label == "Q♠"]
    choice = [int(end.moon_on_others)] if end.score_lines()[0].title == "Moon" else []
    return [f"key {each}" for each in asked], [f"key {each}" for each in queens + choice]


def tap(phone, *ids):
    for id in ids:
        phone.tap(f"button[data-id='{id}']")
        if id.startswith("key"):  # the next key may lie in the same place
            time.sleep(DELIBERATE)
    return phone


def test_a_double_tap_answers_once_and_two_deliberate_taps_twice(visit, tmp_path):  # noqa: F811
    with LiveHost(tmp_path, "referee") as host:
        phone = InChromium(page := visit(host.class_address))
        tap(phone, "tool scores")
        page.get_by_label("Who plays?").fill(", ".join(NAMES[:7]))
        tap(phone, "start", "count").sees("How many hearts did Ana take?")
        touches = page.context.new_cdp_session(page)
        for key, gap, next_up in [(3, 0.12, "Budi"), (2, DELIBERATE, "Dewi")]:
            box = page.locator(f"[data-id='key {key}']").bounding_box()
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            start = time.time()
            for at in (start, start + gap):  # stamped, so that a busy machine keeps the gap
                time.sleep(max(0, at - time.time()))
                for kind, points in [("touchStart", [finger]), ("touchEnd", [])]:
                    touch = {"type": kind, "touchPoints": points, "timestamp": at}
                    touches.send("Input.dispatchTouchEvent", touch)
            time.sleep(DELIBERATE)
            phone.sees(f"How many hearts did {next_up} take?")
        counts = [page.inner_text(f"[data-id='answer hearts {x}']").split()[-1] for x in range(4)]
        assert counts == ["3", "2", "2", "?"]


def test_a_phone_keeps_a_whole_game_of_seven_across_a_restart(visit, tmp_path):  # noqa: F811
    match = whole_game()
    with LiveHost(tmp_path, "referee") as host:
        phone = InChromium(page := visit(host.class_address))
        tap(phone, "tool scores")
        page.get_by_label("Who plays?").fill(", ".join(NAMES[:7]))
        tap(phone, "start").sees("14 cards each, and 6 for the kitty")
        for at, end in enumerate(match.rounds, 1):
            hearts, others = keys_for(end)
            next_round = time.monotonic() + 1  # the host takes ten presses a second
            tap(phone.sees(f"Round {at}: "), "count").sees("How many hearts did Ana take?")
            if at == 1:
                tap(phone, "key 20", "key 7").sees("27 hearts: there are 26.")
                tap(phone, "cancel", "count", *hearts)
                assert fits(page) and violations(page, "main") == []
                assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
            elif at == 4:
                tap(phone, *hearts[:2])
                host.kill()
                phone.sees("Connecting…")
                host.start()
                expect(page.locator(".trouble")).to_be_empty()
                tap(phone.sees("How many hearts did Citra take?"), *hearts[2:])
                phone.reload()
            else:
                page.evaluate(HURRY, hearts)
            tap(phone.sees("Who took a Q♠?"), *others)
            time.sleep(max(0, next_round - time.monotonic()))

        phone.sees(f"{NAMES[match.winners[0]]} won the game!")
        rows = page.locator(".cardlab-scores-grid tbody tr").evaluate_all(
            "(rows) => rows.map((row) => [...row.querySelectorAll('td')].map((x) => x.innerText))"
        )
        expected = [*(end.points for end in match.rounds), match.totals]
        assert [[*map(str.strip, row)] for row in rows] == [[*map(number, x)] for x in expected]
        assert fits(page) and violations(page, "main") == []

        page.emulate_media(color_scheme="dark")
        (printed,) = printed_by(page, lambda: tap(phone, "print"))
        assert letters("Total" + "".join(map(number, match.totals))) in printed
        assert "shotthemoon" in printed and "Print" not in printed and "Referee" not in printed
        assert host.errors.read_text() == ""


def test_a_notebook_keeps_and_prints_a_game_of_partners(lab, page):
    page.goto(lab.url("scorekeeper.ipynb"))
    form = page.locator(".cardlab-scores")

    def click(label):
        form.get_by_role("button", name=label, exact=True).first.click(timeout=60_000)

    click("Casino")
    expect(form.get_by_text("Who plays?")).to_be_visible()
    form.get_by_label("Who plays?").fill("Ana, Budi, Citra, Dewi")
    form.get_by_label("partners").select_option(label="Yes")
    expect(form).to_contain_text("Ana and Citra play against Budi and Dewi.")
    click("Start the sheet")
    click("Count round 1")
    for question, label in [
        ("cards did Ana and Citra", "26"),
        ("spades", "8"),
        ("aces", "1"),
        ("10♦", "Budi and Dewi"),
        ("2♠", "Ana and Citra"),
        ("sweeps", "Nobody has any"),
        ("last", "Ana and Citra"),
    ]:
        expect(form.locator(".cardlab-scores-question")).to_contain_text(question)
        click(label)
    expect(form).to_contain_text("Most cards is tied, so nobody scores it.")
    assert violations(page, ".cardlab-scores") == []
    (printed,) = printed_by(page, lambda: click("Print"))
    assert "AnaandCitraBudiandDewi" in printed and "Total45" in printed
    assert "Print" not in printed and "Kernel" not in printed
