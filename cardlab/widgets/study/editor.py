"""The table as a position editor: choose a place, then click the cards that go there."""

from functools import partial

from ipywidgets import Box, Dropdown

from cardlab import draw
from cardlab.cards import PACK, Card, labels
from cardlab.casino.scene import spread
from cardlab.draw.hands import spots_on_faces
from cardlab.draw.scene import Look, Scene, Spot
from cardlab.draw.tags import PLATE_WIDTH
from cardlab.game import GAMES, Rules, State
from cardlab.language import N_, _, say
from cardlab.records.house_rules import SavedRules
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.storage.shared import ChangedElsewhere
from cardlab.table.screen import Action, Screen, Status, problem_note
from cardlab.widgets.kit import set_classes
from cardlab.widgets.study import kept_position
from cardlab.widgets.study.drafts import Draft, Place
from cardlab.widgets.study.replay import Replay
from cardlab.widgets.table import Table

_MOST_CHOICES = 3


class Editor:
    def __init__(self, table: Table, leave: Action) -> None:
        self.table, self._leave = table, leave
        self._kit = kit = table.new_kit()
        self._bookmark = table.learner.bookmark(kept_position.NAME)
        found = self._bookmark.find(kept_position.read)
        self._draft = found or Draft.of(GAMES["casino"].Rules(), 2)
        self._kept = kept_position.to_stored(self._draft)
        self._place: Place = ("hand", 0)
        self._replay: Replay | None = None  # of the position that was last used
        self._rules = kit.field(Dropdown, self._change_game, _("Game"))
        self._all_rules = _all_rules()
        self._players = kit.field(Dropdown, self._change_game, _("Players"))
        self._places = kit.field(Dropdown, lambda: self._aim(self._places.value), _("Put cards in"))
        self._choices = [kit.field(Dropdown, self._choose, "") for _each in range(_MOST_CHOICES)]
        self._fields = kit.make(Box, "cardlab-notes", "cardlab-draft")
        self._cards = {card: kit.button(partial(self._put, card)) for card in PACK}
        for card, button in self._cards.items():
            button.description, button.tooltip = card.label, card.name
        self._pack = kit.make(Box, "cardlab-pack", children=[*self._cards.values()])

    def _change_game(self) -> None:
        rules = self._rules.value
        players = min(rules.player_counts, key=lambda count: abs(count - self._players.value))
        self._draft = Draft.of(rules, players, like=self._draft)
        self.show()

    def _aim(self, place: Place) -> None:
        self._place = place
        self.show()

    def _choose(self) -> None:
        for key, field in zip(self._draft.choices(self._place), self._choices, strict=False):
            if field.value != self._draft.answer(key, self._draft.choices(self._place)[key]):
                self._draft.answers[key] = field.value
        self.show()

    def _put(self, card: Card) -> None:
        """With no copy left in the pack, a click moves the card here, or from here back."""
        piles, holders = self._draft.piles, self._draft.holders(card)
        if len(holders) < self._draft.copies:
            piles[self._place].append(card)
        elif self._place in holders:
            piles[self._place] = [each for each in piles[self._place] if each is not card]
        else:
            piles[holders[0]].remove(card)
            piles[self._place].append(card)
        self.show()

    def _on_spot(self, spot: Spot) -> None:
        kind, _dash, rest = spot.key.partition("-")
        if kind == "place":
            name, _dash, number = rest.partition("-")
            self._aim((name, int(number)))
            return
        holders = self._draft.holders(card := spot.cards[0])
        own = [place for place in holders if spot.key.startswith(f"hand-{place[1]}-")]
        self._draft.piles[(own or holders)[0]].remove(card)
        self.show()

    def _clear(self) -> None:
        self._draft.piles[self._place].clear()
        self.show()

    def _ask_to_clear_all(self) -> None:
        def clear() -> None:
            self._draft = Draft.of(self._draft.rules, self._draft.players)
            self.show()

        heading, text = _("Take all the cards away?"), _("That cannot be undone.")
        self.table.confirm(heading, text, _("Yes, take them away"), clear)

    def _finish(self) -> None:
        try:
            start = self._draft.position()
        except ValueError as error:
            self.show(Status(str(error), "wrong", _("Not a position yet")))
            return
        old = self._replay
        if old and old.record.start == start:
            old.tell(None)
        elif old and old.drafting.keeper.is_at_risk:
            heading = _("The moves of the old position are not saved")
            text, use = _("The new position drops them."), partial(self._replay_from, start)
            self.table.confirm(heading, text, _("Yes, drop them"), use)
        else:
            self._replay_from(start)

    def _replay_from(self, start: State) -> None:
        def leave() -> None:
            self._replay = None
            self._leave.run()

        old, study = self._replay, Study([Record(start, (), seat=start.turn or 0)])
        edit = Action(_("Change the position"), self.show)
        self._replay = Replay(self.table, study, Action(self._leave.label, leave), edit=edit)
        self._replay.annotate()
        if old:
            self.table.drop_kit(old.kit)

    def show(self, status: Status | None = None) -> None:
        self._keep()
        draft, places = self._draft, self._draft.places()
        if self._place not in places:
            self._place = ("hand", 0)
        self._fill_fields(places)
        for card, button in self._cards.items():
            is_used = len(draft.holders(card)) >= draft.copies
            set_classes(button, card.suit.is_red and "cardlab-is-red", is_used and "cardlab-idle")
        scene = draw.scene_of(draft.shown().view(), Look(draft.names, 0))
        advice = _("Click a card below to put it there. Click a card on the felt to take it away.")
        problem = self._bookmark.problem
        heading, pile = places[self._place], labels(draft.piles[self._place])
        screen = Screen(
            scene=scene,
            prompt=_("Set up a position"),
            status=status or Status(advice, "plain", heading, pile),
            spots=[*_place_spots(scene, places), *spots_on_faces(scene)],
            chosen=frozenset([_key(self._place)]),
            on_spot=self._on_spot,
            actions=[Action(_("Use this position"), self._finish, True)],
            tools=[
                Action(_("Empty this place"), self._clear),
                Action(_("Empty all places"), self._ask_to_clear_all),
                self._replay.step_aside() if self._replay else self._leave,
            ],
            bar=self._pack,
            aside=self._fields,
            note=problem_note(problem),
            is_unsaved=bool(problem),
            watch=self._watch,
        )
        self.table.show(screen)

    def _keep(self) -> None:
        if (stored := kept_position.to_stored(self._draft)) != self._kept:
            try:
                self._bookmark.keep(stored)
                self._kept = stored
            except ChangedElsewhere:
                self._catch_up()

    def _watch(self) -> None:
        if self._bookmark.has_changed:
            self._catch_up()
            self.show()

    def _catch_up(self) -> None:
        self._draft = self._bookmark.find(kept_position.read) or self._draft
        self._kept = kept_position.to_stored(self._draft)

    def _fill_fields(self, places: dict[Place, str]) -> None:
        draft, kit = self._draft, self._kit
        counts = [(str(count), count) for count in draft.rules.player_counts]
        if draft.rules not in dict(self._all_rules).values():  # house rules that have gone since
            self._all_rules.append((_("House rules, not saved"), draft.rules))
        kit.offer(self._rules, self._all_rules, draft.rules)
        kit.offer(self._players, counts, draft.players)
        kit.offer(self._places, [(label, place) for place, label in places.items()], self._place)
        choices = draft.choices(self._place)
        for (key, choice), field in zip(choices.items(), self._choices, strict=False):
            field.description = choice.label
            kit.offer(field, choice.options, draft.answer(key, choice))
        turn, *others = self._choices[: len(choices)]
        self._fields.children = self._rules, self._players, turn, self._places, *others


