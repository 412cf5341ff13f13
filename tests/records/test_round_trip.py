"""Whatever is written reads back equal, and is then written in the same way."""

import random
from dataclasses import replace
from itertools import islice

import pytest

from cardlab import Match, casino, hearts, records
from cardlab.hearts.engine.state import Phase
from cardlab.records import Record
from tests.records.games import (
    AWKWARD,
    PLAIN_NAMES,
    annotated,
    any_round,
    record_of,
    seeded_round,
    with_details,
)

both_games = pytest.mark.parametrize("game", [hearts, casino], ids=["hearts", "casino"])


def assert_reads_back(*written):
    text = records.dumps(written)
    read = records.loads(text)
    assert read == list(written), text
    assert records.dumps(read) == text


@pytest.mark.parametrize(
    "rules",
    [game.Rules.named(name) for game in (hearts, casino) for name in game.Rules.presets],
    ids=lambda rules: f"{rules.game}-{rules.preset}",
)
def test_a_round_of_each_preset_reads_back(rules):
    rng, game = random.Random(str(rules)), {"hearts": hearts, "casino": casino}[rules.game]
    for players in rules.player_counts:
        assert_reads_back(record_of(any_round(rng, game, rules, players)))


@both_games
def test_house_rules_notes_side_lines_and_awkward_names_read_back(game, seeds=range(10)):
    for seed in seeds:
        rng = random.Random(seed)
        assert_reads_back(with_details(rng, annotated(rng, seeded_round(game, seed))))


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_can_move_deal_and_own_a_build(name):
    build = {"cards": "5D 3S", "value": 8, "owner": 1}
    start = casino.position(["2C", "8H"], builds=[build], last_capture=1)
    assert_reads_back(Record(start, ["trail 2C", "8H takes 5D"], names=["Ana", name], seat=1))


@both_games
def test_a_record_may_start_at_any_moment_with_or_without_its_past(game, seeds=range(10)):
    for seed in seeds:
        rng, states = random.Random(seed), seeded_round(game, seed)
        for at in rng.sample(range(len(states)), 4):
            seat = rng.randrange(len(states[0].hands))
            assert_reads_back(with_details(rng, record_of(states[at : at + 9])))
            assert_reads_back(record_of([states[at].view(seat).sample(rng)]))
            assert_reads_back(
                Record(states[at].view().sample(rng), record_of(states[at : at + 9]).moves)
            )


def test_a_sample_may_be_taken_in_each_phase_of_hearts_and_after_the_end():
    phases = set()
    for rng in map(random.Random, range(12)):
        states = any_round(rng, hearts, hearts.Rules(), 6, rng.choice(["moon", "some dead"]))
        for state in {(each.phase, each.is_over): each for each in states}.values():
            assert_reads_back(record_of([state.view(0).sample(rng)]))
            phases.add(state.phase)
    assert phases == set(Phase)


def test_the_groups_of_a_build_keep_their_order():
    state = casino.position(["5D 8H", "2C"], table="3S 8C").play("5D builds 8 with 3S 8C")
    state = state.play("trail 2C").view().sample(random.Random(0))
    (build,) = state.builds
    turned = state.changed(builds=(replace(build, groups=build.groups[::-1]),))
    assert_reads_back(Record(state, []), Record(turned, []))
    assert "Build: 8 with 5♦+3♠ 8♣ by 1" in records.dumps(Record(turned, []))


def match_of(game, players, names):
    rng, match = random.Random(1), Match(game, players, seed=1)
    while len(match.rounds) < 3 and not match.winners:
        match.play(rng.choice(list(islice(match.state.legal_moves(), 9))))
    return [record_of(end.since(), round=n, names=names) for n, end in enumerate(match.rounds, 1)]


def test_matches_and_single_rounds_share_a_file(tmp_path):
    one, other = match_of(hearts, 7, PLAIN_NAMES[:7]), match_of(casino, 3, ())
    unplayed = [replace(record, moves=[]) for record in one]
    rounds = [*one, *other, one[2], other[0], *unplayed, *other[1:]]
    assert_reads_back(*rounds)
    records.dump(rounds, tmp_path / "evening.cards")
    assert records.load(str(tmp_path / "evening.cards")) == rounds
    assert records.dumps(one).count("Game:") == 1


def test_a_file_is_left_alone_rather_than_made_unreadable(tmp_path):
    path = tmp_path / "kept.cards"
    path.write_text("mine")
    for rounds in ([], [Record(casino.deal(2, seed=1), [], title="x" * 5_001)]):
        with pytest.raises(ValueError, match=r"no record|at most 5000 letters"):
            records.dump(rounds, path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["mine"]
