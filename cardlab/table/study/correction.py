"""The editor for the first position of a replay. The game keeps its file, moves and notes."""

from dataclasses import replace
from functools import partial
from typing import Any

from cardlab.cards import in_order
from cardlab.course.annotated.game_questions import first_untruth
from cardlab.game import State
from cardlab.game.thinking import finished
from cardlab.language import _, say_count
from cardlab.records.saved_games import Study
from cardlab.records.summary import matches
from cardlab.records.tree import Moment
from cardlab.table.controls import Action
from cardlab.table.notes import Status
from cardlab.table.replay.replay import Replay
from cardlab.table.screen import Screen
from cardlab.table.study import kept_position
from cardlab.table.study.editor import Editor
from cardlab.table.study.position import DraftPosition


def offer_correction(replay: Replay) -> Action | None:
    if not (draft := draft_of(replay.study, replay.index)):
        return None
    return Action("correct", _("Change the position"), lambda: Correction(replay, draft).show())


def draft_of(study: Study, index: int) -> DraftPosition[Any] | None:
    """Return a round's first position as the editor holds it, unless it would lose some of it.

    A round of a match, a round under way and a game of the library are not the editor's to change.
    """
    record = study.rounds[index]
    is_alone = any(rounds[0] is record and not rounds[1:] for rounds in matches(study.rounds))
    start, is_the_librarys = record.start, record.id and not study.path
    if not is_alone or any(start.totals) or study.seen_from is not None or is_the_librarys:
        return None
    if start.is_partial:  # the editor has no unknown cards
        return None
    try:
        draft = kept_position.empty_position(start.rules, len(start.hands))
        draft.take_up(start)
        again = draft.position()
    except ValueError:
        return None
    draft.given_names = record.names
    return draft if _in_essence(again) == _in_essence(start) else None


def _in_essence(state: State) -> State:
    """The order of the cards won counts for nothing."""
    return state.changed(taken=tuple(map(in_order, state.taken)))


class Correction(Editor):
    def __init__(self, replay: Replay, draft: DraftPosition[Any]) -> None:
        self._replay, self._back = replay, replay.step_aside()
        super().__init__(replay.display, draft, replace(self._back, run=self._go_back))
        self._original, self._as_opened = draft.position(), kept_position.to_stored(draft)

    def screen(self) -> Screen:
        is_unsaved = self._is_changed or self._replay.drafting.keeper.is_at_risk
        return replace(super().screen(), prompt=_("Change the position"), is_unsaved=is_unsaved)

    @property
    def _is_changed(self) -> bool:
        return kept_position.to_stored(self._draft) != self._as_opened

    def _go_back(self) -> None:
        if self._is_changed:
            heading, text = _("Your changes are not saved"), _("Leaving drops them.")
            self._display.confirm(heading, text, _("Yes, drop them"), self._back.run)
        else:
            self._back.run()

    def _use(self, start: State) -> None:
        if start == self._original:
            self._back.run()
            return
        old = self._replay.root
        root = _played_again(old, start)
        if lost := len([*old.walk()]) - len([*root.walk()]):
            text = say_count(
                "{count} move cannot be played from this position. It goes, with its notes.",
                "{count} moves cannot be played from this position. They go, with their notes.",
                lost,
            )
            correct = partial(self._correct, root)
            self._display.confirm(_("Drop these moves?"), text, _("Yes, drop them"), correct)
        else:
            self._correct(root)

    def _correct(self, corrected: Moment) -> None:
        replay, start = self._replay, corrected.state
        root, record, players = replay.root, replay.record, len(start.hands)
        root.state, root.note, root.children = start, corrected.note, corrected.children
        for child in root.children:
            child.parent = root
        names = record.names if len(record.names) == players else ()
        seat = record.seat if record.seat < players else 0
        replay.study.change_header(replay.index, start=start, names=names, seat=seat)
        untruth = finished(first_untruth(root.record(replay.record)))
        replay.go(root, Status(untruth, "wrong", _("A note no longer holds")) if untruth else None)


def _played_again(old: Moment, start: State) -> Moment:
    """Return a tree from another start, with each line as far as it is still legal."""
    root = Moment(start, note=old.note)
    waiting = [(old, root)]
    while waiting:
        before, after = waiting.pop()
        for count, child in enumerate(before.children):
            try:
                moment = after.add(str(child.state.move))
            except ValueError:
                if not count:  # as when a move is deleted, its question goes too
                    after.note = replace(after.note, questions=())
                continue
            moment.note = child.note
            waiting.append((child, moment))
    return root
