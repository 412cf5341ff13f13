"""A record may leave cards unknown. All that can be checked is, and nothing is guessed."""

import random
import re
from pathlib import Path

import pytest

from cardlab import coach, hearts, records
from cardlab.cards import face_up, labels, missing, read_cards
from cardlab.course.checking import check_file, check_lesson
from cardlab.records.reading import read_all
from cardlab.records.summary import summaries
from tests.records.games import any_round
from tests.records.test_plays_alone import typed

FOUR = "Game: hearts\nRules: plain\nNames: Ana, Budi, Citra, Dewi\n"
SIX = "Game: hearts\nNames: Ana, Budi, Citra, Dewi, Eko, Fitri\nTurn: Ana\n"
TWO = "Game: casino\nNames: Ana, Budi\n"
HAND = "5C JC KC 8D 2S 6S 9S TS JS QS 3H 4H 7H"
DEALT = f"{FOUR}Dealer: Citra\nHand 1: {HAND}\n"
DEAD = "9D KD KD 9D QS 4H"


def read(text):
    (record,) = records.loads(text)
    assert records.loads(records.dumps(record)) == [record]
    return record


def checked(tmp_path, text):
    (path := tmp_path / "round.cards").write_text(text, "utf-8")
    return [error.cause for error in check_file(path).errors]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            f"{FOUR}Turn: Ana\nAD 2C 3D 4D\nKD 5D",
            5,
            "“2C” cannot be played by Budi, because line 6 shows that Budi held the 5♦. "
            "(rule: follow-suit)",
        ),
        (f"{FOUR}Turn: 1\nHearts broken: no\nAH 2H 3H 4H\n5C", 6, "(rule: leading-hearts)"),
        (f"{FOUR}Turn: 1\nFirst trick: yes\n2C QS AC 4C\n5D 6D 7D 8D", 6, "(rule: first-trick)"),
        (f"{FOUR}Turn: 1\nFirst trick: yes\n3C", 6, "(rule: opening-lead)"),
        (
            f"{SIX}AC KC KC 9C 5C 6C\nKC",
            5,
            "more than twice, and the game has two packs. It is also on line 4",
        ),
        (f"{FOUR}Hand 1: 5C 9D\nTurn: 2\n5C", 6, "It is with Ana."),
        (f"{FOUR}Hand 1: 5C 9D\nTurn: 1\n6C", 6, "You do not hold the 6♣."),
        (f"{FOUR}Hand 1: 5C x\nTurn: 4\n6C 9D", 6, "you hold the 5♣, so you must play it"),
        (f"{FOUR}Turn: 1\nAD 2D 3D\n5C 6C 7C 8C", 5, "4 cards, and this one has 3"),
        (f"{FOUR}Turn: 1\n2C AC 3D 4C\n5C 6C 7D 8C", 5, "would fit if each line went by seat"),
        (f"{FOUR}Turn: 1\nAD x 3D 4D", 5, "cannot be x"),
        (f"{FOUR}Hand 1: {HAND}", 1, "Say who leads"),
        (f"{DEALT}Pass: none", 1, "“First lead: 1”"),
        (f"{DEALT}Budi: 2C", 6, "The pass of a known hand is missing."),
        (f"{DEALT}Ana: pass QS 3H 4H\n2C", 7, "Write the name before the 2♣."),
        (f"{DEALT}Ana: pass KC 3H 4H\nCitra: 2C KC", 7, "It is with Budi."),
        (f"{FOUR}Turn: 1\nLast trick: yes\nAD 2D 3D QS\nScore: 13, 0, 0, 0", 7, "for a score"),
        (f"{TWO}Table: 5D x\nTurn: 1", 3, "cannot be x"),
        (f"{TWO}Hand 1: 3S 8H\nTable: 5D\nTurn: 2", 1, "sizes of the other hands"),
        (f"{TWO}Table: 5D 8C 8D 8H 8S\nAna: 3S builds 8 with 5D", 4, "(rule: hold-the-card)"),
        (f"{TWO}Table: 5D\nAna: 3S builds 8 with 5D\ntrail KC\ntrail 2C", 6, "(rule: no-trailing)"),
        (
            f"{TWO}Hand 1: x x\nHand 2: x x\nTable: 5D\n3S builds 8 with 5D\n8C takes 3S\ntrail 2C",
            8,
            "you had to keep a card for an earlier build",
        ),
    ],
)
def test_what_no_deal_allows_gives_one_message(text, line, cause):
    (error,) = read_all(text).errors
    assert (error.line, cause in error.cause) == (line, True), error


