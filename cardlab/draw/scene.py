"""A scene is the table laid out: what lies where, and what can be clicked."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, TypeAlias

from cardlab.cards import Card, Cards
from cardlab.draw.art import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH
from cardlab.draw.shapes import Glow, Group, Path, Shape, box
from cardlab.game import Names, Points

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[int, int]
Fact: TypeAlias = tuple[str, str]  # whom or what it is about, if anything, and the words
Zone: TypeAlias = Literal["hand", "table"]
# The table as it is, without the arrow of the player to move, or before the deal; or a tally.
Focus: TypeAlias = Literal["table", "no turn", "no cards", "piles", "totals"]

WIDE: Size = 860, 540
COMPACT: Size = 480, 600  # for a phone, or for a projector beside a column of text
WIDTH, HEIGHT = WIDE

CARD_OUTLINE = box(0, 0, CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS)


def felt_glow(size: Size) -> Glow:
    return Glow(size[0] / 2, size[1] / 2 - 15, max(size) / 2 + 90, "#2b8a5c", "#124b33")


@cache
def felt(size: Size) -> tuple[Shape, ...]:
    width, height = size

    def inset(by: float, radius: float) -> str:
        return box(width / 2, height / 2, width - by, height - by, radius)

    return (
        Path(inset(0, 20), "#4a2f1d"),
        Path(inset(3, 19), stroke="#7a5233"),
        Path(inset(14, 14), felt_glow(size), stroke="#0c3524", width=1.5),
    )


@dataclass(frozen=True)
class Look:
    """A look is how a view is to be shown."""

    names: Names
    seat: int  # whose hand lies at the bottom
    chosen: frozenset[str] = frozenset()  # keys of spots
    marked: frozenset[Card] = frozenset()  # cards to look at
    aids: bool = True  # the winner's marker, greyed twins and points badges
    terms: bool = True  # whether a trick says what was led and who wins
    caption: str = ""
    curtain: str = ""  # the words on a curtain over the hand at the bottom
    roles: bool = False  # whether the dealer and the partner are marked
    watching: bool = False  # a replay, in which nobody is asked to act
    trick: Literal["current", "collected", "last"] = "current"
    focus: Focus = "table"
    totals: tuple[Points, ...] = ()  # of the game
    compact: bool = False  # whether the scene has the size COMPACT, and not WIDE

    @property
    def size(self) -> Size:
        return COMPACT if self.compact else WIDE

    @property
    def middle(self) -> float:
        return self.size[0] / 2


@dataclass(frozen=True)
class Piece:
    """A piece keeps its `key` from one scene to the next, and so can be seen to move."""

    key: str
    shapes: tuple[Shape, ...]
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1
    grey: float = 0
    badges: tuple[Shape, ...] = ()  # never greyed
    card: Card | None = None  # followed when it moves to another key
    source: Point | None = None  # where it flies in from
    is_card: bool = False
    facts: tuple[Fact, ...] = field(default=(), compare=False)  # what it shows, beyond a card

    def saying(self, about: str, *words: str) -> "Piece":
        return self.changed(facts=tuple([(about, each) for each in words if each]))

    def changed(self, **changes: object) -> "Piece":
        """Return a copy with other values, five times as fast as `replace`."""
        piece = object.__new__(Piece)
        object.__setattr__(piece, "__dict__", self.__dict__ | changes)
        return piece

    def drawn(self) -> Group:
        veil = (
            [Path(CARD_OUTLINE, f"rgba(128,136,140,{0.55 * self.grey:.2f})")] if self.grey else []
        )
        shapes = (*self.shapes, *veil, *self.badges)
        return Group(shapes, self.x, self.y, self.scale, self.angle, opacity=self.opacity)


@dataclass(frozen=True)
class Spot:
    """A spot is a card or a build that a click can mean, and the part of it that shows."""

    key: str
    zone: Zone
    name: str
    cards: Cards
    left: float
    top: float
    width: float
    height: float

    def box_in(self, size: Size) -> list[float]:
        """Return its left, top, width and height, as percentages of a scene's size."""
        lengths = zip((self.left, self.top, self.width, self.height), size * 2, strict=True)
        return [round(100 * length / whole, 2) for length, whole in lengths]


@dataclass(frozen=True)
class Scene:
    pieces: tuple[Piece, ...]
    spots: tuple[Spot, ...] = ()
    description: str = ""  # of the cards that lie face up
    sink: Point | None = None  # where the cards of the scene before fly off to
    size: Size = WIDE

    def shapes(self) -> tuple[Shape, ...]:
        return (*felt(self.size), *(piece.drawn() for piece in self.pieces))

    def in_words(self) -> list[str]:
        """Return all that is painted: the description, the notices, and a sentence a player."""
        facts: dict[str, list[str]] = {"": []}
        for about, words in (fact for piece in self.pieces for fact in piece.facts):
            facts.setdefault(about, []).append(words)
        notices = [f"{words}." for words in dict.fromkeys(facts.pop(""))]
        others = (f"{about}: {', '.join(words)}." for about, words in facts.items())
        return [*filter(None, [self.description]), *notices, *others]


@dataclass(frozen=True)
class Beat:
    """A beat of an animation moves to `scene`, and then rests there. Times are in seconds."""

    scene: Scene
    moving: float = 0.3
    resting: float = 0.1
    events: int | None = None  # how many of the move's events it shows, if not all

    def hurried(self, share: float) -> "Beat":
        return replace(self, moving=self.moving * share, resting=self.resting * share)
