"""The scorekeeper, through its screens."""

import json
import random
import shutil
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from cardlab import Match, casino, hearts
from cardlab.language import number
from cardlab.learner.roster import Roster
from cardlab.records.house_rules import SavedRules
from cardlab.table.real.scores import standing
from tests import deals
from tests.table.scorer import NAMES, Scorer

SAMPLE = Path(__file__).parents[1] / "samples" / "score-sheet-1.json"


def random_table(game, rng):
    if game is hearts:
        players = rng.randint(3, 10)
        return players, {**deals.hearts_options(rng, players), "target": rng.choice([None, 20, 40])}
    options = {**deals.casino_options(rng), "target": rng.choice([None, 11, 21])}
    return 4 if options["partners"] else rng.randint(2, 4), options


def random_round(game, rng, players, rules):
    if game is hearts:
        return deals.hearts_round(rng, players, rules, rng.choice(["fair", "moon"])).states[-1]
    state, only_trails = casino.deal(players, seed=rng.randrange(9999), rules=rules), rng.random()
    while not state.is_over:
        if only_trails < 0.08 and not rules.must_capture:
            state = state.play(f"trail {state.hands[state.turn][0]}")
        else:
            state = state.play(rng.choice([*islice(state.legal_moves(), 3)]))
    return state


def assert_tells_the_deal(said, start, round_number):
    players = len(start.hands)
    assert f"Round {round_number}: {NAMES[start.dealer]} deals" in said
    assert f"{len(start.hands[0])} cards each" in said
    if start.game == "casino":
        assert f"{NAMES[start.turn]} plays first" in said
        assert f"There are {12 // players} deals" in said
        return
    assert (f"{len(start.kitty)} for the kitty" if start.kitty else "no kitty") in said
    ways = {0: "no pass", 1: "to the left", players - 1: "to the right"}
    across = f"Ana {'→' if players % 2 else '↔'} {NAMES[start.pass_offset]}"
    assert (ways.get(start.pass_offset, across) in said) == start.rules.passing


@pytest.mark.parametrize(
    ("game", "tables", "must_come_up"),
    [
        (hearts, 24, ["shot the moon", "A tie shares", "Nobody scored", "reached"]),
        (casino, 20, ["cards is tied", "spades is tied", "Nobody scored", "reached"]),
    ],
)
def test_given_only_counts_it_agrees_with_the_engine(
    game, tables, must_come_up, monkeypatch, tmp_path
):
    seen = Counter()
    for seed in range(tables):
        monkeypatch.setenv("CARDLAB_DIR", str(tmp_path / str(seed)))
        players, options = random_table(game, rng := random.Random(seed))
        match = Match(game, players, seed=seed, rules=game.Rules(**options))
        scorer = Scorer().begin(players, match.rules.game, None, str(match.state.dealer), **options)
        while not match.winners and len(match.rounds) < 12:
            assert_tells_the_deal(scorer.words("now"), match.state, len(match.rounds) + 1)
            end = random_round(game, rng, players, match.rules)
            match.reach(end.changed(totals=match.totals, dealer=match.state.dealer))
            scorer.count_the_piles(end)
            assert scorer.rows[-2:] == [[*map(number, end.points)], [*map(number, match.totals)]]
        won, _is_over, _why = scorer.words("now").rpartition(" won the game!")
        sides = len(match.totals)
        winners = {name for side in match.winners for name in NAMES[side:players:sides]}
        assert {name for name in NAMES if name in won} == winners
        assert ("count" in scorer.controls) == (not winners)
        seen.update(x for x in must_come_up if x in scorer.words("now") + scorer.words("grid"))
    assert seen.keys() == {*must_come_up}


def test_a_round_of_seven_takes_nine_taps_and_the_last_count_follows():
    scorer = Scorer().begin(7).count(3, 2, 4, 5, 0, 7)
    assert "that leaves 5 for Gita" in scorer.words("message")
    assert scorer.keys("Budi", "Eko").rows[0] == ["¾", "13½", "1", "1¼", "13", "1¾", "1¼"]


def test_a_round_that_does_not_add_up_stops_until_it_is_mended():
    scorer = Scorer().begin(7).count(3, 20, 4)
    assert "27 hearts: there are 26." in scorer.words("message")
    assert not scorer.styled("quick")
    scorer.press("answer hearts 1").keys(19)
    assert scorer.words("question") == "Who took a Q♠?"


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ((20, 40), "60 cards: there are 52."),
        ((2, 20, 20, 3), "Ana took too few cards (2) for all that."),
        ((1,), "Ana cannot have just one card"),
        ((45, 5), "Ana cannot have 45 cards with so few spades."),
        ((30, 0, 9, 4), "Ana took too few spades (0) for those prizes."),
    ],
)
def test_counts_of_casino_that_cannot_be_true_are_refused(keys, problem):
    assert problem in Scorer().begin(4, "casino").count(*keys).words("message")