def test_one_wrong_card_in_a_whole_round_is_found_among_its_copies():
    found = 0
    for rng in map(random.Random, range(6)):
        lines = typed(any_round(rng, hearts, hearts.Rules(), 8, "fair")).splitlines()
        at = rng.randrange(5, len(lines))
        first, right, *rest = lines[at].split()
        lines[at] = " ".join([first, right[0] + ("D" if right[1] == "H" else "H"), *rest])
        (error,) = read_all("\n".join(lines)).errors
        found += error.line == at + 1
        # Where two of the copies could be the wrong one, the message names every line.
        assert error.line == at + 1 or f" {at + 1}" in error.cause.partition("also on line")[2]
    assert found >= 4


def test_the_last_trick_written_is_the_last_only_if_the_record_says_so():
    assert not read(f"{SIX}{DEAD}").end.is_over
    for says_so in ("Last trick: yes", "Hand 1: x"):
        end = read(f"{SIX}{says_so}\n{DEAD}").end
        assert (end.is_over, end.taken[0], end.points) == (True, read_cards(DEAD), None)


def test_a_few_tricks_are_not_taken_for_the_first():
    assert read(f"{SIX}AH QS 2H 3H 4H 5H").end.turn == 0
    first = read(f"{SIX}First trick: yes\n2C KC KC 9C 5C 6C\nDewi: 9D")
    assert [*map(str, first.moves[-2:])] == ["discard x x", "9D"]


def test_a_round_that_cannot_be_scored_adds_nothing_to_a_match():
    text = f"{SIX}Totals before: 99, 0, 0, 0, 0, 0\nLast trick: yes\n{DEAD}"
    assert [*summaries([read(text)])] == ["Hearts for 6 players, 1 round, 6 moves."]


def test_the_passes_that_nobody_saw_go_without_saying():
    record = read(f"{DEALT}Ana: pass QS 3H 4H\nBudi: 2C 3C 4C KC\nAna: AD")
    passes = ["pass x x x", "pass 3H 4H QS", "pass x x x", "pass x x x"]
    assert [*map(str, record.moves[:4])] == passes
    budi = record.end.hands[1]
    assert (labels(face_up(budi)), len(budi)) == ("3♥ 4♥ Q♠", 12)
    # Ana played the A♦, so she had it from the pass on, and not before.
    assert [read_cards("AD")[0] in each.hands[0] for each in record.states[3:5]] == [False, True]


def test_an_unknown_pass_may_have_been_any_card_of_the_hand():
    start = f"{DEALT}Ana: pass x x x\nBudi: 2C 3C 4C KC\nAna: 8D "
    assert not read_all(start + "QS").errors
    assert "cannot have come" in read_all(start + "2D QS").errors[0].cause


def test_a_kitty_is_never_guessed():
    states = any_round(random.Random(1), hearts, hearts.Rules(), 6, "fair")
    record = read(typed(states))
    assert "Kitty: x x\n" in records.dumps(record)
    assert record.start.view().kitty == (None, None)
    assert (record.end.buried, record.end.points) == (states[-1].buried, states[-1].points)


def test_casino_goes_on_into_a_deal_that_the_record_does_not_count():
    header = f"{TWO}Hand 1: 3S\nTable: 5D\n"
    record = read(f"{header}trail 3S\n8C takes 3S 5D\ntrail 2C")
    assert "if any were left" in record.states[2].events[-1].tell(record.names)
    assert [*map(labels, record.states[2].hands)] == ["2♣ x x x", "x x x x"]
    assert read(f"{header}Last deal: yes\ntrail 3S\n8C takes 3S 5D").end.is_over
    assert len(read(f"{TWO}First turn: yes\nTable: 5D 6D 7D 8D\nTurn: 2").start.stock) == 40


