"""These reasons speak against playing a card in Hearts, beside a better one."""

from cardlab.coach.reason import AsPoints, Catalogue, Facts
from cardlab.hearts.reasons.outlook import CardPlay
from cardlab.language import N_

Pair = tuple[CardPlay, CardPlay]  # a card, and the better one

OF_THE_MOON: Catalogue[Pair] = Catalogue()
DRAWBACKS: Catalogue[Pair] = Catalogue()  # while a trick can still cost points
drawback = DRAWBACKS.kind


def _avoids_points(play: CardPlay) -> bool:
    """With a moon in sight, winning points may be the very aim."""
    return play.outlook.moon_seat != play.outlook.view.seat


@OF_THE_MOON.kind(
    "hearts-the-moon",
    N_(
        "One player has taken every heart and Q♠ that you have seen go, and the {card} cannot "
        "win this trick to stop a moon."
    ),
)
def _allows_moon(pair: Pair) -> Facts:
    play, better = pair
    is_threat = play.outlook.moon_seat not in (None, play.outlook.view.seat)
    holds = is_threat and play.counts_for_moon and play.cannot_win and better.is_top
    return {"card": play.card} if holds else None


@drawback("hearts-points", N_("The {card} is sure to win this trick, with {cost} in it."))
def _wins_points(pair: Pair) -> Facts:
    play, better = pair
    is_dearer = not better.must_win or better.stake < play.stake
    holds = play.must_win and play.stake and is_dearer and _avoids_points(play)
    return {"card": play.card, "cost": AsPoints(play.stake)} if holds else None


@drawback(
    "hearts-cancellation",
    N_(
        "The other {card} has gone, so nothing can cancel yours. "
        "It wins this trick, and any points that are thrown on it."
    ),
)
def _twin_gone(pair: Pair) -> Facts:
    play, outlook = pair[0], pair[0].outlook
    is_risky = outlook.later and outlook.points_are_out and _avoids_points(play)
    holds = is_risky and play.must_win and not pair[1].must_win and outlook.has_gone(play.card)
    return {"card": play.card} if holds else None


@drawback(
    "hearts-points", N_("A Q♠ is still out. If a player after you adds it, your {card} may win it.")
)
def _may_win_queen(pair: Pair) -> Facts:
    play = pair[0]
    return {"card": play.card} if play.is_top and play.risks_queen else None


@drawback(
    "hearts-points",
    N_("The {card} takes the crown for now, and the trick would hold {cost} already."),
)
def _may_win_points(pair: Pair) -> Facts:
    play, better = pair
    is_dearer = not better.is_top or better.stake < play.stake
    is_likely = not play.is_lead or play.is_queen or len(play.lower_out) > len(play.higher_out)
    holds = play.is_top and play.stake and is_dearer and is_likely and _avoids_points(play)
    return {"card": play.card, "cost": AsPoints(play.stake)} if holds else None


@drawback("tip-dump-high", N_("The Q♠ could not win now, but the {card} leaves it in your hand."))
def _keeps_queen(pair: Pair) -> Facts:
    play, better = pair
    return {"card": play.card} if better.is_queen and better.cannot_win else None


@drawback(
    "hearts-voids", N_("A player after you is void in {suit}, and may throw points on your {card}.")
)
def _void_behind(pair: Pair) -> Facts:
    play = pair[0]
    is_risky = play.outlook.points_are_out and not play.outlook.view.first_trick
    holds = play.is_top and play.has_void_behind and is_risky
    return {"card": play.card, "suit": play.led} if holds else None


@drawback(
    "hearts-cancellation",
    N_("The other {over} is still out. If it is played, your {card} may get the crown."),
)
def _crown_may_move(pair: Pair) -> Facts:
    play, better = pair
    holds = len(play.above) == 1 and not play.cannot_win and not better.is_top
    return {"card": play.card, "over": play.above[0]} if holds and better.card < play.card else None


@drawback(
    "hearts-tricks",
    N_("The {card} takes the crown. If it wins, you take the trick and must lead the next."),
)
def _takes_crown(pair: Pair) -> Facts:
    play = pair[0]
    return {"card": play.card} if play.is_top and _avoids_points(play) else None


@drawback(
    "hearts-tricks",
    N_("Cards still out that beat the {card}: {count}. For the {other} there are {more}."),
)
def _harder_to_beat(pair: Pair) -> Facts:
    play, better = pair
    count, more = len(play.higher_out), len(better.higher_out)
    if play.is_top and better.may_be_beaten and more > count + 1 and _avoids_points(play):
        return {"card": play.card, "other": better.card, "count": count, "more": more}
    return None


@drawback(
    "tip-dump-high",
    N_("The {card} leaves you with the {other}, which is higher and may win a later trick."),
)
def _keeps_higher(pair: Pair) -> Facts:
    play, better = pair
    holds = better.card.rank > play.card.rank and better.lower_out and _avoids_points(play)
    return {"card": play.card, "other": better.card} if holds else None


@drawback(
    "hearts-voids",
    N_("The {card} leaves you with the {other}. Without that, you would be void in {suit}."),
)
def _misses_void(pair: Pair) -> Facts:
    play, better = pair
    if len(better.suit_held) == 1 and better.suit_out and len(play.outlook.hand) > 2:
        return {"card": play.card, "other": better.card, "suit": better.card.suit}
    return None
