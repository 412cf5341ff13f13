"""Each mistake is reported once, on its own line, with its cause."""

import re

import pytest

from cardlab import hearts, records
from cardlab.records.reading import read_all
from tests.records.test_reading import CASINO

HEARTS = """Game: hearts
Rules: plain
Names: Ana, Budi, Citra
Hand 1: 2♣ 2♦
Hand 2: 3♣ 3♦
Hand 3: 4♣ Q♠
Turn: Ana

Ana: 2♣ 3♣ 4♣
Citra: Q♠ 2♦ 3♦
Score: 0, 0, 13
"""
DEAL = records.dumps(records.Record(hearts.deal(3, seed=1, rules="plain", dealer=2), []))


def assert_only_mistake(text, line, cause):
    (error,) = read_all(text).errors
    assert error.line == line and re.search(cause, error.cause), error
    assert error.source == " ".join(text.splitlines()[line - 1].split())


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("casino", "poker", 1, "no game “poker”"),
        ("Game: casino", "Format: 4", 1, "reads format 1, 2 and 3, not “4”"),
        ("Game: casino", "", 2, "needs a line “Game"),
        ("Game: casino", "Gmae: casino", 1, "Did you mean “game”"),
        ("Game: casino", "My best game\nGame: casino", 1, "Only comments"),
        ("You, Ana", "You", 2, "2 hands"),
        ("You, Ana", "Ana, ANA", 2, "different names"),
        ("Names: You, Ana", "Players: You, Ana", 2, "list them as “Names:”"),
        ("Names: You, Ana", "Players: 1", 2, "2 hands, but 1 players"),
        ("9♦", "9X", 3, "“9X” is not a card"),
        ("8♥", "8X", 4, "“8X” is not a card"),
        ("Hand 1: A♣ 9♦", "Hand 1:", 3, "whose turn it is has no cards"),
        ("Hand 1", "Hand You", 3, "Did you mean “hand 1”"),
        ("Hand 2", "Hand 3", 4, "no line “Hand 2:”"),
        ("Table: K♣", "Tabel: K♣", 5, "“tabel” has no meaning. Did you mean “table”"),
        ("Table: K♣", "Venue: school", 5, "A comment starts with #"),
        ("Table: K♣", "Kitty: K♣", 5, "“kitty” has no meaning"),
        ("Table: K♣", "Hand 2: K♣", 5, "already on line 4"),
        ("Table: K♣", "Rules: royale", 5, "no rules called 'royale'"),
        ("Table: K♣", "Options: building", 5, "Write options like"),
        ("Table: K♣", "Options: sweeps = 2", 5, "no option 'sweeps'"),
        ("Table: K♣", "Options: sweep = 1, sweep = 2", 5, "there twice"),
        ("Table: K♣", "Round: 0", 5, "count from 1"),
        ("Table: K♣", "Sweeps 1: two", 5, "not a whole number"),
        ("Table: K♣", "Hidden: maybe", 5, "yes or no"),
        ("Table: K♣", "Played: trail 4♣", 5, "rule: turn"),
        ("Table: K♣", "Table: K♠", 5, "K♠ is there more than once.*also on line 4"),
        ("by Ana", "by Budi", 6, "“Budi” is not a player"),
        ("by Ana", "by You", 6, "must hold a card"),
        (" by Ana", "", 6, "Write a build like"),
        ("8 with 5♦ 3♠", "8 with 5♦ 4♠", 6, "groups of 8"),
        ("8 with 5♦ 3♠", "8 with 5♦+2♠ 3♠+6♠", 6, "Each sum"),
        ("builds 9", "builds 10", 8, "by You.*does not raise 8 to 10.*rule: raising"),
        ("A♣ builds", "Yuo: A♣ builds", 8, "“Yuo” is not a player"),
        ("K♠ takes", "You: K♠ takes", 9, "Ana is. .rule: turn"),
        ("K♠ takes K♣", "K♠ grabs K♣", 9, "^“K♠ grabs K♣” is not a move"),
        ("K♠ takes K♣", "K♠ takes K♣ (how dull)", 9, "A comment starts with #"),
        ("K♠ takes K♣", "K♠ takes K♣, trail 9♦", 9, "more than one move"),
        ("K♠ takes K♣", "Note: how dull", 9, "A comment starts with #"),
        ("K♠ takes K♣", "K♠ takes K♣!!!", 9, "not a mark"),
        ("K♠ takes K♣", "!", 9, "right after a move"),
        ("K♠ takes K♣", "hint: hm", 9, "right under an “ask:” line"),
        ("K♠ takes K♣", "ask: Hm?\nhnit: hm", 10, "no meaning in a question"),
        ("K♠ takes K♣", "look: K", 9, "not a card"),
        ("K♠ takes K♣", "Stock: 2♣", 9, "before the moves, which start on line 8"),
        ("K♠ takes K♣", "Score: 1, 2", 9, "not over"),
        ("K♠ takes K♣", "( trail 9♦ # or so )", 9, "never closed"),
        ("K♠ takes K♣", ")", 9, "closes no side line"),
        ("K♠ takes K♣", "( )", 9, "has no move"),
        ("K♠ takes K♣", "(\nlook: 9♦\ntrail 9♦ )", 10, "starts with a move"),
        ("\n\n", "\n( trail 9♦ )\n", 7, "after the move that it replaces"),
    ],
)
def test_a_mistake_in_casino_has_its_line_and_cause(old, new, line, cause):
    assert_only_mistake(CASINO.replace(old, new, 1), line, cause)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Rules: plain", "", 3, "for 6 to 10 players, not 3"),
        ("Rules: plain", "Rules: plian", 2, "no rules called"),
        ("3♣ 3♦", "3♣", 5, "same number of cards"),
        ("Turn: Ana", "Turn: 4", 7, "from 1 to 3"),
        ("Turn: Ana", "Turn: 2\nFirst trick: yes", 7, "lowest club"),
        ("Turn: Ana", "Kitty: A♠", 7, "add “Dealer:”"),
        ("Turn: Ana", "Kitty taken: A♠\nFirst trick: yes", 7, "kitty in hand"),
        ("Turn: Ana", "Buried 1: A♠", 7, "among those that one player has taken"),
        ("Turn: Ana", "Pass: up", 7, "left, right, across or none"),
        ("Turn: Ana", "Dealer: Ana", 4, "17 cards in each hand.*“Turn: 1”"),
        ("2♣ 3♣ 4♣", "2♣ 3♦ 4♣", 9, "“3♦” cannot be played by Budi.*rule: follow-suit"),
        ("2♣ 3♣ 4♣", "2♣ 4♣", 9, "by Budi.*It is with Citra. Is a move missing"),
        ("Citra: Q♠", "Citra: QSS", 10, "^“QSS” is not a card"),
        ("Citra: Q♠", "Cirta: Q♠", 10, "“Cirta” is not a player"),
        ("Q♠ 2♦ 3♦", "Q♠ 2♦ 3♦ 4♦", 10, "round is over"),
        ("0, 0, 13", "nil, nil, 13", 11, "neither a player nor a number"),
        ("3♣ 4♣", "3♣ 4♣ Citra wins", 9, "A comment starts with #"),
        ("\nCitra:", "\n---\nCitra:", 11, "dashes on line 10 start a new round"),
        ("0, 0, 13", "0, 13, 0", 11, "the moves give 0, 0, 13"),
    ],
)
def test_a_mistake_in_hearts_has_its_line_and_cause(old, new, line, cause):
    assert_only_mistake(HEARTS.replace(old, new, 1), line, cause)


