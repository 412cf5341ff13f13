"""An exercise as a still picture, for readers who have no kernel."""

import textwrap

from cardlab.course.exercise import Exercise
from cardlab.draw import scene_of
from cardlab.draw.scene import HEIGHT, MIDDLE, WIDTH, Look
from cardlab.draw.shapes import Group, Path, Shape, Text, box
from cardlab.draw.svg import to_svg
from cardlab.draw.tags import INK, LIGHT

_LINE_HEIGHT = 24


def still(exercise: Exercise) -> dict[str, str]:
    """The prompt above the opening position, by media type."""
    look = Look(exercise.names, exercise.seat, aids=exercise.kind == "play")
    scene = scene_of(exercise.view(exercise.start), look)
    lines = textwrap.wrap(exercise.prompt, 84)
    band = len(lines) * _LINE_HEIGHT + 16
    shapes: list[Shape] = [
        Path(box(MIDDLE, band / 2, WIDTH, band, 10), LIGHT),
        *(
            Text(line, MIDDLE, 26 + index * _LINE_HEIGHT, 17, INK, bold=True)
            for index, line in enumerate(lines)
        ),
        Group(scene.shapes(), y=band + 6),
    ]
    words = f"{exercise.prompt}\n{scene.description}"
    return {"image/svg+xml": to_svg(shapes, WIDTH, HEIGHT + band + 6, words), "text/plain": words}
