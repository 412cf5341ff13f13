"""These reasons give a variant's own tip, at just the choices at which it was measured."""

from cardlab.casino.engine.values import FIVE_OF_SPADES
from cardlab.casino.reasons import dilemmas
from cardlab.casino.reasons.dilemmas import Finder
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import AsPoints, Catalogue, Facts, OneOf
from cardlab.language import N_

MERITS: Catalogue[TablePlay] = Catalogue()
DRAWBACKS: Catalogue[TablePlay, TablePlay] = Catalogue()
# These are for Reverse Casino, in which a card that can capture must.
FORCED_MERITS: Catalogue[TablePlay] = Catalogue()
FORCED_DRAWBACKS: Catalogue[TablePlay, TablePlay] = Catalogue()


def _passed_over(play: TablePlay, finder: Finder) -> list[TablePlay]:
    """Return the tempting plays, if this one follows the tip."""
    dilemma = finder(play.outlook)
    is_advised = dilemma and any(each.move == play.move for each in dilemma.advised)
    return dilemma.tempting if dilemma and is_advised else []


def _goes_against(play: TablePlay, better: TablePlay, finder: Finder) -> bool:
    return any(each.move == play.move for each in _passed_over(better, finder))


@MERITS.kind(
    "tip-hold-the-five",
    N_(
        "No card on the table scores yet. Keep your {five}: it can take a later table just as well."
    ),
)
def _hold_the_five(play: TablePlay) -> Facts:
    return {"five": FIVE_OF_SPADES} if _passed_over(play, dilemmas.hold_the_five) else None


@DRAWBACKS.kind("tip-hold-the-five", N_("It spends the {card} on a table on which no card scores."))
def _wastes_the_five(play: TablePlay, better: TablePlay) -> Facts:
    return {"card": play.card} if _goes_against(play, better, dilemmas.hold_the_five) else None


@MERITS.kind(
    "tip-build-fourteen",
    N_("Your {ace} has nothing to capture yet. This builds 14 for it, and nobody can raise 14."),
)
def _build_fourteen(play: TablePlay) -> Facts:
    if _passed_over(play, dilemmas.build_fourteen):
        return {"ace": max(play.kept, key=play.outlook.highest_value)}
    return None


@DRAWBACKS.kind(
    "tip-build-fourteen",
    N_("It passes up a build of 14 for your {ace}, which scores once it captures."),
)
def _strands_the_ace(play: TablePlay, better: TablePlay) -> Facts:
    return _build_fourteen(better) if _goes_against(play, better, dilemmas.build_fourteen) else None


@MERITS.kind(
    "tip-add-up-the-table",
    N_(
        "Trailing the {other} would leave a table of {total}, for a sweep with the {cards}. "
        "The {card} leaves no sweep."
    ),
)
def _add_up_the_table(play: TablePlay) -> Facts:
    if risky := _passed_over(play, dilemmas.add_up_the_table):
        return {"card": play.card, "other": risky[0].card, **_sweep_after(risky[0])}
    return None


@DRAWBACKS.kind(
    "tip-add-up-the-table", N_("It leaves a table of {total}, for a sweep with the {cards}.")
)
def _leaves_a_royal_sum(play: TablePlay, better: TablePlay) -> Facts:
    return _sweep_after(play) if _goes_against(play, better, dilemmas.add_up_the_table) else None


def _sweep_after(play: TablePlay) -> dict[str, object]:
    return {"total": dilemmas.table_total(play), "cards": OneOf(play.sweepers)}


@MERITS.kind(
    "tip-hand-values",
    N_("Your {card} captures only {value}, so use it while the sum is there. This wins {gain}."),
)
def _use_hand_value(play: TablePlay) -> Facts:
    if _passed_over(play, dilemmas.hand_value_first):
        value = play.outlook.highest_value(play.card)
        return {"card": play.card, "value": value, "gain": AsPoints(play.points)}
    return None


@DRAWBACKS.kind(
    "tip-hand-values",
    N_("It keeps your {other}, which can capture {value} now and may get no other chance."),
)
def _delays_hand_value(play: TablePlay, better: TablePlay) -> Facts:
    if _goes_against(play, better, dilemmas.hand_value_first):
        return {"other": better.card, "value": play.outlook.highest_value(better.card)}
    return None


@MERITS.kind(
    "tip-spades-first",
    N_("Every spade scores here. This wins the {cards}, and the {other} would win fewer spades."),
)
def _spades_first(play: TablePlay) -> Facts:
    if play.outlook.rules.each_spade:
        for other in _passed_over(play, dilemmas.spades_first):
            if all(
                len(each.spades) < len(play.spades)
                for each in play.others
                if each.card is other.card
            ):
                return {"cards": play.spades, "other": other.card}
    return None


@DRAWBACKS.kind(
    "tip-spades-first", N_("Spades that it wins: {count}, against {more}. Every spade scores here.")
)
def _counts_cards_not_spades(play: TablePlay, better: TablePlay) -> Facts:
    holds = play.outlook.rules.each_spade and _goes_against(play, better, dilemmas.spades_first)
    return {"count": len(play.spades), "more": len(better.spades)} if holds else None


@FORCED_MERITS.kind(
    "tip-trail-high",
    N_("More sums fit the {card} than your {other}, so trail it while you may."),
)
def _trail_high(play: TablePlay) -> Facts:
    if lower := _passed_over(play, dilemmas.trail_high):
        other = min((each.card for each in lower), key=play.outlook.highest_value)
        return {"card": play.card, "other": other}
    return None


@FORCED_DRAWBACKS.kind(
    "tip-trail-high", N_("It keeps your {other}, which more sums fit than the {card}.")
)
def _keeps_higher_number(play: TablePlay, better: TablePlay) -> Facts:
    holds = _goes_against(play, better, dilemmas.trail_high)
    return {"card": play.card, "other": better.card} if holds else None
