"""A dilemma is a choice on which a tip bears.

The tips' puzzles, their figures in the manual, and the variants' reasons all find it here.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from cardlab.cards import Card, Rank
from cardlab.casino.engine.capturing import clears_any_table
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.scoring import prize_points
from cardlab.casino.engine.values import capture_values, highest_value, table_values
from cardlab.casino.reasons.outlook import TableOutlook, TablePlay

HIGH_ACE = 14
_STANDARD = Rules()


class Dilemma(NamedTuple):
    advised: list[TablePlay]
    tempting: list[TablePlay]  # what a sensible player might do without the tip


Finder: TypeAlias = Callable[[TableOutlook], Dilemma | None]


def between(advised: Iterable[TablePlay], others: Iterable[TablePlay]) -> Dilemma | None:
    """Return None unless there is a play of each kind."""
    following = [*advised]
    tempting = [play for play in others if play not in following]
    return Dilemma(following, tempting) if following and tempting else None


def captures(outlook: TableOutlook) -> list[TablePlay]:
    """Return the captures that leave nothing which their card could have taken as well."""
    plays = [play for play in outlook.plays if play.won]
    return [play for play in plays if not any({*play.won} < {*other.won} for other in plays)]


def builds(outlook: TableOutlook) -> list[TablePlay]:
    return [play for play in outlook.plays if play.built]


def trails(outlook: TableOutlook) -> list[TablePlay]:
    return [play for play in outlook.plays if play.is_trail]


def forced_trails(outlook: TableOutlook) -> list[TablePlay]:
    """Return the trails, if there is nothing else to do."""
    return outlook.plays if all(play.is_trail for play in outlook.plays) else []


def sweep(outlook: TableOutlook) -> Dilemma | None:
    sweeps = (play for play in outlook.plays if play.is_sweep)
    return between(sweeps, captures(outlook) + builds(outlook))


def guard_prizes(outlook: TableOutlook) -> Dilemma | None:
    plays = forced_trails(outlook)
    return between((play for play in plays if outlook.is_plain(play.card)), plays)


def steal(outlook: TableOutlook) -> Dilemma | None:
    theirs = {build for build in outlook.view.builds if not outlook.is_ours(build.owner)}
    plays = captures(outlook) + builds(outlook) if theirs else []
    return between((play for play in plays if not theirs <= {*play.left.builds}), plays)


def multiple_build(outlook: TableOutlook) -> Dilemma | None:
    plays = builds(outlook)
    return between((play for play in plays if play.built and play.built.build.is_multiple), plays)


def keep_face(outlook: TableOutlook) -> Dilemma | None:
    if outlook.view.stock:
        return None
    spending = [play for play in captures(outlook) if not capture_values(play.card, outlook.rules)]
    ranks = {play.card.rank for play in spending}
    return between((play for play in outlook.plays if play.card.rank not in ranks), spending)


def leave_to_partner(outlook: TableOutlook) -> Dilemma | None:
    taking = [play for play in captures(outlook) if play.takes_partners_build]
    ranks = {play.card.rank for play in taking}
    waiting = (play for play in outlook.plays if play.built or play.card.rank not in ranks)
    return between(waiting, taking)


def build_fourteen(outlook: TableOutlook) -> Dilemma | None:
    """The ace can capture nothing yet, and another card can."""
    taking = captures(outlook)
    if highest_value(outlook.rules) != HIGH_ACE or any(_is_ace(play.card) for play in taking):
        return None
    fourteens = (
        play for play in outlook.plays if play.built and play.built.build.value == HIGH_ACE
    )
    return between(fourteens, (play for play in taking if not play.is_sweep))


def _is_ace(card: Card) -> bool:
    return card.rank is Rank.ACE


def table_total(play: TablePlay) -> int:
    """Return what the table adds up to after the play, where face cards have values."""
    return sum(table_values(card.rank, play.outlook.rules)[0] for card in play.left.cards)


def add_up_the_table(outlook: TableOutlook) -> Dilemma | None:
    """One trail leaves a sum that only a face card or an ace can sweep, and another no sweep."""
    if not outlook.rules.face_values or outlook.rules.hand_values or outlook.view.builds:
        return None
    plays = [play for play in forced_trails(outlook) if not outlook.worth([play.card])]
    risky = [play for play in plays if Rank.TEN < table_total(play) <= HIGH_ACE and play.sweepers]
    return between((play for play in plays if risky and not play.sweepers), risky)


def has_hand_value(card: Card, rules: Rules) -> bool:
    return capture_values(card, rules) != table_values(card.rank, rules)


def hand_value_first(outlook: TableOutlook) -> Dilemma | None:
    plays = captures(outlook)
    if any(play.is_sweep for play in plays):
        return None
    return between((play for play in plays if has_hand_value(play.card, outlook.rules)), plays)


def trail_high(outlook: TableOutlook) -> Dilemma | None:
    """Of the cards that may trail and cost nothing by themselves, one captures the most."""
    plays = [play for play in trails(outlook) if not outlook.worth([play.card])]
    highest = max((outlook.highest_value(play.card) for play in plays), default=0)
    return between((play for play in plays if outlook.highest_value(play.card) == highest), plays)


def spades_first(outlook: TableOutlook) -> Dilemma | None:
    """One capture wins more spades, and another at least as many cards. Nothing else scores."""
    plays = captures(outlook)
    if not plays or any(play.is_sweep or prize_points(play.won, _STANDARD) for play in plays):
        return None
    most = max(len(play.spades) for play in plays)
    advised = [play for play in plays if len(play.spades) == most]
    size = max(len(play.won) for play in advised)
    return between(advised, (play for play in plays if len(play.won) >= size))


def sweeps_with_the_five(outlook: TableOutlook) -> list[TablePlay]:
    plays = (play for play in outlook.plays if not play.left)
    return [play for play in plays if clears_any_table(play.card, outlook.rules)]


def hold_the_five(outlook: TableOutlook) -> Dilemma | None:
    """The 5♠ could take the table, on which no card scores."""
    if outlook.worth(outlook.turn.table.cards):
        return None
    waiting = (play for play in outlook.plays if not clears_any_table(play.card, outlook.rules))
    return between(waiting, sweeps_with_the_five(outlook))
