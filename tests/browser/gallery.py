"""Every widget in each of its main states. A kernel makes them, and a browser looks at them."""

from pathlib import Path

from IPython.display import display

from cardlab import hearts, widgets
from tests.browser import scenes
from tests.widgets.clicker import Clicker

SOURCE = (
    f"import sys; sys.path.insert(0, {str(Path(__file__).parents[2])!r})\n"
    "from tests.browser import gallery; gallery.show({names})"
)
QUIET = "hearts-quiet-round"


def show(names):
    for name in names:
        display(STATES[name]())


def _after(widget, *labels):
    return Clicker(widget).click(*labels).table


def _scene(source):
    *setting, last = source.splitlines()
    exec("\n".join(setting), names := {})
    return eval(last, names)


def _review():
    state = hearts.position(["5S 4D 5D", "QS 7D 8D", "KS 3S 2S"], rules="plain")
    table = Clicker(widgets.play(state.play("5S").play("QS"), seed=1))
    for card in ("KS", "3S", "2S"):
        table.choose(card).go_on()
    return table.click("Review").table


def _bad_form():
    form = Clicker(widgets.play("hearts", seed=1)).click("New game…", "More options")
    return form.answer("What does a heart cost?", "a lot").click("Deal").table


def _settings():
    table = Clicker(widgets.exercise("taste-twins")).click("Display settings")
    return table.answer("Four-colour pack", True).answer("Show the table in words", True).table


def _desk():
    desk = Clicker(widgets.teacher())
    return desk.click("Teacher's guide", "Make the report").table


STATES = {
    "refusal": lambda: _after(widgets.exercise("lose-a-trick"), "two of clubs", "Why?"),
    "solved": lambda: _after(widgets.exercise("first-trick"), "ace of diamonds"),
    "hint": lambda: _after(widgets.exercise("add-up-a-trick"), "Hint"),
    "settings": _settings,
    "comparison": lambda: widgets.exercise("royal-compared"),
    "guided round": lambda: widgets.exercise("hearts-first-round"),
    "biggest hand": lambda: _scene(scenes.BIGGEST_HAND),
    "crowded table": lambda: _scene(scenes.CROWDED_CASINO),
    "coach and tracker": lambda: _after(_scene(scenes.TEN_PLAYERS), "Tracker", "Hint"),
    "score sheet": lambda: _scene(scenes.FINISHED_CASINO),
    "set-up form": _bad_form,
    "review": _review,
    "practice": lambda: widgets.practice(seed=1),
    "replay": lambda: _after(widgets.replay(QUIET), *["Next trick"] * 3, "More", "All moves"),
    "guessing": lambda: _after(widgets.replay("hearts-ten-players"), "Guess the move"),
    "annotating": lambda: _after(widgets.replay(QUIET), "Next trick", "Annotate"),
    "question form": lambda: _after(widgets.replay(QUIET), "Next trick", "Annotate", "Question…"),
    "save form": lambda: _after(widgets.replay(QUIET), "Annotate", "Save…"),
    "own games": widgets.replay,
    "editor": lambda: _after(widgets.replay(), "Set up a position", "3♠"),
    "map": widgets.progress,
    "lesson end": lambda: widgets.progress("hearts-tricks"),
    "referee": lambda: _after(widgets.referee(), "9♥", "K♥", "Q♠", "2♣", "3♥", "4♥", "6"),
    "reference card": widgets.reference,
    "teacher's desk": _desk,
}
