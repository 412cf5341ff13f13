"""These reasons speak for a card in Hearts while tricks can cost points. The clearest is first."""

from cardlab.cards import Rank, Suit
from cardlab.coach.reason import AsPoints, Catalogue, Facts
from cardlab.hearts.engine.scoring import QUEEN_OF_SPADES
from cardlab.hearts.reasons.outlook import CardPlay, card_if, is_high, is_over_queen, of_suit
from cardlab.language import N_

MERITS: Catalogue[CardPlay] = Catalogue()
merit = MERITS.kind


@merit(
    "tip-dump-high",
    N_("You are void in {suit}, so your Q♠ cannot win. Throw it now, before it costs you {cost}."),
)
def _throw_queen(play: CardPlay) -> Facts:
    cost = AsPoints(play.outlook.view.rules.queen_points)
    return {"suit": play.led, "cost": cost} if play.is_thrown and play.is_queen else None


@merit(
    "hearts-points",
    N_("Your Q♠ cannot beat the {over}, so another player takes it, with its {cost}."),
)
def _queen_under(play: CardPlay) -> Facts:
    cost = AsPoints(play.outlook.view.rules.queen_points)
    return {"over": play.shield, "cost": cost} if play.is_queen and play.shield else None


@merit(
    "tip-cancel-high",
    N_("Your Q♠ cancels the other one, so you are rid of it, and cannot win this layer."),
)
def _cancel_queen(play: CardPlay) -> Facts:
    return {} if play.is_queen and play.cancels else None


@merit(
    "tip-lead-the-queen",
    N_(
        "The other Q♠ is still out. Its holder will be glad to cancel yours, "
        "and then neither can win the trick."
    ),
)
def _lead_queen_to_twin(play: CardPlay) -> Facts:
    return {} if play.is_lead and play.is_queen and play.outlook.queen_may_come else None


@merit(
    "tip-dead-trick",
    N_(
        "A Q♠ lies under this layer, and goes to whoever wins it. "
        "So play as low as you can: the {card}."
    ),
)
def _low_on_dead_queen(play: CardPlay) -> Facts:
    outlook = play.outlook
    is_lowest = all(play.card.rank <= each.card.rank for each in outlook.plays)
    is_open = outlook.later and not (play.is_thrown or play.cannot_win or play.must_win)
    return card_if(outlook.has_queen(outlook.view.dead) and is_lowest and is_open, play)


@merit(
    "tip-count-twins",
    N_(
        "The other {over} is still out, and may cancel the one in the trick. "
        "With a Q♠ at stake, play your lowest card, so that the crown does not fall to you."
    ),
)
def _duck_deep(play: CardPlay) -> Facts:
    outlook, lowest = play.outlook, play.card is min(play.suit_held)
    is_trap = any(
        each.above and not each.cannot_win for each in outlook.plays if each.card > play.card
    )
    holds = outlook.has_queen(outlook.view.trick) and lowest and is_trap
    return {"over": play.above[0]} if holds and outlook.may_come(play.above[0]) else None


@merit(
    "tip-free-trick",
    N_(
        "You play last, and this trick costs only {cost}. "
        "That is a small price to be rid of the {card}, which could win a Q♠."
    ),
)
def _cheap_trick(play: CardPlay) -> Facts:
    outlook = play.outlook
    is_danger = is_over_queen(play.card) and outlook.has_queen(outlook.out)
    is_cheap = 0 < 8 * play.stake <= outlook.view.rules.queen_points
    is_sure = play.is_top and not (outlook.later or outlook.wins_unseen_kitty)
    return card_if(is_danger and is_cheap and is_sure, play, cost=AsPoints(play.stake))


@merit(
    "tip-cancel-high",
    N_("Your {card} cancels its twin, so it cannot win. That is a safe way to lose a high card."),
)
def _cancel_high(play: CardPlay) -> Facts:
    return card_if(play.cancels and is_high(play.card), play)


@merit(
    "tip-dump-high",
    N_("You are void in {suit}. Throw the {card}: a Q♠ is still out, and the {card} could win it."),
)
def _throw_high_spade(play: CardPlay) -> Facts:
    is_danger = is_over_queen(play.card) and play.outlook.has_queen(play.outlook.out)
    return card_if(play.is_thrown and is_danger, play, suit=play.led)


def _is_dangerous(play: CardPlay) -> bool:
    return play.card is max(play.suit_held) and 2 * len(play.lower_out) > len(play.suit_out)


@merit(
    "tip-dump-high",
    N_(
        "You are void in {suit}, so the {card} cannot win now. "
        "Later it could: it beats most of the {own} that are still out."
    ),
)
def _throw_high(play: CardPlay) -> Facts:
    return card_if(play.is_thrown and _is_dangerous(play), play, suit=play.led, own=play.card.suit)


