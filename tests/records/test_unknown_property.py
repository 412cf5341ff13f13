"""Random cards of random rounds are hidden. What is left must read, be true, and give none away."""

import random
import re
from itertools import islice

import pytest

from cardlab import casino, hearts, records
from cardlab.cards import Card, cards_named_in, face_up, missing
from cardlab.course.annotated.commentary import Commentary
from cardlab.game import ONLOOKER
from cardlab.game.partial import Partial
from cardlab.records.tree import Moment
from tests.records.games import PLAIN_NAMES, any_round, record_of

CARD = re.compile("(?:10|[2-9JQKA])[♣♦♥♠]")
FACE_DOWN = re.compile(r"Hand|Kitty|Stock|\w+: (pass|discard) ")


def remembered(rng, states):
    """Return a stretch of a round, and its text with some cards left out or written as x."""
    can_start = [
        at
        for at, state in enumerate(states[:-1])
        if not any(getattr(state, name, None) for name in ("trick", "passes", "discards_due"))
        and any(state.hands)
    ]
    first = rng.choice([0, rng.choice(can_start)])
    last = rng.choice([len(states), rng.randint(first + 1, min(first + 30, len(states)))])
    if str(states[last - 1].move).startswith("moon") and first:
        last -= 1  # with the earlier tricks forgotten, nothing would show that it is a moon
    true, players = states[first:last], len(states[0].hands)
    start = true[0].changed(previous=None, move=None, events=())
    text = records.dumps(record_of([start, *true[1:]], names=PLAIN_NAMES[:players]))
    share, known = rng.choice([0.1, 0.5, 1]), rng.randrange(players + 2)
    leaves_out = (
        rng.choice([(), ("Hand",), ("Hand", "Taken", "Buried", "Stock")]) if share == 1 else ()
    )
    has_no_hands = leaves_out and known >= players
    if has_no_hands and start.game == "hearts":
        if start.cards_due:
            return remembered(rng, states)
        leaves_out += ("Dealer", "Pass", "Kitty", "Hearts broken")
    elif has_no_hands:
        leaves_out += ("Stock",)
    lines = []
    for line in text.splitlines():
        is_own = line.startswith((f"Hand {known + 1}:", f"{PLAIN_NAMES[known % players]}:"))
        if line.startswith("Score") or (line.startswith(leaves_out) and not is_own):
            continue
        is_face_down = FACE_DOWN.match(line) or (line.startswith("Taken") and "Buried" not in text)
        if is_face_down and not (is_own and known < players):
            line = CARD.sub(lambda card: "x" if rng.random() < share else card[0], line)
        lines.append(line)
    text = "\n".join(lines)
    if start.game == "hearts":
        lead = next((each.previous.turn for each in true[1:] if isinstance(each.move, Card)), None)
        if "Turn" not in text and not start.cards_due:
            is_hidden = " x" in text or leaves_out
            key = "Turn" if has_no_hands else "First lead" if is_hidden else None
            text = text.replace("Names", f"{key}: {start.turn + 1}\nNames") if key else text
            assert lead in (None, start.turn)
    return true, text


def assert_agrees(state, true):
    """Every card that is shown lies there in truth, and so do the table, the turn and the score."""
    view, real = state.view(), true.view()
    for name in ("trick", "table", "builds") if state.is_over == true.is_over else ():
        assert getattr(state, name, None) == getattr(true, name, None)
    assert view.turn in (true.turn, ONLOOKER) or true.is_over or not any(true.hands)
    assert state.points in (None, true.points)
    for shown, there in zip((*view.hands, *view.taken), (*real.hands, *true.taken), strict=True):
        assert not missing(face_up(shown), there)
    for name in ("kitty", "buried", "stock"):
        assert not missing(face_up(getattr(view, name, ())), getattr(real, name, ()))


def cards_on_show(record, moment, viewer):
    commentary = Commentary(record, viewer, is_compact=viewer == 0)
    scenes = [beat.scene for beat in commentary.beats(moment)]
    words = [commentary.words(moment).text, *scenes[-1].in_words()]
    drawn = {piece.card for scene in scenes for piece in scene.pieces if piece.card}
    return drawn | {*cards_named_in(" ".join(words))}


def check(seed, game):
    rng = random.Random(f"{game.__name__} {seed}")
    true, text = remembered(rng, any_round(rng, game))
    (record,) = records.loads(text)
    states, saved = record.states, records.dumps(record)
    assert len(states) == len(true), text
    for state, real in zip(states, true, strict=True):
        assert_agrees(state, real)
    assert records.loads(saved) == [record], text
    written = {*cards_named_in(text)}
    if not any(true[-1].hands):  # the cards that were never played are the buried ones
        written |= {*getattr(true[-1], "buried", ())}
    assert {*cards_named_in(saved)} <= written, text
    moments = [*Moment.of(record).walk()]
    for moment in [moments[0], moments[-1], *rng.choices(moments, k=2)]:
        for viewer in (None, 0):
            assert cards_on_show(record, moment, viewer) <= written, text
    state = rng.choice(states)
    if isinstance(state, Partial) and not state.is_over:
        deal = state.dealt_at_random(rng)
        assert all(sum(deal.hands, ())) and not missing(sum(deal.hands, ()), deal.rules.pack)
        assert not any(map(missing, map(face_up, state.hands), deal.hands))
        for move in islice(state.legal_moves(), 3):
            deal.play(move)
    return record


@pytest.mark.parametrize("game", [hearts, casino])
def test_a_round_with_hidden_cards_reads_agrees_with_the_truth_and_shows_none(game):
    found = [check(seed, game) for seed in range(40)]
    assert sum(record.start.is_partial for record in found) > 30
