import pytest

from cardlab import casino, hearts, records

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
        "\ufeff" + CASINO.replace("\n", "\r\n"),
        CASINO.replace(" ", "\xa0"),
        CASINO.replace(" ", "\t").replace("\n", " \n\n"),
        CASINO.replace("♦", "♦\ufe0f").replace("♠", "S"),
    ],
)
def test_it_reads_alike_however_it_was_typed(retyped):
    assert records.loads(retyped)[0].end == records.loads(CASINO)[0].end


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("casino", "poker", 1, "no game “poker”"),
        ("Game: casino", "Format: 3", 1, "reads format 1 and 2, not “3”"),
        ("Game: casino", "", 1, "needs a line “Game"),
        ("You, Ana", "You", 2, "2 hands"),
        ("9♦", "9X", 3, "“9X” is not a card"),
        ("Table: K♣", "Tabel: K♣", 5, "“tabel” has no meaning"),
        ("Table: K♣", "Kitty: K♣", 5, "“kitty” has no meaning"),
        ("Table: K♣", "Hand 2: K♣", 5, "already on line 4"),
        ("Table: K♣", "Options: building", 5, "Write options like"),
        ("Table: K♣", "Table: K♠", 5, "K♠ is there more than once"),
        ("by Ana", "by Budi", 6, "“Budi” is not a player"),
        ("builds 9", "builds 10", 8, "does not raise 8 to 10.*rule: raising"),
        ("K♠ takes K♣", "K♠ grabs K♣", 9, "“K♠ grabs K♣” is not a move"),
        ("K♠ takes K♣", "hint: hm", 9, "right under an “ask:” line"),
    ],
)
def test_a_mistake_has_its_line_and_cause(old, new, line, words):
    with pytest.raises(ValueError, match=f"line {line}: .*{words}") as error:
        records.loads(CASINO.replace(old, new))
    assert error.value.line == line


def test_text_past_the_limit_is_refused():
    with pytest.raises(ValueError, match="limit of 5 MB"):
        records.loads(CASINO + "#" * 5_000_000)
