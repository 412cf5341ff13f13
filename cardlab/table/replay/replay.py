"""The table as a replay: a place in a tree of moves, and the ways to move through it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from cardlab.course import score_sheet
from cardlab.course.annotated.commentary import (
    instead,
    pause_after,
    round_names,
    round_titles,
    speeds,
)
from cardlab.course.annotated.match_totals import standings
from cardlab.draw.scene import Beat, Scene, Spot
from cardlab.game import ONLOOKER, Move, State, game_of, seats_from
from cardlab.language import _
from cardlab.learner.drafts import DraftKeeper
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.records.tree import Moment
from cardlab.table.activity import Pending
from cardlab.table.controls import Action, Group, Input, choice, group
from cardlab.table.display import Display
from cardlab.table.notes import Status, lines
from cardlab.table.replay.annotator import Annotator
from cardlab.table.replay.coaching import ReplayCoach
from cardlab.table.replay.drafting import Drafting
from cardlab.table.replay.exporting import Exporting
from cardlab.table.replay.extras import Extras
from cardlab.table.replay.guessing import Guessing
from cardlab.table.replay.move_list import FOLDED, move_list
from cardlab.table.replay.replaying import Replaying
from cardlab.table.replay.status import status_of
from cardlab.table.replay.transport import STEPS_BACK, step_buttons, viewer_choice
from cardlab.table.replay.viewpoint import Viewpoint
from cardlab.table.review.reviewer import Reviewer
from cardlab.table.rounds.what_if import WhatIf
from cardlab.table.save_form import SaveForm
from cardlab.table.screen import Screen, Step

MOST_ERRORS = 20  # on show; `cardlab check` lists all


class Replay(Replaying):
    def __init__(
        self,
        display: Display,
        study: Study,
        leave: Action | None = None,
        *,
        index: int = 0,
        viewer: int | None = None,
        edit: "Callable[[Replay], Action | None]" = lambda _replay: None,
        keeper: DraftKeeper | None = None,
    ) -> None:
        """`edit` offers the position editor for the round on show, if that can take it."""
        super().__init__(display, study, index, viewer)
        self._leave, self._edit = leave, edit
        self._shows_sheet, self._speed = False, 1.0
        self._viewpoint = viewpoint = Viewpoint(self)
        viewpoint.follow_round()
        self._annotator, self._guessing = Annotator(self, viewpoint), Guessing(self, viewpoint)
        self._coach, self.drafting = ReplayCoach(self), Drafting(self, keeper)
        self._extras, self._exporting = Extras(self.refresh), Exporting(self, viewpoint)
        self.refresh()

    def go(self, target: Moment, notice: Status | None = None) -> None:
        is_next, waiting = target.parent is self.moment, self._guessing.first_unanswered(target)
        self.moment, self.notice, self._shows_sheet = waiting or target, notice, False
        if waiting:
            self._guessing.ask()
            return
        self.is_playing &= is_next and bool(target.children)
        self._annotator.follow()
        self._coach.forget()
        beats = self.commentary.beats(target)
        screen = self._screen_with(beats[-1].scene)
        beats = beats if is_next else [Beat(screen.scene, 0.15)]
        steps = [Step(beat.hurried(1 / self._speed), screen.status) for beat in beats]
        self.display.show(self, screen, steps)

    def show_afresh(self) -> None:
        self._annotator.follow()
        self._coach.forget()
        self.tell(None)

    def see_as(self, viewer: int | None) -> None:
        self.sit(viewer)
        self._leave_hidden_line()
        self.show_afresh()

    def play_on(self, start: Moment, seat: int | None) -> None:
        def keep(moves: list[Move]) -> None:
            try:
                self.go(self._viewpoint.graft(start, moves))
            except ValueError as error:
                note([])
                self.tell(Status(str(error), "wrong"))

        note = partial(self.drafting.keeper.keep_with, start)
        names, shows_all = self.commentary.names, seat is None or self.viewer is None
        WhatIf(self.display, start.state, names, seat, shows_all, keep, self.step_aside(), note)

    def annotate(self) -> None:
        self._annotator.is_on, self._guessing.is_on = True, False
        self.go(self.moment)

    def go_on_annotating(self) -> None:
        self.index, self.moment = self.study.last_change or (self.index, self.moment)
        self._viewpoint.follow_round()
        self._leave_hidden_line()
        self.annotate()

    def click(self, spot: Spot) -> None:
        self._annotator.highlight(spot)

    def watch(self) -> None:
        self.drafting.watch()

    def pending(self) -> Pending | None:
        if not self.is_playing:
            return None
        pause = pause_after(self.moment, self.commentary.is_folded(self.moment))
        return Pending(pause / self._speed, partial(self.go, self.moment.children[0]))

    def screen(self) -> Screen:
        hinted = frozenset() if self._annotator.is_on else self._coach.marked(self.moment.state)
        return self._screen_with(self.commentary.beats(self.moment, hinted)[-1].scene)

    def _leave_hidden_line(self) -> None:
        """A side line plays cards that the game did not, so a seat starts outside it."""
        if self.viewer is not None:
            self.moment = self._main_line() or self.moment

    def _step(self, button: str) -> None:
        self.is_playing = button == "play" and not self.is_playing
        way = self.moment.past()[-2::-1] if button in STEPS_BACK else self.moment.onward()
        if button.startswith("stage"):
            way = [*(each for each in way if each.ends_stage), *way[-1:]]
        if way and (self.is_playing or button != "play"):
            self.go(way[-1 if button in ("first", "last") else 0])
        else:
            self.tell(None)

    def _go_to_move(self, count: int) -> None:
        self.is_playing = False
        self.go(self.moment.last.past()[: count + 1][-1])

    def _choose_speed(self, speed: float) -> None:
        self._speed = speed
        self.refresh()

    def _open_round(self, index: int) -> None:
        self.index = index
        self._viewpoint.follow_round()
        self.go(self.root)

    def _what_if(self) -> None:
        turn, viewer = self.moment.state.turn, self.viewer
        if turn is None:
            self.tell(Status(_("The round is over here. Go back a move or more first."), "shown"))
            return
        turn = turn if self.moment.state.is_turn_known else self.record.seat
        seat = turn if viewer is None or viewer == ONLOOKER else viewer
        # At a shared screen, the bots would play the other people's cards.
        needed = None if self._viewpoint.needs_agreement else seat
        self._viewpoint.require(needed, partial(self.play_on, self.moment, seat))

    def _toggle_sheet(self) -> None:
        self._shows_sheet = not self._shows_sheet
        self.refresh()

    def _save(self) -> None:
        def done(notice: Status) -> None:
            self.display.close_form()
            self.tell(notice)

        self.tell(None)
        self.display.open_form(SaveForm(self.study, done, self.display.close_form))

    def _screen_with(self, scene: Scene) -> Screen:
        commentary, line = self.commentary, self.moment.last.past()
        at, is_annotating = line.index(self.moment), self._annotator.is_on
        screen = Screen(
            scene=scene,
            prompt=round_titles(self.study.rounds[: self.index + 1])[-1],
            status=self.notice or status_of(commentary, self.moment),
            actions=self._actions(),
            tools=self._tools(),
            notes=lines("paragraph", *self._errors()),
            sheet=self._score_sheet() if self._shows_sheet else None,
            bar=self._transport(at, len(line) - 1),
            aside=self._moves(line, at) if self._extras.shows_moves or is_annotating else FOLDED,
        )
        if is_annotating:
            screen = self._annotator.dress(screen)
        else:
            screen = self._coach.dress(
                screen, may_tell_next=not self._guessing.is_on, has_tools=self._extras.shows_tools
            )
        return self.drafting.dress(self._exporting.dress(screen))

    def _moves(self, line: list[Moment], at: int) -> Group:
        return move_list(
            line,
            at,
            self.commentary,
            self._go_to_move,
            hides_rest=self._guessing.is_on or self.viewer is not None,
            hides_answers=not self._annotator.is_on,
        )

    def _transport(self, at: int, moves: int) -> Group:
        rounds = [(title, index) for index, title in enumerate(round_names(self.study.rounds))]
        lists = (
            choice("speed", _("Speed"), speeds(), self._speed, self._choose_speed),
            viewer_choice(self.commentary.names, self.viewer, self._viewpoint.choose),
        )
        return group(
            "transport",
            *step_buttons(self.moment.state.rules, at, moves, self.is_playing, self._step),
            Input("move", _("Move"), "slider", at, self._go_to_move, span=(0, moves)),
            *(lists if self._extras.shows_tools else ()),
            choice("round", _("Round"), rounds, self.index, self._open_round)
            if rounds[1:]
            else None,
        )

    def _score_sheet(self) -> score_sheet.ScoreSheet:
        end = self.moment.state
        standing = next(islice(standings(self.study.records()), self.index, None))
        totals = standing.after(end) if standing else None
        return score_sheet.of_round(end, self.commentary.names, totals)

    def _errors(self) -> list[str]:
        if self.study.errors and self.viewer is not None:
            return [_("This file has mistakes. They may name cards, so they show with all hands.")]
        return [str(error) for error in self.study.errors[:MOST_ERRORS]]

    def _main_line(self) -> Moment | None:
        """Return the move of the game in place of which the side line on show begins."""
        return next((each.others[0] for each in self.moment.past() if each.starts_side), None)

    def _actions(self) -> list[Action]:
        moment, main, actions = self.moment, self._main_line(), []
        if main:
            back = partial(self.go, main)
            actions.append(Action("main-line", _("Back to the main line"), back, is_main=True))
        for index, other in enumerate(self.commentary.others(moment)):
            if other is not main:
                actions.append(Action(f"instead {index}", instead(other), partial(self.go, other)))
        actions += self._viewpoint.actions()
        if not self._annotator.is_on:
            actions += self._guessing.actions()
        if moment.state.is_over:
            label = _("Back to the table") if self._shows_sheet else _("Score sheet")
            actions.append(Action("score-sheet", label, self._toggle_sheet))
            if not main and not self._annotator.is_on:
                actions += self._review()
            if not main and self.index + 1 < len(self.study.rounds):
                onward = partial(self._open_round, self.index + 1)
                actions.append(Action("next-round", _("Next round"), onward, is_main=True))
        elif moment.state.is_partial and moment.parent and not moment.children:
            actions += [] if main or self._annotator.is_on else self._review()  # all that is known
        return actions

    def _review(self) -> list[Action]:
        """With all hands on show it is of any player, and from one seat of that seat alone."""
        seat = self.record.seat if self.viewer is None or self.viewer == ONLOOKER else self.viewer
        viewer = None if self.viewer is None else seat
        seats = seats_from(seat, len(self.record.start.hands)) if viewer is None else [seat]
        back = Action("leave", _("Back to the replay"), self.refresh)
        record = partial(self.root.record, self.record)
        offered = review_action(self.display, self.moment.state, record, seats, back, viewer)
        require = self._viewpoint.require
        return [replace(each, run=partial(require, viewer, each.run)) for each in offered]

    def _tools(self) -> list[Action]:
        """Those that are never folded come first, so that unfolding moves none of them."""
        is_annotating, is_unfolded = self._annotator.is_on, self._extras.shows_tools
        tools = [self._extras.tools_button()]
        if not is_annotating:
            tools.append(self._extras.moves_button())
        if self._leave:
            leave = partial(self.drafting.before_leaving, self._leave.run)
            tools.append(Action("leave", self._leave.label, leave))
        is_stored = bool(self.study.path or self.record.id) and not self.study.is_changed
        if is_unfolded or is_annotating or not is_stored:
            save = partial(self._viewpoint.before_saving, self._save)
            tools.append(Action("save", _("Save…"), save, is_main=self.study.is_changed))
        if not is_annotating:
            tools += self._guessing.tools(is_unfolded)
        if (is_unfolded or is_annotating) and (edit := self._edit(self)):
            tools.append(replace(edit, run=partial(self._viewpoint.require, None, edit.run)))
        if is_unfolded and not is_annotating:
            tools.append(Action("what-if", _("What if?"), self._what_if))
            tools.append(Action("annotate", _("Annotate"), self.annotate))
        if is_unfolded:
            tools += [*self._exporting.tools(), *self._viewpoint.tools()]
        return tools


def review_action(
    display: Display,
    end: State,
    record: Callable[[], Record],
    seats: Sequence[int],
    leave: Action,
    viewer: int | None = None,
) -> list[Action]:
    """Offer a review of a finished round for each of `seats`, if its game has a coach.

    The review can lead to a replay with every hand face up, or with the hand of `viewer`.
    """

    def replay(keeper: DraftKeeper, back: Action) -> None:
        Replay(display, keeper.study, back, viewer=viewer, keeper=keeper)

    def review() -> None:
        Reviewer(display, record(), seats, leave, replay).show()

    return [Action("review", _("Review"), review)] if game_of(end).coaching else []
