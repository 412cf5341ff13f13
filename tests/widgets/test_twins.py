"""Nothing that a seat is shown depends on a card that it cannot see.

The same presses are made in two games that differ only in such cards, and after each press all
texts, labels, tooltips, classes, attributes and pictures must be the same in both.
"""

import random
import shutil
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from cardlab import casino, hearts, records, widgets
from cardlab.course import slides
from cardlab.course.annotated.commentary import Commentary, traits_of
from cardlab.game import ONLOOKER
from cardlab.records.tree import Moment
from cardlab.table.replay import viewpoint
from cardlab.table.replay.replay import Replay
from cardlab.table.replay.transport import _key_of
from cardlab.table.rounds import opponents
from cardlab.widgets.teaching.projector import Projector
from tests.widgets.clicker import Clicker
from tests.widgets.kernel import hurry_the_expert
from tests.widgets.twins import FAIR, annotated, move_of_both, random_twins
from tests.widgets.witness import Leak, Witness, compare

# These have nothing to do with cards, and would take many presses.
SPARED = "Display settings", "Animation", "Four-colour pack", "Show the table in words", "Close"


def at_the_table(people, known, game, rng):
    twins = random_twins(game, rng, known)
    play = partial(widgets.play, seed=1, people=people)
    options = {"choices": [0, ONLOOKER] if len(people) == 1 else None, "purpose": 0.15}
    return twins, [partial(play, record.end) for record in twins.records], options


def in_a_replay(seat, game, rng, is_whole=False):
    def make(record):
        if not is_whole:  # from a file that ends in a mistake, which names hidden cards
            mistake = twins.telltale(record.start).replace(" ", "")
            Path("game.cards").write_text(f"{records.dumps([record])}\n{mistake}\n", "utf-8")
        table = Clicker(widgets.replay(record if is_whole else "game.cards"))
        table.field("Show").value = _key_of(seat)
        return table.answer("Move", len(record.moves) if is_whole else 0).table

    twins = random_twins(game, rng, [seat], is_whole)
    notes = annotated(twins, rng.random(), hidden=rng.random() < 0.8)
    return twins, [partial(make, each) for each in notes], {"choices": [seat] * 3 + [ONLOOKER]}


def on_the_projector(game, rng):
    """The walk is from the seat of its questions, which are written for that seat."""
    notes = []
    while not (notes and any(note.questions for note in notes[0].notes.values())):
        twins = random_twins(game, rng, [0])
        notes = [*map(_with_fair_questions, annotated(twins, rng.random(), hidden=True))]
    makers = [partial(Projector, slides.steps_of([each]), lambda: None) for each in notes]
    return twins, makers, {"choices": [0]}


def _with_fair_questions(record):
    root = Moment.of(record)
    for moment in root.walk():
        fair = [each for each in moment.note.questions if each.lines[0].text == FAIR]
        moment.note = replace(moment.note, questions=tuple(fair))
    return root.record(record)


# For each place: how its twins are made, its games, and how many presses must be compared.
PLACES = {
    "against bots": (partial(at_the_table, [0], [0]), [casino, hearts], 200),
    "shared screen": (partial(at_the_table, [0, 1, 2], [0, 2]), [casino, hearts], 200),
    "replay from a seat": (partial(in_a_replay, 0), [casino, hearts], 300),
    "replay with no hands": (partial(in_a_replay, ONLOOKER), [casino, hearts], 100),
    "replay to its review": (partial(in_a_replay, 0, is_whole=True), [hearts], 100),
    "projector": (on_the_projector, [casino, hearts], 120),
}
PRESSES, MOST_WALKS = 60, 50


def walk(twins, makers, options, seed, known):
    """Return the controls that were offered, and those pressed, until the twins fairly parted."""
    sights = []

    def think(view):
        """The bots keep the swapped cards for as long as they can."""
        yield
        return move_of_both(view, swapped=twins.swapped)

    bot = SimpleNamespace(think=think)
    with TemporaryDirectory() as folder:
        for make_board in makers:
            (home := Path(folder, "home")).mkdir()
            with pytest.MonkeyPatch.context() as patch:
                patch.setenv("CARDLAB_DIR", str(home))
                patch.chdir(home)
                patch.setattr(opponents, "bots", SimpleNamespace(named=lambda *_level: bot))
                hurry_the_expert(patch)
                board = make_board()
                witness = Witness(board, seed, twins, patch, known, spared=SPARED, **options)
                sights.append([*witness.sights(PRESSES)])
                board.close()
            shutil.rmtree(home)
    count = compare(*sights)
    return set().union(*witness.offered[:count]), witness.names[:count]


def tour(place):
    """Walk until every control that was offered has been pressed, and return those that were."""
    make, games, least = PLACES[place]
    offered, pressed = {*REACHED[place]}, []
    for number, game in enumerate(islice(cycle(games), MOST_WALKS)):
        rng = random.Random(f"{place} {number}")
        names, presses = walk(*make(game, rng), rng.random(), {*pressed})
        offered, pressed = offered | names, pressed + presses
        if len(pressed) >= least and offered <= {*pressed, *SPARED}:
            return {*pressed}
    pytest.fail(f"{len(pressed)} presses did not reach {offered - {*pressed, *SPARED}}.")


REPLAY = {"Show", "Annotate", "What if?", "Hint", "Tracker", "Save…", "cardlab-is-move"}
QUESTIONS = {"Guess the move", "Stop guessing", "Try the question"}
REACHED = {
    "against bots": {*REPLAY, "Undo", "Why not this one?", "And my last move?"},
    "shared screen": {*REPLAY, "Undo", "I am {name}", "Show all hands", "Add moves"},
    "replay from a seat": {*REPLAY, *QUESTIONS, "And the game's move?", "Go on"},
    "replay with no hands": {*REPLAY, *QUESTIONS},
    "replay to its review": {*REPLAY, "Review", "Replay with the notes", "Score sheet"},
    "projector": {"Next", "Try a move", "Show of hands", "Show all notes"},
}


@pytest.mark.parametrize("place", PLACES)
def test_twins_look_the_same_whichever_control_is_pressed(place):
    assert tour(place) >= REACHED[place]


def as_written(_commentary, moment):
    return moment.note


def without_asking(point, viewer, run):
    point._replay.sit(viewer)
    run()


FAULTS = {
    "comments": ("projector", Commentary, "note", as_written),
    "side lines": ("replay from a seat", Commentary, "others", lambda _self, at: at.others),
    "marks in the list": ("replay from a seat", Commentary, "traits", lambda _s, at: traits_of(at)),
    "errors": ("replay from a seat", Replay, "_errors", lambda it: [*map(str, it.study.errors)]),
    "questions": ("replay from a seat", viewpoint, "why_not_for", lambda *_question: ""),
    "annotating": ("shared screen", viewpoint.Viewpoint, "require", without_asking),
}


@pytest.mark.parametrize("leak", FAULTS)
def test_the_twins_show_a_leak_that_is_planted(leak, monkeypatch):
    place, *fault = FAULTS[leak]
    monkeypatch.setattr(*fault)
    with pytest.raises(Leak):
        tour(place)
