"""These are the recipes for the tips: those of the standard game, and then each variant's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardlab.cards import Card, Rank, Suit
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.state import State
from cardlab.casino.puzzles import tips, where
from cardlab.casino.puzzles.rounds import BUILDERS, EAGER, PLAIN, RoundMaker
from cardlab.casino.puzzles.topics.variants import FIVE, NORDIC, REVERSE, ROYAL, SPADE
from cardlab.casino.reasons import dilemmas
from cardlab.casino.reasons.dilemmas import Finder
from cardlab.coach.puzzles.recipe import Condition, Recipe, Topic, holding
from cardlab.language import N_

_ACE = Card(Rank.ACE, Suit.CLUBS)
_HIGH_ACES = RoundMaker(Rules(high_aces=True), building=0, trailing=0.3)
_EAGER_ROYAL = replace(ROYAL, trailing=0)
_FIVE = replace(FIVE, building=0)
_TABLES = where.table(1, 3), where.table(4, 5), where.table(6, 7)  # for each grade


def _topic(
    moral: str,
    finder: Finder,
    rounds: RoundMaker,
    task: tuple[str, str, tips.GoalMaker],
    *conditions: Condition[State],
    endings: tuple[int, ...] = (3, 4),
    tables: Sequence[Condition[State]] = _TABLES,
    needs_an_ace: bool = False,
) -> Topic[State]:
    """The last grades are endings with so many cards left. The first ask for one move."""
    question, solving = tips.one_move(finder, *task), tips.ending(finder)
    late = replace(rounds, with_card=_ACE) if needs_an_ace else rounds  # or few endings have one
    return Topic(
        moral,
        *(
            Recipe(rounds.early, question, table, holding(2, 4), *conditions)
            for table in tables[: len(_TABLES) - len(endings)]
        ),
        *(Recipe(late.last_cards(n), solving, where.table(1, 5), *conditions) for n in endings),
    )


_spoil = partial(
    Recipe,
    BUILDERS.early,
    tips.one_move(
        dilemmas.steal,
        N_("The owner holds a card for the build. Make sure that this card cannot capture it."),
        N_("Can you capture the build, or change its value?"),
        tips.spoil_the_build,
    ),
    where.faces_a_build,
)
_trail_high = tips.ending(dilemmas.trail_high)


def _keeping_a_face(cards: int) -> Recipe[State]:
    question = tips.ending(dilemmas.keep_face)
    return Recipe(PLAIN.last_cards(cards), question, where.table(2, 4), where.holds_a_face)


TOPICS: dict[str, Topic[State]] = {
    "tip-sweep": _topic(
        N_("A sweep is a sure point, and the next player finds nothing to capture."),
        dilemmas.sweep,
        EAGER,
        (
            N_("Make sure that the next player can capture nothing, whatever they hold."),
            N_("Can one of your cards take the whole table?"),
            lambda _dilemma: "sweep",
        ),
        where.capturing(2, 4),
    ),
    "tip-guard-prizes": _topic(
        N_("Do not leave aces, tens and spades on the table when you could leave a plain card."),
        dilemmas.guard_prizes,
        PLAIN,
        (
            N_("You can only trail. Lay down a card that is worth least to the other player."),
            N_("Which cards count only towards most cards?"),
            tips.trail_a_plain_card,
        ),
        where.capturing(0, 0),
        endings=(3,),
        needs_an_ace=True,
    ),
    "tip-steal": Topic(
        N_("Capture or raise another player's build before its owner's turn."),
        easy=_spoil(where.table(2, 3), holding(2, 3)),
        medium=_spoil(where.table(3, 5), holding(3, 4)),
        hard=_spoil(where.table(3, 6), holding(3, 4), where.could_raise),
    ),
    "tip-multiple-builds": _topic(
        N_("Nobody can raise a multiple build, so only a card of its own value can steal it."),
        dilemmas.multiple_build,
        replace(PLAIN, trailing=0.3),
        (
            N_("Make a build that nobody can raise."),
            N_("Find a build. Do other table cards make the same value?"),
            tips.build_beyond_raising,
        ),
        where.capturing(1, 4),
        endings=(),
    ),
    "tip-keep-faces": Topic(
        N_("No sum can take a face card's match away, so keep it for the last capture."),
        *map(_keeping_a_face, (3, 4, 5)),
    ),
    "tip-count-cards": Topic(
        N_("The cards that have gone tell you what is left."),
        easy=Recipe(PLAIN.early, tips.cards_unseen(1), holding(3, 4)),
        medium=Recipe(PLAIN.whole, tips.cards_unseen(2), holding(3, 4)),
        hard=Recipe(PLAIN.last_cards(3), tips.ending_by_count, where.table(1, 4)),
    ),
    "tip-build-fourteen": _topic(
        N_("If your high ace has nothing to capture, build 14 for it."),
        dilemmas.build_fourteen,
        _HIGH_ACES,
        (
            N_("Make a build that only an ace can capture."),
            N_("What is the most that an ace counts here?"),
            tips.build_for_an_ace,
        ),
        where.holds_an_ace,
        where.capturing(1, 3),
        endings=(4,),
        needs_an_ace=True,
    ),
    "tip-add-up-the-table": _topic(
        N_("In Royal Casino, one card can sweep a table that adds up to 11, 12, 13 or 14."),
        dilemmas.add_up_the_table,
        _EAGER_ROYAL,
        (
            N_("You can only trail. Leave a table that no card can sweep."),
            N_("Add each of your cards to the table. Does any card capture that sum?"),
            tips.trail_for_no_sweep,
        ),
        where.table(1, 2),
        where.capturing(0, 0),
        endings=(3,),
        tables=(where.table(1, 1), where.table(2, 2)),
        needs_an_ace=True,
    ),
    "tip-hand-values": _topic(
        N_("When your ace, 2♠ or 10♦ can capture, do it at once. One card less spoils the sum."),
        dilemmas.hand_value_first,
        NORDIC,
        (
            N_("Make the capture that puts the most points in your pile."),
            N_("The card that you play goes into your pile too."),
            tips.capture_as_advised,
        ),
        where.holds_a_nordic_card,
        where.capturing(2, 4),
        needs_an_ace=True,
    ),
    "tip-trail-high": Topic(
        N_("In Reverse Casino, trail your highest number while you may. Many sums fit it."),
        *(
            Recipe(REVERSE.endings, _trail_high, where.cards_left(cards, cards), where.table(1, 5))
            for cards in (3, 4, 5)
        ),
    ),
    "tip-spades-first": _topic(
        N_("In Spade Casino, count the spades in a capture before you count its cards."),
        dilemmas.spades_first,
        SPADE,
        (
            N_("Make the capture that puts the most points in your pile."),
            N_("The card that you play goes into your pile too."),
            tips.capture_as_advised,
        ),
        where.capturing(2, 4),
        endings=(4,),
    ),
    "tip-hold-the-five": _topic(
        N_("Keep the sweeping 5♠ until a card on the table scores, or it is your last card."),
        dilemmas.hold_the_five,
        _FIVE,
        (
            N_("No card on this table scores. Keep your chance of a better sweep."),
            N_("Which of your cards can take any table, on a later turn too?"),
            tips.trail_as_advised,
        ),
        where.holds_the_five,
        endings=(4, 5),
    ),
}
