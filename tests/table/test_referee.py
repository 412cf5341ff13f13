"""The referee's screens, in both games."""

import random

import pytest

from cardlab import casino, hearts
from cardlab.records.house_rules import SavedRules
from cardlab.table.controls import Action, Button, Field
from tests.table.referee import Tapper

DISPUTED = "5D AD KD AD QS 4H 9D 2D"
DEAD = "9D KD KD 9D QS 4H"


def at_casino(preset="standard", **options):
    return Tapper(casino.Rules.named(preset, **options))


def test_a_trick_takes_a_tap_for_each_card_and_one_for_the_players():
    table = Tapper().tap(DISPUTED)
    assert (table.asked, table.replies) == ("How many are playing?", ["6", "7", "8", "9", "10"])
    table.reply(8)
    assert table.verdict.heading == "Player 3 takes it with the K♦"
    assert "The two A♦ cancelled each other. It costs 13¼ points: 1 heart and 1 Q♠." in table.said
    assert table.asked is None


def test_the_players_are_asked_for_only_once_a_trick_could_be_complete():
    table = Tapper().tap("5D AD KD AD QS")
    assert (table.asked, table.verdict.heading) == (None, "So far the K♦ is winning")
    assert table.tap("4H 9D 2D").reply(9).verdict.heading == "So far the K♦ is winning"
    table.click("How many are playing? 9 ✕").reply(6)
    assert table.laid == ["9♦", "2♦"]  # the first six were a trick


def test_one_tap_takes_back_a_card_an_answer_or_the_clearing():
    table = Tapper().tap(DISPUTED).reply(8)
    before = table.screen
    assert table.tap("3C").click("Undo").screen == before
    assert table.click("Clear the cards").laid == []
    assert table.click("Undo").screen == before
    assert table.click("Undo").asked == "How many are playing?"


def test_clearing_keeps_the_players_and_no_other_fact():
    table = Tapper().tap("9H").reply(True).tap("2H 3H 4H 5H 6H").reply(6).click("Clear the cards")
    assert table.tap("9H 2H 3H 4H 5H 6H").verdict.heading == "Player 1 takes it with the 9♥"
    assert table.asked == "Had a heart or a Q♠ been played before these cards?"


def test_a_third_copy_and_an_eleventh_card_are_refused():
    table = Tapper().tap("AD AD AD")
    assert "there is no third" in table.said
    assert table.laid == ["A♦", "A♦"]
    table.tap("2D 3D 4D 5D 6D 7D 8D 9D TD")
    assert (table.verdict.text, len(table.laid)) == ("First say how many are playing.", 10)


def test_a_dead_trick_goes_on_into_its_next_layer():
    table = Tapper().tap(DEAD).reply(6)
    assert table.verdict.heading == "No card can win: the trick is dead"
    assert table.asked == "Are the players now out of cards?"
    table.tap("3C 4C JC 5C 6C 7C")
    assert table.verdict.heading == "Player 3 takes it with the J♣"
    assert "13¼ points" in table.said
    assert (len(table.laid), table.asked) == (12, None)


def test_a_dead_last_trick_goes_to_its_leader():
    table = Tapper().tap("3C 4C JC 5C 6C 7C").reply(6).tap(DEAD).reply(True)
    assert table.verdict.heading == "Player 3 takes the dead trick"
    assert "The round is over" in table.tap("2S").said


@pytest.mark.parametrize(
    ("cards", "question"),
    [
        ("2C 3C 4C 5C 6C 7C 8C 9C", None),  # eight players have no kitty
        ("2C 3C 4C 5C 6C 7C 8C", "Is this the first trick?"),
        ("2C 3C 4C 5C 6C 7C 8C QS", "Is this the first trick?"),
        ("3C 4C 5C 6C 7C 8C 9C QS", None),  # somebody was dealt a 2♣
        ("3C 4C 5C 6C 7C 8C QS", "Is this the first trick?"),  # both may be in the kitty
        ("3C 2C 5C 6C 7C 8C QS", None),
    ],
)
def test_the_first_trick_is_asked_about_only_where_it_matters(cards, question):
    assert Tapper().tap(cards).reply(len(cards.split())).asked == question


