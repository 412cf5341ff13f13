"""What holds through whole seeded rounds of both games, under every preset and mixed rules."""

import random
from collections import Counter
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

import pytest

from cardlab import IllegalMove, casino, hearts
from tests import deals
from tests.deals import COSTLY, PACK, RANKS, names


class Table(NamedTuple):
    game: object
    preset: str  # or "mixed": each round has random rules of its own
    players: int
    partners: bool = False

    def __str__(self):
        game = "hearts" if self.game is hearts else "casino"
        return f"{game}-{self.preset}-{'partners' if self.partners else self.players}"


HEARTS = [
    *(Table(hearts, name, n) for name in ("standard", "classic", "mixed") for n in range(6, 11)),
    *(Table(hearts, name, n) for name in ("plain", "mixed") for n in (3, 4, 5)),
]
CASINO = [
    Table(casino, name, players, partners)
    for name in ("standard", "classic", "royal", "nordic", "swedish", "reverse", "spade", "mixed")
    for players, partners in ((2, False), (3, False), (4, False), (4, True))
]
REPEATS = 1  # of each style of round at each table

at_every_table = pytest.mark.parametrize("table", HEARTS + CASINO, ids=str)
at_hearts_tables = pytest.mark.parametrize("table", HEARTS, ids=str)
at_casino_tables = pytest.mark.parametrize("table", CASINO, ids=str)


def rules_for(rng, table):
    options = {"partners": True} if table.partners else {}
    if table.preset != "mixed":
        return table.game.Rules.named(table.preset, **options)
    if table.game is hearts:
        return hearts.Rules(**deals.hearts_options(rng, table.players))
    return casino.Rules(**deals.casino_options(rng) | {"partners": table.partners})


@cache
def rounds(table):
    if table.game is hearts:
        play = deals.hearts_round
        styles = ["fair", "moon", *(["all dead", "some dead"] if table.players > 5 else [])]
    else:
        play, styles = deals.casino_round, ["busy", "crowded"]
    styles *= REPEATS * (2 if table.preset == "mixed" else 1)
    seeded = [(random.Random(f"{table} {number}"), style) for number, style in enumerate(styles)]
    return [play(rng, table.players, rules_for(rng, table), style) for rng, style in seeded]


def steps(table):
    """Each state that has a move behind it, with the state before."""
    return [step for each in rounds(table) for step in pairwise(each.states)]


def verb(state):
    """The kind of the last move, which for a card played to a trick is None."""
    return next((word for word in str(state.move).split() if word.islower()), None)


def named(state):
    return [word for word in str(state.move).split() if word in PACK]


def on_the_table(state):
    return names([*state.table, *(card for build in state.builds for card in build.cards)])


def all_cards(game, state):
    rest = (state.trick, state.kitty) if game is hearts else (on_the_table(state), state.stock)
    return Counter(names(chain(*state.hands, *state.taken, *rest)))


@at_every_table
def test_no_card_appears_or_vanishes(table):
    packs = Counter(PACK * (2 if table.players > 5 else 1))
    for each in rounds(table):
        for state in each.states:
            assert all_cards(table.game, state) == packs


@at_every_table
def test_the_player_to_move_always_has_a_move(table):
    for state, _after in steps(table):
        move = next(iter(state.legal_moves()), None)
        assert move is not None and state.play(move).move == move


@at_every_table
def test_a_move_reads_back_from_its_text(table):
    for before, state in steps(table):
        again = before.play(str(state.move))
        assert again.move == state.move and again == state == before.play(state.move)


@at_every_table
def test_every_move_is_told_in_words(table):
    rng, seats = random.Random(0), list("ABCDEFGHIJ")[: table.players]
    for each in rounds(table):
        end, seat = each.states[-1], rng.randrange(table.players)
        tellings = [end.view(seat).history, end.view().history]
        tellings += [state.events for state in each.states[1:]]
        tellings += [state.view(seat).events for state in each.states[1::4]]
        for events in tellings:
            told = [event.tell(seats) for event in events]
            assert told and all(text[-1] in ".!" and "None" not in text for text in told)


