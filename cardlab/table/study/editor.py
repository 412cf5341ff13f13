"""The table as a position editor: choose a place, then click the cards that go there."""

from abc import abstractmethod
from functools import partial
from typing import Any

from cardlab import draw
from cardlab.cards import PACK, Card, labels
from cardlab.draw.hands import spots_on_faces
from cardlab.draw.scene import Look, Scene, Spot
from cardlab.draw.tags import PLATE_WIDTH
from cardlab.game import GAMES, Rules, State
from cardlab.language import N_, _, say
from cardlab.records.house_rules import SavedRules
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Group, choice, group
from cardlab.table.display import Display
from cardlab.table.notes import Status
from cardlab.table.screen import Screen
from cardlab.table.study import kept_position
from cardlab.table.study.position import DraftPosition, Place


class Editor(Activity):
    """A subclass says where the position comes from, and what becomes of it."""

    def __init__(self, display: Display, draft: DraftPosition[Any], leave: Action) -> None:
        self._display, self._draft, self._leave = display, draft, leave
        self._all_rules = all_rules()
        self._place: Place = ("hand", 0)
        self._status: Status | None = None

    @abstractmethod
    def _use(self, start: State) -> None:
        """Go on with a position that the engine has accepted."""

    def show(self, status: Status | None = None) -> None:
        self._status = status
        if self._place not in self._draft.places():
            self._place = ("hand", 0)
        self._display.show(self)

    def screen(self) -> Screen:
        draft, places = self._draft, self._draft.places()
        scene = draw.scene_of(
            draft.shown().view(), Look(draft.names, 0, compact=self._display.is_compact)
        )
        advice = _("Click a card below to put it there. Click a card on the felt to take it away.")
        heading, pile = places[self._place], labels(draft.piles[self._place])
        return Screen(
            scene=scene,
            prompt=_("Set up a position"),
            status=self._status or Status(advice, "plain", heading, pile),
            spots=[*self._place_spots(scene), *spots_on_faces(scene)],
            chosen=frozenset([_key(self._place)]),
            actions=[Action("use", _("Use this position"), self._finish, is_main=True)],
            tools=[
                Action("empty", _("Empty this place"), self._clear),
                Action("empty-all", _("Empty all places"), self._ask_to_clear_all),
                self._leave,
            ],
            bar=group("pack", *map(self._card_button, PACK)),
            aside=self._fields(),
        )

    def click(self, spot: Spot) -> None:
        for place in self._draft.places():
            if spot.key == _key(place):
                return self._aim(place)
        holders = self._draft.holders(card := spot.cards[0])
        own = [place for place in holders if spot.key.startswith(f"hand-{place[1]}-")]
        self._draft.piles[(own or holders)[0]].remove(card)
        return self.show()

    def _card_button(self, card: Card) -> Action:
        styles = ["is-red"] if card.suit.is_red else []
        if len(self._draft.holders(card)) >= self._draft.rules.pack_count:
            styles.append("idle")
        put = partial(self._put, card)
        return Action(f"put {card}", card.label, put, tooltip=card.name, styles=tuple(styles))

    def _fields(self) -> Group:
        draft, rules = self._draft, self._all_rules
        if draft.rules not in dict(rules).values():  # house rules that are not saved here
            rules.append((_("House rules, not saved"), draft.rules))
        counts = [(str(count), count) for count in draft.rules.player_counts]
        places = [(label, place) for place, label in draft.places().items()]
        turn, *others = (
            choice(
                f"answer {key}",
                each.label,
                each.options,
                draft.answer(key, each),
                partial(self._answer, key),
            )
            for key, each in draft.choices(self._place).items()
        )
        return group(
            "position-fields",
            choice("rules", _("Game"), rules, draft.rules, self._choose_rules, key=_rules_key),
            choice("players", _("Players"), counts, draft.players, self._choose_players),
            turn,
            choice("place", _("Put cards in"), places, self._place, self._aim, key=_key),
            *others,
            styles=["notes", "draft"],
        )

    def _place_spots(self, scene: Scene) -> list[Spot]:
        """A click on a name chooses that hand, and a game may have more areas to click."""
        boxes, places = self._draft.areas(), self._draft.places()
        for piece in scene.pieces:
            if piece.key.startswith("plate-"):
                seat = int(piece.key.removeprefix("plate-"))
                boxes["hand", seat] = piece.x, piece.y, PLATE_WIDTH, 28
        return [
            Spot(
                _key(place),
                "table",
                places[place],
                (),
                x - width / 2,
                y - height / 2,
                width,
                height,
            )
            for place, (x, y, width, height) in boxes.items()
            if place in places
        ]

    def _choose_rules(self, rules: Rules) -> None:
        old = self._draft
        players = min(rules.player_counts, key=lambda count: abs(count - old.players))
        self._start_afresh(rules, players)
        self._draft.piles, self._draft.answers = old.piles, old.answers
        self.show()

    def _start_afresh(self, rules: Rules, players: int) -> None:
        names = self._draft.given_names
        self._draft = kept_position.empty_position(rules, players)
        self._draft.given_names = names

    def _choose_players(self, players: int) -> None:
        self._draft.players = players
        self.show()

    def _aim(self, place: Place) -> None:
        self._place = place
        self.show()

    def _answer(self, key: object, value: object) -> None:
        self._draft.answers[key] = value
        self.show()

    def _put(self, card: Card) -> None:
        """With no copy left in the pack, a click moves the card here, or from here back."""
        piles, holders = self._draft.piles, self._draft.holders(card)
        if len(holders) < self._draft.rules.pack_count:
            piles[self._place].append(card)
        elif self._place in holders:
            piles[self._place] = [each for each in piles[self._place] if each is not card]
        else:
            piles[holders[0]].remove(card)
            piles[self._place].append(card)
        self.show()

    def _clear(self) -> None:
        self._draft.piles[self._place].clear()
        self.show()

    def _ask_to_clear_all(self) -> None:
        def clear() -> None:
            self._start_afresh(self._draft.rules, self._draft.players)
            self.show()

        heading, text = _("Take all the cards away?"), _("That cannot be undone.")
        self._display.confirm(heading, text, _("Yes, take them away"), clear)

    def _finish(self) -> None:
        try:
            start = self._draft.position()
        except ValueError as error:
            self.show(Status(str(error), "wrong", _("Not a position yet")))
        else:
            self._use(start)


def all_rules() -> list[tuple[str, Rules]]:
    found: dict[str, Rules] = {}
    for game in GAMES.values():
        if not game.editing:
            continue
        named = {
            _(title): game.Rules.named(name) for name, title in game.Rules.preset_titles.items()
        }
        named |= game.editing().more_rules()
        named |= {each.name: each.rules for each in SavedRules(game.name).saved}
        for title, rules in named.items():
            found[say(N_("{game} – {rules}"), game=game.title, rules=title)] = rules
    return list(found.items())


def _rules_key(rules: Rules) -> str:
    return f"{rules.game} {rules!r}"


def _key(place: Place) -> str:
    return f"place-{place[0]}-{place[1]}"
