"""Each kind of typing reads as the canonical text does, and what is unclear is refused."""

import re
from dataclasses import replace

import pytest

from cardlab import casino, hearts, records
from cardlab.cards import read_cards
from cardlab.records import Record
from cardlab.records.grammar.dictionary import dictionaries, meanings, spellings
from cardlab.records.grammar.keys import canonical_key
from cardlab.records.grammar.phrases import canonical_cards
from cardlab.records.grammar.translation import translated
from cardlab.records.reading import read_all
from cardlab.records.vocabulary import whole_vocabulary
from tests.records.test_mistakes import assert_only_mistake
from tests.records.test_samples import SAMPLES

CASINO = """Game: casino
Names: Ana, Budi
Hand 1: 3♠ 8♥
Hand 2: 8♣ K♥
Table: 5♦ K♣

Ana: 3♠ builds 8 with 5♦?
ask: What should Budi play?
  hint: A build is captured like a card of its value.
  if K♥ takes K♣: That leaves a sweep.
Budi: 8♣ takes 3♠ 5♦  # He steals it.
Ana: trail 8♥
Budi: K♥ takes K♣
Score: 0, 5
"""
HEARTS = """Game: hearts
Rules: plain
Options: heart_points = 1/4
Names: Ana, Budi, Citra
Turn: Budi
Hand 1: 2♣ A♥ K♥
Hand 2: 3♣ 3♦ 4♦
Hand 3: 4♣ Q♠ 5♦
Budi: 3♣ 4♣ 2♣
Citra: Q♠ A♥ 3♦
Citra: 5♦ K♥ 4♦
Score: 0, 0, 13½
"""


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("♠ A K ♣ 2", "AS KS 2C"),
        ("♠AK10 ♥- ♦Q ♣32", "AS KS TS QD 3C 2C"),
        ("♠AK♥Q♦J♣2", "AS KS QH JD 2C"),
        ("♠️ A K ♥ ♦ 4 ♣", "AS KS 4D"),
        ("♠A K 5 ♥Q 3", "AS KS 5S QH 3H"),
        ("♠ A, K, 5, ♥ 2", "AS KS 5S 2H"),
        ("S: A K / H: void / C: 2", "AS KS 2C"),
        ("Spades: AK; clubs: 2", "AS KS 2C"),
        ("AKT..Q.32", "AS KS TS QD 3C 2C"),
        ("A K ♠ 2 ♣", "AS KS 2C"),
        ("♠ A, 2 ♣, ♥ 3", "AS 2C 3H"),
        ("3♠8♥10♦", "3S 8H TD"),
        ("the Ace of Spades, ten of hearts and 2 of clubs", "AS TH 2C"),
        ("Ace, King and Queen of diamonds", "AD KD QD"),
        ("dua keriting, ratu sekop dan Jack wajik", "2C QS JD"),
        ("As hati As wajik 3 sekop", "AH AD 3S"),
        ("hati As, sekop King 4", "AH KS 4S"),
        ("2 KERITING, AS HATI", "2C AH"),
        ("3 ♥ AS", "3H AS"),
        ("As 3h", "AS 3H"),
        ("♠ K As", "KS AS"),
    ],
)
def test_cards_are_read_by_suit_and_in_words(typed, cards):
    text = f"Game: casino\nHand 1: 9C\nHand 2: 9D\nTable: {typed}"
    assert records.loads(text)[0].start == casino.position(["9C", "9D"], table=cards)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("As King hati", "“As” may be the ace of spades or an ace of another suit"),
        ("♥ K As", "“As” may be the ace of spades"),
        ("2 keriting, As", "“As” may be the ace of spades"),
        ("A ♠ K", "“A ♠ K”, it is unclear which suit"),
        ("♠ A K 2 ♣", "unclear which suit"),
        ("a king of spades", "unclear which suit"),
        ("dua ratu sekop", "unclear which suit"),
        ("♠ A K x", "cannot hold a suit without its rank"),
        ("♠AKx ♥2", "cannot hold a suit without its rank"),
        ("♠A x ♥2", "cannot hold a suit without its rank"),
        ("A K x ♠", "cannot hold a suit without its rank"),
        ("AKx.2.3.4", "cannot hold a suit without its rank"),
        ("11 hati", "In “11 hati”"),
        ("A K♠", "“A” is not a card"),
    ],
)
def test_cards_that_are_unclear_are_refused_once_with_the_cause(typed, cause):
    assert_only_mistake(CASINO.replace("5♦ K♣", typed, 1), 5, cause)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [("x x X", "x x X"), ("♠ A K, x x", "A♠ K♠ x x"), ("x 3 ♠ x", "x 3♠ x"), ("xxx", "x x x")],
)
def test_an_unknown_card_outside_a_suit_passes_through(typed, cards):
    assert canonical_cards(typed) == cards


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Game: casino", "PERMAINAN: Kasino."),
        ("Game: casino\nNames: Ana, Budi", "Game: casino.\nNames: Ana, Budi."),
        ("Names: Ana, Budi", "Nama Ana,\nBudi"),
        ("Hand 1: 3♠ 8♥", "Tangan1: tiga sekop,\ndelapan hati."),
        ("Hand 1: 3♠ 8♥", "Hand 1:\nSpades: 3\n♥ 8\n♦ -"),
        ("Table: 5♦ K♣", "Meja 5 wajik\nraja keriting"),
        ("Table: 5♦ K♣", "Table: 5♦ K♣\nGiliran: Pemain 1\nTertutup tidak"),
        ("Table: 5♦ K♣", "Table: 5♦ K♣\nTurn: Ana."),
        ("Ana: 3♠ builds 8 with 5♦?", "1. Ana builds eight with the 3 of spades on the 5 ♦?"),
        ("Ana: 3♠ builds 8 with 5♦?", "Pemain 1: 3 sekop membangun delapan dengan\n5 wajik?"),
        ("ask:", "Tanya:"),
        ("like a card", "like\n    a card"),
        ("if K♥ takes K♣:", "jika raja hati tangkap K ♣:"),
        ("8♣ takes 3♠ 5♦  # He steals", "ambil 3♠ dan 5♦ dengan 8♣.  # He\n   steals"),
        ("8♣ takes 3♠ 5♦  # He steals it.", "8♣ takes 3♠,\n5♦  # He steals it."),
        ("Ana: trail 8♥", "ana meletakkan kartu 8 hati"),
        ("Ana: trail 8♥", "Ana - 8♥ trails."),
        ("Ana: trail 8♥", "Pemain 1 jejak 8♥"),
        ("8♥\nBudi: K♥", "8♥. Budi K♥"),
        ("Score: 0, 5", "Skor: Budi 5, Ana 0."),
        ("Score: 0, 5", "Score: budi = 5 points; Ana: 0  "),
        ("Score: 0, 5", "Score 5 Budi - 0 Ana"),
        ("Score: 0, 5", "Score: 0-5"),
    ],
)
def test_casino_reads_alike(old, new):
    assert old in CASINO
    assert records.loads(CASINO.replace(old, new, 1)) == records.loads(CASINO)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Rules: plain\nOptions: heart_points = 1/4", "Aturan: biasa\nOpsi: poin hati = 0,25."),
        ("= 1/4", "= 0,25,passing = ya,\n  target = 100"),
        ("2♣ A♥ K♥", "2♣ A♥\nK♥"),
        ("4♣ Q♠ 5♦", "4♣\nQ♠ 5♦"),
        ("4♣ Q♠ 5♦\nBudi:", "♣ 4\n♠ Q\n♦ 5\n♥ -\n"),
        ("Budi: 3♣ 4♣ 2♣", "Trik 1: Budi: ♣ 3 4 2"),
        ("Budi: 3♣ 4♣ 2♣", "Budi leads 3 of clubs, Citra plays 4♣, Ana 2 ♣."),
        ("Citra: Q♠ A♥ 3♦", "Citra: ratu sekop, Ana: As hati, Pemain 2: 3 wajik"),
        ("0, 0, 13½", "Citra 13,5, Budi 0, Ana 0"),
        ("0, 0, 13½", "0 0 13,5"),
    ],
)
def test_hearts_reads_alike(old, new):
    assert old in HEARTS
    assert records.loads(HEARTS.replace(old, new, 1)) == records.loads(HEARTS)


