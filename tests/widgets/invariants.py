"""What must hold on a board after any press. Each check raises `Broken`."""

import logging
from collections import Counter

from cardlab.cards import cards_named_in
from cardlab.table.coaching.why_not import WhyNot
from cardlab.table.controller import Controller
from cardlab.table.exercises.controller import ExerciseController
from cardlab.table.replay.replay import Replay
from cardlab.table.review.retry import Retry
from cardlab.table.rounds.round import RoundController
from cardlab.widgets.table.widget import TableWidget
from tests.widgets.clicker import Clicker, controls_among, on_show

EVERYONE = "everyone"  # whose hands may be seen


class Broken(AssertionError):
    pass


class Failures(logging.Handler):
    """Boards and ipywidgets both catch the exceptions of callbacks, and only log them."""

    def __init__(self):
        super().__init__(logging.WARNING)
        self._records = []

    def __enter__(self):
        for name in ("cardlab", "traitlets"):
            logging.getLogger(name).addHandler(self)
        return self

    def __exit__(self, *_error):
        for name in ("cardlab", "traitlets"):
            logging.getLogger(name).removeHandler(self)

    def emit(self, record):
        self._records.append(record)

    def check(self):
        for record in self._records:
            cause = record.exc_info[1] if record.exc_info else None
            raise Broken(f"Exception: {record.getMessage()}") from cause


def tables_in(shown):
    """Those whose felt is on show, and not under a form."""
    tables = (each for each in shown if isinstance(each, TableWidget))
    return [each for each in tables if each._stage in shown]


def owner_of(table):
    """The controller or the replay that has the table, if it is one of these."""
    owner = table.display.activity  # not the editor, whose draft may be as wrong as it likes
    return owner if isinstance(owner, Controller | Replay) else None


def state_of(owner):
    return owner.moment.state if isinstance(owner, Replay) else owner.state


def check_not_stuck(shown):
    """Of what a board shows at rest. It is stuck if:

    - it has no control to press, or
    - it shows a widget that was closed, or
    - a table still shows the button that skips an animation, or
    - a round or an exercise is not over, and offers no card and no action to go on with. Tools
      such as “Undo” and “Start again” do not count.
    """
    if not controls_among(shown):
        raise Broken("Stuck: there is nothing to press.")
    if not all(each.comm for each in shown):
        raise Broken("Stuck: a closed widget is on show.")
    if any("cardlab-skip" in each._dom_classes for each in shown):
        raise Broken("Stuck: the animation has stopped halfway.")
    for table in tables_in(shown):
        owner = owner_of(table)
        is_open = isinstance(owner, RoundController) and not owner.state.is_over
        is_open |= isinstance(owner, ExerciseController) and not owner.now.is_done
        if is_open and not any(map(_leads_on, on_show(table))):
            raise Broken(f"Stuck: nothing leads on from “{Clicker(table).status}”.")


def _leads_on(widget):
    if "cardlab-actions" in widget._dom_classes:
        return bool(widget.children)
    return not {"cardlab-card", "cardlab-option"}.isdisjoint(widget._dom_classes)


class Referee:
    """Checks the state behind each table, and what the table shows of it."""

    def __init__(self):
        self.judged = Counter()
        self._sound = {}  # states by their ids, kept so that no id is used again
        self._holders = {}  # of a shared screen, by the game: the state and the seat last seen

    def check(self, shown, pressed=""):
        for table in tables_in(shown):
            if owner := owner_of(table):
                self._check_state(state_of(owner))
                self._check_secrets(table, owner)
                if isinstance(owner, RoundController):
                    self._check_curtain(owner, pressed)

    def _check_state(self, state):
        while state and id(state) not in self._sound:
            self._sound[id(state)], before = state, state.previous
            self.judged["states"] += 1
            cards = cards_of(state)
            if any(card and count > state.rules.pack_count for card, count in cards.items()):
                raise Broken("Illegal: a card is there too often.")
            # An unknown card becomes a known one when it is played.
            is_known = before and all(cards_of(before))
            if before and (cards != cards_of(before) if is_known else _known(before) - cards):
                raise Broken(f"Illegal: cards came or went with {state.move}.")
            # A comparison changes the rules under a position, which so starts afresh.
            # So does one whose unknown cards have just been dealt at random.
            follows = (
                before and before.rules == state.rules and before.is_partial == state.is_partial
            )
            if follows and before.play(str(state.move)) != state:
                raise Broken(f"Illegal: {state.move} does not lead to this state.")
            state = before

    def _check_secrets(self, table, owner):
        if (seat := _entitled(owner)) == EVERYONE:
            return
        self.judged["screens with hidden hands"] += 1
        scene, hidden = table.display.screen.scene, secrets_from(seat, state_of(owner))
        shown = {piece.card for piece in scene.pieces} | {
            *cards_named_in(" ".join(scene.in_words()))
        }
        named = " ".join(each.description for each in table._overlay.box.children)
        if leaked := hidden & shown or {card for card in hidden if card.name in named}:
            raise Broken(f"Illegal: the hidden {sorted(map(str, leaked))} can be seen.")

    def _check_curtain(self, game, pressed):
        """On a shared screen, a hand comes up only when its holder has said “I am …”."""
        seat, (start, before) = _entitled(game), self._holders.get(game, (None, EVERYONE))
        self._holders[game] = game.start, seat
        is_new_hand = seat not in (None, EVERYONE, before) and before != EVERYONE
        if is_new_hand and start is game.start and game.look.names[seat] not in pressed:
            raise Broken(f"Illegal: the hand of seat {seat} came up unasked.")


def cards_of(state):
    if state.game == "hearts":
        return Counter(sum((*state.hands, *state.taken), state.trick + state.kitty))
    built = (build.cards for build in state.builds)
    return Counter(sum((*state.hands, *state.taken, *built), state.table + state.stock))


def _known(state):
    return Counter({card: count for card, count in cards_of(state).items() if card})


def secrets_from(seat, state):
    """The cards of which every copy lies face down, worked out without the engine's views."""
    if not any(state.hands):
        return set()
    others = (hand for holder, hand in enumerate(state.hands) if holder != seat)
    face_down = Counter(sum(others, state.kitty if state.game == "hearts" else state.stock))
    return {card for card, copies in cards_of(state).items() if face_down[card] == copies}


def _entitled(owner):
    """The seat whose hand may be on show, None for nobody's, or `EVERYONE`."""
    if isinstance(owner, Replay):
        return EVERYONE if owner.viewer is None else owner.viewer
    if isinstance(owner, ExerciseController):
        return owner.exercise.seat if owner.exercise.hidden else EVERYONE
    if isinstance(owner, WhyNot | Retry):
        return owner.start.turn
    if not isinstance(owner, RoundController) or owner.now.shows_all_hands:
        return EVERYONE
    return None if owner.look.curtain or owner.look.seat not in owner.people else owner.look.seat
