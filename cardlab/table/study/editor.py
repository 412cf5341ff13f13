"""The table as a position editor: choose a place, then click the cards that go there."""

from dataclasses import replace
from functools import partial

from cardlab import draw
from cardlab.cards import PACK, Card, labels
from cardlab.draw.hands import spots_on_faces
from cardlab.draw.scene import Look, Scene, Spot
from cardlab.draw.tags import PLATE_WIDTH
from cardlab.game import GAMES, Rules, State
from cardlab.language import N_, _, say
from cardlab.records.house_rules import SavedRules
from cardlab.records.record import Record
from cardlab.records.saved_games import Study
from cardlab.storage.shared import ChangedElsewhere
from cardlab.table.activity import Activity
from cardlab.table.controls import Action, Group, choice, group
from cardlab.table.display import Display
from cardlab.table.notes import Status, lines
from cardlab.table.replay.replay import Replay
from cardlab.table.screen import Screen
from cardlab.table.study import kept_position
from cardlab.table.study.position import Place


class Editor(Activity):
    def __init__(self, display: Display, leave: Action) -> None:
        self._display, self._leave = display, leave
        self._bookmark = display.learner.bookmark(kept_position.NAME)
        self._all_rules = _all_rules()
        # The game for the fewest players has the fewest hands to fill.
        first = min(dict(self._all_rules).values(), key=lambda rules: rules.player_counts[0])
        found = self._bookmark.find(kept_position.read)
        self._draft = found or kept_position.empty_position(first, first.player_counts[0])
        self._kept = kept_position.to_stored(self._draft)
        self._place: Place = ("hand", 0)
        self._status: Status | None = None
        self._replay: Replay | None = None  # of the position that was last used

    def show(self, status: Status | None = None) -> None:
        self._keep()
        self._status = status
        if self._place not in self._draft.places():
            self._place = ("hand", 0)
        self._display.show(self)

    def screen(self) -> Screen:
        draft, places = self._draft, self._draft.places()
        scene = draw.scene_of(draft.shown().view(), Look(draft.names, 0))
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
                self._replay.step_aside() if self._replay else self._leave,
            ],
            bar=group("pack", *map(self._card_button, PACK)),
            aside=self._fields(),
            notes=lines("problem", self._bookmark.problem),
            is_unsaved=bool(self._bookmark.problem),
        )

    def click(self, spot: Spot) -> None:
        for place in self._draft.places():
            if spot.key == _key(place):
                return self._aim(place)
        holders = self._draft.holders(card := spot.cards[0])
        own = [place for place in holders if spot.key.startswith(f"hand-{place[1]}-")]
        self._draft.piles[(own or holders)[0]].remove(card)
        return self.show()

    def watch(self) -> None:
        if self._bookmark.has_changed:
            self._catch_up()
            self.show()

    def _card_button(self, card: Card) -> Action:
        styles = ["is-red"] if card.suit.is_red else []
        if len(self._draft.holders(card)) >= self._draft.rules.pack_count:
            styles.append("idle")
        put = partial(self._put, card)
        return Action(f"put {card}", card.label, put, tooltip=card.name, styles=tuple(styles))

    def _fields(self) -> Group:
        draft, all_rules = self._draft, self._all_rules
        if draft.rules not in dict(all_rules).values():  # house rules that have gone since
            all_rules.append((_("House rules, not saved"), draft.rules))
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
            choice("rules", _("Game"), all_rules, draft.rules, self._choose_rules, key=_rules_key),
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
        self._draft = kept_position.empty_position(rules, players)
        self._draft.piles, self._draft.answers = old.piles, old.answers
        self.show()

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
            self._draft = kept_position.empty_position(self._draft.rules, self._draft.players)
            self.show()

        heading, text = _("Take all the cards away?"), _("That cannot be undone.")
        self._display.confirm(heading, text, _("Yes, take them away"), clear)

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
            self._display.confirm(heading, text, _("Yes, drop them"), use)
        else:
            self._replay_from(start)

    def _replay_from(self, start: State) -> None:
        def leave() -> None:
            self._replay = None
            self._leave.run()

        study = Study([Record(start, (), seat=0 if start.is_over else start.mover)])
        edit = Action("edit", _("Change the position"), self.show)
        self._replay = Replay(self._display, study, replace(self._leave, run=leave), edit=edit)
        self._replay.annotate()

    def _keep(self) -> None:
        if (stored := kept_position.to_stored(self._draft)) != self._kept:
            try:
                self._bookmark.keep(stored)
                self._kept = stored
            except ChangedElsewhere:
                self._catch_up()

    def _catch_up(self) -> None:
        self._draft = self._bookmark.find(kept_position.read) or self._draft
        self._kept = kept_position.to_stored(self._draft)


def _all_rules() -> list[tuple[str, Rules]]:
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
