"""These reasons speak for a card in Hearts before its cost does, such as no choice or a moon."""

from cardlab.coach.reason import Catalogue, Facts
from cardlab.hearts.engine.scoring import PENALTY_CARDS
from cardlab.hearts.reasons.outlook import CardPlay, card_if
from cardlab.language import N_

MERITS: Catalogue[CardPlay] = Catalogue()
merit = MERITS.kind


def _is_forced(play: CardPlay, rule: str | None = None) -> bool:
    return len(play.outlook.plays) == 1 and rule in (None, play.outlook.rule)


@merit(
    "hearts-first-trick", N_("The round opens with the lowest club, and you hold it: the {card}.")
)
def _opening_lead(play: CardPlay) -> Facts:
    return card_if(_is_forced(play, "opening-lead"), play)


@merit(
    "hearts-following", N_("You must follow suit, and in {suit} you have nothing but the {card}.")
)
def _must_follow(play: CardPlay) -> Facts:
    return card_if(_is_forced(play, "follow-suit"), play, suit=play.led)


@merit("hearts-tricks", N_("The {card} is the only card that you may play."))
def _only_card(play: CardPlay) -> Facts:
    return card_if(_is_forced(play), play)


@merit(
    "hearts-points",
    N_("Every heart and Q♠ has been taken, so the {card} is as good as any card."),
    is_general=True,
)
def _no_points_left(play: CardPlay) -> Facts:
    outlook = play.outlook
    return card_if(PENALTY_CARDS.isdisjoint(outlook.out + outlook.hand + outlook.view.trick), play)


@merit(
    "hearts-points",
    N_("With these rules no card that is left costs points, so the {card} is as good as any card."),
    is_general=True,
)
def _rest_is_free(play: CardPlay) -> Facts:
    return card_if(not (play.outlook.points_are_left or play.outlook.moon_may_come), play)


@merit(
    "hearts-the-moon",
    N_(
        "One player has taken every heart and Q♠ that you have seen go. "
        "If your {card} wins this trick, nobody can shoot the moon."
    ),
)
def _stop_moon(play: CardPlay) -> Facts:
    is_threat = play.outlook.moon_seat not in (None, play.outlook.view.seat)
    is_likely = len(play.higher_out) < len(play.lower_out) or play.must_win
    return card_if(is_threat and play.is_top and play.counts_for_moon and is_likely, play)


def _is_shooting(play: CardPlay) -> bool:
    return play.outlook.moon_seat == play.outlook.view.seat


@merit(
    "hearts-the-moon",
    N_(
        "The other {card} has gone, so nothing can cancel yours, and it wins this trick. You "
        "have taken every heart and Q♠ seen so far, so you may shoot the moon."
    ),
)
def _moon_twin_gone(play: CardPlay) -> Facts:
    return card_if(_is_shooting(play) and play.must_win and play.outlook.has_gone(play.card), play)


@merit(
    "hearts-the-moon",
    N_(
        "No higher card can be played on your {card}. You have taken every heart and Q♠ seen so "
        "far, so you may shoot the moon."
    ),
)
def _moon_top_card(play: CardPlay) -> Facts:
    return card_if(_is_shooting(play) and play.is_top and not play.may_be_beaten, play)


@merit(
    "hearts-tricks",
    N_(
        "Nobody can beat or cancel any of your cards. "
        "You win every trick that is left, so all leads cost the same."
    ),
    is_general=True,
)
def _wins_the_rest(play: CardPlay) -> Facts:
    outlook = play.outlook
    is_sure = play.is_lead and all(CardPlay(outlook, card).must_win for card in outlook.hand)
    return {} if is_sure and not outlook.view.kitty else None
