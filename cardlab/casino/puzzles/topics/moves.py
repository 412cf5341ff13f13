"""These are the recipes for the rules of capturing, trailing and building."""

from dataclasses import replace
from functools import partial

from cardlab.casino.engine.events import Captured, Swept, Trailed
from cardlab.casino.engine.state import State
from cardlab.casino.puzzles import goals, where
from cardlab.casino.puzzles import misreadings as wrongly
from cardlab.casino.puzzles import questions as ask
from cardlab.casino.puzzles.rounds import BUILDERS, CROWDED, PARTNERS, PLAIN, THREE, USUAL
from cardlab.casino.puzzles.topics.patterns import capture_topic, ending_topic
from cardlab.coach.puzzles.asking import other_way_round, under, who_moves
from cardlab.coach.puzzles.recipe import Recipe, Topic, holding
from cardlab.language import N_


def _last_player(state: State) -> int | None:
    return state.previous.turn if state.previous else None


_faces_count = under(face_values=True)
_with_builds = partial(Recipe, BUILDERS.early)
_can_build = partial(ask.in_hand, "can build", wrongly.no_card_is_needed)
_as_owner = partial(ask.in_hand, misread=under(owner_may_trail=True))

TOPICS: dict[str, Topic[State]] = {
    "turn": Topic(
        N_("A turn is one card, whatever it does. Then play goes clockwise, to the left."),
        easy=Recipe(
            THREE.early, who_moves(other_way_round), where.after(Trailed), where.within_a_deal
        ),
        medium=Recipe(
            THREE.early, who_moves(_last_player), where.after(Captured), where.within_a_deal
        ),
        hard=Recipe(
            PARTNERS.early,
            who_moves(_last_player),
            lambda state: where.after(Swept)(state) or state.builds,
            where.within_a_deal,
        ),
    ),
    "pairing": capture_topic(
        N_("A card captures every loose card of its own value that you choose, in any suit."),
        PLAIN,
        wrongly.no_pairs,
    ),
    "card-values": capture_topic(
        N_("An ace counts 1, and two to ten count their number."),
        PLAIN,
        wrongly.aces_have_no_number,
        where.has_an_ace_on_the_table,
    ),
    "combining": Topic(
        N_("A card captures groups that add up to its value, and several groups at once."),
        easy=Recipe(PLAIN.early, ask.in_hand("can capture", wrongly.no_sums), *where.SMALL),
        medium=Recipe(PLAIN.early, ask.targets(wrongly.no_sums), *where.MIDDLING),
        hard=Recipe(CROWDED.early, goals.largest_capture(wrongly.one_group_only, 4), *where.LARGE),
    ),
    "face-cards": Topic(
        N_("A jack, queen or king has no number. It captures only its own rank."),
        easy=Recipe(
            PLAIN.early,
            ask.in_hand("can capture", _faces_count, 1),
            *where.SMALL,
            where.holds_a_face,
        ),
        medium=Recipe(
            CROWDED.early, ask.targets(_faces_count, 1), where.table(4, 6), where.holds_a_face
        ),
        hard=Recipe(CROWDED.early, ask.most_cards(_faces_count), *where.LARGE, where.holds_a_face),
    ),
    "trailing": ending_topic(
        N_("You may trail any card, even when you could capture."),
        Recipe(PLAIN.early, ask.in_hand("can trail", wrongly.captures_are_forced), *where.SMALL),
        PLAIN,
        wrongly.captures_are_forced,
        where.capturing(1, 1),
    ),
    "building": Topic(
        N_("A build is your card with table cards, in one group or more of a value that you hold."),
        easy=Recipe(USUAL.early, ask.in_hand("can build", wrongly.no_builds, 1), *where.SMALL),
        medium=Recipe(USUAL.early, goals.build(wrongly.no_builds, False), *where.MIDDLING),
        hard=Recipe(CROWDED.early, goals.build(wrongly.single_builds_only, True), *where.LARGE),
    ),
    "hold-the-card": Topic(
        N_("For every build that you own, you must keep a card that captures it."),
        easy=Recipe(USUAL.early, _can_build(0), where.table(1, 2), holding(2, 3)),
        medium=Recipe(USUAL.early, _can_build(1), *where.MIDDLING),
        hard=_with_builds(_can_build(1), where.table(3, 6), holding(3, 4), where.has_builds),
    ),
    "no-trailing": Topic(
        N_("While you own a build, you may not trail. You must capture or build."),
        easy=_with_builds(_as_owner("can trail"), where.table(1, 3), where.owns_a_build),
        medium=_with_builds(_as_owner("playable"), where.table(2, 3), where.owns_a_build),
        hard=_with_builds(_as_owner("playable", least=2), where.table(4, 7), where.owns_a_build),
    ),
    "capturing-builds": Topic(
        N_("Anyone may capture a build, but only whole, with a card of its value."),
        easy=_with_builds(
            ask.in_hand("can capture", wrongly.no_stealing), *where.SMALL, where.faces_a_build
        ),
        medium=_with_builds(
            ask.in_hand("can capture", wrongly.builds_are_loose, 1),
            *where.MIDDLING,
            where.faces_a_build,
        ),
        hard=_with_builds(
            ask.most_cards(wrongly.builds_are_loose), where.table(4, 7), where.faces_a_build
        ),
    ),
    "raising": Topic(
        N_("One card from your hand may raise a single build to a value that you hold."),
        easy=Recipe(
            replace(BUILDERS, building=0.8).early,
            ask.in_hand("can raise", wrongly.no_raising, 1),
            where.could_raise,
            where.table(1, 3),
            where.faces_a_build,
        ),
        medium=_with_builds(
            goals.goal("raise a build", N_("Raise a build."), wrongly.no_raising),
            where.could_raise,
            where.table(4, 6),
            holding(3, 4),
            where.faces_a_build,
        ),
        hard=_with_builds(
            ask.in_hand("can raise", wrongly.all_builds_are_single),
            where.could_raise,
            where.faces_a_multiple_build,
            holding(3, 4),
            moral=N_("A multiple build keeps its value. Only a single build can be raised."),
        ),
    ),
}
