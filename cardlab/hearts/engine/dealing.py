"""A round of Hearts starts with a deal, or from a position."""

from collections.abc import Iterable, Sequence

from cardlab import game
from cardlab.cards import Cards, CardsLike, read_cards
from cardlab.game import checks
from cardlab.game.unknown import arranged
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.state import Phase, State
from cardlab.hearts.engine.tricks import opening_leader
from cardlab.language import N_, _, say


def deal(
    players: int,
    *,
    seed: int | None = None,
    rules: Rules | str = "standard",
    dealer: int | None = None,
    round_number: int = 1,
    deck: CardsLike | None = None,
) -> State:
    """Return a round before its pass. `deck[0]` is dealt first.

    >>> [len(hand) for hand in deal(6, seed=1).hands]
    [17, 17, 17, 17, 17, 17]
    """
    rules = Rules.of(rules)
    rules.check_players(players)
    checks.check_number("round_number", round_number, 1)
    cards, dealer = checks.prepare_deal(players, rules.packs, seed, dealer, deck)
    dealt = players * rules.hand_size(players)
    hands = [cards[place:dealt:players] for place in game.seats_from(-dealer - 1, players)]
    state = before_the_pass(hands, cards[dealt:], dealer, round_number, rules)
    return state if state.pass_offset else state.open_play()


def kitty_size(rules: Rules, players: int) -> int:
    return len(rules.pack) - players * rules.hand_size(players)


def before_the_pass(
    hands: Sequence[Cards], kitty: Cards, dealer: int, round_number: int, rules: Rules
) -> State:
    players = len(hands)
    first = (dealer + 1) % players
    return State(
        rules=rules,
        hands=tuple(map(arranged, hands)),
        kitty=arranged(kitty),
        taken=((),) * players,
        dealer=dealer,
        leader=first,
        turn=first,
        first_trick=True,
        phase=Phase.PASS,
        pass_offset=rules.pass_offset_in(round_number, players),
    )


def deal_of(
    hands: Sequence[Cards], kitty: Cards, dealer: int, round_number: int, rules: Rules
) -> State:
    """Return the round that a deck stacked for these hands would deal."""
    laps = zip(*(hands[seat] for seat in game.seats_from(dealer + 1, len(hands))), strict=True)
    deck = [*(card for lap in laps for card in lap), *kitty]
    return deal(len(hands), rules=rules, dealer=dealer, round_number=round_number, deck=deck)


def position(
    hands: Iterable[CardsLike],
    *,
    leader: int = 0,
    first_trick: bool = False,
    hearts_broken: bool = False,
    kitty: CardsLike = "",
    taken: Iterable[CardsLike] | None = None,
    rules: Rules | str = "standard",
) -> State:
    """Return a round just before a lead. It may use part of the packs.

    >>> position(["5D 9C", "KD QS", "2D 3C"], rules="plain").play("5D").legal_moves()
    (<K♦>,)
    """
    rules = Rules.of(rules)
    held = tuple(map(arranged, checks.read_piles("hands", hands)))
    rules.check_players(len(held))
    state = State(
        rules=rules,
        hands=held,
        kitty=arranged(read_cards(kitty)),
        taken=checks.read_piles("taken", taken, len(held)),
        leader=checks.check_seat("leader", leader, len(held)),
        dealer=(leader - 1) % len(held),
        turn=leader,
        first_trick=first_trick,
        hearts_broken=hearts_broken,
    )
    _check_position(state)
    return state


def _check_position(state: State) -> None:
    checks.check_copies([*state.hands, *state.taken, state.kitty], state.rules.packs)
    sizes = [len(hand) for hand in state.hands]
    if len(set(sizes)) > 1 or not sizes[0]:
        problem = N_("Every hand needs the same number of cards, at least one. They have {sizes}.")
        raise ValueError(say(problem, sizes=sizes))
    if state.kitty and not state.first_trick:
        raise ValueError(_("There is a kitty only until the first trick has been won."))
    opens = state.first_trick and state.rules.club_opens and all(map(all, state.hands))
    if opens and opening_leader(state.hands, state.leader) != state.leader:
        raise ValueError(_("The leader of the first trick must hold the lowest club."))
