"""These reasons speak for a move in Casino, where points are wanted. The clearest is first."""

from cardlab.cards import PACK, Card
from cardlab.casino.engine.scoring import SPADES
from cardlab.casino.engine.table import Build
from cardlab.casino.reasons.counting import cards_for, spades_in
from cardlab.casino.reasons.outlook import TablePlay
from cardlab.coach.reason import AsPoints, Catalogue, Facts, OneOf
from cardlab.language import N_

MERITS: Catalogue[TablePlay] = Catalogue()
merit = MERITS.kind


@merit("tip-sweep", N_("The {card} takes everything on the table. That is a sweep, worth {gain}."))
def _sweep(play: TablePlay) -> Facts:
    gain = AsPoints(play.outlook.rules.sweep)
    return {"card": play.card, "gain": gain} if play.is_sweep else None


@merit(
    "casino-last-capture",
    N_("The {card} makes the last capture of the round, so you also get the {cards}."),
)
def _last_capture(play: TablePlay) -> Facts:
    holds = play.outlook.is_last_play and play.won and play.left
    return {"card": play.card, "cards": play.left.cards} if holds else None


@merit(
    "tip-steal",
    N_("The builder holds a card for the build of {value}. Your {card} takes it first."),
)
def _steal(play: TablePlay) -> Facts:
    return {"card": play.card, "value": play.stolen[0].value} if play.stolen else None


@merit("casino-scoring", N_("This puts the {cards} in your pile: {gain}."))
def _win_points(play: TablePlay) -> Facts:
    cards = play.outlook.scoring(play.won)
    return {"cards": cards, "gain": AsPoints(play.points)} if cards else None


@merit(
    "casino-scoring",
    N_("This brings your side to {count} cards, more than half. Most cards is yours: {gain}."),
)
def _clinch_cards(play: TablePlay) -> Facts:
    before, gain = len(play.outlook.pile), play.outlook.rules.most_cards
    count = before + len(play.won)
    holds = gain and before <= len(PACK) // 2 < count
    return {"count": count, "gain": AsPoints(gain)} if holds else None


@merit(
    "casino-scoring",
    N_("This brings your side to {count} spades, more than half. Most spades is yours: {gain}."),
)
def _clinch_spades(play: TablePlay) -> Facts:
    before, gain = len(spades_in(play.outlook.pile)), play.outlook.rules.most_spades
    count = before + len(spades_in(play.won))
    holds = gain and before <= len(SPADES) // 2 < count
    return {"count": count, "gain": AsPoints(gain)} if holds else None


def _card_kept_for(build: Build, play: TablePlay) -> Card:
    return cards_for(build, play.kept, play.outlook.rules)[0]


@merit(
    "casino-raising",
    N_("The builder kept a card for {old}. Raised to {value}, the build is yours, for your {key}."),
)
def _raise_theirs(play: TablePlay) -> Facts:
    if built := play.built:
        for old in built.parts.builds:
            if old.value != built.build.value and not play.outlook.is_ours(old.owner):
                key = _card_kept_for(built.build, play)
                return {"old": old.value, "value": built.build.value, "key": key}
    return None


@merit(
    "tip-partner",
    N_("You and your partner both hold a card for {value}, so either can capture the {card}."),
)
def _feed_partner(play: TablePlay) -> Facts:
    if built := play.built:
        value = built.build.value
        if any(play.outlook.is_partners(old) and old.value == value for old in built.parts.builds):
            return {"card": play.card, "value": value}
    return None


@merit(
    "tip-count-cards",
    N_(
        "No card that captures {value} is still out, so nobody else can take this build as it "
        "stands. You keep the {key} for it."
    ),
)
def _safe_build(play: TablePlay) -> Facts:
    if play.built and not play.outlook.thieves(build := play.built.build):
        return {"value": build.value, "key": _card_kept_for(build, play)}
    return None


@merit(
    "tip-keep-faces",
    N_(
        "This keeps your {face} for the end. No sum can take its match away, "
        "so you may well make the last capture."
    ),
)
def _keep_face(play: TablePlay) -> Facts:
    return {"face": face} if (face := play.waiting_face) else None


@merit(
    "tip-multiple-builds",
    N_("Nobody can raise a multiple build, so it is harder to steal. You keep the {key} for it."),
)
def _multiple_build(play: TablePlay) -> Facts:
    if play.built and play.built.build.is_multiple:
        return {"key": _card_kept_for(play.built.build, play)}
    return None


@merit(
    "casino-stealing",
    N_("Take the build of {value} now. Another player could capture it with the {cards}."),
)
def _cash_build(play: TablePlay) -> Facts:
    for build in play.prize.builds:
        if not play.stolen and (thieves := play.outlook.thieves(build)):
            return {"value": build.value, "cards": OneOf(thieves)}
    return None


@merit(
    "casino-building",
    N_("Your {key} can capture this build next turn, and that would win the {cards}: {gain}."),
)
def _build_for_points(play: TablePlay) -> Facts:
    if not play.built:
        return None
    key = _card_kept_for(play.built.build, play)
    cards = play.outlook.scoring((key, *play.built.build.cards))
    gain = AsPoints(play.outlook.worth(cards))
    return {"key": key, "cards": cards, "gain": gain} if cards else None