@pytest.mark.parametrize(
    ("game", "options", "keys", "points"),
    [
        ("hearts", {"rules": "plain"}, (13, "Budi"), "13 13 0 0"),
        ("hearts", {"rules": "plain", "heart_points": 0}, ("Ana", "No"), "13 0 0 0"),
        ("hearts", {"rules": "plain", "moon_points": 0}, (13, "Ana"), "0 0 0 0"),
        ("casino", {"rules": "classic"}, (27, 7, 4, "Ana", "Budi", "Nobody has any"), "10 1 0 0"),
        ("casino", {"partners": True}, (52, 1), "13 0"),
    ],
)
def test_it_asks_nothing_that_follows_or_that_scores_nothing(game, options, keys, points):
    assert Scorer().begin(4, game, **options).count(*keys).rows[0] == points.split()


def test_a_tie_at_the_target_plays_on():
    scorer = Scorer().begin(2, "casino", target=4, most_cards=0, sweep=0, last_capture=0)
    assert scorer.count(7, 1, "Ana", "Budi").rows[0] == ["4", "4"]
    assert "the lead is shared, so you play on" in scorer.words("now")


def test_a_correction_must_add_up_and_can_end_the_game_or_take_the_end_back():
    scorer = Scorer().begin(3, target=30).count(4, 4, "Ana").count(4, 4, "Budi").count(0, 0, "Budi")
    assert "Ana won" in scorer.words("now")
    scorer.press("correct 2").press("answer hearts 0").keys(3)
    assert "12 hearts: there are 13." in scorer.words("message") and "save" not in scorer.controls
    scorer.press("answer hearts 1").keys(5).press("answer queen 1").keys("Ana").press("save")
    assert scorer.rows[1:] == [["16", "5", "5"], ["(0)", "(13)", "(13)"], ["33", "9", "10"]]
    assert "Budi won" in scorer.words("now") and "ended with round 2" in scorer.words("now")
    scorer.press("correct 1").press("remove").press("keep").press("remove").press("confirm")
    assert scorer.rows[-1] == ["16", "18", "18"] and "Round 3: Citra deals" in scorer.words("now")
    scorer.press("correct 1").press("answer queen 1").keys("Budi").press("cancel")
    assert scorer.rows[-1] == ["16", "18", "18"]


@pytest.mark.parametrize(
    ("names", "problem"),
    [
        (" , ", "Type the players' names"),
        ("Ana Budi Citra Dewi", "Type the players' names"),
        ("Ana, Budi", "Hearts is for 6 to 10 players, not 2."),
        ("Ana, ana\nBudi", "Two players are called “ana”."),
        (f"Ana, Budi, {'x' * 21}", "Use 1 to 20 letters."),
    ],
)
def test_wrong_names_are_explained(names, problem):
    assert problem in Scorer().press("names", names).press("start").words("message")


def test_the_rules_follow_the_number_of_names_until_they_are_chosen():
    SavedRules("hearts").save("Granny's", hearts.Rules(queen_points=5, target=37))
    scorer = Scorer().press("names", "A,B,C,D")
    assert scorer.chosen_in("Rules").startswith("Plain")
    assert scorer.press("names", "A,B,C,D,E,F").chosen_in("Rules").startswith("Standard")
    scorer.press("rules", "Granny's").press("names", "A,B,C").press("start")
    assert "6 to 10 players, not 3" in scorer.words("message")
    scorer.press("names", "<b>A</b>,B,C,D,E,F").press("start").count(26, "B", "C")
    assert scorer.rows[0][:3] == ["6½", "5", "5"] and "<b>A</b>" in scorer.words("totals")
    assert "Target: 37" in scorer.words("scores-about")


def test_names_and_rules_can_be_changed_while_the_counts_still_fit():
    scorer = Scorer().begin(3, "casino", "classic").count(27, 7, 4, "Ana", "Ana", "Nobody has any")
    assert "Ana won" not in scorer.words("now")
    scorer.press("change").press("rules", "standard").press("start")
    assert "round 1 do not fit these rules. Start a new game" in scorer.words("message")
    scorer.press("rules", "classic").press("names", "Ani, Budi").press("start")
    assert "counted for other players" in scorer.words("message")
    scorer.press("names", "Ani, Budi, Citra").press("option target", "11").press("start")
    assert "Ani won the game!" in scorer.words("now")


@pytest.mark.parametrize("names", ["Budi, Ana, Citra", "budi, ana, Citra", "Budi, Eko, Citra"])
def test_a_name_cannot_move_to_a_seat_with_another_players_points(names):
    scorer = Scorer().begin(3, "casino", "classic").count(27, 7, 4, "Ana", "Ana", "Nobody has any")
    before = scorer.words("grid")
    said = scorer.press("change").press("names", names).press("start").words("message")
    assert "udi cannot change seats" in said and "Keep the order Ana, Budi, Citra" in said
    assert Scorer().words("grid") == before
    scorer.press("names", "Ani, BUDI, Citra").press("start")
    assert scorer.words("grid") == before.replace("Ana", "Ani").replace("Budi", "BUDI")


