"""The widget of the scorekeeper, which keeps the score of a game with real cards."""

from cardlab.language import _
from cardlab.widgets.board import Board, style_sheet


class ScorekeeperBoard(Board):
    def __init__(self) -> None:
        super().__init__("cardlab-table", style_sheet("table"), still_picture())
        self.hold()


def still_picture() -> dict[str, str]:
    words = _("Open this page with cardlab to keep the score of a game with real cards.")
    return {"text/markdown": words, "text/plain": words}
