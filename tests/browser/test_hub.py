"""A school: two learners and their teacher on a real JupyterHub."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import outside
from tests.browser.driver import CHROMIUM_FLAGS, LAPTOP, TableOnPage, find_chromium
from tests.browser.hub_driver import Hub, what_is_missing


@pytest.fixture(scope="module")
def hub(browser, tmp_path_factory):
    if missing := what_is_missing():
        pytest.skip(missing)
    with Hub(tmp_path_factory.mktemp("hub"), ["ana", "budi"], ["sari"]) as hub:
        yield hub


@pytest.fixture
def pages(browser):
    """Three browsers, which share no cookies and ask nothing of any other machine."""
    pages, strays = [browser.new_page(viewport=LAPTOP) for _person in range(3)], []
    for page in pages:
        page.on("request", lambda request: strays.extend(outside(request.url)))
    yield pages
    for page in pages:
        page.close()
    assert strays == []


def solved(folder):
    exercises = json.loads((folder / "progress.json").read_text())["exercises"]
    return [each for each, entry in exercises.items() if entry["solved"]]


def test_two_learners_work_apart_and_their_teacher_sees_both(hub, pages, tmp_path):
    ana, budi, sari = pages
    for page, name in (ana, "ana"), (budi, "budi"), (sari, "sari"):
        hub.log_in(page, name)

    for page, name in (ana, "ana"), (budi, "budi"):
        expect(page.locator(".cardlab-table:visible")).to_have_count(1, timeout=120_000)
        assert page.url == f"{hub.address}/user/{name}/doc/tree/start.ipynb"
        expect(page.get_by_role("heading", name="Learn two card games")).to_be_in_viewport()
        expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)

    table = TableOnPage(ana)
    table.click("king of clubs")
    table.says("Right!")
    budi.get_by_role("link", name="Learn Hearts").click()
    table = TableOnPage(budi, "wins this trick.")
    table.click("ace of diamonds")
    table.says("Right!")
    class_folder = hub.folder / "class"
    assert solved(class_folder / "ana") == ["taste-trick"]
    assert solved(class_folder / "budi") == ["first-trick"]

    settings = json.loads(ana.locator("#jupyter-config-data").text_content())
    assert "@voila-dashboards/jupyterlab-preview" in settings["disabledExtensions"]
    assert ana.request.get(f"{hub.address}/user/ana/voila/tree").status == 404
    token = {"Authorization": f"token {settings['token']}"}
    for name, status in ("ana", 200), ("budi", 403), ("sari", 403):
        listing = ana.request.get(f"{hub.address}/user/{name}/api/contents", headers=token)
        assert listing.status == status
    for page, other in (ana, "budi"), (budi, "ana"):
        assert page.goto(f"{hub.address}/user/{other}/doc/tree/start.ipynb").status == 403

    expect(sari).to_have_url(f"{hub.address}/user/sari/doc/tree/teacher.ipynb")
    sari.get_by_role("button", name="Make the report").click(timeout=60_000)
    with sari.expect_popup() as report:
        sari.get_by_role("button", name="Open", exact=True).click()
    for name in "ana", "budi":
        expect(report.value.locator("#heat")).to_contain_text(name)
    assert sorted(path.name for path in class_folder.iterdir()) == ["ana", "budi"]
    command = Path(sys.executable).with_name("cardlab")
    subprocess.run([command, "report", class_folder, "-o", tmp_path / "class.html"], check=True)
    with (tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        _headings, *rows = csv.reader(file)
    assert [row[0] for row in rows] == ["ana", "budi"]


def test_a_login_ends_with_the_browser(hub, browser, tmp_path):
    def school_computer():
        return browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=find_chromium(), args=CHROMIUM_FLAGS
        )

    def lands_on_the_first_screen(page, name):
        expect(page.locator(".cardlab-table:visible")).to_have_count(1, timeout=120_000)
        assert page.url == f"{hub.address}/user/{name}/doc/tree/start.ipynb"

    with school_computer() as windows:
        hub.log_in(page := windows.new_page(), "ana")
        lands_on_the_first_screen(page, "ana")
        # The page holds a token, so a tab that is restored must not come from the cache.
        assert "no-store" in page.reload().headers.get("cache-control", "")
        lands_on_the_first_screen(page, "ana")
        script = page.locator("script[src*='/static/lab/main']").evaluate("script => script.src")
        assert "no-store" not in page.request.get(script).headers["cache-control"]
        windows.add_cookies([{"name": "kept", "value": "1", "url": hub.address, "expires": 2**32}])
        her_page = page.url

    with school_computer() as windows:
        assert [cookie["name"] for cookie in windows.cookies()] == ["kept"]
        page = windows.new_page()
        assert page.request.get(f"{hub.address}/user/ana/api/contents").status == 403
        for address in her_page, hub.address:
            page.goto(address)
            expect(page.locator("#username_input")).to_be_visible()
        hub.log_in(page, "budi")
        lands_on_the_first_screen(page, "budi")
