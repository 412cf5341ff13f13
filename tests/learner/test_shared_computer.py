"""Three learners, two languages, two kernels, resets and kills, against a plain model."""

import json
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest

from cardlab import records
from cardlab.cli import main
from cardlab.course.syllabus import read_course
from cardlab.learner.roster import Roster
from cardlab.records.saved_games import games_in
from tests.learner.bar import with_learners
from tests.learner.kernels import ANSWERS, LESSON, Killed, RealKernel
from tests.processes import posix_only

NAMES, LANGUAGES, GAMES = ["Ana", "Budi", "Citra"], ["en", "id"], ["match", "guided"]
RESETTABLE = {*read_course().page(LESSON).task_ids}
STEPS = 260


@dataclass
class Work:
    attempts: Counter = field(default_factory=Counter)
    solved: set = field(default_factory=set)
    cleared: set = field(default_factory=set)
    games: dict = field(default_factory=dict)  # unfinished: the deal and the moves, by page
    finished: set = field(default_factory=set)
    comment: str = ""


@dataclass
class Page:
    learner: str
    game: tuple | None = None  # the stored game that it last saw


class Room:
    def __init__(self, seed):
        with_learners(*NAMES).table.close()
        self.rng, self.current, self.happened = random.Random(seed), NAMES[-1], Counter()
        self.work = {name: Work() for name in NAMES}
        self.kernels, self.pages = [RealKernel(), RealKernel()], [{}, {}]

    def step(self):
        rng = self.rng
        self.at, self.language = rng.randrange(2), rng.choice(LANGUAGES)
        self.dies_in = rng.choice(["fsync", "replace"]) if rng.random() < 0.05 else ""
        acts = {self.play: 30, self.answer: 10, self.choose: 5, self.reset: 6, self.comment: 3}
        try:
            rng.choices([*acts], [*acts.values()])[0]()
            is_killed = self.dies_in or rng.random() < 0.02
        except Killed:
            is_killed = True
            self.happened["killed in a write"] += 1
        if is_killed:
            self.kernels[self.at].kill()
            self.kernels[self.at], self.pages[self.at] = RealKernel(), {}

    def do(self, name, page, *arguments, may_die=False):
        dies_in = self.dies_in if may_die else ""
        return self.kernels[self.at].do(name, page, self.language, *arguments, dies_in=dies_in)

    def visit(self, name, *, may_lag=True):
        """Open a page, or return to it: perhaps before it has seen what changed meanwhile."""
        page = self.pages[self.at].get((name, self.language))
        if not (page and may_lag and self.rng.random() < 0.4):
            self.do("follow" if page else "open", name)
            if name == "end":  # a lesson's end takes the tables above it along
                for other in ANSWERS:
                    self.pages[self.at].pop((other, "en"), None)
                    self.pages[self.at].pop((other, "id"), None)
            page = Page(self.current, self.work[self.current].games.get(name))
            self.pages[self.at][name, self.language] = page
        self.happened["at the last learner's table"] += page.learner != self.current
        return page, self.work[page.learner]

    def choose(self):
        self.visit("end", may_lag=False)
        self.do("choose", "end", name := self.rng.choice(NAMES), may_die=True)
        self.current = name
        self.visit("end", may_lag=False)

    def answer(self):
        _page, work = self.visit(exercise := self.rng.choice([*ANSWERS]))
        self.do("answer", exercise, card := self.rng.choice(ANSWERS[exercise]), may_die=True)
        work.attempts[exercise] += 1
        if card == ANSWERS[exercise][0]:
            work.solved.add(exercise)

    def reset(self):
        _page, work = self.visit("end", may_lag=False)
        if work.cleared - work.solved and self.rng.random() < 0.5:
            self.do("press", "end", "Undo the reset", may_die=True)
            work.solved |= work.cleared
            self.happened["undone reset"] += 1
        elif ticked := work.solved & RESETTABLE:
            self.do("press", "end", "Reset this lesson", "Yes, clear them", may_die=True)
            work.cleared |= ticked
            work.solved -= ticked
            self.happened["reset"] += 1

    def comment(self):
        work, text = self.work[self.current], f"Note {self.rng.random()}"
        before = self.do("comment", "replay", text, may_die=True)
        assert before == work.comment or not (work.comment or before.startswith("Note"))
        work.comment = text

    def play(self):
        page, work = self.visit(name := self.rng.choice(GAMES))
        if page.game != work.games.get(name):
            self.happened["behind"] += 1
            if not self.do("game", name)[1]:
                self.do("move", name)
                page.game = work.games.get(name)
                assert page.game in (None, self.do("game", name)[0])
            return None
        for _move in range(self.rng.randint(1, 8)):
            before, is_over = self.do("game", name)
            if is_over:
                return self.do("open", name)
            assert page.game in (None, before)
            self.do("move", name, may_die=True)
            after, is_over = self.do("game", name)
            assert after[: len(before)] == before != after
            page.game = work.games[name] = None if is_over else after
            if is_over:
                work.finished.add(after)
                self.happened["finished"] += 1
                if name == "guided":
                    work.attempts["casino-first-round"] += 1
                    work.solved.add("casino-first-round")
        return None


def stored_work(name, kernel, stick):
    """All that a learner finds on coming back the next day."""
    assert main(["hand-in", "--learner", name, "-o", str(stick)]) == 0
    done = json.loads((stick / f"cardlab-{name}.json").read_text())["exercises"]
    work = Work(+Counter({each: entry["attempts"] for each, entry in done.items()}))
    work.solved = {each for each, entry in done.items() if entry["solved"]}
    Roster().switch_to(name)
    for page in GAMES:
        kernel.do("open", page, "en")
        if kernel.do("is_resumed", page, "en"):
            work.games[page] = kernel.do("game", page, "en")[0]
    for path in games_in(Roster().current().finished.folder):
        (record,) = records.load(path)
        deal = " ".join(str(card) for hand in record.start.hands for card in hand)
        work.finished.add((deal, *(str(each.move) for each in record.states[1:])))
    comment = kernel.do("comment", "replay", "en", "")
    work.comment = comment if comment.startswith("Note") else ""
    return work


@posix_only
@pytest.mark.parametrize("seed", range(2))
def test_every_learner_ends_with_just_what_they_did(seed, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setattr("secrets.randbits", random.Random(seed).getrandbits)
    room, stick = Room(seed), tmp_path_factory.mktemp("stick")
    try:
        for _step in range(STEPS):
            room.step()
        room.kernels.append(RealKernel())
        for name, work in room.work.items():
            work.cleared, work.games = set(), {key: at for key, at in work.games.items() if at}
            assert stored_work(name, room.kernels[-1], stick) == work
    finally:
        for kernel in room.kernels:
            kernel.kill()
    assert len(+room.happened) == 6, room.happened
    Roster().clear_leftovers()  # as each start does
    assert [*tmp_path.rglob("*.tmp"), *tmp_path.rglob("*damaged*")] == []
