"""What the projector does at a question that the room answers on its phones."""

from collections.abc import Callable, Collection, Sized
from dataclasses import replace

from cardlab.course.exercises.exercise import Exercise
from cardlab.language import _
from cardlab.table.controls import Action
from cardlab.table.display import Display
from cardlab.table.exercises.controller import Attempt
from cardlab.table.live import votes
from cardlab.table.screen import Screen
from cardlab.table.slides.acts import Asking
from cardlab.table.slides.show_of_hands import bars


class Polling(Asking):
    """The clicker shows the votes, then the commonest mistake, and then the answer.

    In a room with no phones, it is the usual question, with its show of hands.
    """

    def __init__(
        self,
        display: Display,
        exercise: Exercise,
        cast: Collection[str],
        voters: Sized,
        was_told: bool,
    ) -> None:
        super().__init__(display, exercise, {})
        self._cast, self._voters = cast, voters
        self.has_told = was_told  # something about the answer, so that no vote can count any more
        self._shows_votes = False
        self._mistake_shown: Attempt | None = None

    @property
    def is_open(self) -> bool:
        return not (self._shows_votes or self.has_told)

    @property
    def is_answered(self) -> bool:
        return self._controller.now.is_done

    def onward(self) -> Action | None:
        now = self._controller.now
        if len(self._voters) and self.is_open:
            return Action("next", _("Show the votes"), self._toggle_votes)
        is_busy = now.is_done or now.was_shown or now.waiting or self._return
        if not (is_busy or self._mistake_shown) and self._mistakes():
            return Action("next", _("Play the commonest mistake"), self._play_the_mistake)
        return super().onward()

    def back(self) -> Callable[[], None] | None:
        may_open_again = self._shows_votes and not self.has_told
        return super().back() or (self._toggle_votes if may_open_again else None)

    def dress(self, screen: Screen) -> Screen:
        controller = self._controller
        has_moved = controller.state is not controller.start or self._return is not None
        self.has_told |= has_moved or self.is_answered or screen.status.tone != "plain"
        screen = super().dress(screen)
        if self._return or not len(self._voters) or (self._is_counting and not self._cast):
            return screen
        tools = [each for each in screen.tools if each.id != "count" or not self._cast]
        if self.is_open:  # so that no stray click ends the voting
            tools = [each for each in tools if each.id not in ("try-out", "restart")]
            status = replace(screen.status, heading=_("Answer on your phone."))
            return replace(screen, status=status, spots=(), actions=(), tools=tools, aside=None)
        aside = bars(votes.counted(self._exercise, self._cast), self.is_answered, self._try_option)
        others = (each for each in screen.actions if not each.id.startswith("answer "))
        actions = [replace(each, is_main=False) for each in others]  # the clicker leads on
        status = screen.status
        if status.tone == "plain" and not (has_moved or screen.chosen):
            status = replace(status, heading=self._why_it_is_closed())
        elif status.tone == "wrong" and self._mistake_shown is controller.now:
            is_tied = len(self._mistakes()) > 1
            status = replace(
                status, heading=_("A wrong answer") if is_tied else _("The commonest mistake")
            )
        return replace(screen, status=status, actions=actions, tools=tools, aside=aside)

    def _why_it_is_closed(self) -> str:
        if self.has_told:
            return _("This has been played out, so it takes no more answers.")
        return _("The votes are in") if self._cast else _("Nobody has answered. “Back” asks again.")

    def _mistakes(self) -> list[str]:
        return votes.commonest_mistakes(self._exercise, self._cast)

    def _toggle_votes(self) -> None:
        self._shows_votes = not self._shows_votes
        self._controller.refresh()

    def _play_the_mistake(self) -> None:
        self.start()
        self._mistake_shown = self._controller.now
        votes.play_out(self._controller, self._mistakes()[0])
