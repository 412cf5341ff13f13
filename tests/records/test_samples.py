"""Files of each version, and the examples in the manual, keep opening."""

import random
import re
from pathlib import Path

import pytest

from cardlab import casino, records
from cardlab.course.checking import check_file
from cardlab.records.reading import read_all
from cardlab.storage.errors import TextError

SAMPLES = Path(__file__).parents[1] / "samples"
MANUAL = (SAMPLES.parents[1] / "docs/notation.md").read_text("utf-8")
GAME = (SAMPLES / "game-2.cards").read_text("utf-8")


def test_a_game_of_format_1_opens_whole():
    (record,) = records.load(SAMPLES / "game-1.cards")
    assert record.start == casino.position(
        ["8H KS", "AC 9D"],
        table="KC",
        builds=[{"cards": "3S 5D", "value": 8, "owner": 0}],
        taken=["2S 2H", ""],
        turn=1,
        rules=casino.Rules.named("classic", sweep=2, target=None),
    )
    assert (record.id, record.hidden, record.end.points) == ("raise-a-build", True, (2, 6))
    assert record.comments == {0: "The eight is there for the taking.", 1: "A raise: nine now."}
    assert [line.key for line in record.notes[0].questions[0].lines][:2] == ["goal", "hint"]


def test_a_game_of_format_2_opens_whole():
    reading = check_file(SAMPLES / "game-2.cards")
    eight, plays, deal, _position = reading.whole()
    assert [len(record.moves) for record in reading.records] == [4, 51, 11, 6]
    assert (eight.names, eight.seat, "#1" in eight.summary) == (("Ana", "Budi, Jr."), 1, True)
    assert eight.comments[0] == "Two cards each are left.\nAna holds the 8♥."
    assert [eight.notes[1].mark, eight.sides[0][0].sides[1][0].notes[1].mark] == ["?", "?!"]
    assert (deal.round, deal.names, deal.start.rules) == (2, plays.names, plays.start.rules)
    assert records.loads(records.dumps(reading.records)) == reading.records


def test_each_example_in_the_manual_is_right(tmp_path):
    blocks = re.findall("```cards\n(.*?)```", MANUAL, re.DOTALL)
    assert blocks
    for block in blocks:
        (tmp_path / "example.cards").write_text(block, "utf-8")
        assert check_file(tmp_path / "example.cards").errors == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\u2028"])
def test_it_reads_alike_however_it_was_saved(tmp_path, encoding, line_end):
    marked = "\ufeff" + GAME.replace("\n", line_end)
    (tmp_path / "saved").write_bytes(marked.encode(encoding))
    assert records.load(tmp_path / "saved") == records.loads(GAME)


def test_windows_1252_has_letters_for_suits_and_lost_suits_are_explained(tmp_path):
    text = "Game: casino\nNames: “José, Jr”, Zoë\nHand 1: 3S\nHand 2: 10D"
    (path := tmp_path / "saved").write_bytes(text.encode("cp1252"))
    assert records.load(path)[0].names == ("José, Jr", "Zoë")
    path.write_bytes(GAME.encode("cp1252", "replace"))
    with pytest.raises(ValueError, match=r"line 12: .*save as UTF-8"):
        records.load(path)


def mangled(rng, text):
    lines = text.splitlines()
    scraps = [*'()#:,!?"“+=0\0\ud800²٣', "---", "", "999999", "Hand 0", *text.split()]
    for _change in range(rng.randint(1, 3)):
        at, other = rng.randrange(len(lines)), rng.choice(lines)
        words = lines[at].split(" ")
        words[rng.randrange(len(words))] = rng.choice(scraps)
        cut = rng.randint(0, len(lines[at]))
        label = lines[at].partition(":")[0]
        lines[at : at + 1] = rng.choice(
            [
                [],
                [other, lines[at]],
                [" ".join(words)],
                [lines[at][:cut]],
                [lines[at][:cut] + rng.choice(scraps) + lines[at][cut:]],
                [f"{label}: {rng.choice([*scraps[:20], other.partition(':')[2]])}"],
            ]
        )
    return "\n".join(lines)


def test_mangled_text_gives_only_errors_with_a_line_and_what_is_read_can_be_written(
    seeds=range(300),
):
    parts = re.split("\n(?:---\n|(?=Game: hearts\nTitle))", GAME)
    for rng in map(random.Random, seeds):
        reading = read_all(text := mangled(rng, rng.choice(parts)))
        assert reading.records or reading.errors, text
        for error in reading.errors:
            assert type(error) is TextError and 1 <= error.line <= len(reading.lines), text
        if reading.records:
            assert records.loads(records.dumps(reading.records)) == reading.records, text
