"""These are the recipes for the rules of the variants."""

from dataclasses import replace
from functools import partial

from cardlab.cards import Card
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.engine.values import FIVE_OF_SPADES
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles import misreadings as wrongly
from cardlab.casino.puzzles import questions as ask
from cardlab.casino.puzzles.rounds import PARTNERS, RoundMaker
from cardlab.casino.puzzles.topics.patterns import capture_topic, ending_topic
from cardlab.coach.puzzles.asking import find, game_winner, round_points, under
from cardlab.coach.puzzles.recipe import Recipe, Topic, holding, is_over
from cardlab.language import N_

ROYAL, NORDIC, REVERSE, SPADE = (
    RoundMaker(Rules.named(name), building=0, trailing=0.3)
    for name in ("royal", "nordic", "reverse", "spade")
)
FIVE = RoundMaker(Rules(five_of_spades=True), with_card=FIVE_OF_SPADES)


def _usual_prizes(state: State) -> list[Card]:
    return [*find("scoring cards", state.changed(rules=Rules()), state.mover)]


_free_to_trail, _plain_five = under(must_capture=False), under(five_of_spades=False)
_own_card = partial(ask.in_hand, "can build", wrongly.partners_card_will_do, hidden=False)
_plain_partners = replace(PARTNERS, building=0)
_usual_spades = under(each_spade=False, most_spades=1)

TOPICS: dict[str, Topic[State]] = {
    "partners": Topic(
        N_("Partners pool their cards and their points, but each needs their own card to build."),
        easy=Recipe(PARTNERS.early, _own_card(0), where.table(1, 2), holding(2, 3)),
        medium=Recipe(PARTNERS.early, _own_card(1), *where.MIDDLING),
        hard=Recipe(
            _plain_partners.last_cards(4),
            goals.ending(under(partners=False)),
            where.table(2, 6),
            where.capturing(1, 1),
            where.next_could_capture,
        ),
    ),
    "royal": capture_topic(
        N_("In Royal Casino a jack counts 11, a queen 12 and a king 13."),
        ROYAL,
        under(face_values=False),
        where.holds_a_face,
    ),
    "high-aces": capture_topic(
        N_("A high ace counts 1 or 14, as you choose."),
        ROYAL,
        under(high_aces=False),
        where.holds_an_ace,
    ),
    "nordic": capture_topic(
        N_("From the hand, an ace captures only 14, the 2♠ only 15 and the 10♦ only 16."),
        NORDIC,
        under(hand_values=False),
        where.holds_a_nordic_card,
    ),
    "no-building": ending_topic(
        N_("These rules have no builds: a card captures, or it is trailed."),
        Recipe(NORDIC.early, ask.in_hand("can build", under(building=True)), *where.SMALL),
        NORDIC,
        under(building=True),
    ),
    "reverse": Topic(
        N_("In Reverse Casino points are bad, and the lowest total wins."),
        easy=Recipe(replace(REVERSE, players=(2, 3)).deal, game_winner(6, ended=1)),
        medium=Recipe(REVERSE.endings, goals.ending(under(lowest_wins=False)), *where.SHORT_ENDING),
        hard=Recipe(REVERSE.endings, goals.ending(under(lowest_wins=False)), *where.LONG_ENDING),
    ),
    "must-capture": Topic(
        N_("Under these rules a card that can capture must, and it must take all that it can."),
        easy=Recipe(REVERSE.early, ask.in_hand("can trail", _free_to_trail, 1), *where.SMALL),
        medium=Recipe(
            REVERSE.early,
            ask.in_hand("can trail", _free_to_trail, 1),
            where.table(5, 8),
            holding(4, 4),
        ),
        hard=Recipe(REVERSE.endings, goals.ending(_free_to_trail), *where.LONG_ENDING),
    ),
    "spade": Topic(
        N_("In Spade Casino every spade scores 1 and the J♠ 2, besides the usual prizes."),
        easy=Recipe(SPADE.early, ask.scoring_cards(_usual_prizes), holding(3, 4)),
        medium=Recipe(SPADE.early, goals.best_prizes(Rules()), where.table(4, 7), holding(3, 4)),
        hard=Recipe(SPADE.whole, round_points(_usual_spades), is_over),
    ),
    "five-of-spades": Topic(
        N_("Under these rules the 5♠ may take the whole table, builds and face cards too."),
        easy=Recipe(
            FIVE.early, ask.in_hand("can capture", _plain_five), *where.SMALL, where.holds_the_five
        ),
        medium=Recipe(
            FIVE.early, ask.most_cards(_plain_five), where.table(4, 7), where.holds_the_five
        ),
        hard=Recipe(
            FIVE.endings,
            goals.ending(_plain_five),
            *where.LONG_ENDING,
            lambda state: FIVE_OF_SPADES in sum(state.hands, ()),
        ),
    ),
}
