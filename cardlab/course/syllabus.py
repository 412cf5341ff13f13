"""The course in tutorial/: its first page, and its lessons and annotated games in tracks."""

import tomllib
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, lru_cache

from cardlab.course.exercise import Exercise
from cardlab.course.lesson import AnnotatedGame, Lesson, read_lesson
from cardlab.language import DATA, _, catalog
from cardlab.records.files import SUFFIX, load
from cardlab.records.record import Record

TUTORIAL = DATA / "tutorial"


@dataclass(frozen=True)
class Track:
    title: str
    lessons: list[Lesson]
    play_page: Lesson
    game_ids: list[str]  # of its annotated games, which are read only when asked for


@dataclass(frozen=True)
class Course:
    first_page: Lesson
    tracks: list[Track]
    library_page: Lesson
    own_games_page: Lesson

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for track in self.tracks for lesson in track.lessons]

    @property
    def game_ids(self) -> list[str]:
        return [game_id for track in self.tracks for game_id in track.game_ids]

    @property
    def pages(self) -> list[Lesson]:
        return [
            self.first_page,
            *self.lessons,
            *(track.play_page for track in self.tracks),
            self.library_page,
            self.own_games_page,
            *map(self.game_page, self.game_ids),
        ]

    def game(self, game_id: str) -> Record:
        return _read_game(game_id)

    def game_page(self, game_id: str) -> Lesson:
        game = self.game(game_id)
        return Lesson(game.id, _(game.title), _(game.summary), (), (AnnotatedGame(game.id),))

    def exercise(self, exercise_id: str) -> Exercise:
        pages = self.first_page, *self.lessons
        exercises = {each.id: each for page in pages for each in page.exercises}
        if exercise_id not in exercises:
            nearest = get_close_matches(str(exercise_id), exercises, n=1, cutoff=0)[0]
            raise ValueError(f"There is no exercise {exercise_id!r}. The nearest is {nearest!r}.")
        return exercises[exercise_id]


def read_course() -> Course:
    return _read_course(catalog())


@lru_cache(maxsize=2)
def _read_course(_catalog: object) -> Course:
    """Read once for a language, however many exercises a notebook has."""
    syllabus = tomllib.loads((TUTORIAL / "syllabus.toml").read_text("utf-8"))

    def lesson(name: str) -> Lesson:
        return read_lesson(TUTORIAL / "lessons" / f"{name}.md")

    tracks = [
        Track(
            _(each["title"]), [*map(lesson, each["lessons"])], lesson(each["play"]), each["games"]
        )
        for each in syllabus["track"]
    ]
    return Course(
        lesson(syllabus["first_page"]),
        tracks,
        lesson(syllabus["library_page"]),
        lesson(syllabus["own_games_page"]),
    )


@cache
def _read_game(game_id: str) -> Record:
    (game,) = load(TUTORIAL / "games" / f"{game_id}{SUFFIX}")
    return game
