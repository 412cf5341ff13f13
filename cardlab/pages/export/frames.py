"""Scenes are stored here in the form in which the player paints them."""

from cardlab.draw.scene import Piece, Scene, felt
from cardlab.draw.svg import STYLE, Writer
from cardlab.pages.notebooks.notebook import Json
from cardlab.pages.rendering import render


class Frames:
    """Each drawing, and each drawing in each place, is stored once however many frames show it."""

    def __init__(self, size: tuple[int, int]) -> None:
        self._writer = Writer()
        self._felt = self.felt(size)
        self._markup: list[str] = []
        self._pieces: dict[tuple[object, ...], int] = {}
        self._drawings: dict[object, int] = {}
        self._keys: dict[object, int] = {None: 0}

    def felt(self, size: tuple[int, int]) -> str:
        """Return the felt for scenes of a size. The same frames may hold scenes of several."""
        shapes = "".join(map(self._writer.markup, felt(size)))
        return render("export/felt", size=size, style=STYLE, felt=shapes)

    def frame(self, scene: Scene) -> list[int]:
        placed = map(self._placed, scene.pieces)
        return [self._pieces.setdefault(each, len(self._pieces)) for each in placed]

    def patch(self, plain: Scene, changed: Scene) -> list[list[int]]:
        """Return the pieces that come, and those that go."""
        before, after = self.frame(plain), self.frame(changed)
        pairs = (after, before), (before, after)
        return [[each for each in one if each not in other] for one, other in pairs]

    def stored(self) -> Json:
        definitions = self._writer.definitions.values()
        return {
            "definitions": render("export/definitions", definitions=definitions),
            "felt": self._felt,
            "shapes": self._markup,
            "pieces": [*self._pieces],
        }

    def _placed(self, piece: Piece) -> tuple[object, ...]:
        looks = piece.shapes, piece.grey, piece.badges
        if (drawing := self._drawings.setdefault(looks, len(self._markup))) == len(self._markup):
            self._markup.append("".join(map(self._writer.markup, piece.drawn().shapes)))
        key = self._keys.setdefault(piece.key, len(self._keys))
        card = self._keys.setdefault(piece.card, len(self._keys))
        source = piece.source and tuple(map(round, piece.source))
        place = round(piece.x, 1), round(piece.y, 1), round(piece.scale, 3), piece.angle
        return key, drawing, card, *place, source
