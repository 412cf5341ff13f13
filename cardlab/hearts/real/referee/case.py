"""A case of Hearts is some tricks, card by card as they fell."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Self

from cardlab.cards import Card, Cards, labels
from cardlab.game import Event, default_names
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.real.referee import words
from cardlab.hearts.real.referee.fouls import BROKEN, FIRST, Fouls
from cardlab.hearts.real.referee.playing import Trick, kitty_after, latest_trick, states_after
from cardlab.language import N_, _, say
from cardlab.records.lines import Line
from cardlab.table.notes import Status
from cardlab.table.real.referee.facts import (
    PLAYERS,
    Ask,
    Fork,
    Question,
    how_many_play,
    settle,
    yes_or_no,
)
from cardlab.table.real.referee.protocol import Case, Hearing, Option, Row

LAST = Question("last")


@dataclass(frozen=True)
class Tricks(Case[Rules]):
    cards: Cards = ()
    doubted: int | None = None  # the card of which somebody asks whether it was allowed

    @property
    def seen(self) -> Cards:
        return self.cards

    @property
    def length(self) -> int:
        players = self.told.get(PLAYERS, self.rules.player_counts[-1])
        return -(-len(self.cards) // players)

    def tapped(self, card: Card) -> Self:
        if self._is_over:
            raise ValueError(_("The round is over. Clear the cards for another trick."))
        if self.cards.count(card) == self.rules.packs:
            one = N_("The {card} has been played already, and there is only one.")
            two = N_("Both {card} have been played already, and there is no third.")
            text = say(one if self.rules.packs == 1 else two, card=card)
            raise ValueError(text + " " + _("If this is another round, clear the cards first."))
        if PLAYERS not in self.told and len(self.cards) >= self.rules.player_counts[-1]:
            raise ValueError(_("First say how many are playing."))
        return replace(self.unanswered(LAST), cards=(*self.cards, card), doubted=None)

    def unanswered(self, question: Question) -> Self:
        """With other players, the cards fall to other hands, so no other fact is known to hold."""
        return replace(self, told={}) if question == PLAYERS else super().unanswered(question)

    def under(self, rules: Rules) -> Self:
        copies = max(map(self.cards.count, self.cards), default=0)
        case = self.cleared(rules)
        case = replace(case, cards=self.cards if copies <= rules.packs else ())
        players = case.told.get(PLAYERS)
        if not case._counts or (players and players not in case._counts):
            return self.cleared(rules)
        return replace(case, told=self.told) if players and case.cards else case

    def hearing(self) -> Hearing:
        if not self.cards:
            return Hearing([], words.invitation())
        trick, fork = settle(self._trick, self.told), None
        if isinstance(trick, Fork) and trick.question == PLAYERS:
            return self._without_players(trick)
        if isinstance(trick, Fork):
            fork, trick = trick, self._trick(lambda each: self.told.get(each, False))
        has_cards_left = trick.is_dead and not fork
        verdict = words.on_trick(trick, self.rules, self._is_over, has_cards_left)
        if self.doubted is not None:
            return self._on_doubted(self.doubted, trick)
        return self._with_fouls(trick, verdict, fork)

    def notation(self, ask: Ask) -> tuple[Line, ...]:
        """It states no fact that nobody told and that the cards do not show."""
        fouls = self._fouls(ask)
        players, is_first = fouls.players, fouls.is_first(ask)
        is_last = not is_first and self._is_last(ask)
        facts = {
            "First trick": is_first or fouls.known_first,
            "Hearts broken": None if is_first else self.told.get(BROKEN),
            "Last trick": is_last or None,
        }
        states = states_after(self.rules, players, self.cards)
        layers = (
            Line(f"Player {states[at].mover + 1}", labels(self.cards[at : at + players]))
            for at in range(0, len(self.cards), players)
        )
        return (
            Line("Players", str(players)),
            Line("Turn", "Player 1"),
            *(
                Line(key, "yes" if fact else "no")
                for key, fact in facts.items()
                if fact is not None
            ),
            Line("", ""),
            *layers,
        )

    def objection(self) -> Status | None:
        fouls = {at: each for at, each in self._found().items() if isinstance(each, str)}
        return self._on_fouls(fouls) if fouls else None

    @cached_property
    def _counts(self) -> list[int]:
        """Return the numbers of players who are dealt this many cards."""
        counts = self.rules.player_counts
        return [each for each in counts if len(self.cards) <= each * self.rules.hand_size(each)]

    def _players(self, ask: Ask) -> int:
        return ask(how_many_play(self._counts))

    @property
    def _is_over(self) -> bool:
        players = self.told.get(PLAYERS)
        return bool(players and (self.told.get(LAST) or self._is_whole_round(players)))

    def _is_whole_round(self, players: int) -> bool:
        return len(self.cards) == players * self.rules.hand_size(players)

    def _is_last(self, ask: Ask) -> bool:
        """Return whether nobody has a card left."""
        players = self._players(ask)
        if self._is_whole_round(players):
            return True
        if len(self.cards) % players or self.told.get(FIRST):
            return False
        return bool(ask(yes_or_no(LAST.key, N_("Are the players now out of cards?"))))

    def _trick(self, ask: Ask) -> Trick:
        return latest_trick(self.rules, self._players(ask), self.cards, self._is_last(ask))

    def _fouls(self, ask: Ask) -> Fouls:
        return self._fouls_by_players[self._players(ask)]

    @cached_property
    def _fouls_by_players(self) -> dict[int, Fouls]:
        """Each is asked about every card, and keeps what it has worked out."""
        facts = self.cards, self.told, self._is_over
        return {players: Fouls(self.rules, players, *facts) for players in self._counts}

    def _foul(self, index: int, ask: Ask) -> str:
        fouls = self._fouls(ask)
        return (replace(fouls, is_thorough=True) if index == self.doubted else fouls).of(index, ask)

    def _found(self) -> dict[int, str | Fork[str]]:
        """Return each card's foul, or the question that it turns on. Allowed cards are left out."""
        rulings = (settle(partial(self._foul, at), self.told) for at in range(len(self.cards)))
        return {at: each for at, each in enumerate(rulings) if each}

    def _kitty(self, ask: Ask) -> Event | None:
        fouls = self._fouls(ask)
        return kitty_after(self.rules, fouls.players, self.cards) if fouls.is_first(ask) else None

    def _without_players(self, fork: Fork[Any]) -> Hearing:
        count = len(self.cards)
        if count in fork.branches:
            trick = latest_trick(self.rules, count, self.cards, is_last=False)
            verdict = words.if_that_is_all(trick, count)
            return Hearing(self._rows(trick), verdict, fork, likely=count)
        cards = [self._laid(index, card.label) for index, card in enumerate(self.cards)]
        return Hearing([Row("", cards)], Status(_("First say how many are playing.")), fork)

    def _on_doubted(self, index: int, trick: Trick) -> Hearing:
        foul, seat = settle(partial(self._foul, index), self.told), self._seat_of(index)
        fork, reason = (foul, None) if isinstance(foul, Fork) else (None, foul)
        back = Option("trust", _("Back to the trick"), replace(self, doubted=None))
        verdict = words.on_card(self.cards[index], seat, reason)
        return Hearing(self._rows(trick), verdict, fork, options=[] if fork else [back])

    def _with_fouls(self, trick: Trick, verdict: Status, fork: Fork[Any] | None) -> Hearing:
        """Add what is plainly wrong, such as a revoke, and what became of the kitty."""
        found = self._found()
        before = replace(self, cards=self.cards[: trick.start])
        for at in [each for each in found if each < trick.start]:
            if settle(partial(before._foul, at), self.told) == found[at]:
                del found[at]  # it was told or asked with its own trick
        fouls = {at: each for at, each in found.items() if isinstance(each, str)}
        kitty = settle(self._kitty, self.told)
        forks = [each for each in (fork, *found.values(), kitty) if isinstance(each, Fork)]
        if isinstance(kitty, Event):
            told = kitty.tell(default_names(len(trick.seats)))
            verdict = replace(verdict, text=f"{verdict.text} {told}")
        if fouls:
            as_it_lies = f"{verdict.heading}. {verdict.text}"
            verdict = replace(self._on_fouls(fouls), details=as_it_lies)
        return Hearing(self._rows(trick, {*fouls}), verdict, next(iter(forks), None))

    def _on_fouls(self, fouls: dict[int, str]) -> Status:
        each = [words.on_card(self.cards[at], self._seat_of(at), fouls[at]) for at in fouls]
        return words.on_fouls(each)

    def _seat_of(self, index: int) -> int:
        players = self.told.get(PLAYERS)
        return states_after(self.rules, players, self.cards)[index].mover if players else index

    def _rows(self, trick: Trick, fouls: set[int] | None = None) -> list[Row]:
        rows, index = [], trick.start
        for layer in trick.layers:
            is_latest, cards = index + len(layer) == len(self.cards), []
            for seat, card in zip(trick.seats, layer, strict=False):
                marks = {
                    "is-cancelled": layer.count(card) > 1,
                    "is-best": is_latest and card is trick.best,
                    "is-foul": index in (fouls or ()),
                }
                label = f"{card.label}\n{seat + 1}" if is_latest else card.label
                cards.append(self._laid(index, label, *filter(marks.get, marks)))
                index += 1
            rows.append(Row("", cards, () if is_latest else ("is-earlier",)))
        return rows

    def _laid(self, index: int, label: str, *styles: str) -> Option:
        card, is_doubted = self.cards[index], index == self.doubted
        styles += ("is-red",) if card.suit.is_red else ()
        styles += ("is-picked",) if is_doubted else ()
        then = replace(self, doubted=None if is_doubted else index)
        return Option(f"doubt {index}", label, then, styles, card.name)
