"""Names for controls that are the same in every language, and the labels that the code has."""

import ast
import re
from functools import cache
from pathlib import Path

import cardlab
from cardlab.language import _, languages, speaking

_PACKAGE = Path(cardlab.__file__).parent
_MAKERS = {"Action", "Button", "Choice", "Input", "choice", "button", "labelled", "field", "_field"}


def name_of(control):
    """Its label as the code has it. Cards, moves and answers go by their kind."""
    classes = control._dom_classes
    for kind in ("cardlab-card", "cardlab-option", "cardlab-is-move"):
        if kind in classes:
            return kind
    if "cardlab-field" in classes:
        return _as_written(control.description) or control.description
    is_worded = "cardlab-button" in classes
    return _as_written(control.description) or ("an answer" if is_worded else "a card of the pack")


@cache
def labels_in_the_code():
    """The texts that are handed straight to something that makes a control."""
    makers = (call for call in _calls() if _called(call) in _MAKERS)
    parts = (part for call in makers for part in (*call.args, *call.keywords))
    labels = (part for part in parts if getattr(part, "arg", "label") in ("label", "description"))
    return {text for part in labels for text in _texts_in(ast.walk(part))}


@cache
def _calls():
    paths = (*_PACKAGE.glob("widgets/**/*.py"), *_PACKAGE.glob("table/**/*.py"))
    paths += (
        _PACKAGE / "course/annotated/commentary.py",
        *_PACKAGE.glob("*/engine/rules.py"),
        *_PACKAGE.glob("*/chooser.py"),
        *_PACKAGE.glob("*/editor.py"),
    )
    trees = (ast.parse(path.read_text("utf-8")) for path in sorted(paths))
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call)]


def _called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _texts_in(nodes):
    marked = (node for node in nodes if isinstance(node, ast.Call) and _called(node) in ("_", "N_"))
    return [call.args[0].value for call in marked if isinstance(call.args[0], ast.Constant)]


@cache
def _translations():
    found = {}
    for language in languages():
        with speaking(language):
            found = {_(text): text for text in _texts_in(_calls()) if len(text) < 80} | found
    return found


@cache
def _as_written(label):
    if label in _translations():
        return _translations()[label]
    for shown, text in _translations().items():
        words = re.split(r"{\w+}", shown)
        has_words = re.search(r"\w", "".join(words))
        if words[1:] and has_words and re.fullmatch(".+".join(map(re.escape, words)), label):
            return text
    return None
