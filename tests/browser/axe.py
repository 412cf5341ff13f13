"""axe-core, with all of its usual rules, in the light theme and in the dark."""

import sys
from functools import cache
from pathlib import Path

import pytest

_AXE = Path(sys.prefix) / "lib/node_modules/axe-core/axe.min.js"
_RUN = """async (within) => {
    document.body.style.minHeight = "100vh"; // JupyterLab's is 0, so axe would skip all text
    const options = { resultTypes: ["violations"], preload: false };
    const found = await axe.run(within ?? document, options);
    return found.violations.flatMap(({ id, nodes }) => nodes.map(
        ({ impact, html, failureSummary }) => [impact, id, html.slice(0, 200), failureSummary]));
}"""
# Text that is scrolled out of a notebook is skipped too.
_WHOLE_NOTEBOOK = """() => document.querySelector(".cardlab-walk") ? 0 : 200 + Math.max(0,
    ...[...document.querySelectorAll(".jp-WindowedPanel-inner")].map((box) => box.offsetHeight))"""
# JupyterLab's own switch shows a splash screen for seconds. This is all that it does in the end.
_DARKEN_JUPYTERLAB = """async (isDark) => {
    document.body.dataset.jpThemeLight = String(!isDark);
    if (!isDark) return document.getElementById("dark").remove();
    const { themesUrl } = JSON.parse(document.getElementById("jupyter-config-data").text);
    const href = `${themesUrl}/@jupyterlab/theme-dark-extension/index.css`;
    await new Promise((onload, onerror) => document.body.append(Object.assign(
        document.createElement("link"), { id: "dark", rel: "stylesheet", href, onload, onerror })));
}"""


@cache
def script():
    if not _AXE.exists():
        pytest.skip(f"No axe-core. Install it: npm install -g --prefix {sys.prefix} axe-core@4")
    return _AXE.read_text("utf-8")


def violations(page, within=None):
    """Each as (theme, impact, rule, HTML, why). `within` is a selector; by default, the page."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(script())
    size = page.viewport_size
    page.set_viewport_size({**size, "height": max(size["height"], page.evaluate(_WHOLE_NOTEBOOK))})
    found = [("light", *each) for each in page.evaluate(_RUN, within)]
    darken(page, True)
    found += [("dark", *each) for each in page.evaluate(_RUN, within)]
    darken(page, False)
    page.set_viewport_size(size)
    return found


def darken(page, is_dark):
    if page.locator(".jp-NotebookPanel").count():
        page.evaluate(_DARKEN_JUPYTERLAB, is_dark)
    else:
        page.emulate_media(color_scheme="dark" if is_dark else "light")
    page.evaluate("new Promise(requestAnimationFrame)")
