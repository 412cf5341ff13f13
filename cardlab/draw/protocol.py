"""This is what drawing needs to know of a game."""

from typing import Protocol, TypeVar

from cardlab.draw.scene import Beat, Look, Scene
from cardlab.draw.tally import Pile
from cardlab.game import View

V = TypeVar("V", bound=View)


class Scenes(Protocol[V]):
    """These lay out a game's views. `TrickScenes` does all this for a plain trick game."""

    def scene(self, view: V, look: Look, /) -> Scene:
        """Lay out the table."""

    def storyboard(self, before: V, after: V, look: Look, /) -> list[Beat]:
        """Return the steps that show a move. The last is the scene of `after`."""

    def undealt(self, view: V, /) -> V:
        """Return the view without the cards that the deal puts outside the hands."""

    def piles(self, view: V, /) -> list[Pile]:
        """Return what each side has won."""

    def picture(self, view: V, /) -> str:
        """Return the SVG with which a state or a view draws itself: `draw.picture` will do."""