def chat(first, later="{text}", top=""):
    """The header is one message, and each later line another."""
    header, play = CASINO.split("\n\n")
    messages = [first.format(text=text) for text in (header, *play.splitlines())]
    return top + "\n".join(later.format(text=text) for text in messages)


@pytest.mark.parametrize(
    "pasted",
    [
        chat("02/03/26, 19.05 - Eko P.: {text}", top="02/03/26, 19.00 - Eko added you\n"),
        chat("3/2/26, 7:05\u202fPM - +62 812-3456-7890: {text}"),
        chat("02/03/26 19.05 - Ana: {text}", top="02/03/26 19.00 - Ana: <Media omitted>\n"),
        chat("\u200e[02/03/26, 19.05.33] Budi: {text}"),
        chat("[19.05, 2/3/2026] Eko: {text}") + " <This message was edited>",
        chat("[2/3 19.05] Eko: {text}"),
        chat("[19:05] {text}"),
        chat("[02.03.2026 19:05] Eko: {text}"),
        chat("Eko Prasetyo, [02.03.2026 19:05]\n{text}\n"),
        chat("Eko, [2 Mar 2026 at 19:05:33]:\n{text}\n"),
        "[LINE] Chat history with Eko\nSaved on: 2026/03/02 20:00\n\n2026/03/02(Mon)\n"
        + '19:05\tEko\t"'
        + CASINO.replace("Ana, Budi", '""Ana"", Budi').replace("\nScore", '"\n19:06\tEko\tScore'),
        chat("19:05 Eko P {text}", top="2026.03.02 Senin\n"),
        f"```cards\n{CASINO}```",
        f"[19.05] Eko: ```{CASINO.strip()}```",
        "".join(f"> {line}\n" for line in CASINO.splitlines()),
    ],
)
def test_a_chat_reads_alike(pasted):
    assert records.loads(pasted) == records.loads(CASINO)


