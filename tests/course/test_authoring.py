"""Reading a lesson, and the proof's power to turn a bad exercise down."""

from pathlib import Path

import pytest

from cardlab import records
from cardlab.course.facts import facts_of, find_fact
from cardlab.course.lesson import read_lesson
from cardlab.records.vocabulary import whole_vocabulary

SAMPLE = (Path(__file__).parents[1] / "samples/lesson-1.md").read_text("utf-8")
HEARTS = "Game: hearts\nRules: plain\nHand 1: 5C KC\nHand 2: 2C 9C\nHand 3: 3C 4H\n"
CASINO = "Game: casino\nHand 1: 3S 8H\nHand 2: KH QH\nTable: 5D 8C\n"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "lesson.md").write_bytes(text.encode(encoding))
        return read_lesson(tmp_path / "lesson.md")

    return read


@pytest.fixture
def exercise(read):
    top = "---\nid: a\ntitle: A\n---\n```cards\nId: b\n"
    return lambda record: read(f"{top}{record}\n```\n").exercises[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_lesson_of_format_1_opens_however_it_was_saved(read, encoding):
    text = SAMPLE.translate(str.maketrans("♣♦♥♠'", "CDHS’")).replace("\n", "\r\n")
    lesson = read(text, encoding)
    (found,) = lesson.exercises
    found.prove()
    assert (lesson.id, lesson.teaches) == ("casino-stealing", ("casino/capturing-builds",))
    assert (found.prompt, found.solution) == ("Capture Ana’s build.", ["7C takes 5D 2S"])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("format: 1", "format: 7", 2, "reads format 1"),
        ("id: casino-stealing", "id: ../up", 3, "small letters"),
        ("title:", "titel:", 4, "top of a lesson has"),
        ("capturing-builds", "stealing", 6, "casino/stealing is not a rule"),
        ("```cards", "```card", 11, "Mark a fenced block"),
        ("Id: take-the-seven", 'Id: x"); print("', 12, "needs a line like"),
        ("capture a build\n", "win the trick\n", 22, "is not a goal"),
        ("  hint:", "  hnit:", 23, "“hnit” has no meaning"),
        ("look: 7♣", "look: 7", 24, "“7” is not a card"),
    ],
)
def test_a_mistake_has_its_file_line_and_cause(read, old, new, line, words):
    with pytest.raises(ValueError, match=rf"lesson\.md, line {line}: .*{words}"):
        read(SAMPLE.replace(old, new))


def test_a_lesson_that_ends_as_a_block_begins_is_blamed_on_its_last_line(read):
    with pytest.raises(ValueError, match="line 11: A record needs"):
        read("".join(SAMPLE.partition("```cards")[:2]))


def test_every_right_answer_is_right(exercise):
    found = exercise(CASINO + "ask: ?\ngoal: build 8\n3S builds 8 with 5D")
    assert found.check("3S builds 8 with 5D 8C") and found.check(["3s builds 8 with 5♦"])
    assert not any(map(found.check, ["trail 3S", "3S takes 5D", [], ["trail 3S", "trail 8H"]]))


def test_the_defence_leaves_the_written_line_to_punish_a_mistake(exercise):
    found = exercise(HEARTS + "ask: ?\ngoal: avoid the trick\n5C 9C 3C")
    assert str(found.answered(found.start.play("5C")).previous.move) == "2C"


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (HEARTS + "ask: ?\ngoal: avoid the trick\n5C 9C 3C", "cannot be reached"),
        (HEARTS + "ask: ?\ngoal: win the trick\n5C 2C 3C", "do not reach the goal"),
        (HEARTS + "ask: ?\ngoal: take at most 5 points\n5C 9C 3C 2C 4H KC", "cannot be failed"),
        (HEARTS + "ask: ?\ngoal: win the trick\nif KC: No.\nKC 2C 3C", "not a wrong, legal move"),
        (HEARTS + "Hidden: yes\nask: ?\ngoal: win the trick\nKC 2C 3C", "cannot see"),
        (HEARTS + "KC\nask: ?\nwinner: 2", "is You, but the engine finds Player 1"),
        (HEARTS + "5C\nask: ?\nwinner: 2", "depends on which cards"),
        (CASINO + "ask: ?\ncan capture: 3S 8H", "the engine finds 8♥"),
        (CASINO + "ask: ?\nmost cards: 1\nchoices: 2, 3", "need the right answer"),
    ],
)
def test_the_proof_turns_down(exercise, record, words):
    with pytest.raises(ValueError, match=words):
        exercise(record).prove()


def test_a_search_past_the_limit_is_refused(exercise, monkeypatch):
    monkeypatch.setattr("cardlab.bots.solver.LIMIT", 3)
    with pytest.raises(ValueError, match="over 3 positions"):
        exercise(HEARTS + "ask: ?\ngoal: win 2 tricks\nKC 2C 3C").prove()