def test_the_known_hand_lies_at_the_bottom():
    assert read(f"{FOUR}Hand 3: 5C 9D\nTurn: 1").seat == 2
    assert read(f"{FOUR}Hand 3: 5C 9D\nTurn: 1\nSeat: 1").seat == 0


def test_a_side_line_shows_nothing_of_the_true_hands():
    record = read(f"{FOUR}Hand 1: 5C 9D\nTurn: 1\n5C 6C ( AC ) 7C")
    assert labels(record.start.hands[1]) == "6♣ x"


def test_a_random_deal_keeps_to_what_the_play_has_shown():
    end = read(f"{FOUR}Turn: Ana\nAD 2C 3D 4D").end
    for rng in map(random.Random, range(10)):
        hands = end.dealt_at_random(rng).hands
        assert "♦" not in labels(hands[1])
        assert not missing(sum(hands, end.taken[0]), end.rules.pack)


def test_the_coach_speaks_for_the_known_seat_alone():
    record = read(f"{FOUR}Hand 1: KS 2S\nTurn: Budi\nQS 3S 4S KS")
    assert str(coach.hint(record.states[3].view(0)).move) == "2S"
    with pytest.raises(ValueError, match="does not show the whole hand"):
        coach.hint(record.start.view(1))
    reviewed = coach.review(record)
    assert [*reviewed.comments] == [4] and reviewed.notes[4].mark == "?"
    assert "does not show the whole round" in reviewed.comments[4]
    assert records.loads(records.dumps(reviewed)) == [reviewed]


def test_no_hint_assumes_whether_hearts_are_broken():
    text = f"{FOUR}Hand 1: 2H AC\nTurn: 1\n"
    with pytest.raises(ValueError, match="whether hearts may be led"):
        coach.hint(read(text).start.view(0))
    assert str(coach.hint(read(f"{text}Hearts broken: no").start.view(0)).move) == "AC"


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("fact: Budi holds 6C", None),
        ("fact: Ana holds no QS", None),
        ("fact: Budi holds no 6C", "is not true"),
        ("fact: Budi holds no QS", "does not show enough"),
        ("fact: Budi holds 1 club", "does not show enough"),
        ("ask: What now?\n5C", None),
        ("5C\nask: What now?", "nobody can be asked"),
        ("ask: Lose it.\ngoal: avoid the trick\n5C", "while some cards are unknown"),
    ],
)
def test_a_note_is_checked_as_far_as_the_known_cards_go(tmp_path, note, cause):
    moves = "6C" if "5C" in note else "5C 6C"
    found = checked(tmp_path, f"{FOUR}Hand 1: 5C 9D\nTurn: 1\n{note}\n{moves}")
    assert [cause in each for each in found] == ([True] if cause else []), found


def test_an_exercise_of_a_lesson_needs_every_hand(tmp_path):
    block = f"Id: half\n{FOUR}Hand 1: 5C 9D\nask: What now?\ngoal: avoid the trick\n5C"
    (path := tmp_path / "half.md").write_text(
        f"---\nid: half\ntitle: Half\n---\n\n```cards\n{block}\n```\n"
    )
    assert any("must give every hand" in error.cause for error in check_lesson(path).errors)


def test_the_examples_of_the_manual_read():
    manual = (Path(__file__).parents[2] / "docs" / "unknown-cards.md").read_text("utf-8")
    examples = re.findall("(?s)```cards\n(.*?)```", manual)
    assert [read(text).start.is_partial for text in examples] == [True] * 3


def test_a_record_stays_open_when_the_hand_that_it_leaves_out_is_empty():
    record = read(f"{TWO}Dealer: Budi\nHand 2: AS\nTurn: Budi\ntrail AS\ntrail QC")
    assert record.end.table == read_cards("AS QC")
