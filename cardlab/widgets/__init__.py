"""The one-line cells of notebooks. As a cell's last line, each of these shows a widget."""

# Each function imports its own widget, so that a lesson opens quickly.

from collections.abc import Iterable, Sequence
from functools import partial
from os import PathLike
from types import ModuleType

from cardlab.course.syllabus import read_course
from cardlab.game import GAMES, Match, Rules, State
from cardlab.language import speaking
from cardlab.learner.own_lessons import OwnLessons
from cardlab.pages.notebooks.picture import poster
from cardlab.records.record import Record
from cardlab.table.rounds.seats import Bots
from cardlab.widgets import cells
from cardlab.widgets.board import Board
from cardlab.widgets.exercises import board_for
from cardlab.widgets.table.widget import TableWidget

__all__ = [
    "exercise",
    "play",
    "practice",
    "progress",
    "referee",
    "reference",
    "replay",
    "scorekeeper",
    "start",
    "teacher",
]


def exercise(id: str, *, language: str | None = None) -> Board:
    """Return the table of one exercise. Running its cell again keeps the game.

    >>> table = exercise("lose-a-trick", language="id")
    >>> table.close()
    """
    with speaking(language):
        source = OwnLessons() if "/" in str(id) else read_course()
        return cells.table_for(lambda: board_for(source.exercise(id)), keep_as=id)


def start(*, language: str | None = None) -> Board:
    """Return the first screen: a card to play, and the ways into the course.

    >>> board = start()
    >>> board.close()
    """
    from cardlab.widgets.first_screen import FirstScreen

    with speaking(language):
        return cells.table_for(partial(FirstScreen, read_course()), keep_as="start")


def progress(lesson: str | None = None, *, language: str | None = None) -> Board:
    """Return the course map, or with a lesson's id, the progress in that lesson.

    >>> board = progress("hearts-the-kitty")
    >>> board.close()
    """
    from cardlab.widgets.progress_boards import CourseMap, LessonEnd
    from cardlab.widgets.result_board import ResultBoard, SkipResult

    with speaking(language):
        course = read_course()
        if lesson is None:
            return cells.table_for(lambda: CourseMap(course))
        page = (course if lesson in course.page_ids else OwnLessons()).page(str(lesson))
        if page.id in course.skip_ids:
            return cells.table_for(lambda: SkipResult(page))
        return cells.table_for(lambda: ResultBoard(page) if page.is_test else LessonEnd(page))


def practice(
    rule: str | None = None,
    grade: str | None = None,
    seed: int | str | None = None,
    *,
    language: str | None = None,
) -> Board:
    """Return puzzles without end, of a game or a rule such as `hearts/points`.

    By default they follow what the learner misses. All who give one seed get the same puzzles.

    >>> board = practice("casino/sweep", "easy", seed="7B")
    >>> board.close()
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
    """Return the reference card of any preset or saved house rules.

    >>> board = reference()
    >>> board.close()
    """
    from cardlab.widgets.reference_card import ReferenceCard

    with speaking(language):
        return cells.table_for(ReferenceCard)


def referee(rules: Rules | None = None, *, language: str | None = None) -> TableWidget:
    """Return the referee for a game with real cards. It begins with `rules`, if they are given.

    >>> from cardlab import casino
    >>> table = referee(casino.Rules.named("royal"))
    >>> table.close()
    """
    from cardlab.widgets.referee_board import RefereeBoard

    if not isinstance(rules, Rules | None):
        raise ValueError(f"rules must be a game's Rules, not {rules!r}.")
    with speaking(language):
        return cells.table_for(partial(RefereeBoard, rules), keep_as=f"referee {rules!r}")


def scorekeeper(*, language: str | None = None) -> Board:
    """Return the score sheet for a game with real cards.

    >>> board = scorekeeper()
    >>> board.close()
    """
    from cardlab.widgets.scorekeeper_board import ScorekeeperBoard

    with speaking(language):
        return cells.table_for(ScorekeeperBoard, keep_as="scorekeeper")


def teacher(*, language: str | None = None) -> Board:
    """Return the teacher's buttons: plans, the projector, pages for phones, paper and the report.

    >>> board = teacher()
    >>> board.close()
    """
    from cardlab.widgets.teaching.desk import Desk

    with speaking(language):
        return cells.table_for(Desk, keep_as="teacher")


def replay(
    record_or_path: State | Match | Record | Sequence[Record] | str | PathLike[str] | None = None,
    *,
    language: str | None = None,
) -> TableWidget:
    """Return a replay of a record, a list of them, a file, or a game of the library by its id.

    A state or a match is replayed from its first move. With no argument, it shows the learner's
    own games and the position editor.

    >>> table = replay("casino-steal-and-sweep")
    >>> table.close()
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
    one_round: bool = False,
    language: str | None = None,
) -> TableWidget:
    """Return a table for a whole game, or for the rest of a state's round.

    Bots take the seats that `people` do not. Running the same cell again keeps a whole game, even
    after the kernel has restarted. With `one_round`, a new game ends after its first round.

    >>> table = play("casino", 3, names=["Sri", "Tom", ""], people=[0, 1], bot="club")
    >>> table.close()
    """
    from cardlab.table.games.setup import Setup

    with speaking(language):
        setup = Setup.of(
            game_or_state,
            players,
            seed=seed,
            rules=rules,
            names=names,
            people=people,
            bot=bot,
            one_round=one_round,
        )
        is_whole = isinstance(setup.game, Rules)

        def make() -> TableWidget:
            table = TableWidget(poster(setup.game.game) if is_whole else None)
            if setup.bookmark:
                return table.start_for_each_learner(setup.open)
            setup.open(table.display)  # it would be lost if the table went to another learner
            return table

        return cells.table_for(make, keep_as=repr(setup) if is_whole else None)