@pytest.mark.parametrize(
    ("position", "goal", "right", "wrong"),
    [
        (
            HEARTS.replace("2C 9C", "7C 4D").replace("3C", "3H"),
            "take at most 0 points in this trick",
            "5C",
            "KC",
        ),
        (
            CASINO,
            "capture 5D in 2 turns",
            ["trail 3S", "8H takes 5D 3S"],
            ["8H takes 8C", "trail 3S"],
        ),
        (CASINO, "build a multiple 8", "3S builds 8 with 5D 8C", "3S builds 8 with 5D"),
    ],
)
def test_goals(exercise, position, goal, right, wrong):
    found = exercise(f"{position}ask: ?\ngoal: {goal}")
    assert not found.check(wrong)
    assert found.check(right)


ENDING = "Game: casino\nHand 1: 6H JD\nHand 2: 9C\nTable: 6S 9D 4C\nDealer: 1\nTurn: 1\n"
TRICK = "2C 3C 4C 5C QS 2H"
LAST_ACE = "Game: casino\nHand 1: AH\nHand 2: 9C\nTable: AS 4C\nDealer: 2\nTurn: 1\n"
PARTNERS = (
    "Game: casino\nOptions: partners = yes\nHand 1: AH QC\nHand 2: 5D\nHand 3: 9S\nHand 4: KH\n"
    "Table: 8D KC\nDealer: 1\nTurn: 1\n"
)


@pytest.mark.parametrize(
    ("position", "goal", "right", "wrong"),
    [
        (ENDING, "make the last capture", ["trail JD", "6H takes 6S"], ["6H takes 6S", "trail JD"]),
        (ENDING, "score at least 5", ["trail JD", "6H takes 6S"], ["6H takes 6S", "trail JD"]),
        (LAST_ACE, "score at most 1", "trail AH", "AH takes AS"),
        (ENDING, "win the game\ntotals: 16, 20", ["trail JD", "6H takes 6S"], "6H takes 6S"),
        (PARTNERS, "win AH", "trail AH", ["trail QC", "trail AH"]),
        (
            "Game: casino\nHand 1: 6H JD\nHand 2: 9C\nTable: 6S 9D\n",
            "allow no sweep",
            ["trail JD", "6H takes 6S"],
            "6H takes 6S",
        ),
        (CASINO, "trail 3S", "trail 3S", "trail 8H"),
        (HEARTS, "play KC", "KC", "5C"),
    ],
)
def test_goals_of_the_round_and_of_one_card(exercise, position, goal, right, wrong):
    found = exercise(f"{position}ask: ?\ngoal: {goal}")
    assert found.check(right) and not found.check(wrong)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (CASINO + "ask: ?\ngoal: win the game", "needs a line like “totals"),
        (CASINO + "ask: ?\ntotals: 1, 2, 3\ngame winner: 1", "Give 2 totals"),
        (CASINO + "ask: ?\nround points: 1\nchoices: 1, 2", "after the last card"),
        (CASINO + "ask: ?\ncards of swords: none", "not a suit like spades"),
        (CASINO + "ask: ?\nvalue of KH: 13\nchoices: 1, 13", "does not have exactly one value"),
        (CASINO + "ask: ?\nlast capturer: 1", "depends on which cards"),
        (CASINO + "ask: ?\ngoal: sweep\nteaches: casino/swept", "casino/swept is not a rule"),
        (HEARTS + "ask: ?\ncan win: 5C", "in the middle of a trick"),
        (HEARTS + "ask: ?\ntotals: 100, 3, 3\ngame winner: 2", "share this win"),
        (HEARTS + "ask: ?\ncan trail: 5C", "has no meaning in a question"),
    ],
)
def test_a_question_that_has_no_answer_says_why(exercise, record, words):
    with pytest.raises(ValueError, match=words):
        exercise(record).prove()


@pytest.mark.parametrize("game", ["hearts", "casino"])
def test_every_fact_is_a_key_of_the_notation_and_is_in_the_manual(game):
    manual = (Path(__file__).parents[2] / "docs/lessons.md").read_text("utf-8")
    for name in facts_of(game):
        key = name if find_fact(name, game)[0] else f"{name} 7"
        assert whole_vocabulary().is_question_key(key) and f"`{name}" in manual, name


def test_a_player_keeps_a_name_that_is_also_a_newer_key():
    text = CASINO + "Names: Sweeper, Totals\n\nSweeper: trail 3S\nTotals: trail KH\n"
    (game,) = records.loads(text)
    assert len(game.moves) == 2 and records.loads(records.dumps(game)) == [game]


@pytest.mark.parametrize(
    "choices",
    ["0,5, 13, 13,25", "0,5; 13; 13,25", "0.5,13,13.25", "½, 13,13¼", "0,50 , 13 ; 13,25"],
)
def test_a_decimal_comma_in_a_list_is_part_of_its_number(exercise, choices):
    hands = "".join(f"Hand {seat}: {card}\n" for seat, card in enumerate(TRICK.split(), 1))
    found = exercise(f"Game: hearts\n{hands}ask: ?\npoints: 13,25\nchoices: {choices}")
    assert found.choices == (0.5, 13, 13.25)