def _is_highest_loser(play: CardPlay) -> bool:
    losers = (each.card for each in play.outlook.plays if each.cannot_win)
    return bool(play.shield) and play.card is max(losers)


@merit(
    "tip-count-twins",
    N_(
        "The other {over} has gone, so nothing can cancel the one in the trick. "
        "Your {card} stays safely under it."
    ),
)
def _duck_twin_gone(play: CardPlay) -> Facts:
    over = play.shield
    matters = over and play.outlook.later and play.outlook.has_gone(over)
    return card_if(matters and _is_highest_loser(play), play, over=over)


@merit(
    "hearts-tricks",
    N_("The {card} stays under the {over}, so it cannot win. Keep your lower {suit} for later."),
)
def _duck_high(play: CardPlay) -> Facts:
    holds = _is_highest_loser(play) and min(play.suit_held) < play.card
    return card_if(holds, play, over=play.shield, suit=play.led)


@merit(
    "tip-free-trick",
    N_("You play last, and this trick has no points. It is a free chance to be rid of the {card}."),
)
def _free_trick(play: CardPlay) -> Facts:
    outlook = play.outlook
    is_free = play.is_top and not (outlook.later or play.stake or outlook.wins_unseen_kitty)
    return card_if(is_free and min(play.suit_held) < play.card and _is_highest(play), play)


def _is_highest(play: CardPlay) -> bool:
    """Return whether it tops its suit in the hand, but for a Q♠, which nobody wants to win with."""
    higher = (card for card in play.suit_held if card > play.card)
    return all(CardPlay(play.outlook, card).is_queen for card in higher)


@merit(
    "tip-kitty",
    N_(
        "Players must keep their hearts and any Q♠ out of the first trick if they can. "
        "So this is a good time to be rid of the {card}, your highest card in {suit}."
    ),
)
def _first_trick_high(play: CardPlay) -> Facts:
    is_safe = play.outlook.view.first_trick and play.led in (Suit.CLUBS, Suit.DIAMONDS)
    is_free = not (play.stake or play.outlook.wins_unseen_kitty)
    holds = is_safe and is_free and not play.is_thrown and _is_highest(play)
    return card_if(holds and min(play.suit_held) < play.card, play, suit=play.led)


@merit("hearts-tricks", N_("The {card} stays under the {over}, so it cannot win."))
def _duck(play: CardPlay) -> Facts:
    return card_if(play.above and play.cannot_win, play, over=play.shield or play.above)


@merit("hearts-cancellation", N_("Your {card} cancels its twin, so it cannot win the trick."))
def _cancel(play: CardPlay) -> Facts:
    return card_if(play.cancels, play)


@merit(
    "hearts-voids",
    N_("You are void in {suit}, so the {card} cannot win, and the trick's winner pays for it."),
)
def _throw_heart(play: CardPlay) -> Facts:
    is_heart = play.card.suit is Suit.HEARTS and play.card is max(play.suit_held)
    return card_if(
        play.is_thrown and is_heart and play.card in play.outlook.costly, play, suit=play.led
    )


def _is_worth_shedding(play: CardPlay) -> bool:
    """A void is no reason to win a trick for sure, or to risk winning one's own Q♠."""
    return bool(play.suit_out) and not (play.must_win or play.may_win_own_queen)


@merit(
    "tip-make-a-void",
    N_("The {card} is the last of your {suit}. If they are led later, you can throw any card."),
)
def _make_void(play: CardPlay) -> Facts:
    is_last = len(play.suit_held) == 1 and len(play.outlook.hand) > 2
    return card_if(is_last and _is_worth_shedding(play), play, suit=play.card.suit)


@merit(
    "hearts-points",
    N_(
        "A Q♠ is still out, and all your spades are lower. "
        "Leading the {card} can force its holder to play it."
    ),
)
def _draw_queen(play: CardPlay) -> Facts:
    is_low = play.card.suit is Suit.SPADES and max(play.suit_held).rank < Rank.QUEEN
    return card_if(play.is_lead and is_low and play.outlook.queen_may_come, play)


@merit(
    "hearts-points",
    N_("The {over} is still out, and its holder may have to play it and take your Q♠."),
)
def _lead_queen(play: CardPlay) -> Facts:
    overs = [*filter(play.outlook.may_come, play.higher_out)]
    return {"over": overs[-1]} if play.is_lead and play.is_queen and overs else None


@merit(
    "hearts-tricks",
    N_(
        "Another player is likely to beat the {card}. "
        "Higher {suit} still out: {higher}. Lower ones: {lower}."
    ),
)
def _lead_low(play: CardPlay) -> Facts:
    higher, lower = len(play.higher_out), len(play.lower_out)
    holds = play.is_lead and play.may_be_beaten and higher >= lower and not play.is_queen
    return card_if(holds, play, suit=play.led, higher=higher, lower=lower)


