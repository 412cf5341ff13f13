"""The trials: each tip that is taught, parts of some, and advice that only sounds right."""

from dataclasses import replace

from cardlab.cards import Rank, Suit
from cardlab.casino import Rules
from cardlab.casino.bots.club import likings
from cardlab.casino.reasons import dilemmas
from cardlab.casino.reasons.dilemmas import between, builds, captures, trails
from tests.benchmarks.casino_tips.playing import Trial


def against(dilemma, is_tempting):
    """Narrow down what is done without the tip."""

    def narrowed(outlook):
        ways = dilemma(outlook)
        return ways and between(ways.advised, filter(is_tempting, ways.tempting))

    return narrowed


def by(dilemma, is_advised):
    """Narrow down what is done with the tip."""

    def narrowed(outlook):
        ways = dilemma(outlook)
        return ways and between(filter(is_advised, ways.advised), ways.tempting)

    return narrowed


def when(dilemma, condition):
    return lambda outlook: condition(outlook.view) and dilemma(outlook)


def scores(play):
    return play.outlook.worth([play.card])


def is_a_low_spade(play):
    return play.card.suit is Suit.SPADES and not scores(play)


def is_a_plain_ten(play):
    return play.card.rank is Rank.TEN and play.card.suit is not Suit.SPADES and not scores(play)


def counting(outlook):
    """The club bot's favourite, and its favourite when it forgets the cards that were won."""
    view = outlook.view
    knowing, forgetful = likings(view), likings(replace(view, taken=((),) * len(view.hands)))

    def favourites(liked):
        best = max(liked.values()) - 1e-9
        return [play for play in outlook.plays if liked.get(play.move, best - 1) >= best]

    return between(favourites(knowing), favourites(forgetful))


def multiple_or_capture(outlook):
    plays = (play for play in builds(outlook) if play.built.build.is_multiple)
    return between(plays, (play for play in captures(outlook) if not play.is_sweep))


def build_above_ten(outlook):
    plays = builds(outlook)
    return between((play for play in plays if play.built.build.value > 10), plays)


def keep_royal_faces(outlook):
    plays = [play for play in dilemmas.forced_trails(outlook) if outlook.is_plain(play.card)]
    return between((play for play in plays if play.card.rank <= Rank.TEN), plays)


def set_up_a_hand_value(outlook):
    plays = [play for play in dilemmas.forced_trails(outlook) if not scores(play)]

    def sets_up(play):
        return any(dilemmas.has_hand_value(card, outlook.rules) for card in play.own_captors)

    return between(filter(sets_up, plays), plays)


def shed_an_ace(outlook):
    plays = trails(outlook)
    aces = (play for play in plays if play.card.rank is Rank.ACE)
    return between(aces, (play for play in plays if not scores(play)))


def hold_the_five_regardless(outlook):
    sweeps = outlook.worth(outlook.turn.table.cards) and dilemmas.sweeps_with_the_five(outlook)
    return sweeps and between((p for p in outlook.plays if p.card is not sweeps[0].card), sweeps)


def is_last_deal(view):
    return not view.stock


def is_dealer(view):
    return view.seat == view.dealer


def is_build(play):
    return play.built


def adds_to_partners_build(play):
    return play.built and any(map(play.outlook.is_partners, play.built.parts.builds))


# A trial that is named after a tip alone is the whole tip.
TABLES = {
    Rules(): [
        Trial("tip-sweep", dilemmas.sweep, 100, 80),
        Trial("tip-guard-prizes", dilemmas.guard_prizes, 1200, 200),
        Trial("tip-guard-prizes/points", against(dilemmas.guard_prizes, scores), 1000, 150),
        Trial("tip-guard-prizes/spades", against(dilemmas.guard_prizes, is_a_low_spade), 1000),
        Trial("tip-guard-prizes/tens", against(dilemmas.guard_prizes, is_a_plain_ten), 350),
        Trial("tip-steal", dilemmas.steal, 300, 60),
        Trial("tip-steal/raise", by(dilemmas.steal, is_build), 200),
        Trial("tip-multiple-builds", dilemmas.multiple_build, 1200, 150),
        Trial("tip-multiple-builds/or-capture", multiple_or_capture, 700),
        Trial("tip-keep-faces", dilemmas.keep_face, 600, 100),
        Trial("tip-keep-faces/dealer", when(dilemmas.keep_face, is_dealer), 300),
        Trial("tip-keep-faces/other", when(dilemmas.keep_face, lambda v: not is_dealer(v)), 300),
        Trial("tip-count-cards", counting, 600, 150),
        Trial("tip-count-cards/last-deal", when(counting, is_last_deal), 400),
        Trial("standard/spades-first", dilemmas.spades_first, 900),
        Trial("standard/trail-high", dilemmas.trail_high, 500),
    ],
    Rules(partners=True): [
        Trial("tip-partner", dilemmas.leave_to_partner, 250, 120),
        Trial("tip-partner/add", by(dilemmas.leave_to_partner, adds_to_partners_build), 50),
    ],
    Rules(high_aces=True): [Trial("tip-build-fourteen", dilemmas.build_fourteen, 350, 150)],
    Rules.named("royal"): [
        Trial("tip-add-up-the-table", dilemmas.add_up_the_table, 450, 200),
        Trial("tip-build-fourteen/royal", dilemmas.build_fourteen, 250),
        Trial("royal/build-above-ten", build_above_ten, 600),
        Trial("royal/keep-faces", keep_royal_faces, 600),
    ],
    Rules.named("nordic"): [
        Trial("tip-hand-values", dilemmas.hand_value_first, 400, 100),
        Trial("nordic/set-up", set_up_a_hand_value, 250),
    ],
    Rules.named("swedish"): [Trial("tip-hand-values/swedish", dilemmas.hand_value_first, 200)],
    Rules.named("reverse"): [
        Trial("tip-trail-high", dilemmas.trail_high, 900, 200),
        Trial("reverse/shed-aces", shed_an_ace, 500),
    ],
    Rules.named("spade"): [Trial("tip-spades-first", dilemmas.spades_first, 1000, 200)],
    Rules(five_of_spades=True): [
        Trial("tip-hold-the-five", dilemmas.hold_the_five, 250, 120),
        Trial("five/hold-regardless", hold_the_five_regardless, 200),
    ],
}
