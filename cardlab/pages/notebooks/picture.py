"""Readers who have no kernel see each table as a still picture."""

import textwrap

from cardlab.course.annotated.commentary import Commentary
from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.guided import GuidedRound
from cardlab.course.exercises.small_round import SmallRound
from cardlab.course.lesson import Lesson
from cardlab.course.parts import AtTable
from cardlab.course.syllabus import Course
from cardlab.draw import scene_of
from cardlab.draw.picture import to_svg
from cardlab.draw.scene import HEIGHT, WIDTH, Look, Scene
from cardlab.draw.shapes import Group, Path, Shape, Text, box
from cardlab.draw.tags import INK, LIGHT
from cardlab.game import GAMES, default_names
from cardlab.language import _
from cardlab.pages import reference
from cardlab.pages.notebooks import listings
from cardlab.pages.notebooks.links import literal
from cardlab.records.record import Note, Record
from cardlab.records.tree import Moment


def still(part: AtTable) -> dict[str, str]:
    """Return the prompt above the opening position, by media type."""
    if isinstance(part, Comparison):
        return _side_by_side(part)
    if isinstance(part, SmallRound):
        return _picture(part.prompt, scene_of(part.start.view(0), Look(part.names, 0)))
    if isinstance(part, GuidedRound):
        look = Look(default_names(len(part.start.hands), 0), 0)
        return _picture(_("Play the round to its end."), scene_of(part.start.view(0), look))
    return _picture(part.prompt, scene_of(part.view(part.start), part.look))


def contents(course: Course) -> dict[str, str]:
    return {"text/markdown": listings.contents(course), "text/plain": _("Course map")}


def standard_cards() -> dict[str, str]:
    cards = (reference.as_markdown(game.Rules()) for game in reference.games_with_cards())
    return {"text/markdown": "\n\n".join(cards), "text/plain": _("Reference card")}


def lesson_end(lesson: Lesson, course: Course) -> dict[str, str]:
    label, address = listings.following(lesson, course)
    return {"text/markdown": f"**[{literal(label)} →]({address})**", "text/plain": label}


def no_buttons() -> dict[str, str]:
    words = _("The teacher's buttons show here once the page is running.")
    return {"text/markdown": words, "text/plain": words}


def no_tool() -> dict[str, str]:
    words = _("Open this page with cardlab to use it in a game with real cards.")
    return {"text/markdown": words, "text/plain": words}


def no_puzzle() -> dict[str, str]:
    return _picture(_("Open this page with cardlab to get puzzles."), Scene(()))


def poster(game: str) -> dict[str, str]:
    """Return an example deal to stand for a whole game, whose own deal is random and private."""
    players = GAMES[game].Rules().player_counts[0]
    view = GAMES[game].deal(players, seed=1).view(0)
    prompt = _("An example deal. Open this page with cardlab to play a whole game.")
    return _picture(prompt, scene_of(view, Look(default_names(players, 0), 0)))


def cover(game: Record) -> dict[str, str]:
    """Return a game's story above its deal."""
    commentary, root = Commentary(game), Moment(game.start, note=game.notes.get(0, Note()))
    return _picture(commentary.words(root).text, commentary.beats(root)[-1].scene)


def empty_shelf() -> dict[str, str]:
    prompt = _("Open this page with cardlab to replay your games and set up positions.")
    return _picture(prompt, Scene(()))


def _side_by_side(comparison: Comparison) -> dict[str, str]:
    """Return both tables, and under each what its rules make of the move."""
    look = Look(comparison.names, comparison.seat)
    shapes, words = [*_band(comparison.prompt, 2 * WIDTH, 26)], [comparison.prompt]
    for index, (title, start) in enumerate(zip(comparison.titles, comparison.starts, strict=True)):
        words.append(f"{title}. {comparison.outcome(start)}")
        caption = Group(tuple(_band(words[-1], WIDTH, 24)), y=HEIGHT + 6)
        table = (*scene_of(start.view(), look).shapes(), caption)
        shapes.append(Group(table, x=index * (WIDTH + 8), y=96))
    text = "\n".join(words)
    return {"image/svg+xml": to_svg(shapes, 2 * WIDTH + 8, HEIGHT + 290, text), "text/plain": text}


def _band(text: str, width: float, size: float) -> list[Shape]:
    lines = _wrapped(text, width, size)
    height = _band_height(lines, size)
    return [
        Path(box(width / 2, height / 2, width, height, 10), LIGHT),
        *(
            Text(line, width / 2, size + 9 + index * (size + 7), size, INK, bold=True)
            for index, line in enumerate(lines)
        ),
    ]


def _wrapped(text: str, width: float, size: float) -> list[str]:
    return textwrap.wrap(text, int(width / size / 0.6))


def _band_height(lines: list[str], size: float) -> float:
    return len(lines) * (size + 7) + 16


def _picture(prompt: str, scene: Scene) -> dict[str, str]:
    band = _band_height(_wrapped(prompt, WIDTH, 17), 17)
    shapes = [*_band(prompt, WIDTH, 17), Group(scene.shapes(), y=band + 6)]
    words = f"{prompt}\n{scene.description}"
    return {"image/svg+xml": to_svg(shapes, WIDTH, HEIGHT + band + 6, words), "text/plain": words}
