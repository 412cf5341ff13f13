"""A seed gives the same play everywhere. tests/site compares it with a browser's 32-bit Python."""

from pathlib import Path

from tests.fingerprints import fingerprint

SAMPLE = Path(__file__).parents[1] / "samples" / "fingerprint.txt"


def test_seeds_give_the_deals_moves_hints_and_puzzles_that_they_always_gave():
    assert fingerprint() == SAMPLE.read_text("utf-8").splitlines()
