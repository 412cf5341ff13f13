"""These reasons come from the game's totals. They speak of the player who has the crown."""

from cardlab.coach.reason import Catalogue, Facts
from cardlab.game import Points, replaced
from cardlab.game.ending import Fate, added, fate_of
from cardlab.hearts.engine.tricks import best_card
from cardlab.hearts.reasons.outlook import CardPlay
from cardlab.language import N_

LESSON = "tip-mind-the-score"
DRAWBACKS: Catalogue[CardPlay, CardPlay] = Catalogue()


def _crown_and_points(play: CardPlay) -> tuple[int, tuple[Points, ...]] | None:
    """Return the other player who has the crown, and the round's points if it stays there."""
    view, top = play.outlook.view, best_card(play.layer)
    if not view.totals or not top or play.is_top:
        return None
    seat = (view.leader + play.layer.index(top)) % len(view.hands)
    return seat, replaced(view.points, seat, view.points[seat] + play.stake)


def _ending(play: CardPlay, fate: Fate) -> Facts:
    view = play.outlook.view
    if not (found := _crown_and_points(play)) or not play.stake or not view.rules.target:
        return None
    seat, points = found
    total = added(view.totals, points)[seat]
    is_the_cause = max(added(view.totals, view.points)) < view.rules.target <= total
    holds = is_the_cause and fate_of(view.mover, view.totals, points, view.rules) is fate
    return {"total": total} if holds else None


@DRAWBACKS.kind(
    LESSON,
    N_(
        "With the {card}, this trick takes the player with the crown to {total}. "
        "That would end the game, and you are not the lowest."
    ),
)
def _ends_game_behind(play: CardPlay, better: CardPlay) -> Facts:
    facts = _ending(play, Fate.LOST)
    return facts and {"card": play.card, **facts}


@DRAWBACKS.kind(
    LESSON,
    N_(
        "With the {other}, this trick takes the player with the crown to {total}. "
        "That would end the game while you are the lowest."
    ),
)
def _misses_game_end(play: CardPlay, better: CardPlay) -> Facts:
    facts = _ending(better, Fate.WON)
    return facts and {"other": better.card, **facts}


def _feeds_lowest(play: CardPlay) -> bool | None:
    """Return whether a Q♠ goes to the rival with the lowest total, or None if it goes to none."""
    view = play.outlook.view
    if not (play.is_queen and (found := _crown_and_points(play))):
        return None
    totals = added(view.totals, view.points)
    return all(totals[found[0]] <= each for seat, each in enumerate(totals) if seat != view.mover)


@DRAWBACKS.kind(
    LESSON, N_("No rival has a lower total than the player with the crown, so give them the Q♠.")
)
def _spares_leader(play: CardPlay, better: CardPlay) -> Facts:
    return {} if _feeds_lowest(better) else None


@DRAWBACKS.kind(
    LESSON,
    N_("Your Q♠ would go to the player with the crown, but another rival has a lower total."),
)
def _wastes_queen(play: CardPlay, better: CardPlay) -> Facts:
    return {} if _feeds_lowest(play) is False else None
