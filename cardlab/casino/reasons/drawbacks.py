"""These reasons speak against a move in Casino, beside a better one, where points are wanted."""

from cardlab.cards import PACK
from cardlab.casino.engine.scoring import SPADES
from cardlab.casino.reasons.counting import spades_in
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import AsPoints, Catalogue, Facts, OneOf
from cardlab.language import N_

DRAWBACKS: Catalogue[TablePlay, TablePlay] = Catalogue()
drawback = DRAWBACKS.kind


@drawback("tip-sweep", N_("It passes up a sweep with the {card}."))
def _misses_sweep(play: TablePlay, better: TablePlay) -> Facts:
    return {"card": better.card} if better.is_sweep else None


@drawback("tip-steal", N_("It leaves the build of {value} to its owner, who holds a card for it."))
def _leaves_their_build(play: TablePlay, better: TablePlay) -> Facts:
    for build in play.left.builds:
        if not play.outlook.is_ours(build.owner) and build not in better.left.builds:
            return {"value": build.value}
    return None


@drawback("casino-scoring", N_("It does not win the {cards}, worth {gain}."))
def _misses_points(play: TablePlay, better: TablePlay) -> Facts:
    cards = play.outlook.scoring(card for card in better.won if card not in play.won)
    holds = better.points > play.points and not play.outlook.is_last_play
    return {"cards": cards, "gain": AsPoints(play.outlook.worth(cards))} if holds else None


@drawback(
    "casino-sweeps", N_("It leaves a table that the next player could sweep, with the {cards}.")
)
def _leaves_sweep(play: TablePlay, better: TablePlay) -> Facts:
    return {"cards": OneOf(play.sweepers)} if play.sweepers else None


@drawback(
    "tip-guard-prizes",
    N_("It lays the {card} on the table, where another player may win its {gain}."),
)
def _trails_prize(play: TablePlay, better: TablePlay) -> Facts:
    outlook = play.outlook
    gain = outlook.worth([play.card])
    holds = play.is_trail and gain and not outlook.is_last_play and play.takers_of_card(outlook.out)
    return {"card": play.card, "gain": AsPoints(gain)} if holds else None


@drawback(
    "tip-partner", N_("It spends your {card} on a build for which your partner holds a card.")
)
def _takes_from_partner(play: TablePlay, better: TablePlay) -> Facts:
    return {"card": play.card} if play.takes_partners_build else None


@drawback(
    "tip-keep-faces",
    N_("It spends the {card} now. Kept to the end, that could make the last capture."),
)
def _spends_face(play: TablePlay, better: TablePlay) -> Facts:
    return {"card": play.card} if better.waiting_face is play.card else None


@drawback(
    "casino-stealing", N_("It leaves your build of {value} open to a player who holds the {cards}.")
)
def _exposes_build(play: TablePlay, better: TablePlay) -> Facts:
    outlook = play.outlook
    for build in play.left.builds:
        if build.owner == outlook.turn.seat and (thieves := outlook.thieves(build)):
            return {"value": build.value, "cards": OneOf(thieves)}
    return None


@drawback(
    "casino-scoring",
    N_("Cards that it wins now: {count}, against {more}. Most cards is worth {gain}."),
)
def _fewer_cards(play: TablePlay, better: TablePlay) -> Facts:
    count, more = len(play.won), len(better.won)
    outlook = play.outlook
    gain = outlook.rules.most_cards
    holds = count < more and outlook.is_open(PACK, gain) and not outlook.is_last_play
    return {"count": count, "more": more, "gain": AsPoints(gain)} if holds else None


@drawback("casino-scoring", N_("It does not win the {cards}, and most spades scores."))
def _fewer_spades(play: TablePlay, better: TablePlay) -> Facts:
    outlook, own, theirs = play.outlook, spades_in(play.won), spades_in(better.won)
    matters = outlook.is_open(SPADES, outlook.rules.most_spades) and not outlook.is_last_play
    cards = tuple(card for card in theirs if card not in own)
    return {"cards": cards} if matters and len(own) < len(theirs) else None


@drawback("casino-building", N_("It passes up a build of {value}, for which you hold a card."))
def _misses_build(play: TablePlay, better: TablePlay) -> Facts:
    built = better.built
    return {"value": built.build.value} if built else None


@drawback(
    "tip-count-cards", N_("Cards still out that could capture after it: {count}, against {fewer}.")
)
def _more_captors(play: TablePlay, better: TablePlay) -> Facts:
    count, fewer = len(play.captors), len(better.captors)
    holds = count > fewer and not play.outlook.is_last_play
    return {"count": count, "fewer": fewer} if holds else None
