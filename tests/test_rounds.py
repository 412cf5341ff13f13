"""What holds through whole random rounds of both games, under every preset."""

import random
from collections import Counter
from fractions import Fraction
from itertools import islice

import pytest

from cardlab import IllegalMove, casino, hearts
from cardlab.cards import PACK

TABLES = [
    *((hearts, players, hearts.Rules()) for players in range(6, 11)),
    (hearts, 9, hearts.Rules(even_hands=True)),
    (hearts, 7, hearts.Rules(club_opens=False, kitty_exchange=False)),
    *((hearts, players, hearts.Rules.named("plain")) for players in (3, 4, 5)),
    *((casino, players, casino.Rules()) for players in (2, 3, 4)),
    *((casino, 2, casino.Rules.named(name)) for name in casino.Rules.presets if name != "standard"),
    (casino, 4, casino.Rules.named("royal", partners=True, five_of_spades=True)),
]


def random_round(game, players, rules, seed):
    rng = random.Random(seed)
    extra = {"round_number": seed + 1} if game is hearts else {}
    state = game.deal(players, seed=seed, rules=rules, **extra)
    while not state.is_over:
        state = state.play(rng.choice(list(islice(state.legal_moves(), 50))))
    return state.since()


@pytest.fixture(
    scope="module",
    params=[(*table, seed) for table in TABLES for seed in range(4)],
    ids=lambda param: f"{param[0].__name__}-{param[1]}-seed{param[3]}",
)
def states(request):
    return random_round(*request.param)


def all_cards(state):
    if state.game == "hearts":
        elsewhere = [state.trick, state.kitty]
    else:
        elsewhere = [state.table, state.stock, *(build.cards for build in state.builds)]
    return Counter(card for pile in (*state.hands, *state.taken, *elsewhere) for card in pile)


def test_no_card_appears_or_vanishes(states):
    packs = Counter(PACK * getattr(states[0].rules, "packs", 1))
    assert all(all_cards(state) == packs for state in states)


def test_a_move_reads_back_from_its_text(states):
    for state in states[1:]:
        assert state.previous.play(str(state.move)) == state


def test_every_move_is_told_in_words(states):
    names = list("ABCDEFGHIJ")
    for state in states[1:]:
        for view in (state.view(0), state.view()):
            told = [event.tell(names[: len(state.hands)]) for event in view.events]
            assert told and all(text[-1] in ".!" and "None" not in text for text in told)


def test_a_sample_gives_the_same_view_and_can_be_played_on(states):
    rng = random.Random(0)
    for state in states[::5]:
        seat = rng.randrange(len(state.hands))
        sample = state.view(seat).sample(rng)
        assert sample.view(seat) == state.view(seat)
        assert all_cards(sample) == all_cards(state)
        assert sample.is_over or next(iter(sample.legal_moves()))


def test_the_round_ends_with_a_score_and_no_more_moves(states):
    *playing, end = states
    assert all(state.points is None for state in playing)
    assert end.turn is None and not list(end.legal_moves())
    with pytest.raises(IllegalMove, match="round is over"):
        end.play(end.move)
    if str(end.move) == "moon self":
        assert sorted(end.points) == [-26] + [0] * (len(end.hands) - 1)
    elif str(end.move) == "moon others":
        assert sorted(end.points) == [0] + [26] * (len(end.hands) - 1)
    elif end.game == "hearts":
        assert sum(end.points) == (Fraction(65, 2) if end.rules.packs == 2 else 26)
    else:
        assert len(end.points) == (2 if end.rules.partners else len(end.hands))
