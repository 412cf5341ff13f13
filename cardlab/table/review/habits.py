"""The coach reviews a learner's latest rounds one by one, and tells what they show so far."""

from collections.abc import Callable, Collection
from functools import partial

from cardlab.coach.habits.habit import Habit, NotedMistake, costliest_habit
from cardlab.coach.habits.noting import find_mistakes
from cardlab.game import GAMES
from cardlab.language import N_, _, say
from cardlab.learner.habits.earlier_games import earlier_rounds
from cardlab.learner.habits.recent_rounds import KeptRound, RecentRounds
from cardlab.table.controls import Action, Group, Words, group
from cardlab.table.display import Display
from cardlab.table.notes import LessonLink, Line, Remark


def habit_in(game: str, rounds: Collection[KeptRound]) -> Habit | None:
    own = [each.mistakes for each in rounds if each.game == game]
    return costliest_habit(game, [mistakes for mistakes in own if mistakes is not None])


class HabitFinder:
    """It thinks on `display`, and calls `on_news` whenever its parts may have changed."""

    def __init__(
        self,
        recent: RecentRounds,
        display: Display,
        on_news: Callable[[], None],
        games: Collection[str],
    ) -> None:
        self._recent, self._display, self._on_news, self._games = recent, display, on_news, games
        self._has_looked_back = False

    def go_on(self) -> None:
        """Review the rounds that are still due, the newest first."""
        recent, think = self._recent, self._display.think
        if not (self._has_looked_back or recent.has_earlier_games):
            think(partial(earlier_rounds, recent.learner), self._add_earlier)
        elif due := next((each for each in self._rounds() if each.mistakes is None), None):
            if record := due.record():
                think(partial(find_mistakes, record), partial(self._note, due))
            else:
                recent.forget(due)
                self._tell()

    def parts(self, practise: Callable[[str], None]) -> Group | None:
        """Return a row for each game that has been played, with the last one played on top."""
        rounds, problem = self._rounds(), self._recent.problem
        rows = [
            _row(game, [each for each in rounds if each.game == game], partial(practise, game))
            for game in dict.fromkeys(each.game for each in rounds)
        ]
        alert = Words("habits problem", (Line(problem, "alert"),)) if problem else None
        return group("habits", *rows, alert) if rows or alert else None

    def _rounds(self) -> list[KeptRound]:
        return [each for each in self._recent.rounds if each.game in self._games]

    def _add_earlier(self, rounds: list[KeptRound]) -> None:
        self._has_looked_back = True
        self._recent.add_earlier(rounds)
        self._tell()

    def _note(self, kept: KeptRound, mistakes: tuple[NotedMistake, ...]) -> None:
        self._recent.note_mistakes(kept, mistakes)
        self._tell()

    def _tell(self) -> None:
        self._on_news()
        self.go_on()


def _row(game: str, rounds: list[KeptRound], practise: Callable[[], None]) -> Group:
    mistakes = [mistake for each in rounds for mistake in each.mistakes or ()]
    unsolved = sum(not each.is_solved for each in mistakes)
    label = say(N_("Retry your mistakes ({count})"), count=unsolved)
    button = Action(f"own mistakes {game}", label, practise) if unsolved else None
    words = Words(f"habit words {game}", (_remark(game, rounds, bool(mistakes and not unsolved)),))
    return group(f"habit {game}", words, button, styles=["habit"])


def _remark(game: str, rounds: list[KeptRound], are_all_solved: bool) -> Remark:
    title, habit = GAMES[game].title, habit_in(game, rounds)
    sentences = [habit.evidence] if habit else []
    if due := sum(each.mistakes is None for each in rounds):
        looking = N_("The coach is looking for habits in your rounds of {game}: {done} of {total}…")
        sentences.append(say(looking, game=title, done=len(rounds) - due, total=len(rounds)))
    elif len(rounds) == 1:
        too_few = N_("Play more rounds of {game}, and the coach will look for your habits.")
        sentences.append(say(too_few, game=title))
    elif not habit:
        none = N_("The coach sees no habit in your last {count} rounds of {game}.")
        sentences.append(say(none, count=len(rounds), game=title))
    if are_all_solved and not due:
        sentences.append(_("You have put right every mistake that it found."))
    if not habit:
        return Remark(" ".join(sentences))
    heading = say(N_("Your costliest habit in {game}: {habit}."), game=title, habit=habit.name)
    return Remark(" ".join(sentences), heading, LessonLink.to(habit.lesson))
