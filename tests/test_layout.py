"""What import-linter cannot see of the layout."""

import ast
import re
from pathlib import Path

import pytest

import cardlab

PACKAGE = Path(cardlab.__file__).parent
GAME_NAME = re.compile("hearts|casino", re.IGNORECASE)
EXAMPLE = re.compile(r"(?ms)^ *>>> .*?(?=^ *$|\"\"\")|`\w+/[\w-]+`")  # a doctest, or an id
SUIT = re.compile(r"Suit\.HEARTS|HEARTS = \"H\"|N_\(\"hearts\"\)|diamonds, hearts or spades")
MAY_NAME_GAMES = "hearts", "casino", "__init__.py", "game/registry.py"
SOURCES = [
    path for kind in ("py", "js", "j2", "css") for path in sorted(PACKAGE.rglob(f"*.{kind}"))
]


def games_named_in(text):
    return GAME_NAME.findall(SUIT.sub("", EXAMPLE.sub("", text)))


def test_only_a_games_own_folder_and_the_registry_name_it():
    shared = [
        path
        for path in SOURCES
        if not any(path.is_relative_to(PACKAGE / each) for each in MAY_NAME_GAMES)
    ]
    assert len(shared) > 300
    assert [path for path in shared if games_named_in(path.read_text("utf-8"))] == []


@pytest.mark.parametrize("text", ['if game == "casino":', "HEARTS_RULES = {}", "# as in Hearts"])
def test_the_search_for_names_finds_one(text):
    assert games_named_in(f'"""A part.\n\n>>> deal("hearts")\n"""\n{text}\n')


def test_no_folder_is_a_heap():
    folders = [path.parent for path in SOURCES if path.suffix == ".py" and path.stem != "__init__"]
    assert {folder for folder in folders if folders.count(folder) > 20} == set()


def test_no_part_imports_an_underscored_name():
    imported = [
        f"{path.name}: {alias.name}"
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("cardlab")
        for alias in node.names
        if re.match("_[a-zA-Z]", alias.name)
    ]
    assert imported == []
