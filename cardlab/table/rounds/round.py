"""A round among people and bots, on one screen."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import partial

from cardlab.cards import Card
from cardlab.coach.hints import Hint
from cardlab.course import score_sheet
from cardlab.draw.scene import Look
from cardlab.game import ONLOOKER, Move, Names, State, View
from cardlab.game.thinking import Thinking
from cardlab.language import N_, _, say
from cardlab.table.activity import Pending
from cardlab.table.coaching.coach import usual_hint
from cardlab.table.coaching.in_game import GameCoach
from cardlab.table.controller import Controller, Situation, last_trick_in
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.notes import Note, Status
from cardlab.table.rounds.host import Cause, Host
from cardlab.table.rounds.keeper import GameKeeper
from cardlab.table.rounds.opponents import BotFailed
from cardlab.table.rounds.questions import rule_changes
from cardlab.table.rounds.standing import sheet_of
from cardlab.table.screen import Screen, Step


def longest_wait(players: int) -> float:
    """Return the seconds of animation after a click. At a large table, each move matters less."""
    return 2.5 if players <= 4 else 1.5


@dataclass
class RoundSituation(Situation):
    shows_all_hands: bool = False
    shows_sheet: bool = False
    is_trick_seen: bool = False
    thought: Future[State] | None = None  # the move of a bot that takes its time
    untold: tuple[State, ...] = ()  # what has happened since the learner last clicked
    is_telling_on: bool = False  # whether the next moves are added to those


class RoundController(Controller):
    """All the people share this screen, and a curtain hides one's hand from the next."""

    now: RoundSituation
    shows_all_at_first = False

    def __init__(self, display: Display, host: Host, keeper: GameKeeper | None = None) -> None:
        self.host, self.keeper = host, keeper
        super().__init__(display, self._at_the_deal())
        self.coach = GameCoach(display, self.refresh, self.advise)
        host.followers.append(self)

    @property
    def people(self) -> list[int]:
        return self.host.seats.people

    @property
    def is_due(self) -> bool:
        """Whether the person who has the screen is to move."""
        return self.state.turn == self.look.seat and not (self.now.waiting or self.look.curtain)

    def names(self) -> Names:
        return self.host.seats.names(self.keeper.learners_name if self.keeper else "")

    def advise(self, state: State) -> Thinking[Hint]:
        return usual_hint(state)

    # Following the host.

    def follow_deal(self) -> None:
        self.now = self._at_the_deal()
        self.start, self.look = self.state, self.look

    def follow_jump(self) -> None:
        self.now.shows_sheet = False
        self._draw_curtain(self.host.state)
        self.jump(self.host.state)

    def follow_moves(self, cause: Cause) -> None:
        end = self.host.state
        if self.look.curtain or end.turn in set(self.people) - {self.look.seat}:
            self._draw_curtain(end)
        self.now.is_telling_on = cause == "thought"
        self.advance(end)

    def follow_notes(self) -> None:
        self.refresh()

    def checkpoint(self) -> Callable[[], None]:
        host, restore_own = self.host, super().checkpoint()
        deal, state = host.deal, host.state

        def restore() -> None:
            restore_own()
            host.deal, host.state, self.start = deal, state, deal.start

        return restore

    def watch(self) -> None:
        if self.keeper and self.keeper.has_new_name():
            if self.names() != self.look.names:  # a bot gives up the name, and what was said of it
                self.look, self.now.status = replace(self.look, names=self.names()), Status()
            self.refresh()
        if self.keeper and self.keeper.has_news():
            self.keeper.catch_up()

    def _at_the_deal(self) -> RoundSituation:
        look = Look(self.names(), self.people[0], roles=True)
        return RoundSituation(self.host.start, look, shows_all_hands=self.shows_all_at_first)

    # Playing.

    def restart(self) -> None:
        self.host.restart()

    def play(self, move: Move) -> bool:
        if self.keeper and self.keeper.is_behind:
            self.keeper.catch_up()  # the move was meant for a position that the game has left
            return True
        return super().play(move)

    def accept(self, move: Move, state: State) -> None:
        self.coach.note_move(self.state, move)
        if self.keeper:
            self.keeper.is_begun = True
        self.host.play(self.look.seat, move)

    def advance(self, end: State) -> None:
        self.now.is_trick_seen = end is self.state
        super().advance(end)

    def conclude(self) -> None:
        state, now = self.state, self.now
        if self.host.deal.opponents.must_think(state):
            if last_trick_in(state.events) and not now.is_trick_seen:
                now.waiting = state
            else:
                now.chooser.guide, now.thought = self._thinking(state), self.host.thought()
            return
        if state.turn in self.people:
            self.look = replace(self.look, seat=state.mover)
        if self.look.curtain:
            now.chooser.guide = _("Everyone else: look away.")
        else:
            super().conclude()

    def pending(self) -> Pending | None:
        if (thought := self.now.thought) and self.look.trick == "current":
            return Pending(thought, partial(self._take_thought, thought))
        return None

    def paced(self, steps: list[Step]) -> list[Step]:
        seconds = sum(step.beat.moving + step.beat.resting for step in steps)
        longest = longest_wait(players := len(self.start.hands))
        if self.host.deal.opponents.take_their_time:  # their moves come one by one
            longest /= players - 1
        if seconds <= longest:
            return steps
        return [replace(step, beat=step.beat.hurried(longest / seconds)) for step in steps]

    def _enter(self, state: State, through: Iterable[State] = ()) -> None:
        now = self.now
        now.untold = (*now.untold, *through) if now.is_telling_on else (*through,)
        now.thought, now.is_telling_on = None, False
        super()._enter(state, now.untold)

    def _thinking(self, state: State) -> str:
        return say(N_("{name} is thinking…"), name=self.look.names[state.mover])

    def _take_thought(self, thought: Future[State]) -> None:
        if thought.cancelled():  # with another screen of this game, or by a step that failed
            self.now.thought = self.host.thought()
            self.refresh()
            return
        try:
            self.host.take_thought(thought)
        except BotFailed as failure:
            heading = say(N_("{name} could not move"), name=self.look.names[self.state.mover])
            self.now.thought, self.now.status = None, Status(str(failure), "wrong", heading)
            self.now.chooser.guide = heading
            self.refresh()

    # The screen.

    def prompt(self) -> str:
        return _("Play the round to its end.")

    def view(self, state: State) -> View:
        return state.view() if self.now.shows_all_hands else self._own_view(state)

    def screen(self) -> Screen:
        screen = super().screen()
        if self.keeper:
            screen = replace(screen, notes=[*screen.notes, *self.keeper.signature()])
        return self.coach.with_tracker(screen, partial(self._own_view, self.state), self.look.names)

    def actions(self) -> list[Action]:
        now, state = self.now, self.state
        if now.shows_sheet:
            return [Action("back", _("Back to the table"), self._toggle_sheet)]
        actions = []
        if self.host.deal.opponents.must_think(state) and not (now.thought or now.waiting):
            label = _("Let the beginner bot move")
            actions.append(Action("stand-in", label, self.host.stand_in, is_main=True))
        elif state.is_over:
            actions.append(
                Action("score-sheet", _("Score sheet"), self._toggle_sheet, is_main=True)
            )
        elif self.look.curtain and state.turn in self.people and not now.waiting:
            label = say(N_("I am {name}"), name=self.look.names[state.mover])
            lift = Action("lift-curtain", label, self._lift_curtain, is_confirmation=True)
            actions.append(replace(lift, is_main=True))
        if self.look.curtain:
            return actions
        last_turn = self.last_turn([self.look.seat])
        return actions + self.coach.actions(self.now, last_turn, self.is_due)

    def tools(self) -> list[Action]:
        coachs = self.coach.tools(self.state, self.give_hint)
        hands = _("Hide the hands") if self.now.shows_all_hands else _("Show all hands")
        undo = Action("undo", _("Undo"), self._undo)
        return [*coachs, undo, self.way_out(), Action("hands", hands, self._ask_to_toggle_hands)]

    def way_out(self) -> Action:
        return Action("restart", _("Start again"), self.restart)

    def notes(self) -> list[Note]:
        coachs = self.coach.notes_in_game(self.state, self.is_due)
        return coachs or [*self.keepers_notes(), *rule_changes(self.start.rules)]

    def keepers_notes(self) -> list[Note]:
        return self.keeper.notes(self.state) if self.keeper else []

    def marked(self) -> frozenset[Card]:
        return self.coach.marked(self.state) if self.is_due else frozenset()

    def sheet(self) -> score_sheet.ScoreSheet | None:
        return sheet_of(self.host, self.state, self.look.names) if self.now.shows_sheet else None

    def give_hint(self) -> None:
        self.now.shows_sheet = False
        self.show_last_trick(False)
        self.coach.give_hint(self.state, self.is_due)

    def _own_view(self, state: State) -> View:
        return state.seen_by(ONLOOKER if self.look.curtain else self.look.seat)

    def _toggle_sheet(self) -> None:
        self.now.shows_sheet = not self.now.shows_sheet
        self.refresh()

    # Sharing one screen.

    def _draw_curtain(self, state: State) -> None:
        """Only people who share the screen, and have hands to hide, need a curtain."""
        words = ""
        if len(self.people) > 1 and not self.now.shows_all_hands and not state.is_over:
            words = say(N_("Give the screen to {name}"), name=self.look.names[state.mover])
            if self.host.deal.opponents.must_think(state):
                words = self._thinking(state)
        self.look = replace(self.look, curtain=words)

    def _lift_curtain(self) -> None:
        seat = self.state.mover
        self.look = replace(self.look, seat=seat, curtain="")
        self.jump(self.state, self.state.since(self.last_turn([seat]) or self.start))

    def _undo(self) -> None:
        if state := self.last_turn(self.people):
            self.host.go_on_from(state)
        else:
            self.now.status = Status(_("There is no move of this round to take back."))
            self.refresh()

    def _ask_to_toggle_hands(self) -> None:
        if len(self.people) > 1 and not self.now.shows_all_hands:
            heading = _("Show all hands?")
            text = _("That gives away everyone's cards. Do you all agree?")
            self.display.confirm(heading, text, _("Yes, show them"), self._toggle_hands)
        else:
            self._toggle_hands()

    def _toggle_hands(self) -> None:
        self.now.shows_all_hands = not self.now.shows_all_hands
        self._draw_curtain(self.host.state)
        if len(self.people) == 1:
            self.refresh()
        elif self.now.waiting:
            self.now.status = Status()  # it may name cards that are hidden again
            self.refresh()
        else:
            self.jump(self.state)