def test_a_queen_on_the_first_trick_turns_on_the_rest_of_the_hand():
    table = Tapper().tap("2C KC KC QS 5C 6C").reply(6, True)
    assert table.asked == "Did Player 4 hold anything but hearts and Q♠?"
    assert "Player 6 took the kitty." in table.reply(False).verdict.text
    assert table.verdict.tone == "right"
    table.click("Undo").reply(True)
    assert table.verdict.heading == "Player 4 was not allowed to play the Q♠"
    assert "Player 6 takes it with the 6♣" in table.verdict.details
    assert table.tap("2D").verdict.heading == "So far the 2♦ is winning"


def test_earlier_cards_show_whether_hearts_are_broken():
    assert Tapper().tap(DISPUTED).reply(8).tap("3H").asked is None
    table = Tapper().tap("2C 3C 4C 5C 6C 7C").reply(6, True).tap("3H")
    assert table.asked == "Did Player 6 hold anything but hearts?"
    assert "You cannot lead the 3♥ yet" in table.reply(True).said


def test_a_tap_on_a_played_card_asks_whether_it_was_allowed():
    table = Tapper().tap(DISPUTED).reply(8)
    assert table.press("doubt 6").verdict.heading == "Player 7 was allowed to play the 9♦"
    assert table.press("doubt 4").asked == "Did Player 5 hold any diamonds?"
    assert table.reply(True).verdict.text == (
        "The led suit is diamonds, and whoever holds that suit must play it."
    )
    assert table.click("Undo").reply(False).asked == "Is this the first trick?"
    assert table.reply(False).verdict.heading == "Player 5 was allowed to play the Q♠"


def test_a_later_card_shows_a_revoke():
    table = Tapper().tap("9D 2D 3D 4D 5D 4S").reply(6).tap("7S 2S 3S 5S 6S 8D")
    assert table.verdict.heading == "Player 6 was not allowed to play the 4♠"
    assert "still had the 8♦" in table.verdict.text
    assert table.asked is None


def test_two_revokes_are_both_named():
    table = Tapper().tap("5D 6D 7S 8S 9D AD").reply(6).tap("2D 3D 4D 5D 6D 7D")
    assert table.verdict.heading == "2 cards were not allowed"
    assert "Player 3 was not allowed to play the 7♠" in table.verdict.text
    assert "Player 4 was not allowed to play the 8♠" in table.verdict.text


def test_a_card_from_the_kitty_is_no_revoke():
    table = Tapper().tap("2C 2C 3C 3C 4S 5S").reply(6).tap("2D 3D 4D 5D AD 6D").reply(True)
    table.tap("9C")
    assert table.verdict.heading == "So far the 9♣ is winning"


def test_an_unanswered_question_comes_back_when_a_revoke_turns_on_it():
    table = Tapper().tap("2C 2C 5D KC KC 4D").reply(6).tap("5S 6S AS 3S 7S 4S")
    assert table.asked == "Is this the first trick?"
    table.tap("9C 3C 4C 5H 6C 7C")
    assert table.asked == "Did the first card that you tapped open the round?"
    assert table.reply(True).verdict.tone == "right"
    table.click("Undo").reply(False)
    assert table.verdict.heading == "Player 3 was not allowed to play the 5♦"


def test_the_cards_stay_under_other_rules_and_saved_rules_are_listed():
    SavedRules("hearts").save("Rumah <b>", hearts.Rules(queen_points=5))
    table = Tapper().tap(DISPUTED).reply(8)
    assert "14 points" in table.click("Standard ▾").press("rules classic").said
    assert "5¼ points" in table.click("Classic ▾", "Rumah <b>").said
    assert table.click("Rumah <b> ▾").press("rules plain").laid == []  # one pack has one A♦
    assert table.tap("2D 9D QS").replies == ["3", "4", "5"]


