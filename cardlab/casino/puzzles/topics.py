"""The rules of Casino that have puzzles, each with its three grades."""

from dataclasses import replace
from functools import partial

from cardlab.cards import Rank
from cardlab.casino.engine.events import Captured, Dealt, Swept, Trailed
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.values import FIVE_OF_SPADES
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles import misreadings as wrongly
from cardlab.casino.puzzles import questions as ask
from cardlab.casino.puzzles.rounds import Rounds
from cardlab.coach.puzzles.asking import (
    find,
    game_winner,
    other_way_round,
    round_points,
    under,
    who_moves,
)
from cardlab.coach.puzzles.recipe import (
    Misreading,
    Position,
    Recipe,
    Test,
    Topic,
    holding,
    is_over,
)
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


SMALL = where.table(2, 3), holding(2, 4)
MIDDLING = where.table(4, 5), holding(3, 4)
LARGE = where.table(6, 7), holding(3, 4)
SHORT_ENDING = where.cards_left(3, 3), where.table(1, 4)
LONG_ENDING = where.cards_left(4, 4), where.table(2, 5)


def _captures(
    moral: str, rounds: Rounds, misread: Misreading, *tests: Test, least: int = 3
) -> Topic:
    """Which cards capture, on a small table; what one can take; the most, on a large table."""
    early, crowded = rounds.early, replace(rounds, trailing=0.45).early
    return Topic(
        moral,
        [Recipe(early, ask.in_hand("can capture", misread), *SMALL, *tests)],
        [Recipe(early, ask.targets(misread), *MIDDLING, *tests)],
        [Recipe(crowded, goals.largest_capture(misread, least), *LARGE, *tests)],
    )


def _endings(moral: str, easy: Recipe, rounds: Rounds, misread: Misreading, *tests: Test) -> Topic:
    """The learner has two cards, against one other player and then against two."""
    short, long = (replace(rounds, players=(n,)).last_cards(n + 1) for n in (2, 3))
    return Topic(
        moral,
        [easy],
        [Recipe(short, goals.ending(misread), where.table(1, 4), *tests)],
        [Recipe(long, goals.ending(misread), where.table(2, 5), *tests)],
    )


def _tens_and_twos_too(state: Position) -> list[Position]:
    return [card for card in state.hands[state.turn] if card.rank in (Rank.ACE, Rank.TWO, Rank.TEN)]


def _usual_prizes(state: Position) -> Position:
    return find("scoring cards", state.changed(rules=Rules()), state.turn)


def _last_player(state: Position) -> int | None:
    return state.previous.turn if state.previous else None


_faces_count, _owner_may_trail = under(face_values=True), under(owner_may_trail=True)
_free_to_trail, _plain_five = under(must_capture=False), under(five_of_spades=False)
_allow_no_sweep = goals.plan(
    "allow no sweep", N_("These are the last cards. Let nobody else sweep."), wrongly.no_sweeps
)
_own_card = partial(ask.in_hand, "can build", wrongly.partners_card_will_do, hidden=False)
_plain_partners = replace(PARTNERS, building=0)
_usual_spades = under(each_spade=False, most_spades=1)

