"""A record with unknown cards is replayed like any other, and they stay face down."""

from pathlib import Path

from cardlab import records
from cardlab.cards import labels
from cardlab.course.slides import steps_of
from cardlab.records.tree import Moment
from cardlab.table.slides.walkthrough import Walkthrough
from tests.records.test_unknown_cards import DEAD, FOUR, SIX, TWO, read
from tests.table import presser

ONE_HAND = f"{FOUR}Hand 1: KS 2S 5D\nTurn: Budi\nQS 3S 4S KS"


def replay(text):
    return presser.replay(read(text)).unfold("More")


def faces(table):
    return labels(sorted(piece.card for piece in table.scene.pieces if piece.card))


def test_all_hands_show_only_what_the_record_shows():
    table = replay(ONE_HAND)
    assert faces(table) == "5♦ 2♠ 3♠ 4♠ Q♠ K♠"
    assert sum(piece.is_card and not piece.card for piece in table.scene.pieces) == 6
    assert faces(table.press("viewer", "0")) == "5♦ 2♠ K♠"


def test_neither_a_dealer_nor_the_size_of_a_hand_or_the_stock_is_made_up():
    for text in (f"{SIX}{DEAD}", f"{TWO}Table: 5D\nAna: trail 3S"):
        words = replay(text).text("description")
        assert "an unknown number of cards in hand" in words
        assert "dealer" not in words and "to deal" not in words


def test_a_hint_is_for_the_known_hand_and_says_what_it_lacks():
    table = replay(ONE_HAND).click("Hint")
    assert "does not show the whole hand" in table.text("note")
    table.click(*["Next move"] * 3, "Hint")
    assert "Play the 2♠" in table.text("note") and "as still out" in table.text("note")


def test_what_if_says_that_it_deals_at_random_and_keeps_no_such_card():
    table = replay(ONE_HAND).click(*["Next move"] * 3, "What if?")
    assert "The unknown cards are dealt at random." in table.screen.prompt
    table.make("2S").go_on()
    assert len(table.state.since(table.display.activity.start)) > 1  # the bots have played on
    (record,) = table.click("Keep as a side line").display.activity.study.records()
    played = [each.state.move for each in Moment.of(record).walk()][1:]
    assert labels(played) == "Q♠ 3♠ 4♠ K♠ 2♠"
    assert "Hand 2: x x x\n" in records.dumps(record)


def test_the_end_of_a_round_that_cannot_be_scored_says_so():
    table = replay(f"{SIX}Totals before: 99, 0, 0, 0, 0, 0\nLast trick: yes\n{DEAD}")
    assert "does not show enough cards to score" in table.click("To the end").status
    assert "does not show enough cards" in table.click("Score sheet").text("sheet")
    assert "Every move was forced" in table.click("Review").text("findings")


def test_the_projector_shows_no_more_than_the_record():
    steps = steps_of([read(ONE_HAND)])
    table, shown = presser.opened(lambda display: Walkthrough(display, steps, None)), set()
    for number in range(1, len(steps) + 1):
        shown |= {*faces(table.press("slider", number)).split()}
    assert shown == {"5♦", "2♠", "3♠", "4♠", "Q♠", "K♠"}


def test_a_few_remembered_turns_can_be_reviewed():
    path = Path(__file__).parents[1] / "samples/typed-games/unknown-cards.cards"
    table = replay(path.read_text("utf-8"))
    assert "Review" not in table.actions
    assert "The coach found" in table.click("To the end", "Review").text("findings")
