"""From a view to a scene, and from a scene to SVG."""

from dataclasses import replace
from types import ModuleType

from cardlab.draw import casino_scene, hands, hearts_scene, tally
from cardlab.draw.scene import Beat, Look, Scene
from cardlab.draw.svg import to_svg
from cardlab.game import ONLOOKER, View, default_names

_GAMES: dict[str, ModuleType] = {"hearts": hearts_scene, "casino": casino_scene}


def scene_of(view: View, look: Look) -> Scene:
    game = _GAMES[view.game]
    if look.focus == "piles":
        return tally.piles(game.piles(view), look)
    if look.focus == "totals":
        return tally.totals(look.totals, look)
    if look.focus == "no cards":
        view = replace(game.undealt(view), hands=((),) * len(view.hands))
    if look.focus != "table":
        view = replace(view, turn=ONLOOKER)
    scene: Scene = game.scene(view, look)
    if look.focus == "no cards":
        return replace(scene, pieces=(*scene.pieces, *hands.pack(look)))
    return scene


def storyboard(before: View, after: View, look: Look) -> list[Beat]:
    """The steps that show the move between two views."""
    beats: list[Beat] = _GAMES[after.game].storyboard(before, after, look)
    return beats


def svg_of(scene: Scene) -> str:
    return to_svg(scene.shapes(), *scene.size, scene.description)


def picture(view: View) -> str:
    look = Look(default_names(len(view.hands), view.seat), view.seat or 0)
    return svg_of(scene_of(view, look))