def test_rules_that_clear_the_cards_say_so():
    table = Tapper().tap("5D AD KD AD QS 4H 9D").reply(7)
    before = table.screen
    table.click("Standard ▾").press("rules plain")
    assert (table.laid, table.verdict.heading) == ([], "The cards were cleared")
    assert "Undo brings them back" in table.said
    assert table.click("Undo").screen == before
    assert "cleared" not in Tapper().click("Standard ▾").press("rules plain").said


def test_rules_that_were_given_can_be_chosen_again():
    table = Tapper(hearts.Rules(queen_points=7)).tap(DISPUTED).reply(8)
    table.click("House rules ▾").press("rules standard")
    assert "7¼ points" in table.click("Standard ▾", "House rules, not saved").said


def test_each_game_keeps_its_cards():
    table = Tapper().tap("5D AD").click("Casino").tap("9C 9H")
    assert table.click("Hearts").laid == ["5♦", "A♦"]
    assert table.click("Casino").laid == ["9♣", "9♥"]


def test_a_game_without_a_referee_is_not_offered(tiny):
    assert [part.label for part in Tapper().part("games").parts[:-1]] == ["Hearts", "Casino"]
    with pytest.raises(ValueError, match="no referee"):
        Tapper(tiny.Rules())


@pytest.mark.parametrize(
    ("preset", "cards", "heading", "why"),
    [
        ("standard", "6D 3C KS 9C 9H", "can take 3♣ 9♣ 6♦", "9♣ = 9; 6♦ + 3♣ = 9."),
        ("standard", "6D 3C 9H", "can take 3♣ 6♦", "a sweep"),
        ("standard", "6D 3C 4S 2H 9H", "can take 3♣ 2♥ 4♠", "Or it can take 3♣ 6♦."),
        ("standard", "6D 7C KH", "can take nothing", "only pairs with another king"),
        ("royal", "6D 7C 2S KH", "can take 7♣ 6♦", "= 13"),
        ("nordic", "6D 4C TD", "can take nothing", "makes 16"),
        ("classic", "KD KC KH", "can take K♦", "Or it can take K♣."),
    ],
)
def test_the_last_card_is_played_on_the_others(preset, cards, heading, why):
    table = at_casino(preset).tap(cards)
    assert table.verdict.heading.endswith(heading)
    assert why in table.verdict.text
    assert table.asked is None


def test_a_second_tap_takes_a_card_off_the_table():
    assert at_casino().tap("6D 3C 4S 9H 3C").laid == ["6♦", "4♠", "9♥"]
    assert at_casino().tap("6D 3C 9H 9H 6S").verdict.heading == "The 6♠ can take 6♦"


def test_a_build_turns_on_the_card_that_is_kept():
    table = at_casino().tap("5D KC 3S").pick("5D")
    assert table.asked == "Does the player still hold a card that captures 8?"
    assert table.reply(True).verdict.heading == "Allowed: 3♠ builds 8 with 5♦"
    assert "must keep a card that captures 8" in table.click("Undo").reply(False).said
    assert "do not make 9" in table.click("Build…", "9").said
    assert table.asked is None


def test_nobody_is_asked_for_a_card_that_lies_on_the_table():
    table = at_casino().tap("8C 8D 8H 8S 5D 3S").pick("5D")
    assert (table.asked, table.verdict.tone) == (None, "wrong")


def with_one_eight_left():
    return at_casino().tap("8C 8D 8H 5D 3S").pick("5D").reply(True).click("Next turn")


def test_the_last_card_for_a_build_in_another_hand_overturns_the_build():
    table = with_one_eight_left().tap("8S")
    assert table.verdict.heading == "Turn 1 was not allowed: 3♠ builds 8 with 5♦"
    assert "a tap or an answer is wrong" in table.said
    assert (table.asked, table.part("take"), table.part("next-turn")) == (None, None, None)
    assert table.tap("KS").click("Trail").verdict.tone == "right"


