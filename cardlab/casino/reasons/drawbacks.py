"""These reasons speak against a move in Casino, beside a better one, where points are wanted."""

from cardlab.cards import PACK
from cardlab.casino.engine.scoring import SPADES
from cardlab.casino.reasons.counting import spades_in
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import AsPoints, Catalogue, Facts, OneOf
from cardlab.language import N_

Pair = tuple[TablePlay, TablePlay]  # a move, and the better one

DRAWBACKS: Catalogue[Pair] = Catalogue()
drawback = DRAWBACKS.kind


@drawback("tip-sweep", N_("It passes up a sweep with the {card}."))
def _misses_sweep(pair: Pair) -> Facts:
    return {"card": pair[1].card} if pair[1].is_sweep else None


@drawback("tip-steal", N_("It leaves the build of {value} to its owner, who holds a card for it."))
def _leaves_their_build(pair: Pair) -> Facts:
    play, better = pair
    for build in play.left.builds:
        if not play.outlook.is_ours(build.owner) and build not in better.left.builds:
            return {"value": build.value}
    return None


@drawback("casino-scoring", N_("It does not win the {cards}, worth {gain}."))
def _misses_points(pair: Pair) -> Facts:
    play, better = pair
    cards = play.outlook.scoring(card for card in better.won if card not in play.won)
    holds = better.points > play.points and not play.outlook.is_last_play
    return {"cards": cards, "gain": AsPoints(play.outlook.worth(cards))} if holds else None


@drawback(
    "casino-sweeps", N_("It leaves a table that the next player could sweep, with the {cards}.")
)
def _leaves_sweep(pair: Pair) -> Facts:
    return {"cards": OneOf(pair[0].sweepers)} if pair[0].sweepers else None


@drawback(
    "tip-guard-prizes",
    N_("It lays the {card} on the table, where another player may win its {gain}."),
)
def _trails_prize(pair: Pair) -> Facts:
    play, outlook = pair[0], pair[0].outlook
    gain = outlook.worth([play.card])
    holds = play.is_trail and gain and not outlook.is_last_play and play.takers_of_card(outlook.out)
    return {"card": play.card, "gain": AsPoints(gain)} if holds else None


@drawback(
    "tip-partner", N_("It spends your {card} on a build for which your partner holds a card.")
)
def _takes_from_partner(pair: Pair) -> Facts:
    return {"card": pair[0].card} if pair[0].takes_partners_build else None


@drawback(
    "tip-keep-faces",
    N_("It spends the {card} now. Kept to the end, that could make the last capture."),
)
def _spends_face(pair: Pair) -> Facts:
    play, better = pair
    return {"card": play.card} if better.waiting_face is play.card else None


@drawback(
    "casino-stealing", N_("It leaves your build of {value} open to a player who holds the {cards}.")
)
def _exposes_build(pair: Pair) -> Facts:
    play, outlook = pair[0], pair[0].outlook
    for build in play.left.builds:
        if build.owner == outlook.turn.seat and (thieves := outlook.thieves(build)):
            return {"value": build.value, "cards": OneOf(thieves)}
    return None


@drawback(
    "casino-scoring",
    N_("Cards that it wins now: {count}, against {more}. Most cards is worth {gain}."),
)
def _fewer_cards(pair: Pair) -> Facts:
    count, more = (len(each.won) for each in pair)
    outlook = pair[0].outlook
    gain = outlook.rules.most_cards
    holds = count < more and outlook.is_open(PACK, gain) and not outlook.is_last_play
    return {"count": count, "more": more, "gain": AsPoints(gain)} if holds else None


@drawback("casino-scoring", N_("It does not win the {cards}, and most spades scores."))
def _fewer_spades(pair: Pair) -> Facts:
    play, better = pair
    outlook, own, theirs = play.outlook, spades_in(play.won), spades_in(better.won)
    matters = outlook.is_open(SPADES, outlook.rules.most_spades) and not outlook.is_last_play
    cards = tuple(card for card in theirs if card not in own)
    return {"cards": cards} if matters and len(own) < len(theirs) else None


@drawback("casino-building", N_("It passes up a build of {value}, for which you hold a card."))
def _misses_build(pair: Pair) -> Facts:
    built = pair[1].built
    return {"value": built.build.value} if built else None


@drawback(
    "tip-count-cards", N_("Cards still out that could capture after it: {count}, against {fewer}.")
)
def _more_captors(pair: Pair) -> Facts:
    count, fewer = (len(each.captors) for each in pair)
    holds = count > fewer and not pair[0].outlook.is_last_play
    return {"count": count, "fewer": fewer} if holds else None