@merit(
    "tip-count-twins",
    N_("The {card} stays under the {over}. It can win only if the other {over} is played too."),
)
def _duck_for_now(play: CardPlay) -> Facts:
    holds = play.above and not play.cannot_win
    return {"card": play.card, "over": play.above[0]} if holds else None


@merit(
    "tip-count-twins",
    N_(
        "The other {over} is still out, and may cancel the one in the trick. "
        "The {card} is your lowest, so it is the least likely to win then."
    ),
)
def _duck_lowest(play: CardPlay) -> Facts:
    return _duck_for_now(play) if play.card is min(play.suit_held) else None


@merit(
    "hearts-tricks",
    N_("You win this trick whatever you play, so use up the {card} and keep your lower {suit}."),
)
def _win_anyway(play: CardPlay) -> Facts:
    is_lost = not play.is_lead and all(each.must_win for each in play.outlook.plays)
    holds = is_lost and not play.is_queen and _is_highest(play) and min(play.suit_held) < play.card
    return card_if(holds, play, suit=play.led)


@merit(
    "hearts-points",
    N_("Your Q♠ could win this trick, and cost you {cost}. So play the {card} instead."),
)
def _hold_queen(play: CardPlay) -> Facts:
    is_risky = any(each.is_queen and each.is_top for each in play.outlook.plays)
    cost = AsPoints(play.outlook.view.rules.queen_points)
    return card_if(is_risky and not play.is_lead and not play.is_queen, play, cost=cost)


@merit(
    "hearts-voids",
    N_(
        "This trick has no points yet, and nobody after you has shown a void in {suit}. "
        "So try to be rid of the {card} now."
    ),
)
def _high_while_safe(play: CardPlay) -> Facts:
    later = play.outlook.later
    is_calm = later and not play.has_void_behind and len(play.suit_out) >= 1.5 * len(later)
    is_risky = play.stake or play.risks_queen or play.outlook.wins_unseen_kitty
    holds = is_calm and not (is_risky or play.is_thrown)
    return card_if(holds and len(play.lower_out) > len(play.higher_out), play, suit=play.led)


@merit(
    "hearts-tricks",
    N_(
        "Any card that you may play takes the crown for now. "
        "The {card} is your lowest, so it is the easiest to beat."
    ),
)
def _best_chance(play: CardPlay) -> Facts:
    holds = not play.is_lead and all(each.is_top for each in play.outlook.plays)
    return card_if(holds and play.may_be_beaten and play.card is min(play.suit_held), play)


@merit(
    "hearts-cancellation",
    N_("The other {card} is still out, so a player after you may cancel yours."),
    is_weak=True,
)
def _twin_may_cancel(play: CardPlay) -> Facts:
    return card_if(play.is_top and play.outlook.may_come(play.card), play)


@merit(
    "tip-dump-high",
    N_("You are void in {suit}, so the {card} cannot win. It is the highest of your {own}."),
    is_weak=True,
)
def _throw_highest(play: CardPlay) -> Facts:
    holds = play.is_thrown and play.card is max(play.suit_held) and play.lower_out
    return card_if(holds, play, suit=play.led, own=play.card.suit)


@merit(
    "hearts-tricks",
    N_("The {card} need not win: a player after you may hold the {over}."),
    is_weak=True,
)
def _can_be_beaten(play: CardPlay) -> Facts:
    if play.is_top and play.may_be_beaten:
        return {"card": play.card, "over": max(filter(play.outlook.may_come, play.higher_out))}
    return None


@merit(
    "hearts-voids",
    N_("You have no suit shorter than {suit}, so the {card} brings you nearest to a void."),
    is_weak=True,
)
def _shortest_suit(play: CardPlay) -> Facts:
    hand = play.outlook.hand
    is_shortest = all(len(of_suit(card.suit, hand)) >= len(play.suit_held) for card in hand)
    holds = is_shortest and _is_worth_shedding(play) and len(hand) > 2
    return card_if(holds, play, suit=play.card.suit)


@merit(
    "hearts-tricks",
    N_("Cards still out that beat the {card}: {count}. No other lead of yours has more."),
    is_weak=True,
)
def _easiest_to_beat(play: CardPlay) -> Facts:
    count = len(play.higher_out)
    is_most = all(len(each.higher_out) <= count for each in play.outlook.plays)
    return card_if(play.is_lead and play.may_be_beaten and is_most, play, count=count)


@merit(
    "hearts-tricks",
    N_("No card still in play ranks between your {low} and your {high}, so it hardly matters."),
    is_general=True,
)
def _all_alike(play: CardPlay) -> Facts:
    outlook = play.outlook
    cards = [each.card for each in outlook.plays]
    low, high = min(cards), max(cards)
    is_between = any(low <= card <= high for card in outlook.out + outlook.view.layer)
    is_alike = low.suit is high.suit and not low <= QUEEN_OF_SPADES <= high and not is_between
    return {"low": low, "high": high} if is_alike and low is not high else None
