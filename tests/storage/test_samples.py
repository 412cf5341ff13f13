"""Each stored sample opens whole: all that its file holds is in what was read."""

import json
from dataclasses import asdict, is_dataclass
from datetime import datetime
from pathlib import Path

import pytest

from cardlab.classroom import puzzle_sets
from cardlab.classroom.people import decisions
from cardlab.learner import bookmark, drafts, hand_in, progress_format, resets, settings, verdicts
from cardlab.records import house_rules
from cardlab.table.real.scores import sheet

SAMPLES = Path(__file__).parents[1] / "samples"
READERS = {
    "**/progress*.json": progress_format,
    "**/settings*.json": settings,
    "**/unfinished*/*.json": bookmark,
    "scoreless-*/*.json": bookmark,
    "drafts-*/*.json": drafts,
    "resets-*.json": resets,
    "proof-*.json": verdicts,
    "hand-in-*.json": hand_in,
    "class/**/cardlab-*.json": hand_in,
    "house-rules-*.json": house_rules,
    "**/house-rules/*.json": house_rules,
    "puzzle-set-*.json": puzzle_sets,
    "score-sheet-*.json": sheet,
    "who-is-who-*.json": decisions,
}


def assert_holds(read, stored):
    if isinstance(stored, dict):
        for key, each in stored.items():
            assert_holds(read[key], each)
    elif isinstance(stored, list):
        for pair in zip(read, stored, strict=True):
            assert_holds(*pair)
    else:
        assert read == (datetime.fromisoformat(stored) if isinstance(read, datetime) else stored)


@pytest.mark.parametrize("pattern", READERS)
def test_nothing_is_lost(pattern):
    paths = [*SAMPLES.glob(pattern)]
    assert paths
    for path in paths:
        read, stored = READERS[pattern].FORMAT.read(path), json.loads(path.read_bytes())
        del stored["format"]
        if stored.get("cardlab") == "hand-in":
            del stored["cardlab"]
        assert_holds(asdict(read) if is_dataclass(read) else read, stored)
