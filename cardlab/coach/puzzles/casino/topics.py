"""The rules of Casino that have puzzles, each with its three grades."""

from dataclasses import replace
from functools import partial

from cardlab.cards import Rank
from cardlab.casino.capturing import leaves_something
from cardlab.casino.events import Captured, Dealt, Swept, Trailed
from cardlab.casino.rules import Rules
from cardlab.casino.scoring import prizes
from cardlab.casino.values import BIG_CASINO, FIVE_OF_SPADES, LITTLE_CASINO
from cardlab.coach.puzzles.asking import find, game_winner, round_points, under, who_moves
from cardlab.coach.puzzles.casino import misreadings as wrongly
from cardlab.coach.puzzles.casino import questions as ask
from cardlab.coach.puzzles.casino.rounds import Rounds
from cardlab.coach.puzzles.recipe import (
    Misreading,
    Position,
    Recipe,
    Test,
    Topic,
    holding,
    is_over,
)
from cardlab.game import Event, first_of
from cardlab.language import N_

USUAL, THREE, FOUR = Rounds(), Rounds(players=(3,)), Rounds(players=(4,))
PLAIN = Rounds(building=0)  # for the rules that are taught before builds
EAGER = Rounds(building=0, trailing=0)
CROWDED = Rounds(building=0, trailing=0.45)
BUILDERS = Rounds(players=(2, 3), building=0.7, trailing=0.15)
PARTNERS = Rounds(Rules(partners=True), (4,))
ROYAL, NORDIC, REVERSE, SPADE = (
    Rounds(Rules.named(name), building=0, trailing=0.3)
    for name in ("royal", "nordic", "reverse", "spade")
)
FIVE = Rounds(Rules(five_of_spades=True), with_card=FIVE_OF_SPADES)


def table(least: int, most: int) -> Test:
    """So many loose cards and builds."""
    return lambda state: least <= len(state.table) + len(state.builds) <= most


def cards_left(least: int, most: int) -> Test:
    """In all the hands."""
    return lambda state: least <= sum(map(len, state.hands)) <= most


def after(kind: type[Event]) -> Test:
    return lambda state: first_of(kind, state.events) and state.turn is not None


def within_a_deal(state: Position) -> bool:
    return not first_of(Dealt, state.events)


def owns_a_build(state: Position) -> bool:
    return any(build.owner == state.turn for build in state.builds)


def faces_a_build(state: Position) -> bool:
    return bool(state.builds) and not owns_a_build(state)


def faces_a_multiple_build(state: Position) -> bool:
    return any(build.is_multiple for build in state.builds)


def has_an_ace_on_the_table(state: Position) -> bool:
    return any(card.rank is Rank.ACE for card in state.table)


def holds_an_ace(state: Position) -> bool:
    return any(card.rank is Rank.ACE for card in state.hands[state.turn])


def holds_a_face(state: Position) -> bool:
    return any(Rank.TEN < card.rank < Rank.ACE for card in state.hands[state.turn])


def holds_a_nordic_card(state: Position) -> bool:
    return holds_an_ace(state) or not {BIG_CASINO, LITTLE_CASINO}.isdisjoint(
        state.hands[state.turn]
    )


def capturing(least: int, most: int) -> Test:
    """So many cards of the player to move can capture."""

    def test(state: Position) -> bool:
        hand = state.hands[state.turn]
        return (
            least <= sum(leaves_something(card, state.table, state.rules) for card in hand) <= most
        )

    return test


def could_raise(state: Position) -> bool:
    """A guess that saves listing the moves: two cards in hand differ by a build's value."""
    numbers = [card.rank % Rank.KING for card in state.hands[state.turn or 0]]
    gaps = {high - low for high in numbers for low in numbers if low and high <= Rank.TEN}
    return any(build.value in gaps for build in state.builds)


def prize_on_the_table(state: Position) -> bool:
    return any(
        card in cards for _title, cards, _worth in prizes(state.rules) for card in state.table
    )


def next_could_capture(state: Position) -> bool:
    others = (card for seat, hand in enumerate(state.hands) if seat != state.turn for card in hand)
    return any(leaves_something(card, state.table, state.rules) for card in others)


def holds_the_five(state: Position) -> bool:
    return state.turn is not None and FIVE_OF_SPADES in state.hands[state.turn]


