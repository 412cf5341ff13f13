"""Two tabs write the progress file at one moment, and their files are put together."""

import pytest

from cardlab.learner.merging import merged_files
from cardlab.learner.progress import ProgressFile

RULE = "hearts/void"


@pytest.fixture
def tabs(tmp_path):
    one, other = (ProgressFile(tmp_path / name) for name in ("one", "other"))
    for each in one, other:
        each.path.parent.mkdir()
    one.note("shared", attempts=1, wrong=["QS"], mistakes=[RULE], outcome="wrong")
    one.note_puzzle(RULE, 0, True)
    other.path.write_bytes(one.path.read_bytes())
    return one, other


def together(one, other):
    one.path.write_bytes(merged_files(one.path.read_bytes(), other.path.read_bytes()))
    return one.load()


def test_no_answer_of_either_tab_is_lost_and_none_from_before_counts_twice(tabs):
    one, other = tabs
    source = one.load().source
    one.note("shared", attempts=1, wrong=["KS"], outcome="wrong")
    one.note_puzzle(RULE, 0, False)
    one.note_puzzle(RULE, 0, True, "seed 1")
    other.note("shared", attempts=1, solved=True, outcome="right")
    other.note_puzzle(RULE, 0, True, "seed 2")
    other.rename("Zoë")
    other.note("later", attempts=1, solved=True, outcome="right")
    done = together(one, other)
    shared, tally = done.exercises["shared"], done.practice[RULE]
    assert (shared.solved, shared.attempts, shared.wrong) == (True, 3, {"QS": 1, "KS": 1})
    assert (shared.first.answer, shared.mistakes) == ("QS", {RULE: 1})
    assert (tally.right, tally.missed, done.exercises["later"].solved) == (3, 1, True)
    assert (done.name, done.source, done.last, done.problem) == ("Zoë", source, "later", "")
    assert together(one, other) == done


def test_a_file_and_its_copy_make_the_same_file(tabs):
    data = tabs[0].path.read_bytes()
    assert merged_files(data, data) == data


@pytest.mark.parametrize("bad", [b"", b"\xff", b"[]", b'{"format": 4}', b'{"format": 99}'])
def test_a_file_that_cannot_be_read_is_refused(tabs, bad):
    good = tabs[0].path.read_bytes()
    for pair in (good, bad), (bad, good):
        with pytest.raises(ValueError):
            merged_files(*pair)
