"""The tips in a guided round."""

import pytest

from cardlab import casino
from cardlab.course.lesson import read_lesson
from cardlab.course.syllabus import read_course

(GUIDED,) = read_course().page("tips-guided").tables
MORE = "2D 3D 4H 6H"  # a deal is still to come
ANAS_EIGHT = {"cards": "5D 3S", "value": 8, "owner": 1}


@pytest.mark.parametrize(
    ("hand", "position", "tip", "advice"),
    [
        ("9H 4C", {"table": "4D 5C"}, "tip-sweep", "9H takes 5C 4D"),
        ("8C AH", {"table": "AD", "builds": [ANAS_EIGHT]}, "tip-steal", "8C takes 5D 3S"),
        ("KH 5C", {"table": "KC 5D"}, "tip-keep-faces", "5C takes 5D"),
        ("8H 3C", {"table": "5D 8C"}, "tip-multiple-builds", "3C builds 8 with 8C 5D"),
        ("AH 7C", {"table": "QD"}, "tip-guard-prizes", "trail 7C"),
        ("KH 5C", {"table": "KC 5D", "stock": MORE}, "face-cards", None),
        ("7H 9C", {"table": "QD"}, "trailing", None),
        ("AH 7S", {"table": "QD"}, "trailing", None),
        ("9H 4C", {"table": "4D 5C", "rules": "reverse"}, "pairing", None),
    ],
)
def test_a_tip_is_given_only_where_it_applies_and_with_a_move(hand, position, tip, advice):
    state = casino.position([hand, "8S JH"], **position)
    cue = GUIDED.cue(state)
    assert cue.rule == tip
    assert (cue.advice and str(cue.advice)) == advice


def test_a_tip_that_the_guide_cannot_see_is_refused_with_its_line(tmp_path):
    block = "Id: x\nGame: casino\nPlayers: 2\nSeed: 1\ntip-partner: Help."
    (path := tmp_path / "own.md").write_text(f"---\nid: a\ntitle: A\n---\n```guided\n{block}\n```")
    with pytest.raises(ValueError, match=r"cannot tell when the tip .tip-partner") as error:
        read_lesson(path)
    assert error.value.line == 10
