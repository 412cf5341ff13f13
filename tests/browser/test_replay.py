"""Annotated games: at the table, from the command line, and as an exported page."""

import re

from playwright.sync_api import expect

from cardlab import records
from cardlab.cli import main
from cardlab.course.syllabus import TUTORIAL
from cardlab.pages.export import tree
from tests.browser.driver import Lab, TableOnPage, visit
from tests.games import BLUNDER, HOSTILE, MATCH, SCRIPT, STEAL, TRICKS


def assert_only_text(page, root):
    expect(root).to_contain_text(SCRIPT)
    expect(root.locator("script, img, b")).to_have_count(0)
    assert page.evaluate("window.hacked") is None


def assert_cards_stand_under_their_players(grid, heading):
    """In a quiet round, six play 17 tricks. The names stay in sight when the grid is scrolled."""
    boxes = (
        "all => all.map(each => [each.ariaLabel ?? each.textContent, each.getBoundingClientRect()])"
    )
    names = dict(grid.locator(heading).evaluate_all(boxes))
    cards = grid.locator("button:not([class*=worded])").evaluate_all(boxes)
    for label, box in cards:
        assert abs(box["x"] - names[label.partition(":")[0]]["x"]) < 2
    assert (len(cards), len({box["y"] for _label, box in cards})) == (102, 17)
    assert 0 <= names["Ana"]["y"] - grid.bounding_box()["y"] < 16


def test_a_learner_steps_through_a_library_game_branches_off_and_answers_a_question(tab, lab):
    visit(tab, lab, "games.ipynb")
    link = tab.get_by_role("link", name="A quiet round")
    expect(link.locator("img")).to_have_js_property("naturalWidth", 132)
    link.click()
    TableOnPage(tab, "A quiet round")
    table = TableOnPage(tab)  # its heading changes
    for part in (table.status, table.button("Next move"), table.button("More")):
        expect(part).to_be_in_viewport(ratio=0.99)
    start = table.picture()
    table.button("Next move").dblclick()
    table.says("Budi chose to pass")
    tab.keyboard.press("ArrowLeft")
    table.says("Ana passes three high cards")
    table.click("Next trick", "Next trick")
    table.says("Citra won the trick with the J♣")
    assert table.picture() != start

    slider = table.root.get_by_role("slider", name="Move")
    expect(slider).to_have_attribute("aria-valuenow", "12.0")
    table.click("More", "All moves")
    table.answer("Speed", "Fast")
    table.click("Play")
    expect(slider).not_to_have_attribute("aria-valuenow", re.compile("^1[2-4]"))
    table.click("Pause")
    slider.drag_to(table.root.get_by_label("Speed"))
    table.says("Ana ends with 0 points")
    expect(table.root.locator("[aria-current]")).to_be_in_viewport()
    assert_cards_stand_under_their_players(table.root.locator(".cardlab-moves"), "p")

    table.click("Ana: five of clubs!, 5♣!", "Instead: 8♣??")
    table.says("The 8♣ is just too high")
    table.click("Back to the main line", "Back one move", "What if?", "queen of clubs")
    table.says("Ana won the trick with the Q♣, and took 13 points")

    table.click("Back to the replay", "Guess the move", "To the next question", "ace of hearts")
    table.says("a heart costs only ¼ point")
    table.click("Try again", "ace of spades", "Go on", "Show the note (may reveal cards)")
    table.says("A spade cannot win a trick of diamonds")


