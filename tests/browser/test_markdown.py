"""What JupyterLab's own Markdown and MathJax make of a teacher's words."""

from pathlib import Path

import nbformat
from playwright.sync_api import expect

from cardlab.course.lesson import read_lesson
from cardlab.course.syllabus import read_course
from cardlab.pages.notebooks.notebook import cells_of
from tests.browser.driver import visit

SAMPLES = Path(__file__).parents[1] / "samples/markdown"


def test_signs_show_as_typed_and_a_reference_link_works(tab, lab):
    lessons = (read_lesson(SAMPLES / name) for name in ("stray-backticks.md", "reference-link.md"))
    cells = (cell for lesson in lessons for cell in cells_of(lesson, read_course(), None))
    texts = [nbformat.v4.new_markdown_cell(each.source) for each in cells if each.kind != "code"]
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    notebook = nbformat.v4.new_notebook(cells=texts, metadata={"kernelspec": kernel})
    nbformat.write(notebook, lab.folder / "words.ipynb")
    visit(tab, lab, "words.ipynb")
    expect(tab.locator(".jp-RenderedMarkdown p", has_text="Jum`at")).to_have_text(
        ["Hari Jum`at: tulis <zz>nama</zz>, menang $5.", "Kalah $10 pada hari Jum`at."]
    )
    link = tab.get_by_role("link", name="the rules")
    expect(link).to_have_attribute("href", "https://example.org/rules")
