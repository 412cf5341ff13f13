"""Under a made-up language that marks every translated text, nothing unmarked may show."""

import ast
import gettext
import re
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from ipywidgets import HTML

import cardlab
from cardlab import IllegalMove, course, hearts, language, records, widgets
from cardlab.course.syllabus import read_course
from cardlab.pages.maintenance.texts import sources
from cardlab.pages.notebooks.notebook import make_notebook
from tests.games import STEAL
from tests.table.player import plain
from tests.widgets.clicker import Clicker, descendants
from tests.widgets.monkey import Monkey

PACKAGE = Path(cardlab.__file__).parent
NAMES = r"Ana|Budi|Citra|Dewi|Eko|Fitri|Gita|Hadi|Indra|Hearts|Casino|\S+\.(ipynb|cards)"


class Marking(gettext.NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def gettext(self, text):
        self.asked.add(text)
        return f"⟦{text}⟧"

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def untranslated(text):
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return re.findall("[A-Za-z]{2,}", re.sub(NAMES, "", text))


@pytest.fixture
def catalog():
    with language.using(Marking()):
        yield language.catalog()


def all_words(table):
    picture = cardlab.draw.svg_of(table.table.display.screen.scene)
    words = re.findall(">([^<]+)</text>", picture)
    for widget in descendants(table.table):
        words += [getattr(widget, "description", ""), *getattr(widget, "_options_labels", ())]
        if isinstance(widget, HTML) and "<style>" not in widget.value:
            words.append(plain(str(widget.value).replace("<th", " <th")))
    return " ".join(words)


def test_all_that_the_tables_show_is_translated_and_can_be_extracted(catalog):
    pages = read_course().pages
    assert all([*page.parts] for page in pages)  # they are read on first use
    of_lessons = set(catalog.asked)
    # One for each way of asking: the words of the lessons themselves are all in the PO files.
    ways = {
        (each.start.game, each.kind, each.look.focus, each.has_aids, bool(each.totals)): each
        for page in pages
        for each in page.exercises
    }
    exercises = [*ways.values(), read_course().exercise("casino-first-round")]
    for exercise in exercises:
        table = Clicker(widgets.exercise(exercise.id))
        for place in (0, 1, -3, -1, -1, -1, -2):
            buttons = table.buttons
            buttons[place % len(buttons)].click()
            assert untranslated(all_words(table)) == []
    for game, players in (("hearts", 6), ("casino", 2)):
        names = ["Ana", "Budi", "Citra", "Dewi", "Eko", "Fitri"][:players]
        table = Clicker(widgets.play(game, seed=1, rules="classic", names=names, people=[0, 1]))
        while not table.sheet:
            assert untranslated(all_words(table)) == []
            table.play_a_turn()
        assert untranslated(all_words(table)) == []
        assert untranslated(all_words(table.click("⟦Next round⟧", "⟦New game…⟧"))) == []
        assert untranslated(all_words(table.click("⟦More options⟧"))) == []
    for table in (widgets.replay(records.loads(STEAL)), widgets.replay()):
        for _step in Monkey(table, 1, typed=["", "1"]).presses(120):
            assert untranslated(all_words(Clicker(table))) == []
    messages = sources()["interface"]()
    extracted = {
        text for each in messages for text in (each if isinstance(each, tuple) else [each])
    }
    rulebooks = "".join(path.read_text("utf-8") for path in (language.DATA / "seeds").iterdir())
    written = rulebooks + STEAL + "1 ⟦What should Ana play?⟧ ⟦What should Budi play?⟧"  # by people
    assert [text for text in catalog.asked - of_lessons - extracted if text not in written] == []


@pytest.mark.usefixtures("catalog")
def test_all_prose_of_the_notebooks_is_translated():
    whole = read_course()
    for page in whole.pages:
        if page.id == "glossary":
            continue  # it has every language on purpose
        cells = make_notebook(page, whole)["cells"]
        prose = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
        without_code = re.sub(
            r"(?s)```python.+?```|</?(details|summary)>|<(img|br)\b[^>]*>", "", " ".join(prose)
        )
        assert prose and untranslated(without_code) == []


def test_no_text_hides_from_extraction_inside_an_f_string():
    trees = [ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")]
    strings = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.JoinedStr)]
    inside = [ast.unparse(node) for each in strings for node in ast.walk(each)]
    assert [code for code in inside if code.startswith(("_('", "N_('", "say_count("))] == []


def test_a_compiled_catalog_is_used_when_a_text_is_shown(tmp_path, monkeypatch):
    catalog = Catalog("id")
    catalog.add("You do not hold the {cards}.", "Kamu tidak memegang {cards}.")
    (tmp_path / "id/LC_MESSAGES").mkdir(parents=True)
    with (tmp_path / "id/LC_MESSAGES/cardlab.mo").open("wb") as file:
        write_mo(file, catalog)
    monkeypatch.setattr(language, "CATALOGS", tmp_path)
    with pytest.raises(IllegalMove) as refusal:
        hearts.position(["2C", "3C", "4C"], rules="plain").play("QS")
    with language.speaking("id"):
        assert str(refusal.value) == "Kamu tidak memegang Q♠."


def test_the_course_loads_in_each_language_with_the_same_exercises():
    english, indonesian = course.load(), course.load("id")
    assert (english[3].title, indonesian[3].title) == ("Tricks", "Trik")
    for one, other in zip(english, indonesian, strict=True):
        for first, second in zip(one.exercises, other.exercises, strict=True):
            assert (first.id, first.start, first.solution) == (
                second.id,
                second.start,
                second.solution,
            )
            assert first.prompt != second.prompt and first.hints != second.hints


def test_a_table_keeps_its_language_in_a_kernel_that_has_others():
    indonesian = Clicker(widgets.exercise("lose-a-trick", language="id"))
    english = Clicker(widgets.exercise("lose-a-trick"))
    assert "Warna awal" in indonesian.click("dua keriting").status
    assert "Mengikuti warna" in indonesian.click("Mengapa?").text("note")
    assert "The led suit" in english.click("two of clubs").status
    assert "Tebak langkahnya" in Clicker(widgets.replay("hearts-moon", language="id")).tools
    assert "Urungkan" in Clicker(widgets.play("casino", language="id")).tools


def test_the_indonesian_names_only_buttons_that_are_there():
    buttons = ["Check", "Capture", "Trail", "Pass", "Discard", "Hint", "Nobody", "Build…", "Undo"]
    buttons += ["Start again", "Try again", "Cards won", "Score sheet", "Hearts may be led"]
    texts = [text for read in sources().values() for text in read() if isinstance(text, str)]
    with language.speaking("id"):
        pairs = [(text, label) for text in texts for label in buttons if f"“{label}”" in text]
        wrong = [text for text, label in pairs if f"“{language._(label)}”" not in language._(text)]
    assert len(pairs) > 50 and wrong == []
