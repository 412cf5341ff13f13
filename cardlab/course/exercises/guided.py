"""A guided round is a whole round against bots, with a word on each rule as it comes up."""

from collections.abc import Iterable
from dataclasses import dataclass

from cardlab.cards import Card
from cardlab.course.prose import Block
from cardlab.course.protocol import Cue
from cardlab.course.rulebook import tips, topics
from cardlab.game import State, game_named, game_of
from cardlab.language import N_, _, say
from cardlab.records.lines import Line, by_key
from cardlab.records.numbers import read_count
from cardlab.storage.errors import TextError

_SETUP = "id", "game", "players", "seed"


@dataclass(frozen=True, eq=False)
class GuidedRound:
    id: str
    start: State  # the learner has seat 0
    seed: int  # of the deal and of the bots
    notes: dict[str, str]  # by the id of a rule or a tip

    def news(self, states: list[State]) -> list[str]:
        """Return the notes on what happened in these states for the first time in the round."""
        if not states:
            return []
        rule_behind = game_of(self.start).teaching().rule_behind
        before = {rule_behind(event) for each in states[0].since()[:-1] for event in each.events}
        rules = dict.fromkeys(rule_behind(event) for each in states for event in each.events)
        return [self.notes[rule] for rule in rules if rule in self.notes and rule not in before]

    def cue(self, state: State) -> Cue | None:
        """Return the most pressing cue that has a note."""
        found = () if state.is_over else game_of(state).teaching().find_cues(state, self.notes)
        return next((cue for cue in found if cue.rule in self.notes), None)

    def marked(self, state: State) -> frozenset[Card]:
        """Return the cards of the cue, unless they are the whole hand."""
        cue = self.cue(state)
        return cue.cards if cue and cue.cards != set(state.hands[0]) else frozenset()

    def words(self, state: State, last_turn: State, is_due: bool) -> list[str]:
        """Return the news since the learner's last turn, and the note on the move that is due."""
        notes = self.news(state.since(last_turn))
        if is_due and (cue := self.cue(state)):
            edge = _("Look at the cards with a blue edge.") if self.marked(state) else ""
            notes.append(f"{self.notes[cue.rule]} {edge}".strip())
        return [*dict.fromkeys(notes)]


def read_guided(block: Block) -> GuidedRound:
    numbered = enumerate(block.lines, block.number)
    lines = by_key([Line.read(text, number) for number, text in numbered if text.strip()])
    for key in _SETUP:
        if key not in lines:
            raise TextError(say(N_("A guided round needs “{key}:”."), key=key), block.number)
    name, game_line, players, seed_line = map(lines.pop, _SETUP)
    with game_line.blamed():
        game = game_named(game_line.text.lower())
    with (preset := lines.pop("rules", Line("", "standard"))).blamed():
        rules = game.Rules.named(preset.text.lower())
    with seed_line.blamed():
        seed = read_count(seed_line.text)
    with players.blamed():
        start = game.deal(read_count(players.text), seed=seed, rules=rules)
    return GuidedRound(name.text, start, seed, read_notes(lines.values(), start))


def read_notes(lines: Iterable[Line], start: State) -> dict[str, str]:
    notes = {}
    for line in lines:
        if line.key in tips(start.game) and line.key not in game_of(start).teaching().cued_tips:
            raise line.error(N_("A guided round cannot tell when the tip {key} applies."))
        if line.key not in topics(start.game):
            raise line.error(N_("{key} is not the id of a rule of this game."))
        notes[line.key] = _(line.text)
    return notes
