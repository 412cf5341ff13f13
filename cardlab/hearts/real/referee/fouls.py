"""The engine judges whether a tapped card was allowed, in a hand that fits all that is known."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from cardlab.cards import Card, Cards, Suit, in_order, without
from cardlab.game import IllegalMove, replaced
from cardlab.hearts.engine.dealing import kitty_size
from cardlab.hearts.engine.rules import Rules
from cardlab.hearts.engine.scoring import HEARTS, PENALTY_CARDS
from cardlab.hearts.engine.state import State
from cardlab.hearts.real.referee.playing import states_after
from cardlab.language import N_, _, say
from cardlab.table.real.referee.facts import Ask, Player, Question, Told, yes_or_no

FIRST, BROKEN = Question("first"), Question("broken")


@dataclass(frozen=True)
class Fouls:
    """Only `is_thorough`, for a card that somebody doubts, asks all that could make it a foul.

    Otherwise nobody is asked whether they could have followed suit, or whether a lead that cannot
    open a round did so. Those would come up in every trick.
    """

    rules: Rules
    players: int
    cards: Cards
    told: Told
    is_over: bool  # whether the cards go on to the end of the round
    is_thorough: bool = False

    def of(self, index: int, ask: Ask) -> str:
        """Return why the card at `index` was not allowed, or nothing if it was."""
        state, card = self._states[index], self.cards[index]
        held = self._held_with(index, ask)
        others = self._following(index, ask)
        is_first = state.first_trick and self.is_first(ask)
        is_broken = state.hearts_broken or (not state.layer and self._was_broken(ask))
        others += self._safe(index, ask) if state.layer else self._to_lead(index, is_first, ask)
        hands = replaced(((card,),) * self.players, state.mover, in_order(held + others))
        try:
            state.changed(hands=hands, first_trick=is_first, hearts_broken=is_broken).play(card)
        except IllegalMove as refusal:
            return _reason(refusal, state.layer, held)
        return ""

    def is_first(self, ask: Ask) -> bool:
        """Return whether the first tapped card opened the round."""
        if self.known_first is not None:
            return self.known_first
        if not (self.is_thorough or self._may_open):
            return False
        one = N_("Is this the first trick?")
        several = N_("Did the first card that you tapped open the round?")
        return bool(ask(yes_or_no(FIRST.key, one if self._states[-2].first_trick else several)))

    @property
    def known_first(self) -> bool | None:
        """Return whether the first tapped card opened the round, if that needs no asking."""
        if len(self.cards) > self.players * (self.rules.hand_size(self.players) - 1):
            return True
        if FIRST in self.told:
            return bool(self.told[FIRST])
        return False if self.told.get(BROKEN) or self.is_over else None

    @cached_property
    def _states(self) -> tuple[State, ...]:
        return states_after(self.rules, self.players, self.cards)

    @cached_property
    def _unseen(self) -> Cards:
        return in_order(without(self.rules.pack, self.cards))

    @cached_property
    def _dealt_club(self) -> Card:
        """Return a club so low that somebody holds it or a lower one, whatever is in the kitty."""
        clubs = in_order(card for card in self.rules.pack if card.suit is Suit.CLUBS)
        played = [card for card in self.cards[: self.players] if card.suit is Suit.CLUBS]
        return min([clubs[kitty_size(self.rules, self.players)], *played])

    @cached_property
    def _may_open(self) -> bool:
        lead, state = self.cards[0], self._states[0]
        hand = (lead, self._dealt_club) if self.rules.club_opens else (lead,)
        return lead in state.changed().limit_on(hand)[0]

    def _was_broken(self, ask: Ask) -> bool:
        """Return whether hearts were broken before the first tapped card."""
        if self.known_first:
            return False
        text = N_("Had a heart or a Q♠ been played before these cards?")
        return bool(ask(yes_or_no(BROKEN.key, text)))

    def _held_with(self, index: int, ask: Ask) -> Cards:
        """Return a card and those that its player played later, unless the kitty came between."""
        seat, later = self._states[index].mover, range(index, len(self.cards))
        if self._states[index].first_trick and self._takes_kitty(seat, ask):
            later = range(index, sum(state.first_trick for state in self._states))
        return tuple(self.cards[at] for at in later if self._states[at].mover == seat)

    def _takes_kitty(self, seat: int, ask: Ask) -> bool:
        winner = next((state.leader for state in self._states if not state.first_trick), None)
        is_there = self.rules.kitty_exchange and kitty_size(self.rules, self.players) > 0
        return is_there and seat == winner and self.is_first(ask)

    def _following(self, index: int, ask: Ask) -> Cards:
        """Return a card of the led suit, if the player held one."""
        if not (layer := self._states[index].layer):
            return ()
        suit = layer[0].suit
        if not (self.is_thorough or Question(("suit", index)) in self.told):
            return ()
        text = N_("Did {name} hold any {suit}?")
        return self._one(index, "suit", text, lambda card: card.suit is suit, ask)

    def _safe(self, index: int, ask: Ask) -> Cards:
        """Return a card that is neither a heart nor a Q♠, if the player held one."""
        suit = self._states[index].layer[0].suit

        def fits(card: Card) -> bool:
            return card not in PENALTY_CARDS and card.suit is not suit

        return self._one(
            index, "safe", N_("Did {name} hold anything but hearts and Q♠?"), fits, ask
        )

    def _to_lead(self, index: int, is_first: bool, ask: Ask) -> Cards:
        """Return a card that the leader could have led instead, or that should have opened."""
        if not (is_first and index == 0 and self.rules.club_opens):
            text = N_("Did {name} hold anything but hearts?")
            return self._one(index, "other", text, lambda card: card not in HEARTS, ask)
        lowest = self._unseen[:1] if self._unseen and self._unseen[0] < self.cards[0] else ()
        is_held = lowest and ask(yes_or_no("lower", N_("Did anybody hold a lower club?")))
        return (self._dealt_club, *(lowest if is_held else ()))

    def _one(
        self, index: int, key: str, text: str, fits: Callable[[Card], bool], ask: Ask
    ) -> Cards:
        """Ask whether the player also held such a card, and return one to stand in for it."""
        card = None if self.is_over else next(filter(fits, self._unseen), None)
        if not card:
            return ()
        state = self._states[index]
        question = yes_or_no((key, index), text, name=Player(state.mover), suit=card.suit)
        return (card,) if ask(question) else ()


def _reason(refusal: IllegalMove, layer: Cards, held: Cards) -> str:
    """Some of the engine's reasons would name a card that only stands in for what was held."""
    if refusal.rule == "opening-lead":
        return _("The round must open with the lowest club that anybody holds.")
    if refusal.rule != "follow-suit":
        return refusal.reason
    suit = layer[0].suit
    later = next((card for card in held if card.suit is suit), None)
    revoke = N_("The led suit was {suit}, and this player still had the {card}, played later.")
    rule = N_("The led suit is {suit}, and whoever holds that suit must play it.")
    return say(revoke if later else rule, suit=suit, card=later)
