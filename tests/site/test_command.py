"""What `cardlab site` says when it cannot build, and what it leaves alone."""

from pathlib import Path

import pytest

from cardlab.cli import main

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def refusal(cache, capsys, tmp_path):
    def refused(*options):
        assert main(["site", "-o", str(tmp_path / "site"), *map(str, options)]) == 1
        return capsys.readouterr().err

    return refused


def test_someone_elses_page_is_not_replaced(refusal, tmp_path):
    (tmp_path / "site").mkdir()
    (page := tmp_path / "site/index.html").write_text("Our school")
    assert f"{page} has been edited, or comes from elsewhere" in refusal()
    assert [*page.parent.iterdir()] == [page] and page.read_text() == "Our school"


def test_a_lesson_with_a_mistake_stops_the_build_at_its_line(refusal, tmp_path):
    (tmp_path / "lessons").mkdir()
    lesson = (SAMPLES / "lesson-1.md").read_text("utf-8").replace("7♣ takes 5♦ 2♠", "Q♥ takes 5♦")
    (tmp_path / "lessons/wrong.md").write_text(lesson, "utf-8")
    assert "wrong.md, line 27" in refusal("--dir", tmp_path)
    assert not (tmp_path / "site").exists()


def test_damaged_house_rules_and_a_missing_folder_are_named(refusal, tmp_path):
    assert "There is no folder" in refusal("--dir", tmp_path / "elsewhere")
    (tmp_path / "house-rules").mkdir()
    (tmp_path / "house-rules/oma.json").write_text("{")
    assert "oma.json was left out: Line 1 is not valid JSON" in refusal("--dir", tmp_path)


def test_a_missing_extra_or_npm_is_explained(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr("cardlab.site.tools.user_cache_path", lambda *_name, **_author: tmp_path)
    monkeypatch.setenv("PATH", "")
    assert "A site needs npm. Install Node.js" in refusal()
    monkeypatch.setattr("cardlab.cli.site.find_spec", lambda _name: None)
    assert 'pip install ".[site]"' in refusal()


def test_a_failed_fetch_shows_its_words_and_is_not_kept(refusal, monkeypatch, tmp_path):
    cache = tmp_path / "cache"
    monkeypatch.setattr("cardlab.site.tools.user_cache_path", lambda *_name, **_author: cache)
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    said = refusal()
    assert "because npm failed" in said and "ENOTCACHED" in said
    assert [path for path in cache.iterdir() if path.is_dir()] == []