def test_the_builder_may_play_the_last_card_for_a_build():
    table = with_one_eight_left().tap("KS").click("Trail", "Next turn").tap("8S")
    assert table.asked == "How many are playing?"
    assert table.reply(3).verdict.heading.startswith("Turn 1 was not allowed")
    assert table.click("Undo").reply(2).click("Take these").verdict.tone == "right"


def test_two_builders_cannot_both_keep_the_last_card():
    table = at_casino().tap("8C 8D 8H 6S 5D 3S").pick("5D").reply(True).click("Next turn")
    table.tap("2S").pick("6S 5D").reply(True)
    assert table.verdict.heading.startswith("Turn 1 was not allowed")


def test_the_owner_of_a_build_is_asked_for_only_where_it_matters():
    table = at_casino().tap("5D 3S 2C 2H").pick("5D 3S").click("Already a build of 8")
    assert (table.verdict.heading, table.asked) == ("The 2♥ can take 2♣", None)
    assert table.click("Trail").asked == "Does the player own the build of 8 (5♦ 3♠)?"
    assert "may not trail" in table.reply(True).said
    lenient = at_casino(owner_may_trail=True).tap("5D 3S 2H").pick("5D 3S").press("built 8")
    assert (lenient.click("Trail").asked, lenient.verdict.tone) == (None, "right")


def test_a_multiple_build_cannot_be_raised():
    table = at_casino().tap("4D 4S 2H").pick("4D 4S").click("Already a build of fours")
    assert "multiple build" in table.pick("4D").click("Build 6").said


def test_whose_turn_it_is_turns_on_the_players():
    table = at_casino().tap("5D 3S").pick("5D").reply(True).click("Next turn")
    assert table.tap("KD").click("Trail").asked is None
    table.click("Next turn").tap("QD").click("Trail")
    assert table.asked == "How many are playing?"
    assert table.reply(2).verdict.tone == "wrong"
    assert table.click("Undo").reply(3).verdict.tone == "right"


def test_rules_without_building_undo_a_build():
    table = at_casino().tap("5D 3S").pick("5D").reply(True).click("Next turn").tap("KD")
    table.click("Standard ▾").press("rules reverse")
    assert "These rules have no building" in table.said


def test_a_crowded_table_gets_a_few_captures():
    low = [rank + suit for rank in "A23456" for suit in "CDHS"]
    assert "There may be more ways." in at_casino().tap([*low, "TS"]).said


def test_a_host_can_repeat_the_presses_in_another_language():
    left = []
    leave = Action("home", "Home", lambda: left.append(True))
    table = Tapper(on_phone=True, leave=leave).tap(DEAD).reply(6).tap("2S").click("Undo")
    table.reply(True).click("Standard ▾").press("rules classic")
    again = Tapper(on_phone=True, leave=leave, language="id")
    for control in table.pressed:
        assert not any(isinstance(part, Field) for part in again.parts)
        again.press(control)
    assert [part.id for part in again.parts] == [part.id for part in table.parts]
    assert (again.verdict.tone, "14 poin" in again.said) == ("right", True)
    again.press("home")
    assert left == [True]


@pytest.mark.parametrize("seed", range(4))
def test_no_taps_make_it_fail(seed):
    rng, game = random.Random(seed), (hearts, casino)[seed % 2]
    table = Tapper(game.Rules(), on_phone=True)
    cards = [rank + suit for rank in "2348Q" for suit in "CHS"]
    for _press in range(150):
        buttons = [x.id for x in table.parts if isinstance(x, Button) and not x.is_disabled]
        keys = [each for each in buttons if each.removeprefix("card ") in cards]
        others = [each for each in buttons if not each.startswith(("card", "game", "clear"))]
        table.press(rng.choice(keys if keys and rng.random() < 0.4 else others))