def test_a_teacher_sets_up_annotates_and_saves_a_game_and_opens_it_again(tab, lab):
    visit(tab, lab, "own-games.ipynb")
    tab.get_by_role("button", name="Set up a position").click(timeout=60_000)
    expect(tab.get_by_role("button", name="three of spades")).to_be_in_viewport(ratio=0.99)
    for name in ("three of spades, 3♠", "eight of hearts, 8♥", "Player 2: hand", "K♥"):
        tab.get_by_role("button", name=name).click()
    table = TableOnPage(tab)
    table.click("The table", "five of diamonds, 5♦", "Use this position", "Add moves")
    expect(table.cards).to_have_count(3)
    table.click("three of spades", "five of diamonds", "Build 8", "Keep these moves")
    table.says("3♠ builds 8")
    table.root.get_by_label("Comment").press_sequentially("dd ")  # elsewhere, this deletes a cell
    table.root.get_by_label("Comment").press_sequentially(SCRIPT)
    table.answer("Mark", "A good move")
    table.click("king of hearts", "Question…")
    table.answer("Question", "Build an eight.")
    table.click("OK", "Save…")
    table.answer("Title", "My first")
    table.answer("Players", f"Sri, {SCRIPT}")
    expect(table.root.get_by_label("File name")).to_have_value("my-first")
    table.click("Save")
    table.says("Saved")
    (game,) = records.load(lab.folder / "games" / "my-first.cards")
    assert (game.comments, str(*game.notes[1].look)) == ({1: f"dd {SCRIPT}"}, "KH")
    table.click("More", "Export as a page")
    with tab.expect_popup() as opened:
        table.click("Open")
    expect(opened.value.get_by_role("button", name="Try the question")).to_be_visible()
    opened.value.close()

    tab.get_by_role("button", name="Restart the kernel", exact=True).click()
    tab.locator(".jp-Dialog .jp-mod-accept").click()
    table.says("My first, 1 round, 1 move")
    table.click("Open", "Try the question")
    expect(table.root).to_contain_text("Build an eight.")
    table.click("Back to the replay", "Next move")
    table.says("A good move")
    table.says(f"dd {SCRIPT}")
    assert_only_text(tab, table.root)


def test_the_command_opens_a_file_from_anywhere_up_to_its_illegal_move(page, kernels, tmp_path):
    (tmp_path / "a b.cards").write_text(HOSTILE.replace("trail 8♥", f"trail {SCRIPT}"), "utf-16")
    with Lab(tmp_path, "replay", tmp_path / "a b.cards", kernels=kernels) as lab:
        assert "a b.cards, line 15" in lab.output
        page.goto(lab.address)
        table = TableOnPage(page)
        table.click("To the end")
        table.says("stole a build")
        expect(table.root).to_contain_text("a b.cards, line 15")
        assert_only_text(page, table.root)


def exported(page, tmp_path, text):
    (tmp_path / "game.cards").write_text(text, "utf-8")
    assert main(["export", str(tmp_path / "game.cards")]) == 0
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto((tmp_path / "game.html").as_uri())
    assert set(asked) <= {page.url}  # Firefox does not report even that
    return lambda name: page.get_by_role("button", name=name, exact=True).first.click()