def _all_rules() -> list[tuple[str, Rules]]:
    found: dict[str, Rules] = {}
    for game, module in GAMES.items():
        kind: type[Rules] = module.Rules
        named = {_(title): kind.named(name) for name, title in kind.preset_titles.items()}
        if hasattr(kind, "partners"):
            named[_("Standard, with partners")] = kind.named("standard", partners=True)
        named |= {each.name: each.rules for each in SavedRules(game).saved}
        for title, rules in named.items():
            found[say(N_("{game} – {rules}"), game=kind.title, rules=title)] = rules
    return list(found.items())


def _key(place: Place) -> str:
    return f"place-{place[0]}-{place[1]}"


def _place_spots(scene: Scene, places: dict[Place, str]) -> list[Spot]:
    """A click on a name chooses that hand, and one on Casino's table chooses the table."""
    boxes: dict[Place, tuple[float, ...]] = {("table", 0): spread.AREA[:4]}
    for piece in scene.pieces:
        if piece.key.startswith("plate-"):
            boxes["hand", int(piece.key.removeprefix("plate-"))] = piece.x, piece.y, PLATE_WIDTH, 28
    return [
        Spot(_key(place), "table", places[place], (), x - width / 2, y - height / 2, width, height)
        for place, (x, y, width, height) in boxes.items()
        if place in places
    ]
