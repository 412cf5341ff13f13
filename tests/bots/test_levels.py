"""What the club player and the expert know, and what they do with it."""

import random

import pytest

from cardlab import bots, casino, hearts, simulate
from cardlab.bots.expert import appraise
from cardlab.cards import PACK, read_cards, without
from cardlab.casino.bots.club import likings
from cardlab.game.thinking import finished

LEVELS = ["random", "beginner", "club", "expert"]
STRONG = pytest.mark.parametrize("level", ["club", "expert"])
PARTNERS = casino.Rules(partners=True)


def choice(state, level, seed=0):
    return str(bots.named(level, seed).choose(state.view(state.turn)))


def moments(game, players, rules):
    """Each kind of move that the first half of a round has, and one near its end."""
    state, bot = game.deal(players, seed=players, rules=rules), bots.named("club", 1)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.turn)))
    states = state.since()[:-1]
    kinds = {getattr(each, "phase", None): each for each in states[: len(states) // 2 - 4]}
    return [*kinds.values(), states[-2 * players]]


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        (hearts, 7, "standard"),
        (hearts, 4, "plain"),
        (casino, 3, "reverse"),
        (casino, 4, casino.Rules.named("royal", partners=True)),
    ],
)
def test_changing_the_hidden_cards_changes_no_bots_move(game, players, rules):
    for state in moments(game, players, rules):
        worlds = (state.view(state.turn).sample(random.Random(seed)) for seed in range(50))
        other = next(world for world in worlds if world.hands != state.hands)
        for level in LEVELS:
            assert choice(other, level) == choice(state, level)


def test_the_experts_deals_follow_its_seed():
    view = casino.deal(2, seed=1, dealer=1).view(0)
    first, again, other = (finished(appraise(view, seed, effort=0.1)) for seed in (1, 1, 2))
    assert first == again != other


def ending(hands, plays="", taken=None, rules="standard"):
    """All the other cards are in the last seat's pile, or as `taken` says."""
    packs = hearts.Rules.named(rules).packs
    piles = [read_cards(pile) for pile in taken or [""] * len(hands)]
    gone = without(PACK * packs, read_cards(" ".join(hands)) + sum(piles, ()))
    piles[-1] += gone
    state = hearts.position(hands, taken=piles, hearts_broken=True, rules=rules)
    for card in plays.split():
        state = state.play(card)
    return state


@STRONG
def test_they_cancel_the_winning_card_when_they_cannot_play_under_it(level):
    hands = ["KS 2C", "QS 3C", "AS KS", "3S 4C", "4S 5C", "5S 6C"]
    state = ending(hands, "KS QS", taken=["2H", "", "", "", "", ""])
    assert choice(state, level) == "KS"


@STRONG
def test_they_take_a_heart_to_stop_a_moon(level):
    won = "QS 2H 3H 4H 5H 6H 7H 8H 9H"
    state = ending(["KH QH 3D", "4C 5C 2D", "AH TH JH"], "KH 4C", [won, "", ""], "plain")
    assert choice(state, level) == "AH"


@STRONG
def test_they_go_on_to_the_moon_when_they_have_the_points_so_far(level):
    won = "QS 2H 3H 4H 5H 6H 7H 8H 9H TH"
    state = ending(
        ["KD QH 3D", "4C 5C 2D", "AD 4D AH"], taken=["", "", won + " KH JH"], rules="plain"
    )
    assert choice(state.play("KD").play("2D"), level) == "AD"


def test_the_expert_sets_out_for_the_moon_with_a_hand_that_cannot_lose():
    strong = read_cards("AC KC QC JC AH KH QH JH TH AS KS 3D 2D")
    rest = without(PACK, strong)
    deck = [
        card for lap in zip(strong, rest[::3], rest[1::3], rest[2::3], strict=True) for card in lap
    ]
    view = hearts.deal(4, rules="plain", dealer=3, deck=deck).view(0)
    appraisal = finished(appraise(view, effort=0.5))
    assert {"2D", "3D"} < {*map(str, appraisal.best.cards)}
    assert appraisal.points(appraisal.best) < -13


def round_of(hands, table, builds=(), rules="standard"):
    """With one more deal to come."""
    used = read_cards(" ".join([*hands, table, *(build["cards"] for build in builds)]))
    stock = without(PACK, used)[: 4 * len(hands)]
    return casino.position(hands, table=table, builds=builds, stock=stock, rules=rules)


@STRONG
@pytest.mark.parametrize(("owner", "is_taken"), [(2, False), (1, True)])
def test_they_take_an_opponents_build_and_not_their_partners(level, owner, is_taken):
    hands = ["8H KC", "2D 3D", "2D 3D", "JS QS"]
    hands[owner] = "8S 4D"
    hands[3 - owner] = "2D 3D"
    build = {"cards": "AC 7S", "value": 8, "owner": owner}
    piles = ["8C 8D", "", "", ""]  # nobody else can have an eight
    state = casino.position(hands, table="KD 9D", builds=[build], taken=piles, rules=PARTNERS)
    assert ("8H takes" in choice(state, level)) == is_taken


@STRONG
@pytest.mark.parametrize(
    ("hand", "table", "rules", "move"),
    [
        ("9H 6S", "6D 3C", "standard", "9H takes 3C 6D"),
        ("TD AC 7H", "KD", "standard", "trail 7H"),
        ("TH 2C", "TD KS", "reverse", "trail 2C"),
    ],
    ids=["sweep", "guard the prizes", "lose points in Reverse"],
)
def test_they_follow_the_tips(level, hand, table, rules, move):
    assert choice(round_of([hand, "JS QS"], table, rules=rules), level) == move


def test_where_the_lowest_wins_a_prize_that_takes_a_build_is_not_shed():
    hands, rules = ["TD 9H", "JS TC"], casino.Rules(lowest_wins=True)
    loose = round_of(hands, "KS 6C 4C", rules=rules)
    built = round_of(hands, "KS", [{"cards": "6C 4C", "value": 10, "owner": 1}], rules)
    capture = loose.play("TD takes 6C 4C").move
    assert likings(built.view(0))[capture] == pytest.approx(likings(loose.view(0))[capture])


@STRONG
def test_they_keep_a_face_card_for_the_last_capture(level):
    hands, table = ["KH 4C", "9D 9H"], "KD 2C"
    gone = without(PACK, read_cards(" ".join([*hands, table])))
    state = casino.position(hands, table=table, taken=[gone[::2], gone[1::2]])
    assert choice(state, level) == "trail 4C"


@STRONG
def test_they_cope_with_a_crowded_table(level):
    table = [card for card in PACK if card.rank < 11]
    state = casino.position(["KS AS QS KD", "JS"], table=table, rules="royal")
    assert len(state.play(choice(state, level)).table) < 26


def test_the_club_player_beats_beginners_at_hearts():
    rows = simulate("hearts", ["club", *["beginner"] * 3], 5, rules="plain", rotate=True)
    points = [sum(row["points"] for row in rows if row["player"] == level) for level in LEVELS]
    assert points[2] < points[1] / 3
