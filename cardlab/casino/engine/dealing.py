"""A round of Casino starts with a deal, or from a position."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cardlab import game
from cardlab.cards import CardsLike, read_cards
from cardlab.casino.engine.building import owned_values, uncovered_value
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State, deal_in_twos
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.values import highest_value
from cardlab.game import checks
from cardlab.game.unknown import arranged
from cardlab.language import N_, _, say


def deal(
    players: int,
    *,
    seed: int | None = None,
    rules: Rules | str = "standard",
    dealer: int | None = None,
    deck: CardsLike | None = None,
) -> State:
    """Return a round after its first deal. `deck[0]` is dealt first.

    >>> state = deal(2, seed=1)
    >>> [len(hand) for hand in state.hands], len(state.table)
    ([4, 4], 4)
    """
    Rules.of(rules).check_players(players)
    cards, dealer = checks.prepare_deal(players, 1, seed, dealer, deck)
    piles, stock = deal_in_twos(cards, players + 1)
    table = piles.pop(-2)  # the table is dealt just before the dealer
    hands = [piles[place] for place in game.seats_from(-dealer - 1, players)]
    first = (dealer + 1) % players
    return position(hands, table=table, stock=stock, turn=first, dealer=dealer, rules=rules)


def position(
    hands: Iterable[CardsLike],
    *,
    table: CardsLike = "",
    builds: Iterable[Mapping[str, Any]] = (),
    turn: int = 0,
    stock: CardsLike = "",
    taken: Iterable[CardsLike] | None = None,
    sweeps: Sequence[int] | None = None,
    last_capture: int | None = None,
    dealer: int | None = None,
    rules: Rules | str = "standard",
) -> State:
    """Return a round at any turn. A build is like `{"cards": "5D 3S", "value": 8, "owner": 1}`.

    >>> position(["9H 2C", "KS QS"], table="6D 3C KC").play("9H takes 6D 3C").table
    (<K♣>,)
    """
    rules = Rules.of(rules)
    held = tuple(map(arranged, checks.read_piles("hands", hands)))
    players = len(held)
    rules.check_players(players)
    if sweeps is not None and len(sweeps) != players:
        raise ValueError(f"sweeps must have {players} entries, one for each seat.")
    if last_capture is not None:
        checks.check_seat("last_capture", last_capture, players)
    state = State(
        rules=rules,
        hands=held,
        table=read_cards(table),
        builds=tuple(_read_build(build, players, rules) for build in builds),
        stock=read_cards(stock),
        taken=checks.read_piles("taken", taken, players),
        sweeps=tuple(checks.check_number("sweeps", count, 0) for count in sweeps or [0] * players),
        last_capture=last_capture,
        turn=checks.check_seat("turn", turn, players),
        dealer=players - 1 if dealer is None else checks.check_seat("dealer", dealer, players),
    )
    _check_position(state)
    if any(held) and not held[turn]:
        raise ValueError(_("The player whose turn it is has no cards."))
    return state.pass_turn(turn)


def deals_to_come(state: State) -> int:
    deals = 0
    while state.stock:
        state, deals = state.deal_again(), deals + 1
    return deals


def _read_build(build: Mapping[str, Any], players: int, rules: Rules) -> Build:
    if not isinstance(build, Mapping) or build.keys() != {"cards", "value", "owner"}:
        example = {"cards": "5D 3S", "value": 8, "owner": 1}
        raise ValueError(f"A build is given like {example}, not {build!r}.")
    if not rules.building:
        raise ValueError(_("These rules have no building."))
    cards = read_cards(build["cards"])
    checks.check_copies([cards], 1)
    value = checks.check_number("A build's value", build["value"], 1, highest_value(rules))
    groups = split(cards, value, rules)
    if len(cards) < 2 or not groups:
        problem = N_("A build of {value} needs two or more cards in groups of {value}: {cards}.")
        raise ValueError(say(problem, cards=cards, value=value))
    return Build(groups, value, checks.check_seat("A build's owner", build["owner"], players))


def _check_position(state: State) -> None:
    on_table = Spread(state.table, state.builds).cards
    checks.check_copies([*state.hands, *state.taken, state.stock, on_table], 1)
    for seat, hand in enumerate(state.hands):
        owned = owned_values(state.builds, seat) if all(hand) else []  # an unknown card may do
        if value := uncovered_value(owned, hand, state.rules):
            problem = N_("The owner of the build of {value} must hold a card that captures it.")
            raise ValueError(say(problem, value=value))
