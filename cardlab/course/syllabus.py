"""The course in tutorial/ has tracks, pages and a glossary. Each is read only when asked for."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache

from cardlab.course.labs import Lab, read_lab
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AnnotatedGame, AtTable, Prose, UnreadParts
from cardlab.course.rulebook import whole_rulebook
from cardlab.course.shipped import glance_at, tables_in
from cardlab.course.tutorial import TUTORIAL, read_toml
from cardlab.game import GAMES
from cardlab.language import N_, Catalog, _, catalog, say, speaking, using
from cardlab.records import files
from cardlab.records.record import Record

FIRST_PAGE, LIBRARY, OWN_GAMES, TEACHER = "start", "games", "own-games", "teacher"
MAP, PRACTICE = "map", "practice"
REAL_TABLE = "referee", "scorekeeper"  # the pages for people who play with real cards
RULEBOOKS = {f"rules-{game}": game for game in GAMES.shipped}  # by the ids of their pages
OTHER_PAGES = (
    *(PRACTICE, *REAL_TABLE, "reference", *RULEBOOKS, "glossary"),
    *(LIBRARY, OWN_GAMES, TEACHER),
)


@dataclass(frozen=True)
class Track:
    title: str
    summary: str
    lesson_ids: list[str]
    game_ids: list[str]  # of its annotated games
    play_id: str | None  # the page with a whole game
    tonight_id: str | None  # the short path
    skip_id: str | None  # the questions by which its lessons can be skipped
    invitation: str  # to learn it, on the first screen; empty if it is not offered there
    is_optional: bool

    @property
    def page_ids(self) -> list[str]:
        return [*self.lesson_ids, *filter(None, [self.play_id])]


@dataclass(frozen=True)
class Term:
    """A term of the glossary is a word of the games, with the lesson that teaches it."""

    word: str
    meaning: str
    lesson_id: str


@dataclass(frozen=True)
class Course:
    first_page: Lesson
    tracks: list[Track]
    lab_ids: list[str]
    off_path_ids: list[str]  # of the lessons that no track leads to
    skips: dict[str, list[str]]  # the lessons that a right answer skips, by the question's id
    catalog: Catalog

    @property
    def path_ids(self) -> list[str]:
        return [lesson_id for track in self.tracks for lesson_id in track.lesson_ids]

    @property
    def lesson_ids(self) -> list[str]:
        return [*self.off_path_ids, *self.path_ids]

    @property
    def skip_ids(self) -> list[str]:
        return [track.skip_id for track in self.tracks if track.skip_id]

    @property
    def tonight_ids(self) -> list[str]:
        return [track.tonight_id for track in self.tracks if track.tonight_id]

    @property
    def game_ids(self) -> list[str]:
        return [game_id for track in self.tracks for game_id in track.game_ids]

    @property
    def lessons(self) -> list[Lesson]:
        return [*map(self.page, self.lesson_ids)]

    @property
    def page_ids(self) -> list[str]:
        in_tracks = (page_id for track in self.tracks for page_id in track.page_ids)
        beside = *self.off_path_ids, *self.tonight_ids, *self.skip_ids
        return [FIRST_PAGE, MAP, *in_tracks, *beside, *self.lab_ids, *OTHER_PAGES, *self.game_ids]

    @property
    def pages(self) -> list[Lesson]:
        return [*map(self.page, self.page_ids)]

    def page(self, page_id: str) -> Lesson:
        if page_id == FIRST_PAGE:
            return self.first_page
        if page_id in self.lab_ids:
            return _read_lab(page_id, self.catalog)
        if page_id in RULEBOOKS:
            return _read_rulebook(page_id, self.catalog)
        if page_id not in self.game_ids:
            return _read_page(page_id, self.catalog)
        with using(self.catalog):
            game = self.game(page_id)
            return Lesson(game.id, _(game.title), _(game.summary), (), (AnnotatedGame(game.id),))

    @staticmethod
    @cache
    def game(game_id: str) -> Record:
        (game,) = files.load(TUTORIAL / "games" / f"{game_id}{files.SUFFIX}")
        return game

    def after(self, page_id: str, skipped: Collection[str] = ()) -> Lesson | None:
        """Return the page that a learner takes next, passing over those that they have skipped."""
        pages = [each for track in self.tracks for each in track.page_ids]
        way = self.lab_ids if page_id in self.lab_ids else pages
        following = way[way.index(page_id) + 1 :] if page_id in way else []
        for track in self.tracks:
            if page_id == track.tonight_id and track.play_id:
                following = [track.play_id]
            elif page_id == track.skip_id:
                following = track.page_ids
        return next((self.page(each) for each in following if each not in skipped), None)

    def exercise(self, table_id: str) -> AtTable:
        """Return the exercise, guided round or comparison with this id."""
        if table_id not in (homes := page_ids_by_table()):
            nearest = get_close_matches(str(table_id), homes, n=1, cutoff=0)[0]
            raise ValueError(f"There is no exercise {table_id!r}. The nearest is {nearest!r}.")
        return next(each for each in self.page(homes[table_id]).tables if each.id == table_id)


def load(language: str = "en") -> list[Lesson]:
    """Return the lessons in the order of the course, in English or in Indonesian ("id").

    >>> lessons = load()
    >>> lessons[0].id, len(lessons) == len(load("id"))
    ('basics-pages', True)
    """
    with speaking(language):
        return [replace(each, parts=tuple(each.parts)) for each in read_course().lessons]


def read_course() -> Course:
    return _read_course(catalog())


@cache
def page_ids_by_table() -> dict[str, str]:
    """Find each table's page by a quick look, since a notebook needs one lesson and not fifty."""
    return {
        table_id: path.stem
        for path in (TUTORIAL / "lessons").glob("*.md")
        for table_id in tables_in(path)
    }


def read_tracks() -> list[Track]:
    return [
        Track(
            _(each["title"]),
            _(each["summary"]),
            each["lessons"],
            each.get("games", []),
            each.get("play"),
            each.get("tonight"),
            each.get("skip"),
            _(each.get("learn", "")),
            each.get("optional", False),
        )
        for each in read_toml("syllabus")["track"]
    ]


def read_glossary() -> list[Term]:
    """Return the terms. Each is translated with its meaning, as “value” alone is ambiguous."""
    return [
        Term(*_(entry).partition(": ")[::2], lesson_id=lesson_id)
        for lesson_id, entries in read_toml("glossary").items()
        for entry in entries
    ]


@cache
def _read_course(translations: Catalog) -> Course:
    first_page, listed = _read_page(FIRST_PAGE, translations), read_toml("syllabus")
    labs, off_the_path, skips = listed["labs"], listed["off_the_path"], listed["skips"]
    return Course(first_page, read_tracks(), labs, off_the_path, skips, translations)


@cache
def _read_page(page_id: str, translations: Catalog) -> Lesson:
    with using(translations):
        return glance_at(TUTORIAL / "lessons" / f"{page_id}.md")


@cache
def _read_rulebook(page_id: str, translations: Catalog) -> Lesson:
    with using(translations):
        game = RULEBOOKS[page_id]
        title = say(N_("The rules of {game}"), game=GAMES[game].title)
        summary = _("Every rule in full, with the rare cases.")
        return Lesson(
            page_id, title, summary, (), UnreadParts(lambda: [Prose(whole_rulebook(game))])
        )


@cache
def _read_lab(lab_id: str, translations: Catalog) -> Lab:
    with using(translations):
        return Lab(**vars(glance_at(TUTORIAL / "labs" / f"{lab_id}.md", read_lab)))
