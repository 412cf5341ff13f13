"""Each form of `fact:`, true and false, and the questions in a game."""

import pytest

from cardlab.course.checking import check_file

# A dead layer, and then Citra wins the pile. A fact goes in at one of the numbers.
HEARTS = """Game: hearts
Names: Ana, Budi, Citra, Dewi, Eko, Ana Maria
Hand 1: A♦ 2♣ 2♠
Hand 2: A♦ 3♣ 3♠
Hand 3: Q♠ A♣ 4♠
Hand 4: 2♥ 5♣ 5♠
Hand 5: 8♣ 6♣ 6♠
Hand 6: 9♣ 7♣ A♠
<0>
A♦ A♦
<1>
Q♠ 2♥ 8♣ 9♣
<2>
2♣ 3♣ A♣ 5♣ 6♣ 7♣
<3>
4♠ 5♠ 6♠ A♠ 2♠ 3♠
"""
CASINO = """Game: casino
Options: partners = yes
Names: You, Budi, Citra, Dewi
Hand 1: 10♣ 5♣
Hand 2: 2♠
Hand 3: 3♠
Hand 4: K♥
Table: 10♦ K♣
<0>
10♣ takes 10♦
<1>
trail 2♠
trail 3♠
K♥ takes K♣
<2>
5♣ takes 2♠ 3♠
<3>
"""


@pytest.fixture
def mistakes(tmp_path):
    def mistakes(game, place, text):
        lines = [text if line == f"<{place}>" else line for line in game.splitlines()]
        path = tmp_path / "game.cards"
        path.write_text("\n".join("" if line[:1] == "<" else line for line in lines), "utf-8")
        return check_file(path).errors

    return mistakes


@pytest.mark.parametrize(
    ("game", "place", "true", "false"),
    [
        (HEARTS, 0, "Citra holds Q♠ A♣", "Citra holds Q♠ Q♠"),
        (HEARTS, 0, "citra holds the qs and the ac.", "3 holds 2♣"),
        (HEARTS, 2, "Citra holds no Q♠", "Citra holds no Q♠ A♣"),
        (HEARTS, 0, "Ana Maria holds 2 clubs", "Ana holds 2 clubs"),
        (HEARTS, 0, "Player 3 holds no diamonds", "Ana holds no diamonds"),
        (HEARTS, 3, "Citra has taken Q♠", "Ana has taken Q♠"),
        (HEARTS, 3, "Citra has taken 12 cards", "Citra has taken 6 cards"),
        (HEARTS, 3, "Citra has taken 1 heart", "Citra has taken no hearts"),
        (HEARTS, 0, "Citra scores 13¼", "Citra scores 13"),
        (HEARTS, 0, "Citra scores 13 1/4 points", "Citra scores 13,5"),
        (HEARTS, 0, "Citra scores ¼ for hearts", "Citra scores 0 for Q♠"),
        (HEARTS, 1, "the move is forced", "Budi wins the trick"),
        (HEARTS, 0, "nobody wins the trick", "the move is forced"),
        (HEARTS, 2, "A♦ cancels", "Q♠ cancels"),
        (HEARTS, 2, "Citra takes 13.25 points", "the move is forced"),
        (HEARTS, 3, "Citra wins the trick", "nobody wins the trick"),
        (HEARTS, 3, "Citra takes 13¼ points", "Ana takes 13¼ points"),
        (HEARTS, 2, "Citra has 0 points", "Citra has 13¼ points"),
        (HEARTS, 3, "Citra has 13¼ points", "A♦ cancels"),
        (HEARTS.partition("Q♠ 2♥ 8♣")[0], 1, "A♦ cancels", "Citra scores 0"),
        (CASINO, 0, "You capture 10♦ 2♠", "Citra captures 10♦"),
        (CASINO, 2, "Dewi captures K♣", "You capture 10♦"),
        (CASINO, 1, "Citra has taken 10♦", "Budi has taken 10♦"),
        (CASINO, 1, "You sweep", "Dewi sweeps"),
        (CASINO, 3, "You sweep", "Budi sweeps"),
        (CASINO, 0, "You hold 5♣", "You sweep"),
        (CASINO, 0, "Citra scores 3 points for most cards", "Budi scores 3 for most cards"),
        (CASINO, 0, "You score 2 for Big Casino", "You score 2 for style"),
    ],
    ids=lambda value: "" if "\n" in str(value) else None,
)
def test_a_true_fact_passes_and_a_false_one_is_reported(mistakes, game, place, true, false):
    (error,) = mistakes(game, place, f"fact: {true}\nfact: {false}")
    assert error.cause.startswith(f"“{false}” is not true. The engine finds: ")
    assert error.source == f"fact: {false}"


@pytest.mark.parametrize(
    ("fact", "cause"),
    [
        ("", "not a fact that cardlab knows"),
        ("Anna holds 2♣", "not a fact that cardlab knows"),
        ("Budi is clever", "not a fact that cardlab knows"),
        ("Budi has 3 points", "not a fact that cardlab knows"),
        ("Budi holds 2X", "is not a card"),
        ("Budi scores three", "is not a number"),
    ],
)
def test_a_fact_that_is_not_understood_is_never_passed_over(mistakes, fact, cause):
    (error,) = mistakes(CASINO, 0, f"fact: {fact}")
    assert (error.line, cause in error.cause) == (9, True)


def test_a_fact_in_a_side_line_is_about_that_line(mistakes):
    side = "( trail 5♣\nfact: You hold 10♣\nfact: You capture 10♦\n)\nfact: You capture 10♦"
    assert [error.line for error in mistakes(CASINO, 1, side)] == [13]


def test_facts_are_checked_in_the_rounds_that_have_no_other_mistake(mistakes):
    cut_short = CASINO.replace("trail 2♠", "trail 2♦")
    errors = mistakes(cut_short + CASINO, 0, "fact: Dewi sweeps")
    assert [error.source for error in errors] == ["trail 2♦", "fact: Dewi sweeps"]


@pytest.mark.parametrize(
    ("lines", "move", "cause"),
    [
        ("hint: Big Casino.\nif trail 5♣: Too slow.\nelse: No.", "10♣ takes 10♦", None),
        ("", "10♣ takes 10♦? ( trail 5♣! )", None),
        ("if 10♣ takes 10♦: Greedy.", "10♣ takes 10♦?! ( trail 5♣!! )", None),
        ("", "10♣ takes 10♦?? ( trail 5♣ )", "mark a side line's move as good"),
        ("if 10♣ takes 10♦: No.", "10♣ takes 10♦", "not a wrong, legal move"),
        ("if trail 5♣: No.", "10♣ takes 10♦ ( trail 5♣! )", "not a wrong, legal move"),
        ("if trail 9♣: No.", "10♣ takes 10♦", "not a wrong, legal move"),
        ("", "", "the move that was played"),
    ],
)
def test_a_question_needs_a_right_move_and_reasons_only_for_wrong_ones(
    mistakes, lines, move, cause
):
    errors = mistakes(CASINO.partition("10♣ takes")[0], 0, f"ask: Which?\n{lines}\n{move}")
    line = 10 if cause == "not a wrong, legal move" else 9  # the `if` line, or the question
    assert [(error.line, cause in error.cause) for error in errors] == [(line, True)] * bool(cause)


def test_nothing_can_be_asked_once_the_round_is_over(mistakes):
    (error,) = mistakes(CASINO, 3, "ask: Which?")
    assert "over before this question" in error.cause
