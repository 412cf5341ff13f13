import re

from cardlab import casino, hearts, records
from cardlab.cards import cards_named_in
from tests.games import SCRIPT, STEAL
from tests.table import presser

SWEEP = casino.position(["8H 2C", "KH 3D"], table="5D 3S")
VOID = hearts.position(["2D 3C", "QS 4C", "9D AS"], rules="plain").play("2D")


def marked(table):
    return {card.label for card in table.display.activity.marked()}


def test_a_hint_marks_its_cards_links_its_lesson_and_lasts_while_they_are_chosen():
    table = presser.play(SWEEP).click("Hint")
    assert table.text("note").startswith("Hint: Capture the 5♦ and 3♠ with the 8♥. ")
    assert 'href="tip-sweep.ipynb"' in table.html("note")
    assert "Lesson: Sweep when you can" in table.choose("8H 5D").text("note")
    assert marked(table) == {"8♥", "5♦", "3♠"}
    table.choose("3S").click("Capture")
    assert (table.text("note"), marked(table), table.actions) == ("", set(), [])


def test_it_speaks_indonesian_and_links_the_indonesian_lesson():
    table = presser.play(SWEEP, language="id").click("Petunjuk", "Pelacak kartu")
    assert table.text("note").startswith("Petunjuk: Tangkap 5♦ dan 3♠ dengan 8♥.")
    assert 'href="tip-sweep.id.ipynb"' in table.html("note")
    assert "Sekop yang belum keluar: 12" in table.text("tracker")


def test_why_not_compares_a_move_without_playing_it():
    table = presser.play(VOID).click("Hint", "Why not this one?").choose("4C")
    assert re.match(r"Playing the 4♣ is about .* worse than the hint", table.status)
    assert "leaves it in your hand" in table.text("note") and "Hint: Play the Q♠" in table.text(
        "note"
    )
    assert "just what the coach would do" in table.choose("QS").status
    assert table.click("Back to the game").state is VOID


def test_why_not_gives_the_refusal_of_an_illegal_card():
    start = hearts.position(["2D 3C 4C", "QS 4D 5D", "9D AS 2S"], rules="plain").play("2D")
    table = presser.play(start).click("Hint", "Why not this one?").choose("QS")
    assert "You cannot play the Q♠" in table.status and "Why?" in table.actions


def test_why_not_takes_the_move_that_is_chosen_already():
    table = presser.play(casino.position(["5H 3C", "KH 4D"], table="5D 3S"))
    table.choose("3C 3S").click("Hint", "Why not this one?")
    assert table.status.startswith("Taking the 3♠ with the 3♣ is")


def test_a_move_against_the_hint_can_be_asked_about_afterwards():
    table = presser.play(SWEEP).click("Hint").make("trail 2C")
    after = table.state
    assert table.click("And my last move?").status.startswith("Trailing the 2♣ ")
    assert table.click("Back to the game").state is after


def test_showing_all_hands_changes_neither_the_hint_nor_the_tracker():
    start, told = hearts.deal(4, seed=3, rules="plain", dealer=3), []
    for clicks in (), ["Show all hands"]:
        table = presser.play(start).click(*clicks, "Hint", "Tracker")
        told.append((table.text("note"), table.text("tracker")))
    assert told[0] == told[1] and "Cards still out: 39" in told[0][1]


def test_nothing_shows_through_the_curtain():
    def shown(start):
        table = presser.play(start, people=[0, 1], names=["Ana", "Budi"])
        table.click("Tracker", "I am Ana", "Hint").make("trail 2C").click("Hint")
        assert not cards_named_in(table.text("note")) and table.actions == ["I am Budi"]
        return table.text("note"), table.text("tracker"), marked(table)

    assert shown(SWEEP) == shown(casino.position(["AS 2C", "TD 9D"], table="5D 3S"))


def test_the_tracker_is_off_until_it_is_asked_for_and_keeps_names_as_text():
    table = presser.play(SWEEP, names=["<b>Ana</b>", SCRIPT[:28]])
    assert not table.styled("tracker")
    assert "Cards won: <b>Ana</b> 0; <script>" in table.click("Tracker").text("tracker")
    assert not table.click("Hide the tracker").styled("tracker")


def test_a_replay_has_a_hint_for_the_player_to_move_unless_that_hand_is_hidden():
    table = presser.replay(records.loads(STEAL)).click("Next move", "Hint")
    assert table.text("note").startswith("Hint for Budi: Capture the 5♦ and 3♠ with the 8♣.")
    assert "just what the coach would do" in table.click("And the game's move?").status
    table.click("Back to the replay").answer("Show", "As Ana")
    assert table.text("note") == "" and "Why not this one?" not in table.actions
    assert "That hand is hidden" in table.click("Hint").text("note")
    assert table.click("Back one move", "What if?", "Hint").text("note").startswith("Hint: ")


def test_a_finished_round_and_its_replay_lead_to_the_review():
    table = presser.play(SWEEP).play_the_round()
    assert "Review" in table.actions
    table.click("Replay and save", "To the end", "Review")
    assert table.styled("form")