@at_every_table
def test_a_sample_gives_the_same_view_and_can_be_played_on(table):
    rng = random.Random(0)
    for each in rounds(table):
        playing = [state for state in each.states if any(state.hands)]
        for state in playing[rng.randrange(16) :: 16]:
            seat = rng.randrange(table.players)
            view = state.view(seat)
            sample = view.sample(rng)
            assert sample.view(seat) == view
            assert all_cards(table.game, sample) == all_cards(table.game, state)
            sample.play(next(iter(sample.legal_moves())))


@at_every_table
def test_every_seat_can_sample_once_the_cards_have_run_out(table):
    rng = random.Random(0)
    for each in rounds(table):
        state = next(state for state in each.states if not any(state.hands))
        for view in map(state.view, range(table.players)):
            sample = view.sample(rng)
            assert sample.view(view.seat) == view and sample.points == state.points


@at_every_table
def test_the_round_ends_with_a_score_and_no_more_moves(table):
    for each in rounds(table):
        *playing, end = each.states
        assert all(state.points is None for state in playing)
        assert end.turn is None and not any(end.hands) and not list(end.legal_moves())
        with pytest.raises(IllegalMove, match="round is over"):
            end.play(end.move)


def layers(states):
    """For each full layer of a trick: its winner or None, and the states before and after it."""
    plays = [(before, state) for before, state in pairwise(states) if verb(state) is None]
    players = len(states[0].hands)
    for start in range(0, len(plays), players):
        layer = plays[start : start + players]
        cards = [str(state.move) for _before, state in layer]
        live = [card for card in cards if card[1] == cards[0][1] and cards.count(card) == 1]
        best = max(live, key=lambda card: RANKS.index(card[0]), default=None)
        yield layer[cards.index(best)][0].turn if best else None, layer[0][0], layer[-1][1]


@at_hearts_tables
def test_each_trick_and_the_kitty_end_in_the_right_pile(table):
    for each in rounds(table):
        piles, lying = [[] for _seat in range(table.players)], []
        played = (str(state.move) for state in each.states[1:] if verb(state) is None)
        discards = [named(state) for state in each.states[1:] if verb(state) == "discard"]
        kitty = discards[0] if discards else names(each.states[0].kitty)
        last_winner = next(layers(each.states))[1].turn  # the opening leader stands in
        for winner, before, after in layers(each.states):
            assert before.turn == last_winner
            lying += [next(played) for _seat in range(table.players)]
            last_winner = last_winner if winner is None else winner
            if winner is not None or not any(after.hands):
                piles[last_winner] += lying + kitty
                lying, kitty = [], []
            assert names(after.trick) == lying
        assert [sorted(names(pile)) for pile in each.states[-1].taken] == [*map(sorted, piles)]


@at_hearts_tables
def test_the_points_of_hearts_are_those_of_the_piles(table):
    for each in rounds(table):
        end = each.states[-1]
        rules = end.rules
        piles = [[card for card in names(pile) if card in COSTLY] for pile in end.taken]
        is_moon = sum(map(bool, piles)) == 1
        assert (verb(end) == "moon") == is_moon
        if is_moon:
            assert piles[end.previous.turn]
            own, others = (-1, 0) if str(end.move) == "moon self" else (0, 1)
            points = [(own if pile else others) * rules.moon_points for pile in piles]
        else:
            points = [
                sum(rules.queen_points if card == "QS" else rules.heart_points for card in pile)
                for pile in piles
            ]
            assert sum(end.points) == rules.packs * (13 * rules.heart_points + rules.queen_points)
        assert list(end.points) == points


def captures(states):
    """For each capture: the seat, the cards that it won, and whether it was a sweep."""
    return [
        (before.turn, named(state), set(on_the_table(before)) <= set(named(state)))
        for before, state in pairwise(states)
        if verb(state) == "takes"
    ]


@at_casino_tables
def test_each_capture_and_the_leftovers_end_in_the_right_pile(table):
    for each in rounds(table):
        piles, end = [set() for _seat in range(table.players)], each.states[-1]
        left = set(PACK)
        for seat, cards, _is_sweep in (made := captures(each.states)):
            piles[seat] |= set(cards)
            left -= set(cards)
        if made:
            piles[made[-1][0]] |= left
        assert [set(names(pile)) for pile in end.taken] == piles