def test_names_can_move_only_until_the_first_answer():
    scorer = Scorer().begin(3).press("change").press("names", "Budi, Ana, Citra").press("start")
    assert "Budi deals" in scorer.words("now")
    scorer.press("change").press("names", "Ana, Budi, Citra")
    Scorer().count(4)
    scorer.display.watch()
    assert "Ana cannot change seats" in scorer.press("start").words("message")


def test_the_second_of_two_sides_follows_a_corrected_count():
    scorer = Scorer().begin(2, "casino", "classic").count(26, 7, 4, "Ana", "Budi", "Nobody has any")
    assert scorer.rows[0] == ["7", "1"]
    scorer.press("correct 1").press("answer cards 0").keys(27).press("save")
    assert Scorer().rows[0] == ["10", "1"]
    scorer.press("correct 1").press("answer cards 1").keys(26)
    assert "53 cards: there are 52." in scorer.words("message")


def test_a_sheet_is_kept_from_tap_to_tap_and_a_new_game_keeps_the_last():
    Scorer().begin(3).count(4, 4, "Ana").count(5)
    scorer = Scorer().keys(6, "Citra")
    assert scorer.rows[-1] == ["22", "10", "20"]
    scorer.press("new").begin(2, "casino")
    scorer = Scorer().press("sheets")
    assert ["Casino" in each.label for each in scorer.buttons[1:]] == [True, False]
    scorer.press(scorer.controls[-1])
    assert Scorer().rows[-1] == ["22", "10", "20"]
    assert not Roster().current().is_unused


def test_two_tabs_never_overwrite_each_other(tmp_path):
    one = Scorer().begin(3).count(4, 4, "Ana")
    other = Scorer()
    one.count(1, 1, "Budi")
    assert "Another tab had just changed" in other.press("correct 1").words("message")
    other.count(2, 2, "Citra")
    one.display.watch()
    assert len(one.rows) == 4 and one.rows == other.rows
    one.press("new").press("start").count(13, "Budi")
    other.display.watch()
    other.press("new").press("start").count(0, 0, "Budi")
    kept = [json.loads(path.read_text())["rounds"] for path in (tmp_path / "scores").iterdir()]
    assert sorted(map(len, kept)) == [1, 1, 3]


def test_the_sample_opens_where_it_was_left(tmp_path):
    (tmp_path / "scores").mkdir()
    shutil.copy(SAMPLE, tmp_path / "scores")
    scorer = Scorer()
    assert scorer.words("question") == "How many hearts did Budi take?"
    assert scorer.keys(8, "Budi").rows[-1] == ["30", "21½", "39½"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"format": 1', '"format": 2', "is from a newer cardlab"),
        ('"hearts 1": 9', '"hearts 1": 10', "round 1 do not fit"),
        ('"hearts 2": 1,', '"hearts 2": -1,', "round 1 do not fit"),
        ('"first_dealer": 2', '"first_dealer": 3', "a dealer or a round"),
        ('"game": "hearts"', '"game": "poker"', "no game 'poker'"),
        ('"packs": 1', '"packs": [1]', "packs must be"),
        ('"rounds"', '"round"', "not a score sheet"),
        ("{", "", "not valid JSON"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_left_alone(tmp_path, old, new, cause):
    (tmp_path / "scores").mkdir()
    (path := tmp_path / "scores" / "a.json").write_text(
        text := SAMPLE.read_text().replace(old, new)
    )
    notices = Scorer().begin(3).words("notices")
    assert "scores/a.json was left out" in notices and cause in notices
    assert path.read_text() == text


def test_a_sheet_whose_file_is_spoilt_or_cannot_be_written_goes_on(tmp_path):
    (blocker := tmp_path / "scores").write_text("")
    scorer = Scorer().begin(3).count(4, 4, "Ana")
    assert "not being saved" in scorer.words("not-saved")
    blocker.unlink()
    assert not scorer.count(4, 4, "Budi").words("not-saved")
    (path,) = blocker.iterdir()
    path.write_text("spoilt")
    scorer.count(4, 4, "Citra")
    assert path.read_text() == "spoilt" and Scorer().rows[-1] == ["25", "25", "28"]


def test_a_full_sheet_takes_no_more(monkeypatch):
    monkeypatch.setattr(standing, "MOST_ROUNDS", 1)
    scorer = Scorer().begin(3).count(4, 4, "Ana")
    assert "count" not in scorer.controls and "Start a new game" in scorer.words("now")


def test_a_game_with_no_scorekeeper_is_not_offered(tiny):
    assert [x for x in Scorer().controls if x.startswith("game")] == ["game hearts", "game casino"]
