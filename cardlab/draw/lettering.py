"""The labels on the felt are pills of text, and the players' name plates."""

from dataclasses import dataclass
from functools import lru_cache

from cardlab.draw.scene import COMPACT, WIDE, Look, Piece, Point
from cardlab.draw.shapes import Group, Path, Shape, Text, box
from cardlab.draw.short_names import short_name
from cardlab.draw.tags import DARK, GOLD, INK, LIGHT, PLATE_WIDTH, RED, shortened, text_width
from cardlab.game import Names


@dataclass(frozen=True, eq=False)
class Lettering:
    """This is how the labels of one layout are set. Its ratios are multiples of the text's size."""

    felt_width: float
    least: float  # no text is smaller
    padding: float  # ratio
    icon_padding: float  # ratio
    height: float  # ratio
    plate_size: Point
    arrow: str
    name_inset: Point  # from a plate's left and right end
    role_rise: float
    curtain_box: tuple[float, float, float]  # its y, width and height

    def width(self, text: str, size: float, has_icon: bool = False) -> float:
        size = max(size, self.least)
        return text_width(text, size) + size * (self.icon_padding if has_icon else self.padding)

    def name(self, names: Names, seat: int, size: float, room: float) -> str:
        return short_name(tuple(names), seat, max(size, self.least), room)

    @lru_cache(maxsize=2048)  # noqa: B019 (there are only two letterings)
    def pill(
        self,
        text: str,
        size: float = 13,
        paper: str = DARK,
        ink: str = LIGHT,
        icon: Shape | None = None,
    ) -> tuple[Shape, ...]:
        """Return a rounded label centred on the origin. An icon stands before the text."""
        size = max(size, self.least)
        height = size * self.height
        width = max(self.width(text, size, bool(icon)), height)
        icon_x, text_x = self.icon_padding / 2 - 0.15, (self.icon_padding - self.padding) / 2
        return (
            Path(box(0, 0, width, height, height / 2), paper),
            *([Group((icon,), size * round(icon_x, 2) - width / 2)] if icon else []),
            Text(text, size * round(text_x, 2) if icon else 0, size * 0.36, size, ink, bold=True),
        )

    @lru_cache(maxsize=4096)  # noqa: B019
    def label(
        self,
        key: str,
        text: str,
        at: Point,
        size: float = 13,
        paper: str = DARK,
        ink: str = LIGHT,
        icon: Shape | None = None,
    ) -> Piece:
        """Return a pill as a piece, moved sideways if it would leave the felt."""
        x = self._inside(at[0], self.width(text, size, bool(icon)))
        return Piece(key, self.pill(text, size, paper, ink, icon), x, at[1], facts=(("", text),))

    def caption(self, text: str, at: Point) -> Piece:
        """Return one pill, or two where the text is too long for the felt."""
        size, room = max(14, self.least), self.felt_width - 40
        if text_width(text, size) <= room or " " not in text:
            label = self.label("caption", shortened(text, size, room), at, size, LIGHT, INK)
            return label.saying("", text)
        spaces = (index for index, letter in enumerate(text) if letter == " ")
        cut = min(spaces, key=lambda index: abs(index - len(text) / 2))
        lines = (
            Group(self.pill(shortened(line, size, room), size, LIGHT, INK), y=y * size)
            for line, y in ((text[:cut], 0), (text[cut + 1 :], self.height))
        )
        return Piece("caption", tuple(lines), *at).saying("", text)

    def plate(
        self,
        seat: int,
        names: Names,
        at: Point,
        *,
        to_move: bool,
        score: str = "",
        score_paper: str = RED,
    ) -> Piece:
        """Return a player's name plate. That of the player to move is light, with an arrow."""
        return self._plate(seat, tuple(names), at, to_move, score, score_paper)

    @lru_cache(maxsize=4096)  # noqa: B019
    def _plate(
        self,
        seat: int,
        names: tuple[str, ...],
        at: Point,
        to_move: bool,
        score: str,
        score_paper: str,
    ) -> Piece:
        (width, height), (left, right) = self.plate_size, self.name_inset
        room = width - left - right - (self.width(score, 13) - right / 3 if score else 0)
        shapes: list[Shape] = [
            Path(box(0, 0, width, height, height / 2), LIGHT if to_move else DARK, DARK, 2)
        ]
        if to_move:
            shapes.append(Path(self.arrow, RED))
        size, ink = max(14, self.least + 1), INK if to_move else LIGHT
        x = room / 2 - (width / 2 - left)
        name = self.name(names, seat, size, room)
        shapes.append(Text(name, x, round(size * 0.36), size, ink, True))
        if score:
            x = width / 2 - 3 - self.width(score, 13) / 2
            shapes.append(Group(self.pill(score, 13, score_paper), x))
        return Piece(f"plate-{seat}", tuple(shapes), *at)

    @lru_cache(maxsize=256)  # noqa: B019
    def role(
        self,
        key: str,
        text: str,
        plate_at: Point,
        side: int,
        paper: str = LIGHT,
        *,
        shared: bool = False,
    ) -> Piece:
        """Return a small tag on the top edge of a plate, at its left end (-1) or its right (1).

        On a `shared` edge it keeps to its own half, and juts out if that is too short.
        """
        width, height = self.width(text, 10), max(10, self.least) * self.height + 2
        outward = (self.plate_size[0] - width) / 2
        x = plate_at[0] + side * (max(outward, width / 2) if shared else outward)
        edge = Path(box(0, 0, width + 2, height, height / 2), DARK)
        shapes = edge, *self.pill(text, 10, paper, INK)
        return Piece(key, shapes, self._inside(x, width), plate_at[1] - self.role_rise)

    def curtain(self, text: str) -> Piece:
        y, width, height = self.curtain_box
        places = range(13 - int(width) // 2, int(width) // 2, 26)
        # The words are set smaller, since cutting them would cut the name that they end with.
        size = max(min(18, (width - 50) // text_width(text, 1)), self.least)
        shapes = (
            Path(box(0, 0, width, height, 8), "#8e1b2b", "#4d0c16", 2),
            *(Path(box(x, 0, 9, height - 4, 4), "rgba(40,0,6,0.2)") for x in places),
            Path(box(0, 3 - height / 2, width + 6, 7, 3), GOLD, INK),
            *self.pill(shortened(text, size, width - 49), size, LIGHT, INK),
        )
        return Piece("curtain", shapes, self.felt_width / 2, y).saying("", text)

    def _inside(self, x: float, width: float) -> float:
        margin = width / 2 + 9
        return min(max(x, margin), self.felt_width - margin)


_LETTERINGS = {
    WIDE: Lettering(
        felt_width=WIDE[0],
        least=0,
        padding=1.2,
        icon_padding=2.6,
        height=1.6,
        plate_size=(PLATE_WIDTH, 26),
        arrow="M -61 -6 L -52 0 L -61 6 Z",
        name_inset=(22, 18),
        role_rise=17,
        curtain_box=(455, 520, 104),
    ),
    COMPACT: Lettering(
        felt_width=COMPACT[0],
        least=15,
        padding=0.7,
        icon_padding=1.8,
        height=1.28,
        plate_size=(118, 24),
        arrow="M -52 -6 L -43 0 L -52 6 Z",
        name_inset=(16, 9),
        role_rise=19,
        curtain_box=(512, 312, 104),
    ),
}


def lettering(look: Look) -> Lettering:
    return _LETTERINGS[look.size]
