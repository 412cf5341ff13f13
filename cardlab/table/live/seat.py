"""One person's own screen of a game. It never holds more than their seat may see."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from cardlab import draw
from cardlab.cards import Card, cards_named_in
from cardlab.course import score_sheet
from cardlab.draw.scene import Beat, Look, Scene
from cardlab.game import ONLOOKER, Event, IllegalMove, Move, RoundEnded, State, View, game_of
from cardlab.language import N_, _, say
from cardlab.table.activity import Pending
from cardlab.table.choosers import Chooser
from cardlab.table.controller import Controller, Situation, last_trick_in
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.live.foresight import Foresight
from cardlab.table.live.host import LiveHost
from cardlab.table.notes import Note, Status
from cardlab.table.review.reviewer import Reviewer
from cardlab.table.rounds.host import Cause
from cardlab.table.rounds.keeper import rounds_of
from cardlab.table.rounds.questions import rule_changes
from cardlab.table.rounds.standing import next_round_label, sheet_of, title_of, winners_at
from cardlab.table.screen import Screen, Step

_TO_SEE_A_TRICK = 1.3  # seconds
_TO_SEE_THE_LAST_MOVE = 4
_BETWEEN_LOOKS_AHEAD = 0.04


@dataclass
class Sitting(Situation):
    shows_sheet: bool = False
    may_move: bool = False


class SeatController(Controller):
    """It shows the host's game to the person in `seat`, or with no hand at all to an `ONLOOKER`."""

    now: Sitting

    def __init__(
        self,
        display: Display,
        host: LiveHost,
        seat: int,
        prepare: Callable[[Scene], object] = lambda _scene: None,
    ) -> None:
        self.host, self.seat, self._foresight = host, seat, Foresight(seat, prepare)
        look = Look(host.seats.names(), max(seat, 0), roles=True, watching=seat == ONLOOKER)
        super().__init__(display, Sitting(host.state, look))
        self._views: dict[int, tuple[State, View]] = {}
        self._is_behind = self._is_reviewing = False
        self._untold: list[Event] = []
        self.start = host.start
        host.followers.append(self)
        self.jump(host.state)

    def leave(self) -> None:
        self.host.followers.remove(self)
        self._is_behind = False

    # Following the host. Whoever has moved is answered first, and the others in their turn.

    def follow_deal(self) -> None:
        self.follow_notes()

    def follow_jump(self) -> None:
        self.follow_notes()

    def follow_moves(self, cause: Cause) -> None:
        self.follow_notes()

    def follow_notes(self) -> None:
        if not self._is_behind:
            self._is_behind = True
            self.display.scheduler.call_later(0, partial(self.display.attempt, self.watch))

    def watch(self) -> None:
        host, now = self.host, self.now
        if not self._is_behind:
            return
        self._is_behind = False
        self.look = replace(self.look, names=host.seats.names())
        if self.start is not host.start:
            self.start, now.shows_sheet, self._is_reviewing = host.start, False, False
            self.display.close_form()
            self.jump(host.state)
        elif self.state is not host.state:
            self._play_out(host.state)
        elif not self._is_reviewing:
            if not (now.may_move and host.may_move(self.seat)):  # or cards may have been chosen
                now.chooser, now.refusal, now.rule_on_show = Chooser(), None, ""
                now.status = Status(self.tell(self.view(self.state).events))
                self.conclude()
            self.refresh()

    def _play_out(self, end: State) -> None:
        """Only the last move is shown, as a table does not wait for a slow screen."""
        # Of choices that were made at once, the one that was played last is no news.
        was_at_once = len(self.state.choosing_seats()) > 1
        self._untold = [x for x in self.view(end).events if x.is_routine] if was_at_once else []
        if self.look.trick == "last" and not self.host.may_move(self.seat) and not end.is_over:
            self._enter(end)
            self.conclude()
            self.show_last_trick(True)
        else:
            self.now.state = end.previous or end
            self.advance(end)

    def checkpoint(self) -> Callable[[], None]:
        """A move that others have seen stands, so the way back leads to the host's state."""
        restore_own = super().checkpoint()

        def restore() -> None:
            restore_own()
            self._is_behind = True

        return restore

    # Playing.

    def play(self, move: Move) -> bool:
        try:
            self.host.play(self.seat, move)
        except IllegalMove as refusal:
            self.refuse(refusal, _("Not allowed"), str(move))
            self.refresh()
            return False
        self.watch()
        return True

    def conclude(self) -> None:
        host, now = self.host, self.now
        now.may_move = host.may_move(self.seat)
        if now.may_move:
            now.chooser = (
                game_of(self.state).choosers().chooser_for(host.position_of(self.seat), True)
            )
        elif self.seat in host.stand_ins:
            now.chooser.guide = _("A bot is playing for you.")
        elif host.due and (self.seat in host.ready or not self.state.is_over):
            waiting = [self.look.names[seat] for seat in host.due]
            now.chooser.guide = say(N_("Waiting for {names}…"), names=waiting)
        elif self.state.is_over:
            now.chooser.guide = _("The round is over.")
        if move := host.chosen.get(self.seat):
            self._hold_up(move)

    def _hold_up(self, move: Move) -> None:
        """The cards of a move that waits for the others stay lifted."""
        chooser, spots = self.now.chooser, [*draw.scene_of(self.view(self.state), self.look).spots]
        for card in cards_named_in(str(move)):
            spots.remove(spot := next(x for x in spots if x.zone == "hand" and card in x.cards))
            chooser.click(spot)
        self.now.status = Status(chooser.offer().text, "shown", chooser.guide)

    def paced(self, steps: list[Step]) -> list[Step]:
        if steps and last_trick_in(self.state.events):
            steps[-1] = replace(steps[-1], beat=replace(steps[-1].beat, resting=_TO_SEE_A_TRICK))
        return steps

    def pending(self) -> Pending | None:
        if self.seat == ONLOOKER and self.state.is_over and not self.now.shows_sheet:
            return Pending(_TO_SEE_THE_LAST_MOVE, self._toggle_sheet)
        return Pending(_BETWEEN_LOOKS_AHEAD, self._look_ahead) if self.now.may_move else None

    def _look_ahead(self) -> None:
        state = self.state
        if state.choosing_seats() != [self.seat] or self.look.trick != "current":
            return
        offered = self.now.chooser.offer().moves.values()
        cards = takewhile(lambda move: isinstance(move, Card), state.legal_moves())
        if move := self._foresight.next_move(state, offered or cards):
            self._foresight.lay_out(state, move, self.view(state), self.look)
            self.display.come_to_rest()

    def beats_to(self, state: State, before: View, after: View, look: Look) -> list[Beat]:
        known = self._foresight.of(state)
        return known.beats if known and known.look == look else draw.storyboard(before, after, look)

    # The screen.

    def tell(self, events: Iterable[Event]) -> str:
        """The points of the round are left to the score sheet."""
        told = (each for each in events if not isinstance(each, RoundEnded))
        return super().tell(each for each in told if each not in self._untold)

    def screen(self) -> Screen:
        """The score sheet says all that the last move's words did, and needs their room."""
        screen = super().screen()
        return (
            replace(screen, status=Status(heading=screen.status.heading))
            if screen.sheet
            else screen
        )

    def prompt(self) -> str:
        winners = winners_at(self.host, self.state)
        return title_of(self.host.match, winners, self.state, self.look.names)

    def view(self, state: State) -> View:
        if id(state) not in self._views:  # each move asks for the same two several times
            latest = dict([*self._views.items()][-1:])
            known = self._foresight.of(state)
            seen = known.view if known else state.seen_by(self.seat)
            self._views = {**latest, id(state): (state, seen)}
        view = self._views[id(state)][1]
        if len(state.choosing_seats()) > 1:  # so the arrow can point at no one seat
            return replace(view, turn=self.seat if self.host.may_move(self.seat) else ONLOOKER)
        return view

    def actions(self) -> list[Action]:
        host, seat = self.host, self.seat
        if seat in host.stand_ins:
            take_back = partial(host.let_a_bot_play, seat, False)
            return [Action("take-back", _("I am back"), take_back, is_main=True)]
        if seat == ONLOOKER or not self.state.is_over:
            return []
        if not self.now.shows_sheet:
            return [Action("score-sheet", _("Score sheet"), self._toggle_sheet, is_main=True)]
        actions = [Action("back", _("Back to the table"), self._toggle_sheet)]
        if game_of(self.state).coaching:
            actions.insert(0, Action("review", _("Review"), self._review))
        if seat not in host.ready:
            label = next_round_label(winners_at(host, self.state))
            actions.insert(0, Action("next-round", label, self._ask_for_more, is_main=True))
        return actions

    def tools(self) -> list[Action]:
        return []

    def notes(self) -> list[Note]:
        if self.now.shows_sheet:
            return []
        match, notes = self.host.match, rule_changes(self.start.rules)
        if match.rounds:
            notes.insert(0, score_sheet.standings(match.totals, self.look.names))
        return notes

    def sheet(self) -> score_sheet.ScoreSheet | None:
        if not self.now.shows_sheet:
            return None
        if self.start.rules.target is None:  # the totals would only repeat the round
            return score_sheet.of_round(self.state, self.look.names)
        return sheet_of(self.host, self.state, self.look.names)

    def _toggle_sheet(self) -> None:
        self.now.shows_sheet = not self.now.shows_sheet
        self.refresh()

    def _ask_for_more(self) -> None:
        self.host.ask_for_next_round([self.seat])
        self.watch()

    def _review(self) -> None:
        def come_back() -> None:
            self._is_reviewing, self._is_behind = False, True
            self.watch()

        self._is_reviewing = True
        record = rounds_of(self.host, self.state, self.look.names)[-1]
        back = Action("leave", _("Back to the game"), come_back)
        Reviewer(self.display, record, [self.seat], back, None).show()
