"""The button that makes a page of a replay, as it stands."""

from dataclasses import replace
from functools import partial

from cardlab.course.annotated.commentary import round_names
from cardlab.course.annotated.game_questions import first_untruth
from cardlab.game.thinking import Thinking
from cardlab.language import _
from cardlab.records.record import Record
from cardlab.table.controls import Action
from cardlab.table.display import Exporter
from cardlab.table.notes import ExportedPage, Status
from cardlab.table.replay.replaying import Replaying
from cardlab.table.replay.viewpoint import Viewpoint
from cardlab.table.screen import Screen


class Exporting:
    def __init__(self, replay: Replaying, viewpoint: Viewpoint) -> None:
        self._replay, self._viewpoint = replay, viewpoint
        self._made: tuple[Status, ExportedPage] | None = None

    def tools(self) -> list[Action]:
        if not (exporter := self._replay.display.exporter):
            return []
        export = partial(self._viewpoint.before_exporting, partial(self._export, exporter))
        return [Action("export", _("Export as a page"), export)]

    def dress(self, screen: Screen) -> Screen:
        """The links stay for as long as the words that announce them."""
        if self._made and self._made[0] is self._replay.notice:
            return replace(screen, notes=[self._made[1]])
        return screen

    def _export(self, exporter: Exporter) -> None:
        replay = self._replay
        if replay.study.errors:
            self._finish(_("This file has mistakes. Mend them, or save the part that was read."))
            return
        replay.tell(Status(_("Working…")))
        make = partial(self._make, exporter, replay.study.records(), replay.viewer)
        replay.display.think(make, self._finish)

    def _make(
        self, exporter: Exporter, records: list[Record], viewer: int | None
    ) -> Thinking[ExportedPage | str]:
        """Return the page, or why there is none."""
        for record, name in zip(records, round_names(records), strict=True):
            if untruth := (yield from first_untruth(record)):
                if viewer is not None:
                    return _("The reason may name cards, so it shows with all hands.")
                return f"{name}. {untruth}" if records[1:] else untruth
        try:
            return (yield from exporter(records, self._replay.study.path, viewer))
        except ValueError as error:
            return str(error)

    def _finish(self, outcome: ExportedPage | str) -> None:
        if isinstance(outcome, str):
            self._replay.tell(Status(outcome, "wrong", _("This game cannot be exported")))
            return
        text = _("Send it to anyone. It opens in a browser, even on a phone with no network.")
        self._made = Status(text, "right", _("The page is ready")), outcome
        self._replay.tell(self._made[0])
