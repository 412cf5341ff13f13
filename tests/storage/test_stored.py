"""Small files of our own: JSON, seals, and writing."""

from pathlib import Path

import pytest

from cardlab.storage.atomic import write_text
from cardlab.storage.seals import mark_of, read_sealed, write_sealed
from cardlab.storage.stored import read_json


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"a": 1,\n"b"}', "Line 2 is not valid JSON"),
        ('{"a": 1, "a": 2}', "“a” is there twice"),
        ('{"\\ud800": 1, "\\udfff": 2}', "“\ufffd” is there twice"),
        ('{"\\udfff": 1, "\\udfff": 2}', "“\ufffd” is there twice"),
        ("9" * 19, "too large"),
        ("9" * 5000, "too large"),
        ("[" * 100_000, "too deep"),
    ],
    ids=lambda text: text[:20],
)
def test_json_that_could_not_be_used_or_written_again_is_refused(text, words):
    with pytest.raises(ValueError) as refusal:
        read_json(text)
    assert words in str(refusal.value)


def test_half_a_letter_is_replaced_and_two_halves_are_joined():
    assert read_json('["\\ud83c", "\\ud83c\\udca1"]') == ["\ufffd", "🂡"]


def test_a_seal_that_is_no_text_seals_nothing(tmp_path):
    write_sealed(path := tmp_path / "report.csv", b"ours", mark_of("report"))
    assert read_sealed(path).is_unedited
    (tmp_path / ".report.csv.sha256").write_bytes(b"\xff\xfe")
    assert not read_sealed(path).is_unedited


def test_a_file_that_windows_holds_open_for_a_moment_is_still_written(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def reluctantly(draft, path):
        if refusals:
            raise refusals.pop()
        return replace(draft, path)

    monkeypatch.setattr(Path, "replace", reluctantly)
    write_text(tmp_path / "a", "kept")
    assert (tmp_path / "a").read_text("utf-8") == "kept"