def casino_piles(end):
    sides = 2 if end.rules.partners else len(end.hands)
    return [[card for pile in end.taken[s::sides] for card in names(pile)] for s in range(sides)]


def spades(pile):
    return sum(card[1] == "S" for card in pile)


@at_casino_tables
def test_the_points_of_casino_are_those_of_the_piles_and_captures(table):
    prizes = Counter(["TD", "TD", "2S", "AC", "AD", "AH", "AS"])
    for each in rounds(table):
        end, made = each.states[-1], captures(each.states)
        rules, piles = end.rules, casino_piles(end)
        points = [sum(prizes[card] for card in pile) for pile in piles]
        for side, pile in enumerate(piles):
            others = piles[:side] + piles[side + 1 :]
            points[side] += rules.most_cards * all(len(pile) > len(other) for other in others)
            points[side] += rules.most_spades * all(spades(pile) > spades(o) for o in others)
            points[side] += rules.each_spade * (spades(pile) + ("JS" in pile))
        for seat, _cards, is_sweep in made:
            points[seat % len(piles)] += rules.sweep * is_sweep
        if made:
            points[made[-1][0] % len(piles)] += rules.last_capture
        assert list(end.points) == points


def is_secret(state):
    return verb(state) in ("pass", "discard")


def replay(each, one, other):
    """The round's states beside those of a deck with two places swapped, while the moves hold."""
    deck = list(each.deck)
    deck[one], deck[other] = deck[other], deck[one]
    swap = {deck[one]: deck[other], deck[other]: deck[one]}
    twin = each.start_from(deck)
    yield each.states[0], twin
    for state in each.states[1:]:
        words = str(state.move).split()
        if is_secret(state):  # it takes the swapped card along
            held = Counter(names(twin.hands[twin.turn]))
            for card in Counter(words[1:]) - held:
                words[words.index(card)] = swap.get(card, card)
        try:
            twin = twin.play(" ".join(words))
        except IllegalMove:
            return
        yield state, twin


def witnessed(game, state, seat):
    """All that is new to someone in that seat at a real table."""
    is_hidden = is_secret(state) and state.previous.turn != seat
    seen = [state.turn, sorted(names(state.hands[seat])), None if is_hidden else str(state.move)]
    if game is casino:
        seen.append(on_the_table(state))
    elif not any(state.hands):  # the piles are turned over to be counted
        seen.append([sorted(names(pile)) for pile in state.taken])
    return seen


def hidden_places(each, seat, moment):
    """The places in the deck whose cards that seat has not seen by then, at least in one copy."""
    past, unseen = each.states[: moment + 1], Counter(each.deck)
    for before, state in pairwise([None, *past]):
        held = Counter(names(before.hands[seat] if before else ()))
        unseen -= Counter(names(state.hands[seat])) - held
        if each.game is casino:
            unseen -= Counter(on_the_table(state))
        if before and before.turn != seat and not is_secret(state):
            unseen -= Counter(named(state))
    return [place for place, card in enumerate(each.deck) if unseen[card]]


