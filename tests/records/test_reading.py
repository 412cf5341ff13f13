import pytest

from cardlab import casino, hearts, records
from cardlab.cards import cards_named_in, read_cards

CASINO = """Game: casino
Names: You, Ana
Hand 1: A♣ 9♦
Hand 2: 8♥ K♠
Table: K♣
Build: 8 with 5♦ 3♠ by Ana

A♣ builds 9 with 5♦   # a raise: nine now
K♠ takes K♣
"""


def test_a_record_holds_its_position_and_its_moves():
    (record,) = records.loads(CASINO)
    build = {"cards": "5D 3S", "value": 8, "owner": 1}
    assert record.start == casino.position(["AC 9D", "8H KS"], table="KC", builds=[build])
    assert [str(move) for move in record.moves] == ["AC builds 9 with 5D 3S", "KS takes KC"]
    assert record.end == records.Record(record.start, ["AC builds 9 with 3S", "KS takes KC"]).end
    assert record.comments == {1: "a raise: nine now"}


def test_hearts_has_a_trick_on_a_line():
    text = """game: Hearts
        rules: plain
        options: kitty_exchange = yes, heart_points = 0.5
        hand 1: 3C 2D
        hand 2: 2C 3D
        hand 3: AC 4D
        kitty: QS
        turn: 2
        first trick: yes
        2c, ac, 3c
        discard qs"""
    (record,) = records.loads(text)
    assert record.start.rules == hearts.Rules(packs=1, heart_points=0.5)
    assert (len(record.moves), record.end.turn) == (4, 2)


@pytest.mark.parametrize(
    "retyped",
    [
        CASINO.lower(),
        CASINO.upper(),
        CASINO.replace("builds", "build").replace("takes", "captures"),
        "\ufeff" + CASINO.replace("\n", "\r\n"),
        CASINO.replace(" ", "\xa0"),
        CASINO.replace(" ", "\t").replace("\n", " \n\n"),
        CASINO.replace("♦", "♦\ufe0f").replace("♠", "S"),
        CASINO.replace("9♦", "♦\ufe0f9").replace("♣", "♧"),
        CASINO.replace("Hand ", "Hand"),
        CASINO.replace(":", "：").replace(", ", "，").replace("♣ 9", "♣，9"),
        CASINO.replace("You, Ana", "You, Ana,").replace("5♦   #", "5♦ + 3♠ #"),
        CASINO.replace("5♦   #", "5♦ and 3♠ #"),
        CASINO.replace("Hand 1:", "Hand 1").replace("Table:", "Table =").replace("Game:", "Game"),
        CASINO.replace("You, Ana", "“You”,\t\u2068Ana\u2069"),
        CASINO.replace("\n\n", "\n-----\n") + "—\n# The end.",
        CASINO.replace("Hand 1", "---\nRound 1\nHand 1"),
        CASINO.replace("\nA♣", "\n1) You: A♣").replace("\nK♠", "\n2. Player 2: K♠"),
        CASINO.replace("# a raise: nine now\n", ", Ana: ").replace("\nA♣", "\nYou: A♣"),
        CASINO.replace("Ana", "Ana (teacher)").replace("\nK♠", "\nana (teacher): K♠"),
    ],
)
def test_it_reads_alike_however_it_was_typed(retyped):
    assert records.loads(retyped)[0].end == records.loads(CASINO)[0].end


def test_a_move_reads_as_the_table_words_it():
    start = casino.deal(2, seed=4)
    for move in start.legal_moves():
        text = records.dumps(records.Record(start, [])) + move.label
        assert records.loads(text)[0].moves == (move,)


def test_a_round_keeps_the_rules_before_it_but_for_its_own_options():
    text = "Game: casino\nRules: royal\nHand 1: 2C\nHand 2: 3C\n---\n"
    _first, second = records.loads(text + "Options: sweep = 2\nHand 1: 2C\nHand 2: 3C")
    assert (second.round, second.start.rules) == (2, casino.Rules.named("royal", sweep=2))


def test_an_id_may_start_with_a_hash_where_an_empty_pile_has_a_comment():
    (record,) = records.loads("Id: #5\nStock: # None left.\n" + CASINO)
    assert (record.id, record.comments[0]) == ("#5", "None left.")


def test_a_score_may_be_ruled_off():
    text = "Game: casino\nHand 1: 2C\nHand 2: 3C\ntrail 2C\ntrail 3C\n---\nScore: 0 0"
    assert [record.end.points for record in records.loads(text)] == [(0, 0)]


def test_a_comment_may_follow_a_fact_or_the_cards_to_look_at():
    note = records.loads(CASINO + "look: 9♦ # Mine.\nfact: You hold 9♦ # Still.")[0].notes[2]
    assert (note.look, note.comment) == (read_cards("9D"), "Mine. Still.")
    assert note.facts[0].text == "You hold 9♦"


def test_a_comment_names_cards_with_the_suit_first_too():
    assert cards_named_in("As ♦\ufe0f10 beats 9♦, QS wins") == read_cards("TD 9D QS")
