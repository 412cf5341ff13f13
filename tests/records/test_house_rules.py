from pathlib import Path

import pytest

from cardlab import casino, hearts
from cardlab.records.house_rules import SavedRules

SAMPLE = (Path(__file__).parents[1] / "samples/house-rules-1.json").read_text("utf-8")
RULES = hearts.Rules(heart_points="1/2", passing=False, target=None)


@pytest.fixture
def file(tmp_path):
    (tmp_path / "house-rules").mkdir()
    return tmp_path / "house-rules/hearts-rumah-nenek.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_1_opens_however_an_editor_saved_it(file, encoding):
    file.write_text(
        SAMPLE.replace("Rumah", "Café").replace("hearts", "Hearts"), encoding, newline="\r\n"
    )
    assert SavedRules("hearts").rules_named("cafe\u0301  nenek") == RULES


def test_rules_are_saved_in_format_1(file):
    SavedRules("hearts").save("Rumah Nenek", RULES)
    assert file.read_text("utf-8") == SAMPLE


def test_any_name_is_kept_and_stays_in_the_folder(file):
    names = ["../up", "up", "a/b", "CON", "?", "!", "おばあちゃん", '"; rm']
    for sweep, name in enumerate(names):
        SavedRules("casino").save(name, casino.Rules(sweep=sweep))
    assert [SavedRules("casino").rules_named(name).sweep for name in names] == [*range(len(names))]
    assert len(list(file.parent.iterdir())) == len(names)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("null,", "null", "Line 7 is not valid JSON"),
        ('"format": 1', '"format": 2', "reads format 1"),
        ('"passing"', '"pasing"', "no option 'pasing'"),
        ('"passing": false', '"passing": "no"', "passing must be True or False"),
        ('"packs": 2', '"packs": 2, "packs": 1', "“packs” is there twice"),
        ('"1/2"', '"1e999999999"', "heart_points must be a number"),
        ('"hearts"', '"poker"', "no game 'poker'"),
        ("Rumah Nenek", "Plain", "built-in rules"),
        (SAMPLE, "[" * 100_000, "too deep"),
        ("null", "9" * 400, "too large"),
    ],
    ids=lambda text: text[:20],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(file, old, new, words):
    file.write_text(text := SAMPLE.replace(old, new))
    shelf = SavedRules("hearts")
    (problem,) = shelf.problems
    assert file.name in problem and words in problem
    shelf.save("Rumah Nenek", RULES)
    assert file.read_text() == text and SavedRules("hearts").rules_named("Rumah Nenek") == RULES


@pytest.mark.parametrize(
    ("name", "words"), [(" ", "1 to 40 letters"), ("x" * 41, "1 to 40"), ("Royal", "built-in")]
)
def test_a_name_that_will_not_do_is_refused(name, words):
    with pytest.raises(ValueError, match=words):
        SavedRules("casino").save(name, casino.Rules())


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "house-rules").touch()
    with pytest.raises(ValueError, match=r"cannot be saved in .*house-rules"):
        SavedRules("hearts").save("Mine", RULES)
