"""Every task of the course fits the screen with its words, in both languages.

Opening each lesson would take ten minutes. So two lessons are opened in JupyterLab, and each
task's own words, prompt, status and buttons are put in the place of theirs.
"""

from functools import partial
from pathlib import Path

import nbformat
import pytest
from markupsafe import escape
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from cardlab.course.exercises.comparison import Comparison
from cardlab.course.exercises.exercise import Exercise
from cardlab.course.prose import to_html
from cardlab.course.syllabus import FIRST_PAGE, read_course
from cardlab.language import languages, speaking
from cardlab.pages.notebooks.notebook import cells_of
from cardlab.pages.screens import html_of
from cardlab.table.display import Display
from cardlab.table.exercises.side_by_side import SideBySide
from tests.browser.driver import LAPTOP, visit
from tests.table import presser

SCREENS = LAPTOP, {"width": 768, "height": 1024}, {"width": 1024, "height": 768}
MEASURE = Path(__file__).with_name("fit.js").read_text("utf-8")


def shown_by(display):
    screen = display.screen
    texts = {"prompt": escape(screen.prompt), "status": html_of([screen.status])}
    buttons = {"actions": [each.label for each in screen.actions]}
    return {"texts": texts | {"note": html_of(screen.notes)}, "buttons": buttons}


def moments_of(part):
    """Yield what a task shows at first, and an exercise once it is solved too."""
    if isinstance(part, Comparison):
        SideBySide(part, displays := [Display(), Display()]).restart()
        shown = shown_by(displays[0])
        yield shown | {"texts": shown["texts"] | {"task": escape(part.prompt)}}
        return
    table = presser.exercise(part.id)
    yield shown_by(table.display)
    if isinstance(part, Exercise):
        yield shown_by(table.solve(part).display)


def tasks_in(language, folders, patch):
    """Each page has a learner of its own, as every answer rewrites the whole of their progress."""
    with speaking(language):
        course = read_course()
        for page in (each for each in course.pages if each.id != FIRST_PAGE):
            (folder := folders / page.id).mkdir(exist_ok=True)
            patch.setenv("CARDLAB_DIR", str(folder))
            words, tables = [], iter(page.tables)
            for cell in cells_of(page, course, None):
                if "widgets.exercise(" in cell.source and cell.is_locked:
                    part = next(tables)
                    task = {"id": f"{part.id} ({language})", "is_first": part is page.tables[0]}
                    task |= {"words": words, "is_pair": isinstance(part, Comparison)}
                    yield from (task | moment for moment in moments_of(part))
                words = [*words, to_html(cell.source)] if cell.kind == "markdown" else []


@pytest.fixture(scope="module")
def tasks(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        folders = tmp_path_factory.mktemp("learners")
        return [task for language in languages() for task in tasks_in(language, folders, patch)]


def too_large(page, lab, tasks, stand_in):
    """Measure in a notebook whose two tasks are both `stand_in`, the first under a title."""
    call = f'from cardlab import widgets; widgets.exercise("{stand_in}")'
    locked = {"metadata": {"editable": False}}
    words, task = partial(new_markdown_cell, **locked), partial(new_code_cell, call, **locked)
    cells = [words("# Title"), words("Words"), task(), words("Words"), task()]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": kernel}), lab.folder / "fit.ipynb"
    )
    visit(page, lab, "fit.ipynb")
    cells = page.locator(".cardlab-exercise:has(.cardlab-status :is(p, strong))")
    cells.nth(1).wait_for(timeout=60_000)
    found = []
    for size in SCREENS:
        page.set_viewport_size(size)
        page.wait_for_timeout(300)
        measured = page.evaluate(MEASURE, [cells.element_handles(), tasks])
        found += [f"{each} at {size['width']}" for each in measured]
    return found


def test_every_task_fits_a_laptop_and_a_tablet_with_its_words(tab, lab, tasks):
    single = [task for task in tasks if not task["is_pair"]]
    wordy = single[0] | {"id": "wordy", "words": ["", "<p>Too many words.</p>" * 25]}
    found = too_large(tab, lab, [*single, wordy], "lose-a-trick")
    assert len(single) > 1000
    assert [each for each in found if not each.startswith("wordy")] == []
    assert len(found) == len(SCREENS), "the measure must find the task that was planted"


def test_every_comparison_fits_too(tab, lab, tasks):
    pairs = [task for task in tasks if task["is_pair"]]
    assert len(pairs) >= 12 and too_large(tab, lab, pairs, "royal-compared") == []
