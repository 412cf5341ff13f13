"""Each file in `samples/typed-games` stands for a way in which people type a game."""

import re
from fractions import Fraction

import pytest

from cardlab import records
from cardlab.cards import cards_named_in, face_up, read_cards
from cardlab.cli import main
from cardlab.course.checking import check_file
from cardlab.hearts.engine.state import Phase
from cardlab.records.files import checked_text
from tests.records.test_samples import MANUAL, SAMPLES
from tests.table import presser

FOLDER = SAMPLES / "typed-games"


def read(path):
    (record,) = check_file(path).whole()
    return record


def saved(record, language="en"):
    return records.loads(checked_text(record, language))[0]


def has_the_first_hand(path):
    assert read(path).start.hands[0] == read_cards("2C KS AS")


def is_the_round_of_the_manual(path):
    (stolen,) = records.loads(re.findall("```cards\n(.*?)```", MANUAL, re.DOTALL)[0])
    record = read(path)
    assert (record.start, record.moves, record.names) == (stolen.start, stolen.moves, stolen.names)
    assert record.end.points == (0, 5) and main(["check", str(path)]) == 0


def keeps_its_details(path):
    for record in (read(path), saved(read(path)), saved(read(path), "id")):
        assert (record.event, record.date, record.annotator) == ("Club night", "2026-03-02", "Eko")
    shown = presser.replay(path).screen.status.details
    assert all(text in shown for text in ("Club night", "2026-03-02", "Eko"))


def ends_with(move):
    def check(path):
        assert read(path).end.move == read(path).end.previous.play(move).move

    return check


def has_forty_in_the_stock(path):
    stock = read(path).start.stock
    assert len(stock) == 40 and stock[20:22] == read_cards("AS AH")


def has_hearts_at_a_half(path):
    assert read(path).start.rules.heart_points == Fraction(1, 2)


def is_not_exported(path):
    assert main(["check", str(path)]) == main(["export", str(path), "-o", "game.html"]) == 1
    assert "stated answer is 7" in check_file(path).errors[0].cause


def says_that_a_trick_starts_with_its_leader(path):
    (error,) = check_file(path).errors
    assert "a trick is written from its leader" in error.cause


def blames_the_wrong_king(path):
    (error,) = check_file(path).errors
    assert error.line == 8 and "K♦" in error.cause
    assert {*cards_named_in(error.cause)} <= {*cards_named_in(error.source)}


def opens_on_the_pass(path):
    start = read(path).start
    hands = start.view().hands
    assert start.phase is Phase.PASS and [len(hand) for hand in hands] == [13] * 4
    assert [len(face_up(hand)) for hand in hands] == [13, 0, 0, 0]


def leaves_the_second_trick_dead(path):
    record = read(path)
    assert record.names[record.states[6].turn] == "Dewi"
    assert record.end.dead == read_cards("9D KD KD 9D QS 4H") and not record.end.is_over
    assert [len(pile) for pile in record.end.taken] == [0, 0, 0, 6, 0, 0]


def keeps_three_cards_face_down(path):
    for record in (read(path), saved(read(path)), saved(read(path), "id")):
        assert len(record.moves) == 2 and record.end.view().hands[1] == (None,) * 3


RESULTS = {
    "tricks-by-seat": says_that_a_trick_starts_with_its_leader,
    "one-wrong-suit": blames_the_wrong_king,
    "one-hand-known": opens_on_the_pass,
    "two-tricks-remembered": leaves_the_second_trick_dead,
    "unknown-cards": keeps_three_cards_face_down,
    "hand-by-suit": has_the_first_hand,
    "english-card-names": has_the_first_hand,
    "indonesian-card-names": has_the_first_hand,
    "space-before-suit": is_the_round_of_the_manual,
    "full-stops": is_the_round_of_the_manual,
    "pasted-from-a-chat": is_the_round_of_the_manual,
    "score-with-names": is_the_round_of_the_manual,
    "in-indonesian": is_the_round_of_the_manual,
    "date-and-event": keeps_its_details,
    "name-without-colon": ends_with("trail 8♥"),
    "takes-with": ends_with("8♣ takes 3♠ 5♦"),
    "wrapped-stock": has_forty_in_the_stock,
    "decimal-comma": has_hearts_at_a_half,
    "wrong-stated-answer": is_not_exported,
}


@pytest.mark.parametrize("name", sorted(path.stem for path in FOLDER.iterdir()))
def test_each_file_gives_its_result(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    RESULTS[name](FOLDER / f"{name}.cards")
