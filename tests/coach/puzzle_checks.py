"""What every puzzle must satisfy, for the tests and for the benchmark."""

from collections import Counter
from dataclasses import replace
from itertools import permutations

from cardlab import records
from cardlab.cards import PACK, Card, Suit
from cardlab.coach.puzzles.proving import is_wrong
from cardlab.course.checking import check_lesson
from cardlab.game import seats_from


def as_a_lesson(puzzles, path):
    """The exercises that `cardlab check` proves in a lesson with these puzzles as its blocks."""
    blocks = (
        f"```cards\n{records.dumps(replace(each.record, id=f'puzzle-{number}'))}\n```"
        for number, each in enumerate(puzzles)
    )
    path.write_text("---\nid: puzzles\ntitle: Puzzles\n---\n\n" + "\n\n".join(blocks), "utf-8")
    reading = check_lesson(path)
    assert not reading.errors, "\n".join(map(str, reading.errors))
    return reading.lesson.exercises


def check(puzzle, reread):
    exercise = puzzle.exercise
    assert exercise.teaches == (puzzle.rule,)
    assert Counter(all_cards(exercise.start)) == Counter(PACK * exercise.start.rules.pack_count)
    for each in (exercise, reread):
        assert each.check(exercise.solution)
        assert is_wrong(each, puzzle.naive)


def all_cards(state):
    if state.game == "hearts":
        return sum(state.hands + state.taken, state.trick + state.kitty)
    builds = tuple(build.cards for build in state.builds)
    return sum(state.hands + state.taken + builds, state.table + state.stock)


def position_of(exercise):
    """What the felt shows, alike for positions that differ only in their seats or their suits."""
    view, focus = exercise.view(exercise.start), exercise.look.focus
    seats = seats_from(exercise.seat, len(view.hands))
    if focus == "totals":
        return tuple(sorted(exercise.totals))
    if focus == "piles":
        piles = [view.taken[seat] for seat in seats]
    else:
        piles = [view.hands[seat] for seat in seats]
        if view.game == "hearts":
            piles += [(card,) for card in view.trick]
        else:
            piles += [view.table, *(build.cards for build in view.builds)]

    def renamed(suits):
        new = dict(zip(Suit, suits, strict=True))
        return tuple(
            " ".join(sorted(str(card and Card(card.rank, new[card.suit])) for card in pile))
            for pile in piles
        )

    return min(map(renamed, permutations(Suit)))
