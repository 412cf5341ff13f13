"""The tips' dilemmas, the coach's reasons for the variants' tips, and their benchmark."""

import pytest

from cardlab import casino, coach
from cardlab.casino.reasons import dilemmas
from cardlab.casino.reasons.outlook import TableOutlook
from cardlab.coach.hints import drawback_of, reason_for
from cardlab.course.rulebook import tips
from tests.benchmarks.casino_tips import __main__ as benchmark
from tests.benchmarks.casino_tips.playing import Trial, club, find_moments, measure
from tests.benchmarks.casino_tips.trials import TABLES

HIGH_ACES, FIVE = casino.Rules(high_aces=True), casino.Rules(five_of_spades=True)
CHOICES = [  # the tip, its rules, the hand, the table, the advised move and the tempting one
    ("tip-build-fourteen", HIGH_ACES, "AC 7H", "7C KD", "7H builds 14 with 7C", "7H takes 7C"),
    ("tip-add-up-the-table", "royal", "5H 9C", "7D", "trail 9C", "trail 5H"),
    ("tip-hand-values", "swedish", "AC 9H", "8S 6C 9D", "AC takes 8S 6C", "9H takes 9D"),
    ("tip-trail-high", "reverse", "3C 9H", "5D KD", "trail 9H", "trail 3C"),
    ("tip-spades-first", "spade", "8C QH", "QS 5D 3H", "QH takes QS", "8C takes 5D 3H"),
    ("tip-hold-the-five", FIVE, "5S 8H", "KC 9D", "trail 8H", "5S takes KC 9D"),
]


def position(hand, table, rules):
    return casino.position([hand, "4H JH"], table=table, rules=rules)


@pytest.mark.parametrize(("tip", "rules", "hand", "table", "advised", "tempting"), CHOICES)
def test_the_coach_gives_a_variants_tip_in_that_variant_alone(
    tip, rules, hand, table, advised, tempting
):
    state = position(hand, table, rules)
    view, good, bad = state.view(0), state.play(advised).move, state.play(tempting).move
    assert reason_for(view, good).lesson == drawback_of(view, bad, good).lesson == tip
    usual = position(hand, table, "standard").view(0)
    assert tip not in {
        reason.lesson for move in usual.legal_moves() if (reason := reason_for(usual, move))
    }


def test_a_hint_keeps_the_five_until_a_card_on_the_table_scores():
    def hint(table):
        stock = "AC AD 2S TD 3C 6H QS JD"
        state = casino.position(["5S 8H 6C", "4D JH 7C"], table=table, stock=stock, rules=FIVE)
        return coach.hint(state.view(0))

    assert hint("KC 9D").lesson == "tip-hold-the-five"
    assert str(hint("KC TC AH AS").move).startswith("5S takes")


def test_nobody_is_tempted_to_leave_part_of_a_capture():
    assert dilemmas.sweep(TableOutlook(position("9H KC", "9D 5C 4D", "standard").view(0))) is None
    advised, tempting = dilemmas.sweep(TableOutlook(position("9H 4C", "5C 4D", "standard").view(0)))
    assert [str(play.move) for play in advised] == ["9H takes 5C 4D"]
    assert "4C takes 4D" in [str(play.move) for play in tempting]


def test_every_tip_has_a_trial_among_both_bots():
    trials = [trial for each in TABLES.values() for trial in each]
    assert {each.name for each in trials if each.club and each.expert} >= tips("casino").keys()


def test_a_trial_finds_what_stealing_gains_and_its_opposite_loses():
    def giving_way(outlook):
        return (ways := dilemmas.steal(outlook)) and ways[::-1]

    steal, opposite = Trial("steal", dilemmas.steal, 8), Trial("opposite", giving_way, 8)
    rounds = find_moments(casino.Rules(), {steal: 8}, seed=1)[steal]
    gained, lost = (measure(each, rounds, club, 8, seed=1) for each in (steal, opposite))
    assert gained.gain == pytest.approx(-lost.gain) and gained.gain > 1
    assert gained.moments >= 8 and gained.margin > 0


def test_the_benchmark_prints_a_line_for_each_kind_of_bot(capsys):
    benchmark.main(["--only", "tip-guard-prizes", "--scale", "0.001"])
    _heading, *lines = capsys.readouterr().out.splitlines()
    assert [line.split()[:2] for line in lines] == [
        ["tip-guard-prizes", level] for level in ("club", "expert")
    ]
