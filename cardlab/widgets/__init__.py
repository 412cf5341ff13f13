"""The one-line cells of notebooks. Each imports its own widget, so that a lesson opens quickly."""

from collections.abc import Iterable, Sequence
from functools import partial
from os import PathLike
from types import ModuleType

from cardlab.course.syllabus import read_course
from cardlab.game import GAMES, Rules, State, game_named
from cardlab.language import speaking
from cardlab.learner.own_lessons import OwnLessons
from cardlab.records.house_rules import SavedRules
from cardlab.records.record import Record
from cardlab.table.games.seats import Bots, Seats
from cardlab.widgets import cells
from cardlab.widgets.board import Board
from cardlab.widgets.exercises import board_for
from cardlab.widgets.table.widget import TableWidget

__all__ = ["exercise", "play", "practice", "progress", "reference", "replay", "teacher"]


def exercise(id: str, *, language: str | None = None) -> Board:
    """The table of one exercise. Running its cell again keeps the game."""
    with speaking(language):
        source = OwnLessons() if "/" in str(id) else read_course()
        return cells.table_for(lambda: board_for(source.exercise(id)), keep_as=id)


def progress(lesson: str | None = None, *, language: str | None = None) -> Board:
    """The course map, or with a lesson's id, the progress in that lesson."""
    from cardlab.widgets.progress_boards import CourseMap, LessonEnd
    from cardlab.widgets.result_board import ResultBoard

    with speaking(language):
        course = read_course()
        if lesson is None:
            return cells.table_for(lambda: CourseMap(course))
        page = (course if lesson in course.page_ids else OwnLessons()).page(str(lesson))
        return cells.table_for(lambda: ResultBoard(page) if page.is_test else LessonEnd(page))


def practice(
    rule: str | None = None,
    grade: str | None = None,
    seed: int | str | None = None,
    *,
    language: str | None = None,
) -> Board:
    """Puzzles without end, of a game or a rule such as `hearts/points`.

    By default they follow what the learner misses. All who give one seed get the same puzzles.
    """
    from cardlab.coach.puzzles import making
    from cardlab.table.exercises.practice import Practice
    from cardlab.widgets.practice_board import PracticeBoard

    with speaking(language):
        rule = rule if rule is None or rule in list(GAMES) else making.checked_rule(rule)
        game = rule and rule.partition("/")[0]
        grade = None if grade is None else making.checked_grade(grade)
        seed = "" if seed is None else making.checked_seed(seed)
        chosen = Practice(game, None if rule == game else rule, grade, seed)
        return cells.table_for(partial(PracticeBoard, chosen), f"practice {rule} {grade} {seed}")


def reference(*, language: str | None = None) -> Board:
    """The reference card of any preset or saved house rules."""
    from cardlab.widgets.reference_card import ReferenceCard

    with speaking(language):
        return cells.table_for(ReferenceCard)


def teacher(*, language: str | None = None) -> Board:
    """The teacher's buttons: plans, the projector, pages for phones, paper and the report."""
    from cardlab.widgets.teaching.desk import Desk

    with speaking(language):
        return cells.table_for(Desk, keep_as="teacher")


def replay(
    record_or_path: Record | Sequence[Record] | str | PathLike[str] | None = None,
    *,
    language: str | None = None,
) -> TableWidget:
    """A replay of a record, a list of them, a file, or a game of the library by its id.

    With no argument, the learner's own games and the position editor.
    """
    from cardlab.widgets import replays

    with speaking(language):
        return replays.table_for(record_or_path)


def play(
    game_or_state: State | ModuleType | str,
    players: int | None = None,
    *,
    seed: int | None = None,
    rules: Rules | str | None = None,
    names: Sequence[str] | None = None,
    people: Iterable[int] | None = None,
    bot: Bots = "beginner",
    language: str | None = None,
) -> TableWidget:
    """A whole game, or the rest of a state's round. Bots take the seats that `people` do not.

    Running the same cell again keeps a whole game, even after the kernel has restarted.
    """
    from cardlab.widgets import games

    with speaking(language):
        if isinstance(game_or_state, State):
            start = game_or_state
            if players is not None or rules is not None:
                raise ValueError("A state has its own players and rules.")
            seats = Seats.of(
                len(start.hands), names, people, bot, default=0 if start.is_over else start.mover
            )
            return cells.table_for(partial(games.rest_of_round, start, seats, seed))
        game = game_named(game_or_state)
        if isinstance(rules, str):
            rules = SavedRules(game.name).rules_named(rules)
        rules = game.Rules.of(rules or "standard")
        players = rules.player_counts[0] if players is None else players
        rules.check_players(players)
        seats = Seats.of(players, names, people, bot)
        make = partial(games.whole_game, rules, seats, seed)
        return cells.table_for(make, keep_as=repr((rules, seats, seed)))