def test_a_player_who_sends_a_move_is_checked_to_be_in_turn():
    header = "[19.05] Eko: " + CASINO.partition("\n\n")[0]
    assert records.loads(f"{header}\n[19.06] Ana: trail 8♥")[0].end.turn == 1
    assert_only_mistake(f"{header}\n[19.06] Budi: trail 8♥", 6, "not the one to move")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Table: 5♦ K♣", "Table: 5♦\nK♣ 2♣ 9X\n4♦", 6, "“9X” is not a card"),
        ("Table: 5♦ K♣", "Table: 5♦\nK♣\n8♥ 4♦", 7, "8♥ is there more than once"),
        ("Hand 2: 8♣ K♥", "Hand 2: x x\n8♥", 5, "8♥ is there more than once"),
        ("Table: 5♦ K♣", "Meja: 5♦\nMeja: K♣", 6, "“meja” is already on line 5"),
        ("Table: 5♦ K♣", "Mejaa: 5♦ K♣", 5, "Did you mean “meja”"),
        ("Ana: trail 8♥", "[19.05] Eko: Ana jejak 9 hati.", 12, "cannot be played by Ana"),
        ("Ana: trail 8♥", "Ana: jejak 8 hati 3", 12, "unclear which suit"),
        ("Ana: trail 8♥", "    Ana tarils 8♥", 12, "is not a move"),
        ("0, 5", "Budi 0, Ana 5", 14, "but the moves give 0, 5"),
        ("0, 5", "Ana 0, Budy 5", 14, "“Budy” is neither a player nor a number"),
        ("0, 5", "Budi 5", 14, "no number for Ana"),
        ("0, 5", "Ana 0, Budi", 14, "each name one number"),
        ("0, 5", "Ana 0, Budi 5, Ana 0", 14, "each side once"),
    ],
)
def test_a_mistake_is_shown_on_the_line_as_it_was_typed(old, new, line, cause):
    assert_only_mistake(CASINO.replace(old, new, 1), line, cause)


def test_a_trick_with_no_hands_keeps_its_leader_and_its_mistake():
    text = "Game: hearts\nRules: plain\nNames: Ana, Budi, Citra\n"
    assert records.loads(text + "[19.05] Budi: 2♣ 3♣ 4♣")[0].start.turn == 1
    assert_only_mistake(text + "Budi: 2♣\n[19.06] Ana: mantap", 5, "“mantap” is not a card")
    assert_only_mistake(text + "Budi: 2♣ As 3 hati", 4, "may be the ace of spades")


def test_partners_share_a_number_and_totals_may_stand_above_the_names():
    text = "Game: casino\nOptions: partners = yes\nTotals before: {}\nNames: Ana, Budi, Citra, Dewi"
    text += "\nHand 1: 2C\nHand 2: 3C\nHand 3: 4C\nHand 4: 5C"
    for totals in ("Budi & Dewi 4, Ana dan Citra 7", "Dewi 4, Ana 7"):
        assert records.loads(text.format(totals))[0].start.totals == (7, 4)
    assert_only_mistake(text.format("Ana & Budi 4, Citra & Dewi 7"), 3, "sit opposite")


