"""A game that is registered from outside is taught with no more of its own than a rulebook."""

from dataclasses import dataclass
from typing import ClassVar

import pytest

from cardlab.bots.protocol import SimpleBots
from cardlab.cards import in_order, read_cards, without
from cardlab.cli import main
from cardlab.course.lesson import read_lesson
from cardlab.course.protocol import Teaching
from cardlab.draw.tricks import TrickScenes
from cardlab.game import GAMES, IllegalMove, RoundEnded, Rules, ScoreLine, replaced
from cardlab.game.game import Game
from cardlab.game.tricks import TrickState, TrickView
from cardlab.learner.own_lessons import OwnLessons
from cardlab.records.tricks import TrickNotation

RULEBOOK = "# Duel\n\n## Winning a trick (`winning`)\n\nThe higher card wins, whatever its suit.\n"
LESSON = """---
id: duel
title: Duel: the first steps
teaches: duel/winning
---
Win by as little as you can.

```cards
Id: by-a-little
Game: duel
Names: Ana, You
Hand 1: 9S QS
Hand 2: 10H KH
9S
ask: Win both tricks.
goal: score at least 2
if KH: The king was needed for the queen.
10H
KH
QS
```

```cards
Id: highest
Game: duel
Hand 1: 9S QS
Hand 2: 10H KH
ask: Which is your highest card?
highest: QS
```
"""


@dataclass(frozen=True, kw_only=True)
class DuelRules(Rules):
    game, title, prohibitions = "duel", "Duel", ()
    presets: ClassVar = {"standard": {}}
    preset_titles: ClassVar = {"standard": "Standard"}
    player_counts, fewer_is_better = range(2, 3), False
    target: int | None = None

    def check_players(self, players):
        if players != 2:
            raise ValueError("A duel is for two.")


@dataclass(frozen=True, kw_only=True, repr=False)
class DuelView(TrickView):
    game = "duel"
    bare_state = in_sight = sample = None  # no hand is hidden in these lessons


@dataclass(frozen=True, kw_only=True, repr=False)
class Duel(TrickState):
    game = "duel"

    @property
    def points(self):
        return self.score_lines()[0].points if self.is_over else None

    @property
    def card_count(self):
        return sum(map(len, (*self.hands, *self.taken, self.trick)))

    def legal_moves(self):
        return () if self.is_over else self.hands[self.mover]

    def score_lines(self):
        return [ScoreLine("Tricks", "each", 1, [len(pile) // 2 for pile in self.taken])]

    def after_move(self, move, seat):
        card = TrickNotation().read_move(str(move))
        if card not in self.hands[seat]:
            raise IllegalMove("turn", "You do not hold that card.")
        hands = replaced(self.hands, seat, without(self.hands[seat], [card]))
        state = self.changed(hands=hands, move=card, previous=self, events=())
        if not self.trick:
            return state.changed(trick=(card,), turn=1 - seat)
        winner = seat if card.rank > self.trick[0].rank else self.leader
        taken = replaced(self.taken, winner, (*self.taken[winner], *self.trick, card))
        turn = winner if any(hands) else None
        state = state.changed(trick=(), taken=taken, leader=winner, turn=turn)
        return state.changed(RoundEnded(state.points)) if state.is_over else state


def view_of(state, seat):
    return DuelView(rules=state.rules, **state.known_to(seat))


def position(hands, *, leader, taken, rules):
    hands = tuple(in_order(read_cards(hand)) for hand in hands)
    taken = tuple(map(read_cards, taken or ["", ""]))
    return Duel(rules=rules, hands=hands, taken=taken, turn=leader, leader=leader, dealer=1)


def winners(totals, _rules):
    return [side for side, total in enumerate(totals) if total == max(totals)]


@pytest.fixture(autouse=True)
def duel(tmp_path):
    class DuelTeaching(Teaching):
        rulebook_file = tmp_path / "rulebook.md"

    DuelTeaching.rulebook_file.write_text(RULEBOOK, "utf-8")
    game = Game(
        Rules=DuelRules,
        deal=None,
        position=position,
        winners=winners,
        view_of=view_of,
        scenes=TrickScenes,
        notation=TrickNotation,
        bots=SimpleBots,
        teaching=DuelTeaching,
        choosers=None,
    )
    GAMES.register(game)
    yield
    GAMES.unregister("duel")


@pytest.fixture
def write(tmp_path):
    def write(old="", new=""):
        assert old in LESSON
        (path := tmp_path / "duel.md").write_text(LESSON.replace(old, new), "utf-8")
        return path

    return write


def test_its_lesson_loads_and_judges_answers(write):
    challenge, quiz = read_lesson(write()).exercises
    assert challenge.teaches == ("duel/winning",)
    assert challenge.check(["10H", "KH"]) and not challenge.check(["KH", "10H"])
    assert challenge.reason(challenge.start.play("KH")) == "The king was needed for the queen."
    assert quiz.check("QS") and not quiz.check("9S")
    assert quiz.pickable_cards() == read_cards("9S QS")


@pytest.mark.parametrize(
    "goal",
    ["goal: score at least 2 points", "goal: win the round", "goal: win the game\ntotals: 1, 0"],
)
def test_its_lesson_is_proved_with_the_goals_of_every_game(write, goal):
    path = write("goal: score at least 2", goal)
    assert main(["check", "--lines", str(path)]) == 0


def test_its_lesson_is_taken_in_as_a_learners_own(write, tmp_path):
    OwnLessons(tmp_path).take_in(write())
    own = OwnLessons(tmp_path).proved()
    assert not own.problems
    assert own.exercise("duel/highest").check("QS")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("at least 2", "at least 3", "The goal cannot be reached"),
        ("score at least 2", "sweep", "This game has: score at least 2;"),
        ("highest: QS", "highest: 9S", "but the engine finds Q♠"),
        ("duel/winning", "duel/wining", "is not a rule like duel/winning"),
    ],
)
def test_a_mistake_in_its_lesson_is_found(write, capsys, old, new, told):
    assert main(["check", str(write(old, new))]) == 1
    assert told in "".join(capsys.readouterr())


def test_a_rule_of_a_game_with_an_empty_rulebook_is_a_mistake(write, capsys, tmp_path):
    (tmp_path / "rulebook.md").write_text("# Duel\n", "utf-8")
    assert main(["check", str(write())]) == 1
    assert "duel/winning is not a rule" in "".join(capsys.readouterr())


def test_the_facts_of_its_annotated_game_are_checked(tmp_path, capsys):
    game = "Game: duel\nNames: Ana, Ben\nHand 1: 9S\nHand 2: KH\n9S\nfact: Ben scores {}\nKH\n"
    for points, status in (1, 0), (2, 1):
        (path := tmp_path / "duel.cards").write_text(game.format(points), "utf-8")
        assert main(["check", str(path)]) == status
    assert "The engine finds: 1." in "".join(capsys.readouterr())
