"""A Jupyter that the user had before cardlab, and starts without it."""

import pytest

from tests.browser.driver import comes_true, lesson_link
from tests.browser.own_jupyter import own_jupyter, run_all_cells
from tests.install.learner import win_a_trick

SCROLL_ON = """view => {
    const before = view.scrollTop;
    view.scrollBy(0, 400);
    if (view.scrollTop === before) view.scrollTop = 0;
}"""


def jupyter(environment, front_end):
    command = environment.scripts / f"jupyter-{front_end}"
    return own_jupyter(command, environment.home, environment.variables)


def scroll_to(page, locator):
    """Down the page and round again, since an older JupyterLab shows only the cells in view."""

    def is_found():
        page.locator(".jp-WindowedPanel-outer:visible").evaluate(SCROLL_ON)
        return comes_true(locator.is_visible, seconds=0.2)

    assert comes_true(is_found, seconds=90)


@pytest.mark.parametrize(("front_end", "tree"), [("lab", "lab/tree"), ("notebook", "notebooks")])
@pytest.mark.parametrize("versions", ["jupyterlab==4.4.0", "jupyterlab<5"])
def test_the_course_is_played_there(environment, wheel, browser, versions, front_end, tree):
    environment.uv_install("notebook>=7,<8", versions)
    environment.uv_install(wheel)
    environment.run("cardlab", "notebooks", "--dir", "kartu é")
    with jupyter(environment, front_end) as (address, token), browser.new_context() as windows:
        page = windows.new_page()
        page.goto(f"{address}/{tree}/kartu é/start.ipynb{token}")
        scroll_to(page, page.locator(".jp-RenderedSVG img").first)  # shown only if it is trusted
        run_all_cells(page)
        scroll_to(page, page.get_by_role("button", name="king of clubs"))
        win_a_trick(page, "start.ipynb")
        assert (environment.home / "kartu é/progress.json").is_file()

        page.goto(f"{address}/{tree}/kartu é/map.ipynb")
        scroll_to(page, page.locator(".jp-Notebook:visible h1", has_text="Course map"))
        run_all_cells(page)
        scroll_to(page, lesson_link(page, "Cancellation"))
        if front_end == "notebook":
            with windows.expect_page() as opened:
                lesson_link(page, "Cancellation").click()
            page = opened.value
        else:
            lesson_link(page, "Cancellation").click()
        scroll_to(page, page.get_by_role("paragraph").filter(has_text="Twins match exactly"))
