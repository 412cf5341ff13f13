"""Painting scenes with ipycanvas. This is the only file that uses its private parts.

The library's shared manager remembers which canvas is current, so a reloaded page stays blank.
Each painter has a manager of its own, and names the canvas whenever a page has loaded.
"""

import json

from ipywidgets import Layout, Widget

from cardlab.draw.art import CARD_HEIGHT, CARD_WIDTH
from cardlab.draw.changes import Area, Tracker
from cardlab.draw.scene import Scene, Size, felt, felt_glow
from cardlab.draw.shapes import Group, Stamp
from cardlab.widgets.table.commands import Call, Calls
from cardlab.widgets.table.deferring import deferred

with deferred("numpy", "PIL", "PIL.Image"):  # the table uses neither, and a browser has no PIL
    from ipycanvas import Canvas
    from ipycanvas.canvas import COMMANDS, RadialGradient, _CanvasManager

DENSITY = 2  # twice the pixels, scaled down by CSS, is sharp on dense screens
_SLOT = CARD_WIDTH + 4, CARD_HEIGHT + 4
_COLUMNS, _ROWS = 9, 6  # room for 52 faces and the back
_SHEET = _COLUMNS * _SLOT[0], _ROWS * _SLOT[1]


class Painter:
    """It draws each card once on a hidden sheet, and copies it from there for every frame."""

    def __init__(self, layout: Layout, size: Size) -> None:
        self._manager = _CanvasManager()
        shared = {"_canvas_manager": self._manager, "layout": layout}
        self._sheet = Canvas(width=_SHEET[0] * DENSITY, height=_SHEET[1] * DENSITY, **shared)
        glow = felt_glow(size)
        stops = [(0, glow.inner), (1, glow.outer)]
        self._glow = RadialGradient(glow.x, glow.y, 0, glow.x, glow.y, glow.radius, stops)
        self.canvas = Canvas(width=size[0] * DENSITY, height=size[1] * DENSITY, **shared)
        self.canvas.on_client_ready(self._start_afresh)
        self.is_seen = False  # by a browser
        self.scene = Scene((), size=size)
        self._four_colours = False
        self._tracker = Tracker()
        self._copies: dict[str, list[Call]] = {}
        self._unstamped: list[Group] = []

    def paint(self, scene: Scene, is_whole: bool = False) -> None:
        """Paint what has changed. Painting the whole also mends what a lost message has left."""
        self.scene = scene
        if not self.is_seen:
            return
        areas, pieces = self._tracker.changes(scene.pieces)
        if is_whole:
            areas, pieces = [Area(0, 0, *scene.size)], [*scene.pieces]
        if not areas:
            return
        frame = self._calls()
        frame.add("beginPath")
        for left, top, right, bottom in areas:
            frame.add("clearRect", left, top, right - left, bottom - top)
            frame.add("rect", left, top, right - left, bottom - top)
        frame.add("clip")
        frame.draw((*felt(scene.size), *(piece.drawn() for piece in pieces)))
        frame.add("restore")
        if self._unstamped or is_whole:  # naming a canvas costs the page a copy of it
            frame[:0] = [*self._stamping(), ("switchCanvas", (_reference(self.canvas),))]
        # As ipycanvas sends it, but without numpy, which would be a browser's largest download.
        batch = json.dumps([*map(_command, frame)], separators=(",", ":")).encode()
        self._manager.send({"shape": [len(batch)], "dtype": "uint8"}, buffers=[batch])

    def use_four_colours(self, four_colours: bool) -> None:
        if four_colours != self._four_colours:
            self._four_colours = four_colours
            self._copies.clear()
            self.paint(self.scene, is_whole=True)

    def close(self) -> None:
        for canvas in (self.canvas, self._sheet) if self.is_seen else ():
            with canvas.hold_sync():  # a page keeps the pixels even of a closed canvas
                canvas.width = canvas.height = 1
        self.is_seen = False
        for widget in (self.canvas, self._sheet, self._glow, self._manager):
            widget.close()

    def _start_afresh(self) -> None:
        """A page has loaded, and its canvases are empty."""
        self.is_seen = True
        self._copies.clear()
        self.paint(self.scene, is_whole=True)

    def _calls(self) -> Calls:
        """Begin a list of calls, which must end with `restore`."""
        calls = Calls(self._copy_of, _reference(self._glow), self._four_colours)
        calls.add("save")
        calls.add("setTransform", DENSITY, 0, 0, DENSITY, 0, 0)
        calls.add("set", "line_cap", "round")
        calls.add("set", "line_join", "round")
        return calls

    def _stamping(self) -> list[Call]:
        if not self._unstamped:
            return []
        calls = self._calls()
        while self._unstamped:
            card = self._unstamped.pop()
            calls.add("clearRect", card.x - _SLOT[0] / 2, card.y - _SLOT[1] / 2, *_SLOT)
            calls.draw([card])
        return [("switchCanvas", (_reference(self._sheet),)), *calls, ("restore", ())]

    def _copy_of(self, stamp: Stamp) -> list[Call]:
        if stamp.name not in self._copies:
            row, column = divmod(len(self._copies), _COLUMNS)
            x, y = (column + 0.5) * _SLOT[0], (row + 0.5) * _SLOT[1]
            self._unstamped.append(Group(stamp.shapes, x, y))
            # ipycanvas cannot copy a part of an image, so the whole sheet goes through a window.
            self._copies[stamp.name] = [
                ("save", ()),
                ("beginPath", ()),
                ("rect", (1 - _SLOT[0] / 2, 1 - _SLOT[1] / 2, _SLOT[0] - 2, _SLOT[1] - 2)),
                ("clip", ()),
                ("drawImage", (_reference(self._sheet), -x, -y, *_SHEET)),
                ("restore", ()),
            ]
        return self._copies[stamp.name]


def _reference(widget: Widget) -> str:
    return f"IPY_MODEL_{widget.model_id}"


def _command(call: Call) -> tuple[int, tuple[object, ...]]:
    name, arguments = call
    if name == "set":
        arguments = Canvas.ATTRS[arguments[0]], arguments[1]
    return COMMANDS[name], arguments
