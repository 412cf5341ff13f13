"""What prints is what is on the screen, whole: in JupyterLab, and on plain and exported pages."""

import io
import re
import unicodedata

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from cardlab import casino
from cardlab.cli import main
from cardlab.course.syllabus import TUTORIAL
from cardlab.pages import reference
from cardlab.records.house_rules import SavedRules
from tests.browser.driver import Lab, TableOnPage, visit
from tests.browser.test_replay import exported

SWEDISH = casino.Rules.named("swedish")
GRANNYS = casino.Rules(target=37, building=False)


def letters(text):
    """A PDF keeps no spaces to rely on, joins some letters, and has a style sheet's brackets."""
    return re.sub(r"[\s()]", "", unicodedata.normalize("NFKC", text))


def sheets(page):
    pages = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    return [letters(each.extract_text()) for each in pages]


def printed_by(page, step):
    """A browser with no screen opens no dialog, so the PDF is made once the page asks for one."""
    page.evaluate("() => { window.isAsked = false; window.print = () => { isAsked = true } }")
    step()
    page.wait_for_function("() => isAsked")
    return sheets(page)


def lines_of(rules):
    return {letters(line) for lines in reference.sections(rules).values() for line in lines}


def assert_is_the_card(printed, rules):
    (sheet,) = printed
    assert [line for line in lines_of(rules) if line not in sheet] == []
    others = lines_of(casino.Rules()) - lines_of(rules)
    assert others and not any(line in sheet for line in others)
    assert "Print" not in sheet and "Kernel" not in sheet


def choose(page, rules):
    page.get_by_label("Game").select_option(label="Casino", timeout=60_000)
    option = page.locator("option", has_text=rules)
    page.get_by_label("Rules").select_option(label=option.text_content())
    expect(page.locator(".cardlab-reference h2")).to_contain_text(rules)


def test_in_jupyterlab_the_keys_the_button_and_the_browser_print_the_chosen_card(
    tab, lab, monkeypatch
):
    monkeypatch.setenv("CARDLAB_DIR", str(lab.folder))
    SavedRules("casino").save("Granny's", GRANNYS)
    visit(tab, lab, "reference.ipynb")
    choose(tab, "Swedish")
    assert_is_the_card(printed_by(tab, lambda: tab.keyboard.press("Control+p")), SWEDISH)
    assert_is_the_card(sheets(tab), SWEDISH)
    choose(tab, "Granny's")
    button = tab.get_by_role("button", name="Print")
    assert_is_the_card(printed_by(tab, button.click), GRANNYS)
    expect(tab.get_by_role("menubar").first).to_be_visible()


def test_in_jupyterlab_a_replay_prints_as_it_stands_with_all_its_moves_and_scores(tab, lab):
    visit(tab, lab, "casino-steal-and-sweep.ipynb")
    table = TableOnPage(tab)
    table.click("All moves", "To the end", "Score sheet")
    expect(rows := table.root.locator(".cardlab-sheet tr")).to_contain_text(["This round"])
    printed = "".join(sheets(tab))
    shown = [table.status.inner_text(), *table.root.locator(".cardlab-is-move").all_inner_texts()]
    shown += rows.all_inner_texts()
    assert len(shown) > 55 and [each for each in shown if letters(each) not in printed] == []


def test_a_plain_page_prints_the_chosen_card(page, kernels, tmp_path):
    with Lab(tmp_path, "--app", kernels=kernels) as app:
        page.goto(app.url("reference.ipynb"))
        choose(page, "Swedish")
        assert_is_the_card(sheets(page), SWEDISH)
        button = page.get_by_role("button", name="Print")
        assert_is_the_card(printed_by(page, button.click), SWEDISH)


@pytest.mark.parametrize(("name", "rules"), [("Swedish", SWEDISH), ("<b>Granny's", GRANNYS)])
def test_an_exported_page_prints_the_card_of_any_rules(name, rules, page, tmp_path):
    SavedRules("casino").save("<b>Granny's", GRANNYS)
    assert main(["export", "reference", "-o", str(tmp_path / "card.html")]) == 0
    page.goto((tmp_path / "card.html").as_uri())
    label = page.locator("option", has_text=name).text_content()
    page.get_by_label("Rules").select_option(label=label)
    expect(page.get_by_role("heading", level=2)).to_have_text([label])
    assert_is_the_card(printed_by(page, page.get_by_role("button", name="Print").click), rules)


def test_an_exported_game_prints_all_its_moves(page, tmp_path):
    text = (TUTORIAL / "games" / "casino-steal-and-sweep.cards").read_text("utf-8")
    exported(page, tmp_path, text)("To the end")
    printed, moves = "".join(sheets(page)), page.locator("#moves button").all_text_contents()
    assert len(moves) == 48 and [each for each in moves if letters(each) not in printed] == []
