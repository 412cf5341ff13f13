"""These are the scenes in between two scenes."""

from dataclasses import replace
from math import pi, sin

from cardlab.draw.scene import Piece, Scene


def between(old: Scene, new: Scene, progress: float) -> Scene:
    """Return the scene `progress` of the way, from 0 to 1, from `old` to `new`."""
    eased = progress * progress * (3 - 2 * progress)
    keys = {piece.key for piece in new.pieces}
    staying = {piece.key: piece for piece in old.pieces if piece.key in keys}
    leaving = [piece for piece in old.pieces if piece.key not in keys]
    settled, flying = [], []
    for piece in new.pieces:
        if piece.key in staying:
            settled.append(_blend(staying[piece.key], piece, eased))
        else:
            flying.append(_blend(_origin(piece, leaving), piece, eased))
    gone = [_blend(piece, _exit(piece, new), eased) for piece in leaving]
    labels = [piece for piece in gone if not piece.is_card]
    cards = [piece for piece in gone if piece.is_card]
    return replace(new, pieces=(*labels, *settled, *cards, *flying))


def shaken(scene: Scene, key: str, progress: float) -> Scene:
    """Return the scene with one piece shaking its head."""
    swing = sin(progress * 6 * pi) * (1 - progress)
    pieces = (
        replace(piece, x=piece.x + 9 * swing, angle=3 * swing) if piece.key == key else piece
        for piece in scene.pieces
    )
    return replace(scene, pieces=tuple(pieces))


def _origin(piece: Piece, leaving: list[Piece]) -> Piece:
    """Return where a new piece starts: the old place of the same card, which is then used up."""
    for old in leaving:
        if piece.card and old.card is piece.card:
            leaving.remove(old)
            return old
    if piece.source:
        scale = piece.scale * (0.5 if piece.is_card else 1.8)
        return replace(piece, x=piece.source[0], y=piece.source[1], scale=scale)
    return replace(piece, opacity=0)


def _exit(piece: Piece, scene: Scene) -> Piece:
    if piece.is_card and scene.sink:
        return replace(piece, x=scene.sink[0], y=scene.sink[1], scale=0.3, opacity=0.3)
    return replace(piece, opacity=0)


def _blend(old: Piece, new: Piece, share: float) -> Piece:
    if old == new:
        return new
    return replace(
        new,
        **{
            name: getattr(old, name) + (getattr(new, name) - getattr(old, name)) * share
            for name in ("x", "y", "scale", "angle", "opacity", "grey")
        },
    )