def test_an_exported_page_steps_branches_and_plays_by_itself(page, tmp_path):
    quiet = (TUTORIAL / "games" / "hearts-quiet-round.cards").read_text("utf-8")
    click, status = exported(page, tmp_path, quiet + STEAL), page.get_by_role("status")
    felt = page.get_by_role("img")
    expect(status).to_contain_text("Six friends play a round")
    start = felt.screenshot()
    click("Next trick")
    click("Next trick")
    expect(status).to_contain_text("Citra won the trick with the J♣")
    expect(felt).to_contain_text("Winner: Citra")
    assert felt.screenshot() != start
    page.keyboard.press("ArrowRight")
    expect(status).to_contain_text("Citra discarded the K♠ and A♠")
    expect(page.locator("#moves")).to_be_hidden()
    click("All moves")
    page.get_by_role("button", name="Ana: the move after a question").last.click()
    expect(page.locator("[aria-current]")).to_have_accessible_name("Ana: five of clubs!, 5♣!")
    click("Instead: 8♣??")
    expect(status).to_contain_text("The 8♣ is just too high")
    click("Back to the main line")
    page.get_by_role("slider").press("End")
    expect(status).to_contain_text("Fitri: 14¾")
    assert_cards_stand_under_their_players(page.locator("#moves"), ".names > *")

    page.set_viewport_size({"width": 360, "height": 740})
    page.get_by_label("Round").select_option("2. A stolen eight")
    page.get_by_label("Speed").select_option("Fast")
    click("Next move")
    expect(status).to_contain_text("What should Budi play?")
    expect(page.locator("#moves")).not_to_contain_text("8♣ takes")
    click("Play")
    expect(status).to_contain_text("Ana: 0; Budi: 5")
    expect(page.locator("#moves")).to_contain_text("8♣ takes")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_exported_game_takes_answers_on_a_phone(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 640})
    click, status = exported(page, tmp_path, STEAL), page.get_by_role("status")
    click("Guess the move")
    click("To the end")
    expect(page.get_by_role("heading", name="What should Budi play?")).to_be_in_viewport()
    expect(page.get_by_role("img")).not_to_have_accessible_name(re.compile("8♥"))
    for name in ("king of hearts", "king of clubs", "Capture"):
        click(name)
    expect(status).to_contain_text("leaves Ana a sweep")
    for name in ("Try again", "eight of clubs"):
        click(name)
    page.get_by_role("button", name="build").click()
    click("Capture")
    expect(status).to_contain_text("The build is his.")
    click("Go on")
    expect(status).to_contain_text("Budi: 8♣ takes")
    click("To the end")
    expect(status).to_contain_text("Ana: 0; Budi: 5")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_exported_game_shows_one_seat_and_folds_its_notes(page, tmp_path):
    click = exported(page, tmp_path, "Place: Bandung\n" + STEAL)
    status, felt, main = (page.get_by_role(role) for role in ("status", "img", "main"))
    expect(felt).to_have_accessible_name(re.compile("K♥"))
    all_faces = felt.inner_html()
    page.get_by_label("Show", exact=True).select_option("As Ana sees it")
    expect(status).to_contain_text("Place: Bandung")
    assert felt.inner_html() != all_faces
    click("All moves")
    click("Next move")
    expect(felt).not_to_have_accessible_name(re.compile("K♥|8♣"))
    for secret in ("K♥", "8♣", "Safe only if", "A mistake", "Instead", "What should Budi"):
        expect(main).not_to_contain_text(secret, use_inner_text=True)
    click("Try the question")
    expect(status).to_contain_text("It shows the hand of the player to move: Budi.")
    click("Cancel")
    click("Show the note (may reveal cards)")
    expect(status).to_contain_text("Safe only if")
    click("Instead: trails 8♥")
    expect(status).to_contain_text("Budi takes it at once.")
    page.get_by_label("Show", exact=True).select_option("As Budi sees it")
    expect(status).to_contain_text("3♠ builds 8")
    expect(status).not_to_contain_text("Safe only if")
    click("Show all notes")
    click("Yes, show them")
    expect(status).to_contain_text("Safe only if")
    click("Fold the notes")
    expect(status).not_to_contain_text("Safe only if")


def test_a_question_that_is_too_large_gives_its_own_answer_and_not_the_next_move(
    page, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(tree, "MOST_CLICKS", 2)
    click, status = exported(page, tmp_path, BLUNDER), page.get_by_role("status")
    click("Next move")
    answer = status.get_by_text("The answer: 8♣ takes 5♦ 3♠ or K♥ takes K♣")
    expect(answer).to_be_hidden()
    status.get_by_text("Show the answer").click()
    expect(answer).to_be_visible()
    expect(answer).to_contain_text("Never leave a build")
    assert "1 exercise or round is too large" in capsys.readouterr().out
    click("All moves")
    click("Budi: the move after a question, Budi: ?")
    expect(status).to_contain_text("the move that was played, and not the answer")
    click("To the end")
    expect(page.get_by_role("img")).to_contain_text("3 cards")
    expect(page.get_by_role("img")).not_to_contain_text("8 · Ana")


def test_an_exported_match_has_totals_and_each_round_the_steps_of_its_game(page, tmp_path):
    click, totals = exported(page, tmp_path, MATCH + TRICKS), page.locator("#totals")
    click("Next deal")
    expect(totals).to_have_text("Totals after this roundAna0Budi5")
    click("Next round")
    expect(totals).to_have_text("Totals before this roundAna0Budi5")
    click("To the end")
    expect(totals).to_have_text("Totals after this roundAna0Budi10Budi won the game!")
    click("Next round")
    expect(totals).to_be_hidden()
    expect(page.get_by_role("button", name="Next deal")).to_have_count(0)
    click("Next trick")
    expect(page.get_by_role("status")).to_contain_text("Ana won the trick")


def test_markup_on_an_exported_page_is_text(page, tmp_path):
    click = exported(page, tmp_path, HOSTILE)
    assert page.title() == SCRIPT
    for _move in range(4):
        assert_only_text(page, page.locator("main"))
        click("Next move")
    expect(page.get_by_role("status")).to_contain_text("The round is over")