@cache
def lookalikes(table):
    """For a number of swaps: a seat, and the pairs of states that it cannot tell apart."""
    rng, found = random.Random(0), []
    for each in rounds(table):
        count = len(each.states)
        # Late in the round, what is still hidden is mostly the kitty and the discards.
        for moment in (rng.randrange(count // 2), count - 2 * table.players):
            seat, pairs = rng.randrange(table.players), []
            if table.game is hearts and not each.states[0].rules.kitty_exchange:
                # Not even its winner sees this kitty.
                winners = (winner for winner, *_ in layers(each.states) if winner is not None)
                seat = rng.choice([seat, next(winners, seat)])
            places = hidden_places(each, seat, moment)
            for state, twin in replay(each, *rng.sample(places, 2)) if len(places) > 1 else ():
                if witnessed(table.game, state, seat) != witnessed(table.game, twin, seat):
                    break
                if state != twin:
                    pairs.append((state, twin))
            if pairs:
                found.append((seat, pairs))
    return found


@at_every_table
def test_a_view_is_the_same_whatever_the_hidden_cards_are(table):
    for seat, pairs in lookalikes(table):
        for state, twin in [*pairs[::8], *(p for p in pairs if is_secret(p[0])), pairs[-1]]:
            assert state.view(seat) == twin.view(seat)
    seat, pairs = random.Random(0).choice(lookalikes(table))
    state, twin = pairs[-1]
    assert state.view(seat)._repr_svg_() == twin.view(seat)._repr_svg_()


@at_every_table
def test_a_view_differs_when_a_card_of_its_own_does(table):
    rng = random.Random(0)
    for each in rounds(table):
        seat = rng.randrange(table.players)
        hand = sorted(names(each.states[0].hands[seat]))
        card = rng.choice(hand)
        other = rng.choice([p for p in hidden_places(each, seat, 0) if each.deck[p] not in hand])
        # Of twins in the deck, one may be another seat's.
        starts = [next(replay(each, p, other)) for p, c in enumerate(each.deck) if c == card]
        state, twin = next((a, b) for a, b in starts if a.hands[seat] != b.hands[seat])
        assert state.view(seat) != twin.view(seat)
    assert state.view(seat)._repr_svg_() != twin.view(seat)._repr_svg_()


def rare(counts, wanted):
    return {kind: counts[kind] for kind in wanted if counts[kind] < 3}


def test_the_swaps_reach_every_place_where_a_card_can_hide():
    swaps = Counter()
    for table in HEARTS + CASINO:
        for seat, pairs in lookalikes(table):
            found = set()
            for state, twin in pairs:
                pile = "kitty" if table.game is hearts else "stock"
                differs = {
                    f"a hand beside the {pile}": state.hands != twin.hands,
                    f"the {pile}": getattr(state, pile) != getattr(twin, pile),
                    f"a {verb(state)}": state.move != twin.move,
                    "another's pile": state.taken != twin.taken,
                    "one's own pile": state.taken[seat] != twin.taken[seat],
                }
                found |= {kind for kind, is_so in differs.items() if is_so}
            swaps.update(found)
    wanted = [
        *("a hand beside the kitty", "a hand beside the stock", "the kitty", "the stock"),
        *("a pass", "a discard", "another's pile", "one's own pile"),
    ]
    assert rare(swaps, wanted) == {}


def test_the_rounds_of_hearts_reach_dead_tricks_and_moons():
    counts = Counter()
    for table in HEARTS:
        for each in rounds(table):
            dead = [winner is None for winner, _before, _after in layers(each.states)]
            found = {
                "a dead first trick that is won": dead[0] and not all(dead),
                "a dead trick later on": not dead[0] and any(dead[:-1]),
                "two dead layers, then a winner": "TTF"
                in "".join("FT"[is_dead] for is_dead in dead),
                "a dead last trick": dead[-1] and not all(dead),
                "no trick won, with a kitty": all(dead) and each.states[0].kitty,
                "a dead trick among an odd number": any(dead) and table.players % 2,
                "a discard that costs": any(
                    verb(state) == "discard" and COSTLY.intersection(named(state))
                    for state in each.states
                ),
                "moon self": str(each.states[-1].move) == "moon self",
                "moon others": str(each.states[-1].move) == "moon others",
                "a moon with one pack": verb(each.states[-1]) == "moon" and table.players <= 5,
            }
            counts.update(kind for kind, is_so in found.items() if is_so)
    assert rare(counts, found) == {}


def test_the_rounds_of_casino_reach_crowded_tables_builds_sweeps_and_ties():
    counts = Counter()
    for table in CASINO:
        for each in rounds(table):
            made, piles = captures(each.states), casino_piles(each.states[-1])
            tallies = sorted(map(len, piles)), sorted(map(spades, piles))
            found = {
                "a capture from twenty loose cards": any(
                    len(before.table) >= 20 and verb(state) == "takes"
                    for before, state in pairwise(each.states)
                ),
                "a build among fifteen loose cards": any(
                    len(state.table) >= 15 and state.builds for state in each.states
                ),
                "two builds at once": any(len(state.builds) > 1 for state in each.states),
                "a sweep": any(is_sweep for _seat, _cards, is_sweep in made),
                "no capture at all": not made,
                "a tie for most cards or spades": made and any(t[-1] == t[-2] for t in tallies),
            }
            counts.update(kind for kind, is_so in found.items() if is_so)
    assert rare(counts, found) == {}
