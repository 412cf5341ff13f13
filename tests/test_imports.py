"""What an import loads is what the command and a lesson's kernel wait for."""

import re
import subprocess
import sys

import pytest

import cardlab
from cardlab import coach


def loaded_by(code):
    script = f"import sys; before = {{*sys.modules}}; {code}; print(*{{*sys.modules}} - before)"
    return set(subprocess.check_output([sys.executable, "-c", script], text=True).split())


def test_importing_cardlab_loads_no_game():
    loaded = {name for name in loaded_by("import cardlab") if name.startswith("cardlab")}
    assert loaded == {"cardlab"}


def test_a_part_is_there_after_importing_cardlab_alone():
    assert "cardlab.bots" in loaded_by("import cardlab; cardlab.bots.named('club')")


def test_the_engine_needs_only_the_standard_library_and_the_lazy_loader():
    loaded = loaded_by("from cardlab import *; simulate(hearts, ['beginner'] * 6, 1)")
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {
        "cardlab",
        "lazy_loader",
    }


def test_the_search_the_reasons_and_the_recipes_wait_until_they_are_used():
    heavy = r"numpy$|cardlab\.(hearts|casino)\.(bots\.search|reasons\.merits|puzzles\.topics)"
    code = "from cardlab import bots, casino; from cardlab.coach import hint, puzzle, review"
    assert not [name for name in loaded_by(code) if re.match(heavy, name)]
    code += "; hint(casino.deal(2, seed=1, dealer=1).view(0))"
    assert {name for name in loaded_by(code) if re.match(heavy, name)} == {
        "cardlab.casino.bots.search",
        "cardlab.casino.reasons.merits",
    }


@pytest.mark.parametrize("package", [cardlab, coach])
def test_names_that_wait_are_offered_for_completion_and_a_wrong_one_is_an_error(package):
    assert {*package.__all__} <= {*dir(package)}
    with pytest.raises(AttributeError, match="poker"):
        _found = package.poker


def test_the_command_waits_for_no_workbook_and_an_exercise_for_no_puzzle():
    assert not {"openpyxl", "numpy"} & loaded_by("import cardlab.cli.commands")
    loaded = loaded_by("from cardlab import widgets; widgets.exercise('lose-a-trick')")
    assert "cardlab.table.exercises.controller" in loaded
    assert "cardlab.coach.puzzles.making" not in loaded