SMALL = table(2, 3), holding(2, 4)
MIDDLING = table(4, 5), holding(3, 4)
LARGE = table(6, 7), holding(3, 4)
SHORT_ENDING = cards_left(3, 3), table(1, 4)
LONG_ENDING = cards_left(4, 4), table(2, 5)


def _captures(
    moral: str, rounds: Rounds, misread: Misreading, *tests: Test, least: int = 3
) -> Topic:
    """Which cards capture, on a small table; what one can take; the most, on a large table."""
    early, crowded = rounds.early, replace(rounds, trailing=0.45).early
    return Topic(
        moral,
        [Recipe(early, ask.in_hand("can capture", misread), *SMALL, *tests)],
        [Recipe(early, ask.targets(misread), *MIDDLING, *tests)],
        [Recipe(crowded, ask.largest_capture(misread, least), *LARGE, *tests)],
    )


def _endings(moral: str, easy: Recipe, rounds: Rounds, misread: Misreading, *tests: Test) -> Topic:
    """The learner has two cards, against one other player and then against two."""
    short, long = (replace(rounds, players=(n,)).last_cards(n + 1) for n in (2, 3))
    return Topic(
        moral,
        [easy],
        [Recipe(short, ask.ending(misread), table(1, 4), *tests)],
        [Recipe(long, ask.ending(misread), table(2, 5), *tests)],
    )


def _tens_and_twos_too(state: Position) -> list[Position]:
    return [card for card in state.hands[state.turn] if card.rank in (Rank.ACE, Rank.TWO, Rank.TEN)]


def _usual_prizes(state: Position) -> Position:
    return find("scoring cards", state._with(rules=Rules()), state.turn)


def _last_player(state: Position) -> int | None:
    return state.previous.turn if state.previous else None


def _other_way_round(state: Position) -> int:
    return int(state.turn - 2) % len(state.hands)


_NEXT = N_("{name} played the {card}. Who plays next?")
_faces_count, _owner_may_trail = under(face_values=True), under(owner_may_trail=True)
_free_to_trail, _plain_five = under(must_capture=False), under(five_of_spades=False)
_allow_no_sweep = ask.plan(
    "allow no sweep", N_("These are the last cards. Let nobody else sweep."), wrongly.no_sweeps
)
_own_card = partial(ask.in_hand, "can build", wrongly.partners_card_will_do, hidden=False)
_plain_partners = replace(PARTNERS, building=0)
_usual_spades = under(each_spade=False, most_spades=1)

