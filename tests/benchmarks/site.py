"""The site beside a bare JupyterLite notebook with one button: python -m tests.benchmarks.site

The peer is JupyterLite as it comes, with the same Pyodide. Only its packages are from PyPI, and not
from Pyodide's own host. It exits with 1 if the first visit takes over 1.2 times the peer's.
"""

import gzip
import json
import re
import shutil
import sys
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZipFile

import nbformat
import psutil
from jupyterlite_pyodide_kernel.constants import PYODIDE_PYTHON_VERSION

from cardlab.cli import main
from cardlab.site import runtime
from cardlab.site.jupyterlite import KERNEL_EXTENSION, extension_folder
from cardlab.site.tools import run
from tests.browser.driver import TableOnPage, shared_playwright
from tests.site.hosting import Host, device

RUNS, LIMIT = 3, 1.2
PEERS_PACKAGES = {  # each with those that it needs
    "micropip": [],
    "comm": [],
    "jedi": ["parso"],
    "ipywidgets": ["comm"],
    "ipython": [
        *("asttokens", "executing", "ipython-pygments-lexers", "matplotlib-inline"),
        *("prompt-toolkit", "pure-eval", "pygments", "stack-data", "traitlets", "wcwidth"),
    ],
}
RUN_THE_CELL = """async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
    while (!window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel) await pause();
    await jupyterapp.shell.currentWidget.sessionContext.ready;
    jupyterapp.commands.execute("notebook:run-all-cells");
}"""


def add_pyodide(folder):
    pyodide = shutil.copytree(runtime.fetched()[0], folder / "static/pyodide")
    names = {*PEERS_PACKAGES, *(each for needs in PEERS_PACKAGES.values() for each in needs)}
    only = "--no-deps", "--only-binary=:all:", f"--python-version={PYODIDE_PYTHON_VERSION}"
    run("pip", "download", *only, "--platform=any", *names, folder=pyodide)
    packages = {}
    for wheel in pyodide.glob("*.whl"):
        name, version = wheel.name.lower().split("-")[:2]
        with ZipFile(wheel) as archive:
            imports = {re.split("[/.]", each)[0] for each in archive.namelist()}
        packages[name := name.replace("_", "-")] = {
            **{"name": name, "version": version, "file_name": wheel.name, "imports": [*imports]},
            **{"install_dir": "site", "package_type": "package", "unvendored_tests": False},
            "sha256": sha256(wheel.read_bytes()).hexdigest(),
            "depends": PEERS_PACKAGES.get(name, []),
        }
    lock = {"info": runtime.about_pyodide(pyodide), "packages": packages}
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))


def build_the_peer(folder, site):
    (folder / "files").mkdir(parents=True)
    cell = nbformat.v4.new_code_cell('import ipywidgets; ipywidgets.Button(description="bare")')
    kernel = {"name": "python", "language": "python", "display_name": "Python"}
    notebook = nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "files/bare.ipynb")
    extensions = "@jupyter-widgets/jupyterlab-manager", KERNEL_EXTENSION
    options = {
        "LiteBuildConfig": {
            "ignore_sys_prefix": True,
            "federated_extensions": [str(extension_folder(each)) for each in extensions],
        },
    }
    add_pyodide(folder)
    (folder / "jupyter_lite_config.json").write_text(json.dumps(options))
    page = {"jupyter-config-data": {"exposeAppInBrowser": True}}
    (folder / "jupyter-lite.json").write_text(json.dumps({"jupyter-lite-schema-version": 0} | page))
    run("jupyterlite_core", "build", f"--output-dir={site}", folder=folder)


def open_the_peer(page, address):
    page.goto(f"{address}/bare/lab/index.html?path=bare.ipynb")
    page.evaluate(RUN_THE_CELL)
    page.get_by_role("button", name="bare", exact=True).wait_for(timeout=120_000)


def open_ours(page, address):
    page.goto(f"{address}/ours/")
    TableOnPage(page)


def megabytes_of_the_page():
    own = psutil.Process().children(recursive=True)
    pages = [each for each in own if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_info().rss for each in pages) / 1e6


def visit(playwright, profile, host, www, opening):
    def fetched():
        paths = (www / path.strip("/") for path, _size in host.sent)
        files = [each.read_bytes() for each in paths if each.is_file()]
        return sum(map(len, files)) / 1e6, sum(len(gzip.compress(each, 6)) for each in files) / 1e6

    with device(playwright, profile) as context:
        page = context.pages[0]
        host.sent.clear()
        began = perf_counter()
        opening(page, host.address)
        found = {"seconds": perf_counter() - began, "memory MB": megabytes_of_the_page()}
        host.sent, so_far = [], host.sent
        if opening is open_ours:
            page.locator("html[data-cardlab-offline]").wait_for(state="attached", timeout=120_000)
            found["rest MB"], found["rest MB, gzipped"] = fetched()
            began = perf_counter()
            page.get_by_role("link", name="Learn Hearts").first.click()
            TableOnPage(page, "wins this trick")
            found["seconds for the next lesson"] = perf_counter() - began
        host.sent = so_far
        found["MB"], found["MB, gzipped"] = fetched()
    return found


def compare(scratch):
    www = scratch / "www"
    assert main(["site", "-o", str(www / "ours")]) == 0
    build_the_peer(scratch / "peer", www / "bare")
    size = sum(path.stat().st_size for path in (www / "ours").rglob("*") if path.is_file())
    print(f"The site has {size / 1e6:.0f} MB.")
    found = {}
    with shared_playwright() as playwright, Host(www) as host:
        for number in range(RUNS):
            for which in "first", "second":
                for opening in open_the_peer, open_ours:
                    profile = scratch / f"{opening.__name__}-{number}"
                    figures = visit(playwright, profile, host, www, opening)
                    found.setdefault((which, opening), []).append(figures)
    medians = {
        case: {name: round(median(each[name] for each in runs), 1) for name in runs[0]}
        for case, runs in found.items()
    }
    ratios = {}
    for which in "first", "second":
        peer, ours = medians[which, open_the_peer], medians[which, open_ours]
        ratios[which] = ours["seconds"] / peer["seconds"]
        print(f"{which} visit, ratio {ratios[which]:.2f}\n  bare {peer}\n  ours {ours}")
    return ratios["first"] <= LIMIT


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        sys.exit(0 if compare(Path(scratch)) else 1)
