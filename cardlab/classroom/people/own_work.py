"""This finds what is a learner's own in a file whose source the teacher has split.

A source's later file also holds what was done before its name was changed or its folder copied.
Such an answer is known by its time, which is the same in the files of two learners.
"""

from collections.abc import Sequence
from dataclasses import replace

from cardlab.classroom.handing_in import holds_all_of
from cardlab.learner.hand_in import HandIn
from cardlab.learner.progress_format import Tally


def own_part(work: HandIn, others: Sequence[HandIn]) -> HandIn:
    """Return the work without what came from `others`, the other learners of its source.

    Shared answers stay with a file that the other one grew from, and are otherwise nobody's.
    """
    answers = _answers(work)
    related = [each for each in others if answers & _answers(each) and not _grew_from(each, work)]
    inherited = {name for each in related for name, _time in answers & _answers(each)}
    earlier = [each for each in related if _grew_from(work, each)]
    return replace(
        work,
        exercises={name: each for name, each in work.exercises.items() if name not in inherited},
        puzzles={name: each for name, each in work.puzzles.items() if name not in inherited},
        practice={rule: _since(earlier, rule, tally) for rule, tally in work.practice.items()},
        labs={
            name: each
            for name, each in work.labs.items()
            if name not in inherited or _has_a_new_bot(work, related, name)
        },
    )


def _has_a_new_bot(work: HandIn, others: Sequence[HandIn], task_id: str) -> bool:
    times = {each.labs[task_id].code_at for each in others if task_id in each.labs}
    return work.labs[task_id].code_at not in {"", *times}


def _answers(work: HandIn) -> set[tuple[str, str]]:
    firsts = {name: entry.first for name, entry in work.exercises.items()} | work.puzzles
    return {(name, first.time) for name, first in firsts.items() if first.time}


def _grew_from(later: HandIn, earlier: HandIn) -> bool:
    has_its_answers = _answers(earlier) <= _answers(later)
    return later.saved > earlier.saved and has_its_answers and holds_all_of(later, earlier)


def _since(earlier: Sequence[HandIn], rule: str, tally: Tally) -> Tally:
    before = [each.practice.get(rule, Tally()) for each in earlier]
    right = max((each.right for each in before), default=0)
    missed = max((each.missed for each in before), default=0)
    return replace(tally, right=tally.right - right, missed=tally.missed - missed)
