"""However a record is typed, reading ends soon, and what is read writes back in both languages.

`FUZZ=50 pytest tests/fuzz` tries fifty times as many texts.
"""

import os
import random
import re
from dataclasses import replace
from pathlib import Path
from time import process_time

import pytest

from cardlab import casino, hearts, records
from cardlab.records.files import checked_text
from cardlab.records.grammar.dictionary import meanings, words_for
from cardlab.records.reading import read_all
from cardlab.storage.errors import TextError
from tests.fuzz.retyping import STAMPS, retyped
from tests.records.games import AWKWARD, PLAIN_NAMES, annotated, record_of, seeded_round
from tests.records.test_grammar import CASINO, HEARTS

TIMES = int(os.environ.get("FUZZ", "1"))
TYPED = sorted((Path(__file__).parents[1] / "samples/typed-games").glob("*.cards"))
WORDS = [
    *(word for table in ("keys", "suits", "ranks", "moves") for word in meanings(table)),
    *(word for kind in ("and", "of", "void", "skipped", "player") for word in words_for(kind)),
]
SCRAPS = [
    *'()#:,;.!?"+=-/>\t\n♠♥xX²٣İ',
    *("```", "As", "AS", "♠AKx", "AK.2..3", "0,5", "1/0", "\n  ", "Pemain 2", "Ana", "9" * 60),
    *(stamp.format("") for stamp in STAMPS),
]


def assert_writes_back(read):
    for language in ("en", "id"):
        assert records.loads(text := checked_text(read, language)) == read, text


@pytest.mark.parametrize("game", [hearts, casino], ids=["hearts", "casino"])
def test_a_retyped_round_reads_as_the_same_round(game):
    for seed in range(25 * TIMES):
        rng, states = random.Random(seed), seeded_round(game, seed % (10 * TIMES))
        names = tuple(PLAIN_NAMES[: len(states[0].hands)])
        at = rng.choice([0, rng.randrange(len(states)), len(states) - 12])
        record = record_of([states[at].view().sample(rng), *states[at + 1 : at + 12]], names=names)
        text = checked_text(record, rng.choice(["en", "id"]))
        typed = retyped(rng, text, names)
        assert read_all(typed).errors == [], typed
        (read,), (written,) = records.loads(typed), records.loads(text)
        assert read == written, typed


@pytest.mark.parametrize("game", [hearts, casino], ids=["hearts", "casino"])
def test_names_that_are_words_of_the_notation_write_back(game):
    names = [*dict.fromkeys(word.capitalize() for word in [*WORDS, *AWKWARD, "Tangan 1"])]
    for seed in range(25 * TIMES):
        rng, states = random.Random(seed), seeded_round(game, seed % 10)
        record = annotated(rng, states[(at := rng.randrange(len(states))) : at + 5])
        assert_writes_back([replace(record, names=rng.sample(names, len(states[0].hands)), seat=1)])


def spoiled(rng, text):
    parts = re.split("( |\n)", text)
    for _slip in range(rng.randint(1, 3)):
        at, new = rng.randrange(len(parts)), rng.choice(rng.choice([WORDS, SCRAPS, parts]))
        parts[at] = rng.choice([new, "", f"{parts[at]} {new}", parts[at] + new, f"{new} "])
    return "".join(parts)


def test_a_spoiled_text_is_refused_with_a_line_or_writes_back():
    texts = [path.read_text("utf-8") for path in TYPED if path.stat().st_size < 450]
    texts += [checked_text(records.loads(text), "id") for text in (CASINO, HEARTS)] * 5
    accepted = 0
    for rng in map(random.Random, range(600 * TIMES)):
        reading = read_all(text := spoiled(rng, rng.choice(texts)))
        assert reading.records or reading.errors, text
        for error in reading.errors:
            assert type(error) is TextError and 1 <= error.line <= len(reading.lines), text
            assert "\ufffd" not in error.cause, text
        if not reading.errors:
            accepted += 1
            assert_writes_back(reading.records)
    assert accepted > 30


@pytest.mark.parametrize(
    "piece", ["As ", "As hati ", "♠", "A", "Ana ", "Ana 2♣, ", "1", "1,", "> ", ". ", "x.", "\n 2♣"]
)
def test_no_text_makes_the_grammar_slow(piece):
    began = process_time()
    for start in ("Table: ♠ ", "Ana ", "Score: Ana ", "[19.05] ", "19:05 ", "if ", "Options: "):
        read_all(f"Game: casino\nNames: Ana, Budi\n{start}{piece * (2400 // len(piece))}!")
    assert process_time() - began < 3  # it takes a tenth of that, unless a search backtracks