@merit(
    "tip-partner",
    N_("Your partner holds a card for the build of {value}. Leave it, and play your {card}."),
)
def _leave_to_partner(play: TablePlay) -> Facts:
    for build in filter(play.outlook.is_partners, play.left.builds):
        if any(build in other.prize.builds and other.card in play.kept for other in play.others):
            return {"card": play.card, "value": build.value}
    return None


@merit(
    "tip-count-cards",
    N_(
        "No card that captures {value} is still out, so nobody else can take your build as it "
        "stands. It can wait."
    ),
)
def _build_can_wait(play: TablePlay) -> Facts:
    outlook = play.outlook
    for build in outlook.view.builds:
        is_kept = build.owner == outlook.turn.seat and build in play.left.builds
        if is_kept and not outlook.thieves(build):
            return {"value": build.value}
    return None


@merit(
    "casino-scoring",
    N_("The {card} wins {count} cards, and no move wins more. They count towards most cards."),
)
def _most_cards(play: TablePlay) -> Facts:
    outlook, count = play.outlook, len(play.won)
    is_most = outlook.knows_every_move and all(len(each.won) <= count for each in play.others)
    holds = count and is_most and outlook.is_open(PACK, outlook.rules.most_cards)
    return {"card": play.card, "count": count} if holds else None


@merit("casino-scoring", N_("This wins the {cards}, towards most spades."))
def _win_spades(play: TablePlay) -> Facts:
    cards = spades_in(play.won)
    holds = cards and play.outlook.is_open(SPADES, play.outlook.rules.most_spades)
    return {"cards": cards} if holds else None


@merit(
    "casino-sweeps",
    N_("After this, no card that is still out can sweep the table. Some other moves allow that."),
)
def _no_sweep_left(play: TablePlay) -> Facts:
    return {} if not play.sweepers and any(each.sweepers for each in play.others) else None


@merit(
    "casino-building",
    N_("You keep the {key} to capture this build, which would win {count} cards at once."),
)
def _build(play: TablePlay) -> Facts:
    if not play.built:
        return None
    return {"key": _card_kept_for(play.built.build, play), "count": len(play.built.build.cards) + 1}


@merit("tip-count-cards", N_("No card that is still out can capture the {card} from this table."))
def _trail_safe(play: TablePlay) -> Facts:
    holds = play.is_trail and not play.takers_of_card(play.outlook.out)
    return {"card": play.card} if holds else None


@merit(
    "casino-trailing",
    N_("If the table stays as it is, your {key} can capture the {card} next turn."),
)
def _trail_to_take(play: TablePlay) -> Facts:
    keys = play.takers_of_card(play.kept) if play.is_trail else ()
    return {"card": play.card, "key": keys[0]} if keys else None


@merit(
    "tip-guard-prizes",
    N_("The {card} is a plain card. Trailing it keeps your {cards} off the table."),
)
def _guard_prizes(play: TablePlay) -> Facts:
    outlook = play.outlook
    cards = tuple(card for card in play.kept if not outlook.is_plain(card))
    holds = play.is_trail and outlook.is_plain(play.card) and cards
    return {"card": play.card, "cards": cards} if holds else None


@merit("tip-guard-prizes", N_("Trailing the {card} risks less than the {other}, worth {gain}."))
def _guard_points(play: TablePlay) -> Facts:
    outlook = play.outlook
    dearer = [card for card in play.kept if outlook.worth([card]) > outlook.worth([play.card])]
    if not (play.is_trail and dearer):
        return None
    card = max(dearer, key=lambda card: outlook.worth([card]))
    return {"card": play.card, "other": card, "gain": AsPoints(outlook.worth([card]))}


@merit(
    "casino-capturing",
    N_("The {card} wins {count} cards, and makes you the last to have captured."),
)
def _capture(play: TablePlay) -> Facts:
    return {"card": play.card, "count": len(play.won)} if play.won else None


@merit(
    "tip-count-cards",
    N_("Cards still out that could capture after this: {count}. No other trail leaves fewer."),
)
def _fewest_captors(play: TablePlay) -> Facts:
    trails = [each for each in play.others if each.is_trail]
    if not (play.is_trail and trails):
        return None
    count, counts = len(play.captors), [len(each.captors) for each in trails]
    return {"count": count} if count <= min(counts) and count < max(counts) else None


@merit(
    "casino-trailing",
    N_("This keeps your {key}, which can still capture next turn if the table stays as it is."),
)
def _keep_capture(play: TablePlay) -> Facts:
    return {"key": play.own_captors[0]} if play.is_trail and play.own_captors else None


@merit(
    "tip-count-cards",
    N_("Cards still out that could capture the {card}: {count}. No other trail is safer."),
)
def _hardest_to_take(play: TablePlay) -> Facts:
    trails = [each for each in play.outlook.plays if each.is_trail]
    counts = [len(each.takers_of_card(play.outlook.out)) for each in trails]
    count = len(play.takers_of_card(play.outlook.out))
    holds = play.is_trail and count == min(counts) < max(counts)
    return {"card": play.card, "count": count} if holds else None


@merit(
    "casino-combining",
    N_("Trailing the {card} keeps your {other}. A higher card can capture more groups."),
)
def _keep_higher(play: TablePlay) -> Facts:
    value = play.outlook.highest_value
    other = max(play.kept, key=value, default=play.card)
    holds = play.is_trail and 0 < value(play.card) < value(other)
    return {"card": play.card, "other": other} if holds else None
