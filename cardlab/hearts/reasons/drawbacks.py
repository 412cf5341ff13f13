"""These reasons speak against playing a card in Hearts, beside a better one."""

from cardlab.coach.reason import AsPoints, Catalogue, Facts
from cardlab.hearts.reasons.outlook import CardPlay, card_if, is_high
from cardlab.language import N_

OF_THE_MOON: Catalogue[CardPlay, CardPlay] = Catalogue()
DRAWBACKS: Catalogue[CardPlay, CardPlay] = Catalogue()  # while a trick can still cost points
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
def _allows_moon(play: CardPlay, better: CardPlay) -> Facts:
    is_threat = play.outlook.moon_seat not in (None, play.outlook.view.seat)
    holds = is_threat and play.counts_for_moon and play.cannot_win and better.is_top
    return card_if(holds, play)


@drawback("hearts-points", N_("The {card} is sure to win this trick, with {cost} in it."))
def _wins_points(play: CardPlay, better: CardPlay) -> Facts:
    is_dearer = not better.must_win or better.stake < play.stake
    holds = play.must_win and play.stake and is_dearer and _avoids_points(play)
    return card_if(holds, play, cost=AsPoints(play.stake))


@drawback(
    "tip-count-twins",
    N_(
        "The other {card} has gone, so nothing can cancel yours. "
        "It wins this trick, and any points that are thrown on it."
    ),
)
def _twin_gone(play: CardPlay, better: CardPlay) -> Facts:
    outlook = play.outlook
    is_risky = outlook.later and outlook.points_are_out and _avoids_points(play)
    holds = is_risky and play.must_win and not better.must_win and outlook.has_gone(play.card)
    return card_if(holds, play)


@drawback(
    "hearts-points", N_("A Q♠ is still out. If a player after you adds it, your {card} may win it.")
)
def _may_win_queen(play: CardPlay, better: CardPlay) -> Facts:
    return card_if(play.is_top and play.risks_queen, play)


@drawback(
    "hearts-points",
    N_("The {card} takes the crown for now, and the trick would hold {cost} already."),
)
def _may_win_points(play: CardPlay, better: CardPlay) -> Facts:
    is_dearer = not better.is_top or better.stake < play.stake
    is_likely = not play.is_lead or play.is_queen or len(play.lower_out) > len(play.higher_out)
    holds = play.is_top and play.stake and is_dearer and is_likely and _avoids_points(play)
    return card_if(holds, play, cost=AsPoints(play.stake))


@drawback("tip-dump-high", N_("The Q♠ could not win now, but the {card} leaves it in your hand."))
def _keeps_queen(play: CardPlay, better: CardPlay) -> Facts:
    return card_if(better.is_queen and better.cannot_win, play)


@drawback(
    "tip-lead-the-queen",
    N_("The {card} leaves the Q♠ in your hand. Lead it while its twin is out to cancel it."),
)
def _holds_queen_back(play: CardPlay, better: CardPlay) -> Facts:
    return card_if(better.is_lead and better.is_queen and play.outlook.queen_may_come, play)


@drawback(
    "tip-dead-trick",
    N_("A Q♠ lies under this layer, and the {card} is more likely to win it than the {other}."),
)
def _high_on_dead_queen(play: CardPlay, better: CardPlay) -> Facts:
    outlook = play.outlook
    is_higher = play.card.suit is better.card.suit and play.card > better.card
    is_exposed = not play.cannot_win and (
        better.cannot_win or len(better.higher_out) > len(play.higher_out)
    )
    holds = outlook.has_queen(outlook.view.dead) and is_higher and is_exposed
    return card_if(holds and _avoids_points(play), play, other=better.card)


@drawback(
    "tip-cancel-high",
    N_("The {other} would cancel its twin and be gone. The {card} leaves it in your hand."),
)
def _misses_cancel(play: CardPlay, better: CardPlay) -> Facts:
    holds = better.cancels and is_high(better.card) and better.card > play.card
    return card_if(holds and _avoids_points(play), play, other=better.card)


@drawback(
    "hearts-voids", N_("A player after you is void in {suit}, and may throw points on your {card}.")
)
def _void_behind(play: CardPlay, better: CardPlay) -> Facts:
    is_risky = play.outlook.points_are_out and not play.outlook.view.first_trick
    holds = play.is_top and play.has_void_behind and is_risky
    return card_if(holds, play, suit=play.led)


@drawback(
    "tip-count-twins",
    N_("The other {over} is still out. If it is played, your {card} may get the crown."),
)
def _crown_may_move(play: CardPlay, better: CardPlay) -> Facts:
    holds = len(play.above) == 1 and not play.cannot_win and not better.is_top
    return {"card": play.card, "over": play.above[0]} if holds and better.card < play.card else None


@drawback(
    "hearts-tricks",
    N_("The {card} takes the crown. If it wins, you take the trick and must lead the next."),
)
def _takes_crown(play: CardPlay, better: CardPlay) -> Facts:
    return card_if(play.is_top and _avoids_points(play), play)


@drawback(
    "hearts-tricks",
    N_("Cards still out that beat the {card}: {count}. For the {other} there are {more}."),
)
def _harder_to_beat(play: CardPlay, better: CardPlay) -> Facts:
    count, more = len(play.higher_out), len(better.higher_out)
    holds = play.is_top and better.may_be_beaten and more > count + 1 and _avoids_points(play)
    return card_if(holds, play, other=better.card, count=count, more=more)


@drawback(
    "tip-dump-high",
    N_("The {card} leaves you with the {other}, which is higher and may win a later trick."),
)
def _keeps_higher(play: CardPlay, better: CardPlay) -> Facts:
    holds = better.card.rank > play.card.rank and better.lower_out and _avoids_points(play)
    return card_if(holds, play, other=better.card)


@drawback(
    "tip-make-a-void",
    N_("The {card} leaves you with the {other}. Without that, you would be void in {suit}."),
)
def _misses_void(play: CardPlay, better: CardPlay) -> Facts:
    holds = len(better.suit_held) == 1 and better.suit_out and len(play.outlook.hand) > 2
    return card_if(holds, play, other=better.card, suit=better.card.suit)
