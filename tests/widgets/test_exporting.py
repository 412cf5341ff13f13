"""The button “Export as a page” of a replay."""

import base64
import re
from pathlib import Path

import pytest

from cardlab import records, widgets
from cardlab.cards import cards_named_in
from cardlab.cli import main
from tests.games import STEAL, TRICKS
from tests.pages.test_export import data_in
from tests.widgets.clicker import Clicker

EXPORT = "Export as a page"


def opened(text):
    return Clicker(widgets.replay(records.loads(text)))


def test_the_page_holds_unsaved_notes_and_is_both_kept_and_offered(tmp_path):
    table = opened(STEAL).click("Annotate").answer("Comment", "My own story").click(EXPORT)
    assert "The page is ready" in table.status
    page = tmp_path / "games" / "a-stolen-eight.html"
    (offered,) = re.findall('href="data:text/html;base64,(.*?)"', table.html("note"))
    assert base64.b64decode(offered) == page.read_bytes()
    assert data_in(page)["rounds"][0]["views"][0]["moments"][0]["text"] == "My own story"
    assert "Download" not in table.click("Next move").text("note")


def test_it_renews_the_page_of_the_command_and_keeps_one_that_was_edited(tmp_path):
    (path := tmp_path / "games" / "a.cards").parent.mkdir()
    path.write_text(STEAL, "utf-8")
    assert main(["export", str(path)]) == 0
    table = Clicker(widgets.replay(path)).click("Annotate").answer("Comment", "New").click(EXPORT)
    assert [each.name for each in path.parent.glob("*.html")] == ["a.html"]
    path.with_suffix(".html").write_text("Mine")
    assert "a-2.html" in table.click(EXPORT).text("note")
    assert path.with_suffix(".html").read_text() == "Mine"


def test_from_a_seat_it_asks_first_and_the_page_opens_from_that_seat(tmp_path):
    table = opened(STEAL).answer("Show", "As Budi").click(EXPORT)
    assert "can see everyone's cards" in table.status and not [*tmp_path.rglob("*.html")]
    table.click("Yes, export them")
    assert data_in(*tmp_path.rglob("*.html"))["viewer"] == 1


def test_it_refuses_what_check_refuses(tmp_path):
    table = opened(TRICKS.replace("winner: Ana", "winner: Budi")).click(EXPORT)
    assert re.search("cannot be exported After move 2: .*engine finds Ana", table.status)
    (tmp_path / "a.cards").write_text(STEAL.replace("trail 8♥\n", "trail 9♥\n"), "utf-8")
    assert "has mistakes" in Clicker(widgets.replay(tmp_path / "a.cards")).click(EXPORT).status
    assert not [*tmp_path.rglob("*.html")]


@pytest.mark.parametrize("name", ["one-hand-known", "two-tricks-remembered", "unknown-cards"])
def test_unknown_cards_stay_unknown_through_annotating_saving_and_exporting(name, tmp_path):
    text = (Path(__file__).parents[1] / "samples/typed-games" / f"{name}.cards").read_text("utf-8")
    table = opened(text).click("To the end", "Annotate").answer("Comment", "As I recall")
    assert not {"Change the position", "Question…"} & {*table.tools, *table.actions}
    table.click("Save…").answer("File name", "mine").click("Save", EXPORT)
    (game,) = records.load(saved := tmp_path / "games" / "mine.cards")
    assert [*game.comments.values()] == ["As I recall"]
    views = data_in(saved.with_suffix(".html"))["rounds"][0]["views"]
    words = [
        each[key] for view in views for each in view["moments"] for key in ("text", "description")
    ]
    assert len(views) == len(game.names) + 1
    for shown in (saved.read_text("utf-8"), " ".join(words)):
        assert {*cards_named_in(shown)} == {*records.loads(text)[0].end.known_cards}


def test_the_link_works_where_no_copy_can_be_kept(tmp_path):
    (tmp_path / "games").touch()
    note = opened(STEAL).click(EXPORT).text("note")
    assert "Download" in note and "Cannot write" in note
