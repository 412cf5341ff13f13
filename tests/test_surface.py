"""Every public name is a promise: none goes, and none comes by accident."""

from dataclasses import fields
from importlib import import_module

import pytest

from cardlab import casino, hearts
from tests.surface import LIST, MANUAL, documented, surface


def test_the_names_signatures_and_flags_are_those_of_the_committed_list():
    promised, found = set(LIST.read_text("utf-8").splitlines()), set(surface())
    change = {"gone": sorted(promised - found), "new": sorted(found - promised)}
    assert change == {"gone": [], "new": []}, "If this is meant, run: python -m tests.surface"


@pytest.mark.parametrize(("module", "names"), documented("Module").items())
def test_a_module_exports_just_what_the_manual_lists(module, names):
    assert set(import_module(module).__all__) == names


@pytest.mark.parametrize("game", [hearts, casino])
def test_the_manual_has_every_preset_and_option(game):
    words = [f"`{name}`" for name in game.Rules.presets]
    words += [f"`{option.name}=" for option in fields(game.Rules)]
    assert [each for each in words if each not in MANUAL] == []
