"""A position that is too large to prove is drawn again, wherever puzzles are drawn."""

from cardlab import coach, widgets
from cardlab.cards import write_cards
from cardlab.cli import main
from tests.widgets.clicker import Clicker

RULE = "hearts/cancellation"  # a dead trick drags its goal on through layer after layer


def test_a_sheet_comes_out(tmp_path):
    options = "--seed", "1000", "--names", "Ana", "-o", str(tmp_path)
    assert main(["worksheet", "--puzzles", RULE, *options]) == 0
    key, sheet = (path.read_text("utf-8") for path in sorted(tmp_path.glob("*.html")))
    assert sheet.count('class="task"') == key.count('class="entry"') == 8


def test_the_api_gives_a_puzzle():
    puzzle = coach.puzzle(RULE, "medium", 47)
    assert puzzle.check(puzzle.solution)


def test_the_practice_page_deals_a_puzzle():
    page = Clicker(widgets.practice(RULE, "medium", seed=42))
    assert page.solve(page.table.practice.puzzle.exercise).status.startswith("Right!")


def test_a_large_puzzle_that_release_1_0_0_made_is_still_the_same():
    """Its search comes within 200 positions of the limit."""
    puzzle = coach.puzzle(RULE, "medium", 82)
    assert write_cards(puzzle.start.hands[puzzle.seat]) == "TH AH 6S"
    assert puzzle.solution == ["TH"]
