import shutil
from pathlib import Path

import pytest

from cardlab import language
from cardlab.pages.maintenance import texts, translations

LESSON = "lessons/hearts-guided"
EVERY_LANGUAGE = pytest.mark.parametrize("code", language.languages()[1:])


@EVERY_LANGUAGE
def test_the_translation_is_complete_and_up_to_date(code):
    assert list(translations.problems(code)) == []


@EVERY_LANGUAGE
def test_the_compiled_catalog_is_fresh(code):
    is_fresh = translations.compiled_path(code).read_bytes() == translations.compiled(code)
    assert is_fresh, "Run: python -m cardlab.pages"


@pytest.fixture
def copy(tmp_path, monkeypatch):
    """One lesson and its translation, to be changed."""
    (tmp_path / "id/lessons").mkdir(parents=True)
    english = shutil.copy(language.DATA / f"tutorial/{LESSON}.md", tmp_path / "lesson.md")
    shutil.copy(language.CATALOGS / f"id/{LESSON}.po", tmp_path / f"id/{LESSON}.po")
    shared = shutil.copy(language.CATALOGS / "id/lessons/casino-guided.po", tmp_path / "id")
    sources = {LESSON: lambda: texts.asked_for(texts.read_lesson, english)}
    monkeypatch.setattr(language, "CATALOGS", tmp_path)
    monkeypatch.setattr(translations, "sources", lambda: sources)
    translations.update("id")  # which takes the texts that the two lessons share
    Path(shared).unlink()
    assert list(translations.problems("id")) == []
    return tmp_path


def change(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def test_changed_english_is_missing_at_first_and_outdated_once_the_files_are_in_step(copy):
    change(copy / "lesson.md", "You hold the lowest club", "You have the lowest club")
    missing, left_over = translations.problems("id")
    assert "missing: 'You have the lowest" in missing and "no longer in the English" in left_over
    translations.update("id")
    (outdated,) = translations.problems("id")
    assert "outdated: 'You have the lowest" in outdated
    assert b"keriting terendah" not in translations.compiled("id")


def test_a_translation_that_names_another_card_is_refused(copy):
    change(copy / f"id/{LESSON}.po", "Buang Q♠", "Buang K♠")
    (problem,) = translations.problems("id")
    assert "K♠, Q♠ must be in both" in problem


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"LANG": "id_ID.UTF-8"}, "id"),
        ({"LANG": "Indonesian_Indonesia.1252"}, "id"),
        ({"LANG": "id_ID.UTF-8", "LC_ALL": "en_GB.UTF-8"}, "en"),
        ({"LANGUAGE": "jv:id:en", "LANG": "en_US.UTF-8"}, "id"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_of_the_system(monkeypatch, settings, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert language.system_language() == expected
