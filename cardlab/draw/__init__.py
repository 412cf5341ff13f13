"""This part turns a view into a scene, and a scene into SVG."""

from dataclasses import replace

from cardlab.draw import hands, tally
from cardlab.draw.picture import to_svg
from cardlab.draw.scene import Beat, Look, Scene
from cardlab.game import ONLOOKER, View, default_names, game_of


def scene_of(view: View, look: Look) -> Scene:
    scenes = game_of(view).scenes()
    if look.focus == "piles":
        return tally.piles(scenes.piles(view), look)
    if look.focus == "totals":
        return tally.totals(look.totals, look)
    if look.focus == "no cards":
        view = replace(scenes.undealt(view), hands=((),) * len(view.hands))
    if look.focus != "table":
        view = replace(view, turn=ONLOOKER)
    scene = scenes.scene(view, look)
    if look.focus == "no cards":
        return replace(scene, pieces=(*scene.pieces, *hands.pack(look)))
    return scene


def storyboard(before: View, after: View, look: Look) -> list[Beat]:
    """Return the steps that show the move between two views."""
    return game_of(after).scenes().storyboard(before, after, look)


def svg_of(scene: Scene) -> str:
    return to_svg(scene.shapes(), *scene.size, scene.description)


def picture(view: View) -> str:
    bottom = 0 if view.seat is None else view.seat
    look = Look(default_names(len(view.hands), view.seat), bottom)
    return svg_of(scene_of(view, look))