@pytest.mark.parametrize("name", ["Raja", "Jack", "Lalu", "Meja", "Buang", "Place", "Hati", "Dan"])
def test_a_name_that_is_also_a_word_stays_a_name(name):
    (record,) = records.loads(CASINO.replace("Ana", name))
    assert record == replace(records.loads(CASINO)[0], names=(name, "Budi"))
    assert records.loads(translated(records.dumps(record), "id")) == [record]


def test_a_name_that_could_be_either_is_refused():
    text = CASINO.replace("Names: Ana", "Nama: Meja").replace("Table", "Meja")
    assert_only_mistake(text, 5, "“Meja” is a player, and also a key.*“Table:”")
    text = HEARTS.replace("Budi", "Buang").replace("Buang: 3♣", "Buang 3♣")
    assert_only_mistake(text, 9, "“Buang” is a player, and also a word")


def test_a_player_called_ratu_is_told_from_a_queen():
    text = HEARTS.replace("Citra", "Ratu")
    typed = text.replace("Ratu: Q♠", "Ratu sekop,").replace("Ratu: 5♦", "Ratu 5♦")
    assert records.loads(typed) == records.loads(text)


def test_a_trick_right_under_the_header_is_no_part_of_a_hand():
    text = HEARTS.replace("Budi: 3♣", "    3♣").partition("Citra: Q♠")[0]
    assert len(records.loads(text)[0].moves) == 3
    first, _second = records.loads(text + "Title: Next\n" + text)
    assert first.start.hands[2] == read_cards("4C 5D QS")


@pytest.mark.parametrize(
    "hand",
    [
        "5C JC KC 8D 2S 6S 9S TS\nJS QS 3H 4H 7H",
        "5C JC KC 8D 2S 6S 9S TS\n    JS QS 3H 4H 7H",
        "\n♠ Q J 10 9 6 2\n♥ 7 4 3\n♦8\n♣ K J 5",
        "QJT962.743.8.KJ5",
    ],
)
def test_the_only_hand_may_take_several_lines(hand):
    text = (SAMPLES / "typed-games/one-hand-known.cards").read_text("utf-8")
    assert records.loads(re.sub("5C.*", hand, text)) == records.loads(text)


def test_a_record_is_written_in_indonesian(tmp_path):
    (record,) = records.loads(
        CASINO.replace("Names", "Options: building = yes, sweep = 2\nNames")[:-12]
    )
    records.dump(record, path := tmp_path / "kasino.cards", language="id")
    text = path.read_text("utf-8")
    assert text.startswith(
        "Format: 3\nPermainan: casino\nAturan: standar\nAturan rumah: sapuan = 2"
    )
    for line in ("Meja: 5♦ K♣", "Ana: 3♠ bangun 8 dengan 5♦?", "  jika K♥ tangkap K♣: That leaves"):
        assert f"\n{line}" in text
    assert records.load(path) == [record]
    with pytest.raises(ValueError, match="no language 'fr'"):
        records.dump(record, path, language="fr")


def test_every_key_and_option_has_an_indonesian_name_and_no_word_has_two_meanings():
    vocabulary = whole_vocabulary()
    keys = {key.removesuffix(" 1") for key in vocabulary.header_keys}
    assert keys - {*spellings("id", "keys")} == {"format", "id", "kitty"}
    options = {*vars(hearts.Rules()), *vars(casino.Rules())}
    assert options - {*spellings("id", "options")} == {"target"}
    for tables in (["keys"], ["options"], ["suits", "ranks", "moves"]):
        found = [
            (spelling, word)
            for language in dictionaries()
            for table in tables
            for word, others in spellings(language, table).items()
            for spelling in others
        ]
        assert len(dict(found)) == len({*found})
    for spelling, key in meanings("keys").items():
        seat = " 2" if f"{key} 1" in vocabulary.header_keys or key == "if" else ""
        assert canonical_key(spelling + seat, vocabulary).lower() == key + seat


@pytest.mark.parametrize("preset", [*hearts.Rules.presets])
def test_no_english_is_left_in_a_deal_written_in_indonesian(preset):
    start = hearts.deal(4 if preset == "plain" else 6, seed=1, rules=preset)
    text = translated(records.dumps(Record(start, [next(iter(start.legal_moves()))])), "id")
    english = {*re.findall("[A-Za-z]{3,}", records.dumps(read_all(text).whole()))}
    assert english & {*re.findall("[A-Za-z]+", text)} <= {"Format", "hearts", "Dealer", "Kitty"}
