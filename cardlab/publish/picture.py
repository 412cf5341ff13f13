"""A table as a still picture, for readers who have no kernel."""

import textwrap

from cardlab.course.commentary import Commentary
from cardlab.course.exercise import Exercise
from cardlab.draw import scene_of
from cardlab.draw.scene import HEIGHT, MIDDLE, WIDTH, Look, Scene
from cardlab.draw.shapes import Group, Path, Shape, Text, box
from cardlab.draw.svg import to_svg
from cardlab.draw.tags import INK, LIGHT
from cardlab.game import GAMES, default_names
from cardlab.language import _
from cardlab.records.record import Note, Record
from cardlab.records.tree import Moment

_LINE_HEIGHT = 24


def still(exercise: Exercise) -> dict[str, str]:
    """The prompt above the opening position, by media type."""
    look = Look(exercise.names, exercise.seat, aids=exercise.kind == "play")
    return _picture(exercise.prompt, scene_of(exercise.view(exercise.start), look))


def poster(game: str) -> dict[str, str]:
    """What stands for a whole game, whose own deal is random and private."""
    module = GAMES[game]
    players = module.Rules()._player_counts[0]
    view = module.deal(players, seed=1).view(0)
    prompt = _("An example deal. Open this page with cardlab to play a whole game.")
    return _picture(prompt, scene_of(view, Look(default_names(players, 0), 0)))


def cover(game: Record) -> dict[str, str]:
    """The story above the deal."""
    commentary, root = Commentary(game), Moment(game.start, note=game.notes.get(0, Note()))
    return _picture(commentary.words(root).text, commentary.beats(root)[-1].scene)


def empty_shelf() -> dict[str, str]:
    prompt = _("Open this page with cardlab to replay your games and set up positions.")
    return _picture(prompt, Scene(()))


def _picture(prompt: str, scene: Scene) -> dict[str, str]:
    lines = textwrap.wrap(prompt, 84)
    band = len(lines) * _LINE_HEIGHT + 16
    shapes: list[Shape] = [
        Path(box(MIDDLE, band / 2, WIDTH, band, 10), LIGHT),
        *(
            Text(line, MIDDLE, 26 + index * _LINE_HEIGHT, 17, INK, bold=True)
            for index, line in enumerate(lines)
        ),
        Group(scene.shapes(), y=band + 6),
    ]
    words = f"{prompt}\n{scene.description}"
    return {"image/svg+xml": to_svg(shapes, WIDTH, HEIGHT + band + 6, words), "text/plain": words}
