import pytest

from cardlab import IllegalMove, Match, bots, casino, hearts


def finished(match):
    bot = bots.named("random", 1)
    while not match.winners:
        match.play(bot.choose(match.state.view(match.state.turn)))
    return match


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        (hearts, 6, hearts.Rules(target=50)),
        (hearts, 3, hearts.Rules.named("plain", target=50)),
        (casino, 2, casino.Rules()),
        (casino, 3, casino.Rules.named("reverse")),
        (casino, 4, casino.Rules.named("royal", partners=True)),
    ],
)
def test_the_deal_moves_left_and_totals_are_kept_until_someone_wins(game, players, rules):
    match = finished(Match(game, players, seed=2, rules=rules))
    dealers = [end.dealer for end in match.rounds]
    assert dealers == [(dealers[0] + step) % players for step in range(len(dealers))]
    scores = [end.points for end in match.rounds]
    assert match.totals == tuple(map(sum, zip(*scores, strict=True)))
    assert match.winners == game.winners(match.totals, rules)
    assert not game.winners([*map(sum, zip(*scores[:-1], strict=True))], rules)
    assert len({tuple(sorted(end.since()[0].hands)) for end in match.rounds}) == len(dealers) > 1
    with pytest.raises(IllegalMove, match="game is over"):
        match.play(match.state.move)


def test_the_pass_goes_left_right_across_and_nowhere():
    rules = hearts.Rules.named("plain", target=60)
    ends = finished(Match("hearts", 5, seed=1, rules=rules)).rounds
    givers = [
        next((event.giver for event in end.view().history if hasattr(event, "giver")), None)
        for end in ends
    ]
    assert givers[:5] == [4, 1, 3, None, 4], "who passes to seat 0"


@pytest.mark.parametrize("game", [hearts, casino])
def test_a_game_of_one_round_has_no_winner_before_it_is_played(game):
    match = Match(game, 6 if game is hearts else 2, seed=1, rules=game.Rules(target=None))
    assert match.winners == [] and not any(match.totals)
    assert len(finished(match).rounds) == 1


def test_a_seed_fixes_every_deal_and_a_refused_move_changes_nothing():
    match = Match(casino, 2, seed=7)
    with pytest.raises(IllegalMove):
        match.play("trail")
    assert match.state == casino.deal(2, seed=7)
    assert " ".join(map(str, finished(match).rounds[1].since()[0].table)) == "5D 9D AS 8C"


@pytest.mark.parametrize(
    ("arguments", "options", "words"),
    [
        (["poker", 2], {}, "Use 'hearts' or 'casino'"),
        ([hearts, 11], {}, "6 to 10 players, not 11"),
        ([casino, 2], {"rules": "roayl"}, "Use standard, classic, royal"),
        ([casino, 2], {"rules": hearts.Rules()}, "this game's Rules"),
    ],
)
def test_an_impossible_match_says_what_would_do(arguments, options, words):
    with pytest.raises(ValueError, match=words):
        Match(*arguments, **options)