TOPICS = {
    "turn": Topic(
        N_("A turn is one card, whatever it does. Then play goes clockwise, to the left."),
        [
            Recipe(
                THREE.early, who_moves(other_way_round), where.after(Trailed), where.within_a_deal
            )
        ],
        [Recipe(THREE.early, who_moves(_last_player), where.after(Captured), where.within_a_deal)],
        [
            Recipe(
                PARTNERS.early,
                who_moves(_last_player),
                lambda state: where.after(Swept)(state) or state.builds,
                where.within_a_deal,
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
        where.has_an_ace_on_the_table,
    ),
    "combining": Topic(
        N_("A card captures groups that add up to its value, and several groups at once."),
        [Recipe(PLAIN.early, ask.in_hand("can capture", wrongly.no_sums), *SMALL)],
        [Recipe(PLAIN.early, ask.targets(wrongly.no_sums), *MIDDLING)],
        [Recipe(CROWDED.early, goals.largest_capture(wrongly.one_group_only, 4), *LARGE)],
    ),
    "face-cards": Topic(
        N_("A jack, queen or king has no number. It captures only its own rank."),
        [
            Recipe(
                PLAIN.early, ask.in_hand("can capture", _faces_count, 1), *SMALL, where.holds_a_face
            )
        ],
        [
            Recipe(
                CROWDED.early, ask.targets(_faces_count, 1), where.table(4, 6), where.holds_a_face
            )
        ],
        [Recipe(CROWDED.early, ask.most_cards(_faces_count), *LARGE, where.holds_a_face)],
    ),
    "trailing": _endings(
        N_("You may trail any card, even when you could capture."),
        Recipe(PLAIN.early, ask.in_hand("can trail", wrongly.captures_are_forced), *SMALL),
        PLAIN,
        wrongly.captures_are_forced,
        where.capturing(1, 1),
    ),
    "building": Topic(
        N_("A build is your card with table cards, in one group or more of a value that you hold."),
        [Recipe(USUAL.early, ask.in_hand("can build", wrongly.no_builds, 1), *SMALL)],
        [Recipe(USUAL.early, goals.build(wrongly.no_builds, False), *MIDDLING)],
        [Recipe(CROWDED.early, goals.build(wrongly.single_builds_only, True), *LARGE)],
    ),
    "hold-the-card": Topic(
        N_("For every build that you own, you must keep a card that captures it."),
        [
            Recipe(
                USUAL.early,
                ask.in_hand("can build", wrongly.no_card_is_needed),
                where.table(1, 2),
                holding(2, 3),
            )
        ],
        [Recipe(USUAL.early, ask.in_hand("can build", wrongly.no_card_is_needed, 1), *MIDDLING)],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can build", wrongly.no_card_is_needed, 1),
                where.table(3, 6),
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
                where.table(1, 3),
                where.owns_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("playable", _owner_may_trail),
                where.table(2, 3),
                where.owns_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("playable", _owner_may_trail, 2),
                where.table(4, 7),
                where.owns_a_build,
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
                where.faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can capture", wrongly.builds_are_loose, 1),
                *MIDDLING,
                where.faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.most_cards(wrongly.builds_are_loose),
                where.table(4, 7),
                where.faces_a_build,
            )
        ],
    ),
    "raising": Topic(
        N_("One card from your hand may raise a single build to a value that you hold."),
        [
            Recipe(
                replace(BUILDERS, building=0.8).early,
                ask.in_hand("can raise", wrongly.no_raising, 1),
                where.could_raise,
                where.table(1, 3),
                where.faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                goals.goal("raise a build", N_("Raise a build."), wrongly.no_raising),
                where.could_raise,
                where.table(4, 6),
                holding(3, 4),
                where.faces_a_build,
            )
        ],
        [
            Recipe(
                BUILDERS.early,
                ask.in_hand("can raise", wrongly.all_builds_are_single),
                where.could_raise,
                where.faces_a_multiple_build,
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
                where.table(3, 5),
                where.next_could_capture,
                where.capturing(1, 2),
            )
        ],
        [
            Recipe(
                replace(EAGER, players=(3,)).last_cards(4),
                _allow_no_sweep,
                where.table(3, 5),
                where.next_could_capture,
                where.capturing(1, 2),
            )
        ],
    ),
    "last-deal": Topic(
        N_("A new deal is four cards each and none to the table. The dealer's left plays first."),
        [Recipe(THREE.early, who_moves(lambda state: state.last_capture), where.after(Dealt))],
        [Recipe(Rounds(players=(2, 3, 4)).early, ask.deals_to_come, holding(1, 4))],
        [Recipe(PLAIN.early, ask.table_at_next_deal, where.cards_left(2, 2), where.table(2, 6))],
    ),
    "last-capture": _endings(
        N_("Whoever captures last takes what is left on the table, and scores 1."),
        Recipe(Rounds(players=(2, 3)).endings, ask.last_capturer, where.cards_left(1, 1)),
        PLAIN,
        wrongly.last_capture_is_nothing,
        where.capturing(1, 1),
    ),
    "points": Topic(
        N_("Most cards scores 3. The 10♦ scores 2. Most spades, the 2♠ and each ace score 1."),
        [Recipe(USUAL.early, ask.scoring_cards(_tens_and_twos_too), holding(3, 4))],
        [
            Recipe(
                CROWDED.early,
                goals.best_prizes(None),
                where.prize_on_the_table,
                where.table(4, 7),
                holding(3, 4),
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
        [Recipe(PARTNERS.early, _own_card(0), where.table(1, 2), holding(2, 3))],
        [Recipe(PARTNERS.early, _own_card(1), *MIDDLING)],
        [
            Recipe(
                _plain_partners.last_cards(4),
                goals.ending(under(partners=False)),
                where.table(2, 6),
                where.capturing(1, 1),
                where.next_could_capture,
            )
        ],
    ),
    "royal": _captures(
        N_("In Royal Casino a jack counts 11, a queen 12 and a king 13."),
        ROYAL,
        under(face_values=False),
        where.holds_a_face,
    ),
    "high-aces": _captures(
        N_("A high ace counts 1 or 14, as you choose."),
        ROYAL,
        under(high_aces=False),
        where.holds_an_ace,
    ),
    "nordic": _captures(
        N_("From the hand, an ace captures only 14, the 2♠ only 15 and the 10♦ only 16."),
        NORDIC,
        under(hand_values=False),
        where.holds_a_nordic_card,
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
        [Recipe(REVERSE.endings, goals.ending(under(lowest_wins=False)), *SHORT_ENDING)],
        [Recipe(REVERSE.endings, goals.ending(under(lowest_wins=False)), *LONG_ENDING)],
    ),
    "must-capture": Topic(
        N_("Under these rules a card that can capture must, and it must take all that it can."),
        [Recipe(REVERSE.early, ask.in_hand("can trail", _free_to_trail, 1), *SMALL)],
        [
            Recipe(
                REVERSE.early,
                ask.in_hand("can trail", _free_to_trail, 1),
                where.table(5, 8),
                holding(4, 4),
            )
        ],
        [Recipe(REVERSE.endings, goals.ending(_free_to_trail), *LONG_ENDING)],
    ),
    "spade": Topic(
        N_("In Spade Casino every spade scores 1 and the J♠ 2, besides the usual prizes."),
        [Recipe(SPADE.early, ask.scoring_cards(_usual_prizes), holding(3, 4))],
        [Recipe(SPADE.early, goals.best_prizes(Rules()), where.table(4, 7), holding(3, 4))],
        [Recipe(SPADE.whole, round_points(_usual_spades), is_over)],
    ),
    "five-of-spades": Topic(
        N_("Under these rules the 5♠ may take the whole table, builds and face cards too."),
        [Recipe(FIVE.early, ask.in_hand("can capture", _plain_five), *SMALL, where.holds_the_five)],
        [Recipe(FIVE.early, ask.most_cards(_plain_five), where.table(4, 7), where.holds_the_five)],
        [
            Recipe(
                FIVE.endings,
                goals.ending(_plain_five),
                *LONG_ENDING,
                lambda state: FIVE_OF_SPADES in sum(state.hands, ()),
            )
        ],
    ),
}
