"""The table as a first whole round, with a guide beside it."""

from html import escape

from cardlab import bots
from cardlab.cards import Card
from cardlab.casino.moves import Capture, MakeBuild, Trail
from cardlab.course.controllers.screen import Action, Status
from cardlab.course.cues import Cue
from cardlab.course.guided import GuidedRound
from cardlab.course.progress import Ledger
from cardlab.game import IllegalMove, State
from cardlab.hearts.moves import Discard, Pass
from cardlab.language import N_, _, say
from cardlab.widgets.round_controller import RoundController
from cardlab.widgets.seats import Seats
from cardlab.widgets.table import Table


class GuidedController(RoundController):
    def __init__(self, guided: GuidedRound, table: Table, ledger: Ledger) -> None:
        self._guided, self._ledger = guided, ledger
        self._problem = ledger.load().problem
        seats = Seats.of(len(guided.start.hands), None, [0], "beginner")
        super().__init__(guided.start, seats, guided.seed, table)

    def answered(self, state: State) -> State:
        end = super().answered(state)
        if state is not self.start:
            self._problem = self._ledger.note(
                self._guided.id, solved=end.is_over, attempts=end.is_over
            ).problem
        return end

    def refuse(self, refusal: IllegalMove, heading: str, answer: str) -> None:
        rule = f"{self.state.game}/{refusal.rule}"
        self._problem = self._ledger.note(self._guided.id, mistakes=[rule]).problem
        super().refuse(refusal, heading, answer)

    def tools(self) -> list[Action]:
        undo, again, _hands = super().tools()
        return [undo, again, *[Action(_("Suggest a move"), self._suggest)] * self._is_due]

    def note(self) -> str:
        since = self._last_turn([0]) or self.start
        notes = self._guided.news(self.state.since(since))
        if cue := self._cue():
            edge = _("Look at the cards with a blue edge.") if self.marked() else ""
            notes.append(f"{self._guided.notes[cue.rule]} {edge}")
        lines = dict.fromkeys(note.strip() for note in (*notes, self._problem))
        return "".join(f'<p class="cardlab-hint">{escape(line)}</p>' for line in lines if line)

    def marked(self) -> frozenset[Card]:
        cue = self._cue()
        return cue.cards if cue and cue.cards != set(self.state.hands[0]) else frozenset()

    @property
    def _is_due(self) -> bool:
        return self.state.turn == 0 and not self.waiting

    def _cue(self) -> Cue | None:
        return self._guided.cue(self.state) if self._is_due else None

    def _suggest(self) -> None:
        cue, bot = self._cue(), bots.named("beginner", self._guided.seed)
        move = cue.advice if cue and cue.advice else bot.choose(self.state.view(0))
        self._problem = self._ledger.note(self._guided.id, hints=1).problem
        self.status = Status(_as_advice(move), "shown", _("A suggestion"))
        self.refresh()


def _as_advice(move: object) -> str:
    match move:
        case Card():
            return say(N_("You could play the {card}."), card=move)
        case Pass(cards) | Discard(cards):
            return say(N_("You could give up the {cards}."), cards=cards)
        case Trail(card):
            return say(N_("You could trail the {card}."), card=card)
        case Capture(card, cards):
            return say(N_("You could capture the {cards} with the {card}."), card=card, cards=cards)
        case MakeBuild(card=card, value=value, targets=cards):
            text = N_("You could build {value} by putting the {card} on the {cards}.")
            return say(text, value=value, card=card, cards=cards)
    return say(N_("A good choice: {move}."), move=move)
