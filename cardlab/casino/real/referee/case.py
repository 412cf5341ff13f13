"""A case of Casino is a table, the turns played on it, and the card that is in question."""

from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, Self

from cardlab.cards import Card, Cards, in_order, labels
from cardlab.casino.engine.grouping import split
from cardlab.casino.engine.moves import Capture, MakeBuild, Move, Trail
from cardlab.casino.engine.options import sums
from cardlab.casino.engine.rules import Rules
from cardlab.casino.engine.table import Build, Spread
from cardlab.casino.engine.turn import Turn
from cardlab.casino.engine.values import build_values
from cardlab.casino.real.referee import words
from cardlab.casino.real.referee.judging import (
    LAID_OUT,
    Judge,
    disproved_build,
    owner_of,
    table_after,
)
from cardlab.language import N_, _, say, speaking
from cardlab.records.lines import Line
from cardlab.table.notes import Status
from cardlab.table.real.referee.facts import (
    PLAYERS,
    Ask,
    Fork,
    Impossible,
    Question,
    how_many_play,
    settle,
)
from cardlab.table.real.referee.protocol import Case, Hearing, Option, Row

MOST_BUILDS = 6  # that can be laid out; each doubles the positions that the engine is asked about


@dataclass(frozen=True)
class Turns(Case[Rules]):
    opening: Spread = field(default_factory=Spread)
    moves: tuple[Move, ...] = ()
    card: Card | None = None
    targets: Cards = ()
    claim: Move | None = None  # the move asked about, if it is not the likeliest for the targets
    is_announcing: bool = False  # whether every value of a build is on offer

    @cached_property
    def table(self) -> Spread:
        table = self.opening
        for turn, move in enumerate(self.moves):
            after = table_after(move, table, turn, self.rules)
            table = table if after is None else after
        return table

    @property
    def seen(self) -> Cards:
        played = (*(move.card for move in self.moves), self.card)
        return (*self.opening.cards, *filter(None, played))

    @property
    def length(self) -> int:
        return len(self._recorded)

    def tapped(self, card: Card) -> Self:
        """Until the first turn is over, each new card sends the one before it to the table."""
        if card is self.card:
            return self._with_card(None)
        if self.moves and card in self.seen:
            text = say(N_("The {card} has been played already, and there is only one."), card=card)
            raise ValueError(text + " " + _("If this is another round, clear the cards first."))
        if self.moves:
            return self._with_card(card)
        if card not in self.seen:
            loose = (*self.opening.loose, *filter(None, [self.card]))
            return self._laying(replace(self.opening, loose=loose), card)
        named = self.opening.named_by((card,))
        rest = self.opening.without(named)
        loose = (*rest.loose, *(each for each in named.cards if each is not card))
        return self._laying(replace(rest, loose=loose), self.card)

    def under(self, rules: Rules) -> Self:
        """Builds come apart if the rules do not have them, and turns go from the first refused."""
        case, builds = self.cleared(rules), self.opening.builds
        kept = [each for each in builds if each in _builds_of(each.cards, rules)]
        apart = (card for each in builds if each not in kept for card in each.cards)
        case = replace(case, opening=Spread((*self.opening.loose, *apart), tuple(kept)))
        for move in self.moves:
            if table_after(move, case.table, len(case.moves), rules) is None:
                return replace(case._with_card(move.card), claim=move, targets=_targets_of(move))
            case = replace(case, moves=(*case.moves, move))
        return replace(case, card=self.card, targets=self.targets, claim=self.claim)

    def facts_on_show(self) -> list[Question]:
        return [each for each in self.told if _turn_of(each) in (None, len(self.moves))]

    def unanswered(self, question: Question) -> Self:
        """With other players, the seats are others too."""
        return replace(self, told={}) if question == PLAYERS else super().unanswered(question)

    def hearing(self) -> Hearing:
        if not self.card:
            return Hearing(self._rows() if self.seen else [], words.invitation(bool(self.moves)))
        disproved, move = self._disproved, self._move
        if isinstance(disproved, tuple):
            return Hearing(self._rows(), words.on_disproved(*disproved))
        try:
            if disproved:
                hearing = Hearing(self._rows(), words.open_question(self.card, move), disproved)
            else:
                hearing = self._on_move(move) if move else self._on_card(self.card)
        except Impossible as error:
            verdict = Status(str(error), "wrong", _("No round can have gone like this"))
            return Hearing(self._rows(), verdict)
        return replace(
            hearing, options=[*self._already_built(), *self._claims(self.card), *hearing.options]
        )

    def notation(self, ask: Ask) -> tuple[Line, ...]:
        if objection := self.objection():  # the card that proves it may not be recorded yet
            raise Impossible(f"{objection.heading}. {objection.text}")
        players = ask(how_many_play(self.rules.player_counts))
        builds = []
        for build in self.opening.builds:
            groups = " ".join("+".join(card.label for card in each) for each in build.groups)
            owner = owner_of(build, self.rules, self.told, ask) + 1
            builds.append(Line("Build", f"{build.value} with {groups} by Player {owner}"))
        recorded = self._recorded
        with speaking("en"):
            moves = [f"Player {at % players + 1}: {move.label}" for at, move in enumerate(recorded)]
        return (
            Line("Players", str(players)),
            Line("Turn", "Player 1"),
            Line("Table", labels(self.opening.loose)),
            *builds,
            *(Line("", text) for text in ("", *moves)),
        )

    def objection(self) -> Status | None:
        disproved = self._disproved
        return words.on_disproved(*disproved) if isinstance(disproved, tuple) else None

    @cached_property
    def _recorded(self) -> tuple[Move, ...]:
        """Return the turns, with the move in question once it has been allowed."""
        if not (move := self._move):
            return self.moves
        try:
            ruling = settle(partial(self._judge(move.card).on_move, move), self.told)
        except Impossible:
            return self.moves
        return self.moves if isinstance(ruling, Fork) or ruling.refusal else (*self.moves, move)

    @cached_property
    def _disproved(self) -> tuple[int, MakeBuild] | Fork[Any] | None:
        played = self.seen[len(self.opening.cards) :]
        rule = partial(disproved_build, self._recorded, played, self.seen, self.rules)
        return settle(rule, self.told)

    @cached_property
    def _move(self) -> Move | None:
        if self.claim or not (self.card and self.targets):
            return self.claim
        moves = [Capture(self.card, self.targets), *self._builds_with(self.card)]
        return next(filter(self._is_possible, moves), moves[0])

    def _is_possible(self, move: Move) -> bool:
        return table_after(move, self.table, len(self.moves), self.rules) is not None

    def _builds_with(self, card: Card) -> list[Move]:
        """Return the builds that can be made of the chosen cards, and that of their sum."""
        totals = {*map(sum, sums(Turn(0, (), self.table, self.rules, 1), self.targets, (card,)))}
        builds = (MakeBuild(card, value, self.targets) for value in build_values(self.rules))
        return [each for each in builds if each.value in totals or self._is_possible(each)]

    def _judge(self, card: Card) -> Judge:
        return Judge(self.rules, self.table, card, len(self.moves), self.seen, self.told)

    def _on_card(self, card: Card) -> Hearing:
        prizes = settle(self._judge(card).on_card, self.told)
        if isinstance(prizes, Fork):
            return Hearing(self._rows(), words.open_question(card, None), prizes)
        takes = [
            Option("take", _("Take these"), replace(self, targets=_targets_of(each.move)))
            for each in prizes.captures[:1]
        ]
        verdict = words.on_card(card, prizes, self.rules, bool(self.moves))
        return Hearing(self._rows(), verdict, options=takes)

    def _on_move(self, move: Move) -> Hearing:
        ruling = settle(partial(self._judge(move.card).on_move, move), self.told)
        if isinstance(ruling, Fork):
            return Hearing(self._rows(), words.open_question(move.card, move), ruling)
        then = replace(self._with_card(None, keeps_facts=True), moves=(*self.moves, move))
        options = (
            [] if ruling.refusal else [Option("next-turn", _("Next turn"), then, is_main=True)]
        )
        return Hearing(self._rows(), words.on_move(ruling, self.rules), options=options)

    def _claims(self, card: Card) -> list[Option]:
        """Return the other moves with the chosen cards, which one may ask about instead."""
        asked = self._move

        def claim(id: str, label: str, move: Move) -> Option:
            then = replace(self, claim=move, is_announcing=False)
            return Option(id, label, then, ("is-on",) if move == asked else ())

        if not self.targets:
            trail = claim("trail", _("Trail"), Trail(card))
            return [replace(trail, then=replace(self, claim=None)) if asked else trail]
        if self.is_announcing:
            builds = (MakeBuild(card, value, self.targets) for value in build_values(self.rules))
            return [claim(f"build {each.value}", str(each.value), each) for each in builds]
        claims = [claim("capture", _("Capture"), Capture(card, self.targets))]
        for move in dict.fromkeys([*self._builds_with(card), asked]):
            if isinstance(move, MakeBuild):
                label = say(N_("Build {build}"), build=move.value)
                claims.append(claim(f"build {move.value}", label, move))
        if self.rules.building:
            claims.append(Option("announce", _("Build…"), replace(self, is_announcing=True)))
        return claims

    def _already_built(self) -> list[Option]:
        """Offer to lay the chosen cards out as a build that was there before the card came."""
        chosen = self.opening.named_by(() if self.moves else self.targets)
        rest = self.opening.without(chosen)
        if self.is_announcing or chosen.builds or len(rest.builds) >= MOST_BUILDS:
            return []
        return [
            Option(
                f"built {build.value}",
                say(N_("Already a build of {build}"), build=build),
                self._laying(replace(rest, builds=(*rest.builds, build)), self.card),
            )
            for build in _builds_of(chosen.loose, self.rules)
        ]

    def _rows(self) -> list[Row]:
        table = self.table
        laid = [self._laid((card,), card.label) for card in table.loose]
        for build in table.builds:
            title = say(N_("build of {build}"), build=build)
            laid.append(self._laid(build.cards, f"{labels(build.cards)}\n{title}"))
        if card := self.card:
            turn = say(N_("Turn {number}"), number=len(self.moves) + 1)
            label = card.label + "\n" + (turn if self.moves else _("Card played"))
            styles = (*_colour((card,)), "is-played")
            laid.append(Option("played", label, self._with_card(None), styles, card.name))
        return [Row(_("Table"), laid, ("is-table",))]

    def _laid(self, cards: Cards, label: str) -> Option:
        is_picked = cards[0] in self.targets
        targets = in_order({*self.targets} - {*cards} if is_picked else {*self.targets, *cards})
        then = replace(self, targets=targets, claim=None, is_announcing=False)
        styles = (*_colour(cards), *(["is-picked"] if is_picked else []))
        return Option(f"pick {cards[0]}", label, then, styles, ", ".join(x.name for x in cards))

    def _with_card(self, card: Card | None, keeps_facts: bool = False) -> Self:
        """What a player keeps depends on the card played, so that is asked anew."""
        told = {
            each: answer
            for each, answer in self.told.items()
            if keeps_facts or _turn_of(each) != len(self.moves)
        }
        return replace(self, card=card, targets=(), claim=None, is_announcing=False, told=told)

    def _laying(self, opening: Spread, card: Card | None) -> Self:
        return replace(self.cleared(self.rules), opening=opening, card=card)


def _turn_of(question: Question) -> object:
    """Return the turn that a question is about, or None if it is about the whole case."""
    return question.key[1] if isinstance(question.key, tuple) else None


def _builds_of(cards: Cards, rules: Rules) -> list[Build]:
    values = build_values(rules) if len(cards) > 1 else ()
    return [Build(groups, x, LAID_OUT) for x in values if (groups := split(cards, x, rules))]


def _targets_of(move: Move) -> Cards:
    return () if isinstance(move, Trail) else move.targets


def _colour(cards: Cards) -> tuple[str, ...]:
    return ("is-red",) if all(card.suit.is_red for card in cards) else ()
