"""The store takes only what has the stated form, and tells a newer file from a damaged one."""

import json
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Annotated, Literal

import pytest

from cardlab.storage.structuring import Damaged, structured
from cardlab.storage.versioned import Format, NewerFormat


@dataclass
class Seat:
    optional_keys = ("cards",)

    points: Annotated[int, lambda points: points >= 0] = 0
    cards: list[str] = field(default_factory=list)


@dataclass
class Table:
    seats: dict[str, Seat]


FORMAT = Format({1: Table, 2: Table})


@pytest.mark.parametrize(
    ("stored", "kind"),
    [
        *((each, int) for each in ("1", True, 1.0, None)),
        *((each, bool) for each in (1, "true")),
        *((each, str | None) for each in (1, [])),
        *((each, list[str]) for each in ("QS", {"QS": 1}, [1])),
        *((each, tuple[str, ...]) for each in ("QS", [None])),
        *((each, tuple[int, str]) for each in ([1], [1, "a", "b"], ["a", 1])),
        *((each, dict[str, int]) for each in ([], [["a", 1]], "", {"a": "1"})),
        *((each, Literal["right"]) for each in ("wrong", [])),
        *((each, datetime) for each in (1, "today")),
        *((each, Seat) for each in ([], {}, {"points": -1}, {"points": 1, "stars": 1})),
    ],
    ids=str,
)
def test_nothing_is_made_to_fit(stored, kind):
    with pytest.raises(Damaged):
        structured(stored, kind)


def test_a_time_with_no_zone_is_in_utc():
    assert structured("2026-12-01T08:30", datetime) == datetime(2026, 12, 1, 8, 30, tzinfo=UTC)


def test_an_earlier_version_is_read_and_the_newest_is_written(tmp_path):
    table = FORMAT.parse({"format": 1, "seats": {"Zoë": {"points": 3}}})
    FORMAT.write(path := tmp_path / "table.json", table)
    stored = {"format": 2, "seats": {"Zoë": {"points": 3, "cards": []}}}
    assert json.loads(path.read_text("utf-8")) == stored
    assert FORMAT.read(path) == table == Table({"Zoë": Seat(3)})


@pytest.mark.parametrize("version", [0, -1, True, 1.0, "1", None])
def test_a_version_that_never_was_is_damage(version):
    with pytest.raises(Damaged):
        FORMAT.parse({"format": version, "seats": {}})


def test_a_newer_file_is_named_whatever_it_holds(tmp_path):
    (path := tmp_path / "table.json").write_text('{"format": 3}')
    with pytest.raises(NewerFormat, match=r"table\.json is from a newer"):
        FORMAT.read(path)


def test_unknown_keys_can_be_ignored_but_only_at_the_top():
    stored = {"format": 2, "seats": {}, "seal": ""}
    lenient = replace(FORMAT, ignores_unknown_keys=True)
    assert lenient.parse(stored) == Table({})
    with pytest.raises(Damaged):
        FORMAT.parse(stored)
    with pytest.raises(Damaged):
        lenient.parse(stored | {"seats": {"Ana": {"points": 1, "stars": 1}}})


def test_a_file_that_people_edit_may_have_a_point_in_its_version(tmp_path):
    (path := tmp_path / "table.json").write_text('{"format": 2.0, "seats": {}}')
    assert FORMAT.read_or_explain(path, "It is damaged.") == Table({})
