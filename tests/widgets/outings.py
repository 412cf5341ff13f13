"""Where the monkey is let loose: every kind of board, in a folder that is already in use."""

import os
import random
import secrets
import shutil
from collections import Counter
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from ipywidgets.widgets.widget import _instances

from cardlab import casino, hearts, records, widgets
from cardlab.classroom.materials import TO_PRESENT
from cardlab.course.plans import PLANS
from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking
from cardlab.learner.progress import ProgressFile
from cardlab.records.house_rules import SavedRules
from cardlab.widgets import exercises
from tests.blunders import before_the_queen, ten_of_diamonds
from tests.games import STEAL, TRICKS
from tests.learners import progress
from tests.widgets.kernel import Kernel, hurry_the_expert
from tests.widgets.monkey import Monkey

SAMPLES = Path(__file__).parents[1] / "samples"
SLOW = "The whole course for phones"  # it takes a minute


@cache
def tables_of(kind):
    pages = read_course().pages
    tables = [table for page in pages for table in page.tables]
    return [each.id for each in tables if getattr(each, "kind", type(each).__name__) == kind]


def exercise(kind):
    return lambda rng, _patch: widgets.exercise(rng.choice(tables_of(kind)))


def of_a_test(rng, _patch):
    every = (each for lesson in read_course().lessons for each in lesson.exercises)
    return widgets.exercise(rng.choice([each.id for each in every if not each.has_aids]))


def whole(game, people, levels=("random", "beginner")):
    def make(rng, _patch):
        rules = game.Rules.named(
            rng.choice([*game.Rules.presets]), target=rng.choice([None, 5, 21])
        )
        players, bot = (
            rng.choice(rules.player_counts),
            rng.choice(levels),
        )
        return widgets.play(
            game, players, seed=rng.randrange(99), rules=rules, people=people, bot=bot
        )

    return make


def ending(rng, _patch):
    """Short, so that the review and its second tries come up often."""
    start = rng.choice([before_the_queen, ten_of_diamonds])()
    return widgets.play(start, seed=1, people=rng.choice([None, None, [0, 1]]))


def own_bot(rng, _patch):
    """It fails at some moves."""

    def choose(view):
        return rng.choice([next(iter(view.legal_moves())), "nonsense"])

    return widgets.play("casino", seed=rng.randrange(99), bot=SimpleNamespace(choose=choose))


def small_replay(rng, _patch):
    return widgets.replay(records.loads(rng.choice([STEAL, TRICKS, f"{STEAL}---\n{TRICKS}"])))


def library(rng, _patch):
    return widgets.replay(rng.choice(read_course().game_ids))


def page(call, *arguments):
    return lambda _rng, _patch: call(*arguments)


def first_screen(_rng, _patch):
    """There is something to review."""
    progress().note("lose-a-trick", outcome="wrong", rules=["hearts/follow-suit"])
    return widgets.start()


def projector(rng, patch):
    course = read_course()
    patch.setenv(TO_PRESENT, rng.choice(rng.choice([PLANS, course.lesson_ids, course.game_ids])))
    return widgets.teacher()


@dataclass(frozen=True)
class Place:
    make: object
    visits: int
    presses: int
    purpose: float = 0.3
    spared: tuple = ()
    needs_kernel: bool = False


LESSONS = {
    "play": Place(exercise("play"), 30, 60),
    "pick": Place(exercise("pick"), 25, 70),
    "predict": Place(exercise("predict"), 20, 60),
    "count": Place(exercise("count"), 20, 60),
    "test": Place(of_a_test, 20, 70),
    "comparison": Place(exercise("Comparison"), 10, 90),
    "practice": Place(page(widgets.practice), 2, 50),
    "first screen": Place(first_screen, 3, 120),
    "map": Place(page(widgets.progress), 2, 40),
    "lesson end": Place(page(widgets.progress, "hearts-tricks"), 6, 120),
    "reference": Place(page(widgets.reference), 2, 100),
    "referee": Place(page(widgets.referee), 2, 100),
    "desk": Place(page(widgets.teacher), 2, 40),
    "projector": Place(projector, 8, 160, spared=("Close",)),
}
GAMES = {
    "guided": Place(exercise("GuidedRound"), 2, 120, 0.8),
    "hearts": Place(whole(hearts, [0]), 2, 200, 0.9),
    "casino": Place(whole(casino, [0]), 3, 400, 0.9),
    "shared hearts": Place(whole(hearts, [0, 2]), 1, 250, 0.9),
    "shared casino": Place(whole(casino, [0, 1]), 2, 350, 0.9),
    "experts": Place(whole(casino, [0], ["expert"]), 1, 100, 0.9, needs_kernel=True),
    "own bot": Place(own_bot, 1, 100, 0.9, needs_kernel=True),
    "ending": Place(ending, 10, 240, 0.7),
    "replay": Place(small_replay, 8, 280),
    "library": Place(library, 2, 80),
    "own games": Place(page(widgets.replay), 6, 300),
}
PLACES = LESSONS | GAMES


@dataclass
class Tally:
    pressed: Counter = field(default_factory=Counter)  # by the name of the control
    counts: Counter = field(default_factory=Counter)

    def __add__(self, other):
        return Tally(self.pressed + other.pressed, self.counts + other.counts)


@cache
def tour(name):
    """All the visits to one place."""
    tally = Tally()
    for number in range(PLACES[name].visits):
        visit(name, number, tally)
    return tally


def visit(name, number, tally, is_patient=False):
    """The same name and number give the same presses."""
    place, rng = PLACES[name], random.Random(f"{name} {number}")
    spared = (*place.spared, *[SLOW] * (not is_patient or SLOW in tally.pressed))
    with TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        _furnish(Path(folder), patch, rng)
        kernel = Kernel(patch) if place.needs_kernel or number % 8 in (1, 6) else None
        before = set(_instances)
        with speaking(languages()[number % len(languages())]):
            board = place.make(rng, patch)
            monkey = Monkey(
                board, rng.random(), kernel=kernel, spared=spared, purpose=place.purpose
            )
            try:
                monkey.run(place.presses)
            except Exception as error:
                error.add_note(f"In visit {number} to “{name}”.")
                raise
            finally:
                board.close()
        assert set(_instances) == before, f"Visit {number} to “{name}” left widgets open."
        _check_files(Path(folder))
    tally.pressed += monkey.pressed
    tally.counts += monkey.referee.judged + Counter({"stale presses": monkey.stale})


def _furnish(folder, patch, rng):
    patch.setenv("CARDLAB_DIR", str(folder))
    patch.setattr(secrets, "token_hex", lambda size=16: rng.randbytes(size).hex())
    patch.setattr(secrets, "randbelow", rng.randrange)
    patch.setattr(secrets, "randbits", rng.getrandbits)
    patch.setattr(os, "fsync", lambda _file: None)  # no power cut is feared here
    patch.setattr(exercises, "_open", {})  # without the tables that other tests left
    hurry_the_expert(patch)
    for place, sample in (("house-rules", "house-rules-1.json"), ("games", "game-1.cards")):
        (folder / place).mkdir()
        shutil.copy(SAMPLES / sample, folder / place)
    progress().note(read_course().page("hearts-tricks").task_ids[0], solved=True)


def _check_files(folder):
    """All that was saved can be read again."""
    for path in folder.glob("**/*.cards"):
        assert records.load(path)
    assert SavedRules("hearts").problems + SavedRules("casino").problems == []
    for path in folder.rglob("progress.json"):
        assert not ProgressFile(path.parent).load().problem
    assert not [*folder.rglob("*-damaged-*")]
