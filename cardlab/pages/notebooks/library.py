"""The library lists each annotated game with a picture, a line and a level."""

import base64
from collections.abc import Mapping
from dataclasses import dataclass
from math import cos, sin, tau

from cardlab.cards import Card
from cardlab.course.lesson import Lesson
from cardlab.course.syllabus import Course
from cardlab.course.tutorial import read_toml
from cardlab.draw.art import BACK, face
from cardlab.draw.picture import to_svg
from cardlab.draw.shapes import Group, Path, Shape, box, circle
from cardlab.draw.tags import GOLD, GREEN
from cardlab.language import N_, _, say_count
from cardlab.pages.notebooks.links import file_name, literal
from cardlab.pages.rendering import render

LEVELS = {1: N_("Easy"), 2: N_("Medium"), 3: N_("Hard")}
_WIDTH, _HEIGHT = 132, 88
_WOOD = "#4a2f1d"
_CHAIR = Path(circle(0, 0, 4), GOLD, _WOOD)


@dataclass(frozen=True)
class Entry:
    page: Lesson
    level: int
    players: int
    cards: tuple[Card | None, ...]  # of its picture; None lies face down

    @property
    def facts(self) -> str:
        stars = "★" * self.level + "☆" * (len(LEVELS) - self.level)
        players = say_count("{count} player", "{count} players", self.players)
        return f"{stars} {_(LEVELS[self.level])} · {players}"

    @property
    def picture(self) -> str:
        """Return the SVG of a table with a seat for each player, and a fan of cards on it."""
        x, y = _WIDTH / 2, _HEIGHT / 2
        shapes: list[Shape] = [Path(box(x, y, _WIDTH - 8, _HEIGHT - 8, 36), GREEN, _WOOD, 3)]
        for turn in (tau * seat / self.players for seat in range(self.players)):
            shapes.append(Group((_CHAIR,), x - (x - 5) * sin(turn), y + (y - 5) * cos(turn)))
        for count, card in enumerate(self.cards):
            place, art = count - (len(self.cards) - 1) / 2, face(card) if card else BACK
            shapes.append(Group((art,), x + 15 * place, y + place * place, 0.46, 7 * place))
        return to_svg(shapes, _WIDTH, _HEIGHT)


def shelves(course: Course) -> list[tuple[str, list[Entry]]]:
    """Return the games of each track under its title."""
    listed = ((each.title, [_entry(course, id) for id in each.game_ids]) for each in course.tracks)
    return [(title, games) for title, games in listed if games]


def as_html(course: Course, addresses: Mapping[str, str]) -> str:
    """Return the list for a page whose Markdown takes no HTML. Only `addresses` are linked."""
    return render("library", shelves=shelves(course), addresses=addresses)


def as_markdown(course: Course) -> str:
    blocks = []
    for title, games in shelves(course):
        blocks.append(f"## {title}")
        for game in games:
            data = base64.b64encode(game.picture.encode()).decode()
            picture = render("library_picture", data=data, width=_WIDTH, height=_HEIGHT)
            link = f"[{picture}**{literal(game.page.title)}**]({file_name(game.page.id)})"
            blocks.append(
                f'{link}<br>{literal(game.page.summary)}<br>{game.facts}<br clear="left">'
            )
    return "\n\n".join(blocks)


def _entry(course: Course, game_id: str) -> Entry:
    listed, players = read_toml("library")[game_id], len(course.game(game_id).start.hands)
    cards = tuple(None if each == "x" else Card.parse(each) for each in listed["picture"].split())
    return Entry(course.page(game_id), listed["level"], players, cards)
