"""The worked cases in cases/, for every preset."""

import json
from pathlib import Path

import pytest

from cardlab import IllegalMove, casino, hearts

CASES = [
    pytest.param(game, case, id=f"{name}: {case['name']}")
    for name, game in (("hearts", hearts), ("casino", casino))
    for case in json.loads((Path(__file__).parent / f"cases/{name}.json").read_text("utf-8"))
]


def unordered(cards):
    return sorted(cards.split() if isinstance(cards, str) else map(str, cards))


@pytest.mark.parametrize(("game", "case"), CASES)
def test_case(game, case):
    rules = game.Rules.named(case["rules"], **case.get("options", {}))
    expect = dict(case["expect"])
    if "totals" in case:
        assert expect == {"winners": game.winners(case["totals"], rules)}
        return
    start = "position" if "position" in case else "deal"
    state = getattr(game, start)(**case[start], rules=rules)
    for move in case.get("moves", []):
        state = state.play(move)

    for move in expect.pop("accepts", []):
        assert state.play(move).previous is state
    for move, rule_ids in expect.pop("refuses", {}).items():
        with pytest.raises(IllegalMove) as refusal:
            state.play(move)
        assert refusal.value.rule in rule_ids
    if "legal" in expect:
        legal = [str(state.play(move).move) for move in expect.pop("legal")]
        assert sorted(map(str, state.legal_moves())) == sorted(legal)
    if "hands" in expect:
        assert list(map(unordered, state.hands)) == list(map(unordered, expect.pop("hands")))
    if "table" in expect:
        assert unordered(state.table) == unordered(expect.pop("table"))
    if "points" in expect:
        assert list(state.points) == expect.pop("points")
    if "turn" in expect:
        assert state.turn == expect.pop("turn")
    assert not expect
