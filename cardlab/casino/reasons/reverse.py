"""These reasons speak for and against a move in Reverse Casino, where every point hurts."""

from functools import partial

from cardlab.casino.engine.scoring import SPADES
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import AsPoints, Catalogue, Facts, OneOf
from cardlab.language import N_

MERITS: Catalogue[TablePlay] = Catalogue()
DRAWBACKS: Catalogue[TablePlay, TablePlay] = Catalogue()
# These are about what a card will have to capture later, so they need `must_capture`.
FORCED_MERITS: Catalogue[TablePlay] = Catalogue()
FORCED_DRAWBACKS: Catalogue[TablePlay, TablePlay] = Catalogue()
_LESSON = "variant-reverse"
merit, drawback = partial(MERITS.kind, _LESSON), partial(DRAWBACKS.kind, _LESSON)
forced_merit = partial(FORCED_MERITS.kind, _LESSON)
forced_drawback = partial(FORCED_DRAWBACKS.kind, _LESSON)


@merit(N_("The {card} captures nothing now, so you can lay it down. In your pile it costs {cost}."))
def _shed_points(play: TablePlay) -> Facts:
    cost = play.outlook.worth([play.card])
    holds = play.is_trail and cost and not play.could_capture
    return {"card": play.card, "cost": AsPoints(cost)} if holds else None


@merit(
    N_("With these rules you need not capture, and trailing the {card} adds nothing to your pile."),
    is_general=True,
)
def _need_not_capture(play: TablePlay) -> Facts:
    outlook = play.outlook
    holds = play.is_trail and not (outlook.rules.must_capture or outlook.is_last_play)
    return {"card": play.card} if holds else None


@merit(N_("The {card} captures nothing, while the {other} would capture."))
def _capture_nothing(play: TablePlay) -> Facts:
    captures = [each for each in play.others if each.can_score and each.card is not play.card]
    if not (play.is_trail and captures and play.outlook.rules.must_capture):
        return None
    return {"card": play.card, "other": max(captures, key=lambda each: each.points).card}


@merit(N_("The {card} takes no card that scores, while another move would take the {cards}."))
def _capture_no_points(play: TablePlay) -> Facts:
    worst = max(play.others, key=lambda each: each.points, default=play)
    if play.won and not play.points and not play.is_sweep and worst.points:
        return {"card": play.card, "cards": play.outlook.scoring(worst.won)}
    return None


@merit(
    N_("Every move captures. The cards that this one takes cost {cost}, and no move costs less.")
)
def _cheapest_capture(play: TablePlay) -> Facts:
    is_least = all(each.won and each.points >= play.points for each in play.outlook.plays)
    holds = is_least and play.outlook.knows_every_move and not play.is_sweep
    return {"cost": AsPoints(play.points)} if holds else None


def _size_counts(play: TablePlay) -> bool:
    return bool(play.outlook.rules.most_cards)


@merit(N_("Every move captures. The {card} takes {count} cards, and no move takes fewer."))
def _smallest_capture(play: TablePlay) -> Facts:
    is_least = all(len(each.won) >= len(play.won) for each in play.others)
    holds = play.won and is_least and play.outlook.knows_every_move and _size_counts(play)
    return {"card": play.card, "count": len(play.won)} if holds else None


@merit(N_("The {card} captures nothing now. In your pile it would count towards most spades."))
def _shed_spade(play: TablePlay) -> Facts:
    matters = play.outlook.is_open(SPADES, play.outlook.rules.most_spades)
    holds = play.is_trail and play.card in SPADES and matters and not play.could_capture
    return {"card": play.card} if holds else None


@forced_merit(N_("After this, the cards in your hand have nothing to capture on the table."))
def _stay_clear(play: TablePlay) -> Facts:
    return {} if play.kept and not play.own_captors else None


@forced_merit(N_("After this, the {cards} would sweep the table, and a sweep is a penalty."))
def _offer_sweep(play: TablePlay) -> Facts:
    return {"cards": OneOf(play.sweepers)} if play.sweepers else None


@forced_merit(
    N_("This keeps your {other}, which captures nothing on this table, for a later turn.")
)
def _keep_safe_card(play: TablePlay) -> Facts:
    safe = [card for card in play.kept if card not in play.own_captors]
    return {"other": safe[0]} if safe else None


@forced_merit(
    N_("The {card} is higher than your {other}, so later it could have to capture more groups.")
)
def _shed_higher(play: TablePlay) -> Facts:
    other = min(play.kept, key=play.outlook.highest_value, default=play.card)
    holds = 0 < play.outlook.highest_value(other) < play.outlook.highest_value(play.card)
    return {"card": play.card, "other": other} if holds else None


@forced_merit(N_("Cards still out that would capture after this: {count}. No move leaves more."))
def _most_captors(play: TablePlay) -> Facts:
    count = len(play.captors)
    is_most = all(len(each.captors) <= count for each in play.others)
    return {"count": count} if count and is_most and play.outlook.knows_every_move else None


@drawback(N_("The {card} sweeps the table, and a sweep is a penalty."))
def _sweeps(play: TablePlay, better: TablePlay) -> Facts:
    return {"card": play.card} if play.is_sweep else None


@drawback(N_("It puts the {cards} in your pile: {cost}."))
def _takes_points(play: TablePlay, better: TablePlay) -> Facts:
    cards = play.outlook.scoring(play.won)
    return {"cards": cards, "cost": AsPoints(play.points)} if play.points > better.points else None


@drawback(N_("Cards that it puts in your pile: {count}, against {fewer}."))
def _takes_more(play: TablePlay, better: TablePlay) -> Facts:
    count, fewer = len(play.won), len(better.won)
    return {"count": count, "fewer": fewer} if count > fewer and _size_counts(play) else None


@forced_drawback(
    N_("It keeps the {card}, which you could lay down now. Later that may have to capture.")
)
def _keeps_points(play: TablePlay, better: TablePlay) -> Facts:
    holds = better.is_trail and better.card in play.kept and play.outlook.worth([better.card])
    return {"card": better.card} if holds else None


@forced_drawback(N_("It leaves a table on which your own {card} would capture."))
def _sets_own_trap(play: TablePlay, better: TablePlay) -> Facts:
    holds = len(play.own_captors) > len(better.own_captors)
    return {"card": play.own_captors[0]} if holds else None
