"""`cardlab --app`: the course as plain pages."""

import os
import re
import socket
from dataclasses import replace
from unittest import mock
from urllib.error import HTTPError
from urllib.parse import urljoin

import pytest
from jupyterlab_server.config import get_page_config
from playwright.sync_api import expect

from cardlab.course.parts import Code, Prose
from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking
from cardlab.learner.roster import Roster
from cardlab.pages.notebooks.links import read_name
from cardlab.serve.environment import prepare_environment
from cardlab.serve.plain.pages import find, plain_notebook
from tests.browser.driver import Lab, TableOnPage, comes_true, fetch, lesson_link

THEIRS = 'open({mark!r}, "w")'
OWN = """---
id: mine
title: <b>Mine</b> for $5 & $6
---

It costs $5, or `$6`. ![far](http://127.0.0.1:{port}/a.png) ![near](a.svg)

```python
{theirs}
```

The end.
"""
real_kernels = pytest.mark.parametrize("kernels", [None], ids=["real kernels"])


@pytest.fixture
def app(browser, kernels, tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "voila.py").write_text(THEIRS.format(mark=str(home / "ran")))
    with Lab(home, "--app", kernels=kernels, cwd=home) as app:
        yield app
    assert app.process.returncode == 0
    app.check_that_it_was_quiet()


def follow(page, name):
    page.get_by_role("link", name=name).first.click(timeout=60_000)


def kernel_of(page):
    return page.evaluate("JSON.parse(document.getElementById('jupyter-config-data').text).kernelId")


def status_of(address):
    try:
        return fetch(address).status
    except HTTPError as error:
        return error.code


@real_kernels
def test_a_newcomer_solves_an_exercise_follows_links_and_leaves_no_kernel_behind(page, app):
    page.goto(app.address)
    lesson_link(page, "Cancellation").click()
    expect(page).to_have_title("Cancellation")
    table = TableOnPage(page, "Cancel Budi's ace")
    expect(page.locator("body")).not_to_contain_text(re.compile("Python|import|Shift"))
    expect(table.status).to_have_attribute("aria-live", "polite")
    table.click("ace of clubs")
    table.says("You cannot play the A♣")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    table.says("Right!")
    expect(page.get_by_text("1 of 6 done.")).to_be_visible()
    assert (app.folder / "progress.json").exists()
    kernel = app.url(f"api/kernels/{kernel_of(page)}")
    assert status_of(kernel) == 200

    page.go_back()
    expect(page.get_by_text(re.compile(r"^1 of \d+ exercises done"))).to_be_visible()
    assert "token" not in page.url
    follow(page, "Annotated games")
    expect(page.get_by_role("link", name="A quiet round").locator("svg")).to_be_visible()
    follow(page, "A quiet round")
    table = TableOnPage(page)
    table.button("Next move").dblclick()
    table.says("Budi chose to pass")

    assert comes_true(lambda: status_of(kernel) != 200, seconds=30)
    assert status_of(kernel) == 404


def test_a_whole_game_in_indonesian_outlives_a_reload_and_says_when_its_kernel_has_gone(page, app):
    page.goto(app.address)
    follow(page, "Bahasa Indonesia")
    expect(page.locator("html")).to_have_attribute("lang", "id")
    assert comes_true(lambda: Roster(app.folder).current().settings.language == "id", seconds=10)
    with speaking("id"):
        lesson_link(page, read_course().page("play-casino").title).click()
    expect(page.locator("html")).to_have_attribute("lang", "id")
    table = TableOnPage(page)
    table.cards.last.click()
    chosen = table.root.locator(".cardlab-chosen").inner_text()
    page.reload()
    expect(TableOnPage(page).root.locator(".cardlab-chosen")).to_have_text(chosen)

    app.ask(f"api/kernels/{kernel_of(page)}", "DELETE")
    expect(page.get_by_role("link", name="Muat ulang halaman")).to_be_visible()


def test_a_request_without_the_token_is_refused(page, app):
    bare = app.address.partition("?")[0]
    for address in (bare, f"{bare}?token=wrong", urljoin(bare, "/")):
        assert page.goto(address).status == 403
        expect(page.get_by_text("Copy the whole address")).to_be_visible()


@real_kernels
def test_nothing_of_a_strangers_is_run_and_a_wrong_address_leads_back(browser, app):
    mark = app.folder.with_name("ran")
    theirs = THEIRS.format(mark=str(mark))
    for name in ("theirs.ipynb", "glossary.ipynb"):
        app.write(name, theirs)
    (app.folder / "a.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="7"/>')
    (app.folder / "lessons").mkdir()
    with browser.new_page() as page, socket.create_server(("127.0.0.1", 0)) as elsewhere:
        lesson = OWN.format(theirs=theirs, port=elsewhere.getsockname()[1])
        (app.folder / "lessons" / "mine.md").write_text(lesson, "utf-8")
        blocked = []
        page.on("requestfailed", lambda request: blocked.append(request.failure))
        page.goto(app.url("lesson-mine.ipynb"))
        expect(page).to_have_title("<b>Mine</b> for $5 & $6")
        expect(page.get_by_role("heading")).to_have_text("<b>Mine</b> for $5 & $6")
        expect(page.get_by_text("It costs $5, or $6.")).to_be_visible()
        assert blocked == ["csp"]
        expect(page.get_by_alt_text("near")).to_have_js_property("naturalWidth", 7)
        page.goto(app.url("glossary.ipynb"))
        expect(page).to_have_title("Glossary")
        for name in ("theirs.ipynb", "voila/render/theirs.ipynb", "voila/tree", "start.xx.ipynb"):
            assert page.goto(app.url(name)).status == 404
        follow(page, "Course map")
        expect(page).to_have_title("Course map")
    assert not mark.exists()


@pytest.mark.parametrize("language", languages())
def test_no_page_speaks_of_python_and_every_link_leads_to_a_page(language):
    with speaking(language):
        for lesson in read_course().pages:
            blocks = plain_notebook(lesson)["metadata"]["page"]["blocks"]
            html = "".join(block.get("html", "") for block in blocks)
            assert not re.search("Python|Jupyter|<pre|&lt;img", html), lesson
            for name in re.findall(r'href="([^"]*)"', html):
                page_id, spoken = read_name(name)
                assert find(page_id) and spoken == language, (lesson, name)


def test_words_above_the_heading_of_the_python_stay():
    parts = Prose("Well done.\n\n## In Python\n\nRun this."), Code("1")
    lesson = replace(read_course().first_page, parts=parts).without_python()
    assert [part.markdown.strip() for part in lesson.parts] == ["Well done."]


def test_voila_is_switched_off_in_jupyterlab(tmp_path):
    with mock.patch.dict(os.environ):
        prepare_environment(tmp_path)
        assert "@voila-dashboards/jupyterlab-preview" in get_page_config([])["disabledExtensions"]