def test_a_card_left_out_of_a_deal_is_blamed_on_its_hand_or_on_the_kitty():
    assert_only_mistake(re.sub("Hand 2: \\S+", "Hand 2:", DEAL), 7, "not 17, 16, 17 and 1")
    assert_only_mistake(re.sub("Kitty: \\S+", "Kitty:", DEAL), 9, "17, 17, 17 and 0")


def test_prose_in_the_header_does_not_hide_the_hands():
    errors = read_all(CASINO.replace("Hand 1", "The hands were\nHand 1")).errors
    assert [error.line for error in errors] == [3, 4]
    assert "A comment starts with #" in errors[0].cause


def test_hands_under_names_are_not_taken_for_plays():
    text = "Game: casino\nNames: Ana, Budi\nAna: 2♣ 3♣ 4♣ 5♣\nBudi: 6♣ 7♣ 8♣ 9♣"
    assert_only_mistake(text, 3, "These look like hands")


def test_a_round_that_lacks_its_first_line_is_still_read():
    text = HEARTS + HEARTS.split("\n", 3)[3]
    assert_only_mistake(text, 12, "A new round needs “Round:”")
    assert [record.end.points for record in read_all(text).records] == [(0, 0, 13)] * 2


def test_one_reading_finds_the_mistakes_of_every_round_and_keeps_the_moves_before_them():
    later = "Round: 2\n" + HEARTS.split("\n", 3)[3]
    rounds = [
        HEARTS.replace("2♦\n", "2X\n").replace("Q♠\n", "QX\n"),
        later.replace("4♣\n", "4♣ ( Q♠ )\n").replace("2♦ 3♦", "3♦ 2X"),
        CASINO,
    ]
    reading = read_all("".join(rounds))
    assert [error.line for error in reading.errors] == [4, 6, 18, 19, 19]
    assert [len(record.moves) for record in reading.records] == [4, 2]
    with pytest.raises(ValueError, match="line 4") as first:
        records.loads("".join(rounds))
    assert first.value.line == 4


def test_rounds_that_only_dashes_divide_count_towards_the_limit():
    with pytest.raises(ValueError, match="at most 5000 rounds"):
        records.loads("Hand 1: 2C\n---\n" * 5_001)


def nested(depth):
    """Each side line leaves the one around it at its second move."""
    lines = records.dumps(records.Record(start := hearts.deal(6, seed=1, round_number=4), []))
    states = [start]
    while len(states) < depth + 3:
        states.append(states[-1].play(next(iter(states[-1].legal_moves()))))
    moves = [state.move for state in states[1:]]
    return lines + "".join(f"{move}\n(\n{move}\n" for move in moves[:depth]) + ")" * depth


@pytest.mark.parametrize(
    ("make", "limit", "cause"),
    [
        (lambda size: CASINO + "#" * (size - len(CASINO)), 5_000_000, "limit of 5 MB"),
        (lambda size: CASINO + "#\n" * (size - 9), 20_000, "at most 20000 moves"),
        (lambda size: f"Title: {'x' * size}\n{CASINO}", 5_000, "at most 5000 letters"),
        (nested, 20, "at most 20 deep"),
        (lambda size: "Game: casino\nHand 1: 2C\nHand 2: 3C\n" * size, 5_000, "5000 rounds"),
    ],
)
def test_text_is_read_up_to_each_limit_and_refused_whole_past_it(make, limit, cause):
    assert records.loads(make(limit))
    reading = read_all(make(limit + 1))
    assert reading.records == [] and [cause in error.cause for error in reading.errors] == [True]
