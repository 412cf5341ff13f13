"""A real round, typed as its plays alone, reaches the score that it had."""

import random

import pytest

from cardlab import casino, hearts, records
from cardlab.cards import Card, labels, read_cards, without
from cardlab.records.reading import read_all
from tests import deals
from tests.records.games import PLAIN_NAMES, any_round, record_of


def typed(states, with_discard=False):
    """A trick of Hearts on a line, or a move of Casino."""
    header = records.dumps(record_of(states[:1])).splitlines()
    lines = [line for line in header if line.startswith(("Game", "Rules", "Options", "Table"))]
    plays = [state for state in states[1:] if not str(state.move).startswith("pass")]
    lines += [f"Players: {len(states[0].hands)}", f"Turn: {plays[0].previous.turn + 1}"]
    for state in plays:
        if isinstance(state.move, Card) and state.previous.layer:
            lines[-1] += f" {state.move}"
        elif with_discard or not str(state.move).startswith("discard"):
            lines.append(str(state.move))
    return "\n".join(lines)


def assert_scores_alike(states, with_discard=False):
    (record,) = records.loads(typed(states, with_discard))
    assert (record.end.points, record.end.taken) == (states[-1].points, states[-1].taken)
    assert records.loads(records.dumps(record)) == [record]


@pytest.mark.parametrize("players", range(3, 11))
def test_hearts_scores_alike(players, seeds=range(8)):
    for seed in seeds:
        rng = random.Random(f"{players} {seed}")
        rules = hearts.Rules(packs=1 + (players > 5)) if seed % 2 else None
        assert_scores_alike(any_round(rng, hearts, rules, players), rng.random() < 0.3)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_casino_scores_alike(players):
    for preset in casino.Rules.presets:
        rng = random.Random(f"{players} {preset}")
        assert_scores_alike(any_round(rng, casino, casino.Rules.named(preset), players))


def played_out(state, rng, keep):
    while not state.is_over:
        if state.discards_due:
            spare = without(state.hands[state.turn], read_cards(keep))
            state = state.play(f"discard {labels(rng.sample(spare, state.discards_due))}")
        else:
            state = state.play(rng.choice(state.legal_moves()))
    return state.since()


def test_the_first_winner_may_keep_both_twos_of_clubs_from_the_kitty():
    for rng in map(random.Random, range(6)):
        cards = [card for card in deals.PACK * 2 if card != "2C"]
        deck = [*rng.sample(cards, len(cards)), "2C", "2C"]
        start = hearts.deal(rng.choice([6, 7, 9, 10]), deck=deck, dealer=0, round_number=4)
        assert_scores_alike(played_out(start, rng, "2C 2C"))


def test_the_first_winner_may_keep_cards_of_two_suits_that_she_lacked_in_dead_layers():
    kitty, own = "9C 9D 3H 4H", "2S 3S AS"
    others = ["2C 2D 4S", "2C 2D 5S", *(f"{rank}C {rank}D 6S" for rank in "33")]
    others += [f"{rank}C {rank}D {spade}S" for rank, spade in zip("4455", "7788", strict=True)]
    hands = [*others, "9S 9S TS", own]
    rest = sorted(without(deals.PACK * 2, " ".join([*hands, kitty]).split()), key=lambda c: c[1])
    # The last two seats get no club and no diamond.
    state = hearts.position(
        [f"{hand} {' '.join(rest[7 * seat : 7 * seat + 7])}" for seat, hand in enumerate(hands)],
        first_trick=True,
        kitty=kitty,
    )
    for layer in zip(*map(str.split, hands), strict=True):
        for card in layer:
            state = state.play(card)
    assert (state.turn, state.discards_due) == (9, 4)
    assert_scores_alike(played_out(state, random.Random(0), kitty))


HEARTS = any_round(random.Random(1), hearts, hearts.Rules(), 6, "fair")
LINES = typed(HEARTS).splitlines()  # the tricks start on line 5


def test_the_first_player_may_be_named_before_the_first_card():
    name = PLAIN_NAMES[int(LINES[3].removeprefix("Turn:")) - 1]
    lines = ["Game: hearts", f"Names: {', '.join(PLAIN_NAMES[:6])}", f"{name}:", *LINES[4:]]
    assert records.loads("\n".join(lines))[0].end.points == HEARTS[-1].points


def test_the_unwritten_discard_comes_after_the_notes_on_the_trick_and_before_a_question():
    notes = ["look: 2♣", "# Won.", "ask: And now?", "# Think.", "hint: Low."]
    (record,) = records.loads("\n".join([*LINES[:5], *notes, *LINES[5:]]))
    assert str(record.moves[6]).startswith("discard")
    assert (record.notes[6].look, record.notes[6].comment) == (read_cards("2C"), "Won.")
    assert [line.text for line in record.notes[7].questions[0].lines] == ["Low."]


def test_a_stated_kitty_is_kept():
    (record,) = records.loads("\n".join([f"Kitty: {labels(HEARTS[0].kitty)}", *LINES]))
    assert record.start.kitty == HEARTS[0].kitty


def changed(number, text):
    return [*LINES[: number - 1], text, *LINES[number:]]


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        (changed(9, LINES[8][:-3]), 9, "6 cards, and this one has 5"),
        (changed(9, LINES[8] + "X"), 9, "is not a card"),
        (changed(21, "2C 2C 2C 2C 2C 2C")[:21], 21, "more than twice"),
        (changed(4, ""), 1, "who plays first"),
        (changed(3, ""), 1, "“Players: 6”"),
        (changed(2, "Kitty: 2♦"), 2, "The kitty has 2 cards"),
        (changed(5, f"pass 2♣ 3♣ 4♣\n{LINES[4]}"), 5, "start at the first trick"),
        (changed(5, f"{LINES[4][3:]} 2C"), 5, "rule: opening-lead"),
    ],
)
def test_a_mistake_in_the_plays_of_hearts_has_its_line(lines, line, cause):
    error = read_all("\n".join(lines)).errors[0]
    assert (error.line, cause in error.cause) == (line, True), error


def test_a_missing_play_of_casino_is_found_where_its_card_is_captured():
    states = any_round(random.Random(1), casino, casino.Rules(), 2)
    lines = typed(states).splitlines()
    del lines[10]
    with pytest.raises(ValueError, match="rule: "):
        records.loads("\n".join(lines))
