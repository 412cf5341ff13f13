"""What can speak for and against a move in Reverse Casino, where every point hurts."""

from cardlab.casino.engine.scoring import SPADES
from cardlab.casino.reasons.outlook import Play
from cardlab.coach.reason import Catalogue, Facts, OneOf, Worth
from cardlab.language import N_

Pair = tuple[Play, Play]  # a move, and the better one

MERITS: Catalogue[Play] = Catalogue()
DRAWBACKS: Catalogue[Pair] = Catalogue()
# These are about what a card will have to capture later, so they need `must_capture`.
FORCED_MERITS: Catalogue[Play] = Catalogue()
FORCED_DRAWBACKS: Catalogue[Pair] = Catalogue()
_LESSON = "variant-reverse"


@MERITS.kind(
    "shed-points",
    _LESSON,
    N_("The {card} captures nothing now, so you can lay it down. In your pile it costs {cost}."),
)
def _shed_points(play: Play) -> Facts:
    cost = play.outlook.worth([play.card])
    holds = play.is_trail and cost and not play.could_capture
    return {"card": play.card, "cost": Worth(cost)} if holds else None


@MERITS.kind(
    "need-not-capture",
    _LESSON,
    N_("With these rules you need not capture, and trailing the {card} adds nothing to your pile."),
    is_general=True,
)
def _need_not_capture(play: Play) -> Facts:
    outlook = play.outlook
    holds = play.is_trail and not (outlook.rules.must_capture or outlook.is_last_play)
    return {"card": play.card} if holds else None


@MERITS.kind(
    "capture-nothing", _LESSON, N_("The {card} captures nothing, while the {other} would capture.")
)
def _capture_nothing(play: Play) -> Facts:
    captures = [each for each in play.others if each.can_score and each.card is not play.card]
    if not (play.is_trail and captures and play.outlook.rules.must_capture):
        return None
    return {"card": play.card, "other": max(captures, key=lambda each: each.points).card}


@MERITS.kind(
    "capture-no-points",
    _LESSON,
    N_("The {card} takes no card that scores, while another move would take the {cards}."),
)
def _capture_no_points(play: Play) -> Facts:
    worst = max(play.others, key=lambda each: each.points, default=play)
    if play.won and not play.points and not play.is_sweep and worst.points:
        return {"card": play.card, "cards": play.outlook.scoring(worst.won)}
    return None


@MERITS.kind(
    "cheapest-capture",
    _LESSON,
    N_("Every move captures. The cards that this one takes cost {cost}, and no move costs less."),
)
def _cheapest_capture(play: Play) -> Facts:
    is_least = all(each.won and each.points >= play.points for each in play.outlook.plays)
    holds = is_least and play.outlook.knows_every_move and not play.is_sweep
    return {"cost": Worth(play.points)} if holds else None


def _size_counts(play: Play) -> bool:
    return bool(play.outlook.rules.most_cards)


@MERITS.kind(
    "smallest-capture",
    _LESSON,
    N_("Every move captures. The {card} takes {count} cards, and no move takes fewer."),
)
def _smallest_capture(play: Play) -> Facts:
    is_least = all(len(each.won) >= len(play.won) for each in play.others)
    holds = play.won and is_least and play.outlook.knows_every_move and _size_counts(play)
    return {"card": play.card, "count": len(play.won)} if holds else None


@MERITS.kind(
    "shed-spade",
    _LESSON,
    N_("The {card} captures nothing now. In your pile it would count towards most spades."),
)
def _shed_spade(play: Play) -> Facts:
    matters = play.outlook.is_open(SPADES, play.outlook.rules.most_spades)
    holds = play.is_trail and play.card in SPADES and matters and not play.could_capture
    return {"card": play.card} if holds else None


@FORCED_MERITS.kind(
    "stay-clear",
    _LESSON,
    N_("After this, the cards in your hand have nothing to capture on the table."),
)
def _stay_clear(play: Play) -> Facts:
    return {} if play.kept and not play.own_captors else None


@FORCED_MERITS.kind(
    "offer-sweep",
    _LESSON,
    N_("After this, the {cards} would sweep the table, and a sweep is a penalty."),
)
def _offer_sweep(play: Play) -> Facts:
    return {"cards": OneOf(play.sweepers)} if play.sweepers else None


@FORCED_MERITS.kind(
    "keep-safe-card",
    _LESSON,
    N_("This keeps your {other}, which captures nothing on this table, for a later turn."),
)
def _keep_safe_card(play: Play) -> Facts:
    safe = [card for card in play.kept if card not in play.own_captors]
    return {"other": safe[0]} if safe else None


@FORCED_MERITS.kind(
    "shed-higher",
    _LESSON,
    N_("The {card} is higher than your {other}, so later it could have to capture more groups."),
)
def _shed_higher(play: Play) -> Facts:
    other = min(play.kept, key=play.outlook.reach, default=play.card)
    holds = 0 < play.outlook.reach(other) < play.outlook.reach(play.card)
    return {"card": play.card, "other": other} if holds else None


@FORCED_MERITS.kind(
    "most-captors",
    _LESSON,
    N_("Cards still out that would capture after this: {count}. No move leaves more."),
)
def _most_captors(play: Play) -> Facts:
    count = len(play.captors)
    is_most = all(len(each.captors) <= count for each in play.others)
    return {"count": count} if count and is_most and play.outlook.knows_every_move else None


@DRAWBACKS.kind("sweeps", _LESSON, N_("The {card} sweeps the table, and a sweep is a penalty."))
def _sweeps(pair: Pair) -> Facts:
    return {"card": pair[0].card} if pair[0].is_sweep else None


@DRAWBACKS.kind("takes-points", _LESSON, N_("It puts the {cards} in your pile: {cost}."))
def _takes_points(pair: Pair) -> Facts:
    play, better = pair
    cards = play.outlook.scoring(play.won)
    return {"cards": cards, "cost": Worth(play.points)} if play.points > better.points else None


@DRAWBACKS.kind(
    "takes-more", _LESSON, N_("Cards that it puts in your pile: {count}, against {fewer}.")
)
def _takes_more(pair: Pair) -> Facts:
    count, fewer = (len(each.won) for each in pair)
    return {"count": count, "fewer": fewer} if count > fewer and _size_counts(pair[0]) else None


@FORCED_DRAWBACKS.kind(
    "keeps-points",
    _LESSON,
    N_("It keeps the {card}, which you could lay down now. Later that may have to capture."),
)
def _keeps_points(pair: Pair) -> Facts:
    play, better = pair
    holds = better.is_trail and better.card in play.kept and play.outlook.worth([better.card])
    return {"card": better.card} if holds else None


@FORCED_DRAWBACKS.kind(
    "sets-own-trap", _LESSON, N_("It leaves a table on which your own {card} would capture.")
)
def _sets_own_trap(pair: Pair) -> Facts:
    play, better = pair
    holds = len(play.own_captors) > len(better.own_captors)
    return {"card": play.own_captors[0]} if holds else None