TOPICS = {
    "turn": Topic(
        N_("A turn is one card, whatever it does. Then play goes clockwise, to the left."),
        [Recipe(THREE.early, who_moves(_other_way_round, _NEXT), after(Trailed), within_a_deal)],
        [Recipe(THREE.early, who_moves(_last_player, _NEXT), after(Captured), within_a_deal)],
        [
            Recipe(
                PARTNERS.early,
                who_moves(_last_player, _NEXT),
                lambda state: after(Swept)(state) or state.builds,
                within_a_deal,
            )
        ],
    ),
    "pairing": _captures(
        N_("A card captures every loose card of its own value that you choose, in any suit."),
        PLAIN,
        wrongly.no_pairs,
    ),
    "card-values": _captures(
        N_("An ace counts 1, and two to ten count their number."),
        PLAIN,
        wrongly.aces_have_no_number,
        has_an_ace_on_the_table,
    ),
    "combining": Topic(
        N_("A card captures groups that add up to its value, and several groups at once."),
        [Recipe(PLAIN.early, ask.in_hand("can capture", wrongly.no_sums), *SMALL)],
        [Recipe(PLAIN.early, ask.targets(wrongly.no_sums), *MIDDLING)],
        [Recipe(CROWDED.early, ask.largest_capture(wrongly.one_group_only, 4), *LARGE)],
    ),
    "face-cards": Topic(
        N_("A jack, queen or king has no number. It captures only its own rank."),
        [Recipe(PLAIN.early, ask.in_hand("can capture", _faces_count, 1), *SMALL, holds_a_face)],
        [Recipe(CROWDED.early, ask.targets(_faces_count, 1), table(4, 6), holds_a_face)],
        [Recipe(CROWDED.early, ask.most_cards(_faces_count), *LARGE, holds_a_face)],
    ),
    "trailing": _endings(
        N_("You may trail any card, even when you could capture."),
        Recipe(PLAIN.early, ask.in_hand("can trail", wrongly.captures_are_forced), *SMALL),
        PLAIN,
        wrongly.captures_are_forced,
        capturing(1, 1),
    ),
    "building": Topic(
        N_("A build is your card with table cards, in one group or more of a value that you hold."),
        [Recipe(USUAL.early, ask.in_hand("can build", wrongly.no_builds, 1), *SMALL)],
        [Recipe(USUAL.early, ask.build(wrongly.no_builds, False), *MIDDLING)],
        [Recipe(CROWDED.early, ask.build(wrongly.single_builds_only, True), *LARGE)],
    ),
    "hold-the-card": Topic(
        N_("For every build that you own, you must keep a card that captures it."),
        [
            Recipe(
                USUAL.early,
                ask.in_hand("can build", wrongly.no_card_is_needed),
                table(1, 2),
                holding(2, 3),
            )
        ],
        [Recipe(USUAL.early, ask.in_hand("can build", wrongly.no_card_is_needed, 1), *MIDDLING)],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can build", wrongly.no_card_is_needed, 1),
                table(3, 6),
                holding(3, 4),
                lambda state: state.builds,
            )
        ],
    ),
    "no-trailing": Topic(
        N_("While you own a build, you may not trail. You must capture or build."),
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can trail", _owner_may_trail),
                table(1, 3),
                owns_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early, ask.in_hand("playable", _owner_may_trail), table(2, 3), owns_a_build
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("playable", _owner_may_trail, 2),
                table(4, 7),
                owns_a_build,
            )
        ],
    ),
    "capturing-builds": Topic(
        N_("Anyone may capture a build, but only whole, with a card of its value."),
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can capture", wrongly.no_stealing),
                *SMALL,
                faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can capture", wrongly.builds_are_loose, 1),
                *MIDDLING,
                faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early, ask.most_cards(wrongly.builds_are_loose), table(4, 7), faces_a_build
            )
        ],
    ),
    "raising": Topic(
        N_("One card from your hand may raise a single build to a value that you hold."),
        [
            Recipe(
                replace(BUILDERS, building=0.8).early,
                ask.in_hand("can raise", wrongly.no_raising, 1),
                could_raise,
                table(1, 3),
                faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.goal("raise a build", N_("Raise a build."), wrongly.no_raising),
                could_raise,
                table(4, 6),
                holding(3, 4),
                faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can raise", wrongly.all_builds_are_single),
                could_raise,
                faces_a_multiple_build,
                holding(3, 4),
                moral=N_("A multiple build keeps its value. Only a single build can be raised."),
            )
        ],
    ),
    "sweep": Topic(
        N_("A capture that empties the table is a sweep, and scores 1."),
        [Recipe(EAGER.whole, round_points(under(sweep=0)), is_over)],
        [
            Recipe(
                replace(EAGER, players=(3,)).last_cards(3),
                _allow_no_sweep,
                table(3, 5),
                next_could_capture,
                capturing(1, 2),
            )
        ],
        [
            Recipe(
                replace(EAGER, players=(3,)).last_cards(4),
                _allow_no_sweep,
                table(3, 5),
                next_could_capture,
                capturing(1, 2),
            )
        ],
    ),
    "last-deal": Topic(
        N_("A new deal is four cards each and none to the table. The dealer's left plays first."),
        [Recipe(THREE.early, who_moves(lambda state: state.last_capture, _NEXT), after(Dealt))],
        [Recipe(Rounds(players=(2, 3, 4)).early, ask.deals_to_come, holding(1, 4))],
        [Recipe(PLAIN.early, ask.table_at_next_deal, cards_left(2, 2), table(2, 6))],
    ),
    "last-capture": _endings(
        N_("Whoever captures last takes what is left on the table, and scores 1."),
        Recipe(Rounds(players=(2, 3)).endings, ask.last_capturer, cards_left(1, 1)),
        PLAIN,
        wrongly.last_capture_is_nothing,
        capturing(1, 1),
    ),
    "points": Topic(
        N_("Most cards scores 3. The 10♦ scores 2. Most spades, the 2♠ and each ace score 1."),
        [Recipe(USUAL.early, ask.scoring_cards(_tens_and_twos_too), holding(3, 4))],
        [
            Recipe(
                CROWDED.early, ask.best_prizes(None), prize_on_the_table, table(4, 7), holding(3, 4)
            )
        ],
        [
            Recipe(
                Rounds(players=(2, 3)).whole,
                round_points(under(most_cards=0, most_spades=0)),
                is_over,
            )
        ],
    ),
    "ties": Topic(
        N_("If the most cards or the most spades is shared, nobody scores it."),
        [Recipe(Rounds(players=(3, 4)).endings, ask.majority, is_over)],
        [Recipe(THREE.endings, round_points(wrongly.ties_pay_all), is_over)],
        [
            Recipe(
                FOUR.endings,
                round_points(wrongly.ties_pay_all, fits=lambda end, seat: end.points[seat] >= 3),
                is_over,
            )
        ],
    ),
    "game-end": Topic(
        N_("Once a total reaches the target, the highest wins. A tie for the highest plays on."),
        [Recipe(USUAL.deal, game_winner(4))],
        [Recipe(Rounds(Rules(target=11), (3,)).deal, game_winner(1))],
        [Recipe(Rounds(Rules(target=11), (4,)).deal, game_winner(0))],
    ),
    "partners": Topic(
        N_("Partners pool their cards and their points, but each needs their own card to build."),
        [Recipe(PARTNERS.early, _own_card(0), table(1, 2), holding(2, 3))],
        [Recipe(PARTNERS.early, _own_card(1), *MIDDLING)],
        [
            Recipe(
                _plain_partners.last_cards(4),
                ask.ending(under(partners=False)),
                table(2, 6),
                capturing(1, 1),
                next_could_capture,
            )
        ],
    ),
    "royal": _captures(
        N_("In Royal Casino a jack counts 11, a queen 12 and a king 13."),
        ROYAL,
        under(face_values=False),
        holds_a_face,
    ),
    "high-aces": _captures(
        N_("A high ace counts 1 or 14, as you choose."),
        ROYAL,
        under(high_aces=False),
        holds_an_ace,
    ),
    "nordic": _captures(
        N_("From the hand, an ace captures only 14, the 2♠ only 15 and the 10♦ only 16."),
        NORDIC,
        under(hand_values=False),
        holds_a_nordic_card,
    ),
    "no-building": _endings(
        N_("These rules have no builds: a card captures, or it is trailed."),
        Recipe(NORDIC.early, ask.in_hand("can build", under(building=True)), *SMALL),
        NORDIC,
        under(building=True),
    ),
    "reverse": Topic(
        N_("In Reverse Casino points are bad, and the lowest total wins."),
        [Recipe(replace(REVERSE, players=(2, 3)).deal, game_winner(6, ended=1))],
        [Recipe(REVERSE.endings, ask.ending(under(lowest_wins=False)), *SHORT_ENDING)],
        [Recipe(REVERSE.endings, ask.ending(under(lowest_wins=False)), *LONG_ENDING)],
    ),
    "must-capture": Topic(
        N_("Under these rules a card that can capture must, and it must take all that it can."),
        [Recipe(REVERSE.early, ask.in_hand("can trail", _free_to_trail, 1), *SMALL)],
        [
            Recipe(
                REVERSE.early,
                ask.in_hand("can trail", _free_to_trail, 1),
                table(5, 8),
                holding(4, 4),
            )
        ],
        [Recipe(REVERSE.endings, ask.ending(_free_to_trail), *LONG_ENDING)],
    ),
    "spade": Topic(
        N_("In Spade Casino every spade scores 1 and the J♠ 2, besides the usual prizes."),
        [Recipe(SPADE.early, ask.scoring_cards(_usual_prizes), holding(3, 4))],
        [Recipe(SPADE.early, ask.best_prizes(Rules()), table(4, 7), holding(3, 4))],
        [Recipe(SPADE.whole, round_points(_usual_spades), is_over)],
    ),
    "five-of-spades": Topic(
        N_("Under these rules the 5♠ may take the whole table, builds and face cards too."),
        [Recipe(FIVE.early, ask.in_hand("can capture", _plain_five), *SMALL, holds_the_five)],
        [Recipe(FIVE.early, ask.most_cards(_plain_five), table(4, 7), holds_the_five)],
        [
            Recipe(
                FIVE.endings,
                ask.ending(_plain_five),
                *LONG_ENDING,
                lambda state: FIVE_OF_SPADES in sum(state.hands, ()),
            )
        ],
    ),
}
