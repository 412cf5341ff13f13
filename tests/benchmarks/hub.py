"""`python -m tests.benchmarks.hub` measures what a learner costs on a hub, in Chromium.

With `--rush N` it times N first logins at the same moment instead, without browsers.
"""

import argparse
import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median
from tempfile import TemporaryDirectory

import psutil
import requests
import websocket
from jupyter_client.session import Session
from playwright.sync_api import expect, sync_playwright

from cardlab.course.syllabus import read_course
from tests.browser.driver import LAPTOP, launch_chromium, lesson_link
from tests.browser.hub_driver import Hub, what_is_missing

LESSONS = 8
PARTS = {
    "ipykernel_launcher": "kernels",
    "serve.kernel": "kernels",
    "hub.server": "servers",
    "configurable-http-proxy": "proxy",
    "jupyterhub": "hub",
}


def show(hub, moment):
    """USS is the memory that a process shares with no other; PSS adds its share of the rest."""
    root, totals = psutil.Process(hub.process.pid), {}
    for process in root, *root.children(recursive=True):
        command = " ".join(process.cmdline())
        part = next((part for word, part in PARTS.items() if word in command), "other")
        memory = process.memory_full_info()
        found = 1, memory.uss / 1e6, memory.pss / 1e6, sum(process.cpu_times()[:4])
        totals[part] = [a + b for a, b in zip(totals.get(part, [0] * 4), found, strict=True)]
    print(moment)
    for part, (count, uss, pss, seconds) in totals.items():
        print(f"  {count:3} {part:8} USS {uss:5.0f} MB  PSS {pss:5.0f} MB  CPU {seconds:5.1f} s")


def one_class(hub):
    """Each lesson is opened from the map, and each of its exercises is asked for a hint."""
    course = read_course()
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(viewport=LAPTOP)
        tables = page.locator(".cardlab-table:visible")
        hub.log_in(page, "learner0")
        expect(tables).to_have_count(1, timeout=120_000)
        show(hub, "The first screen")
        for count, lesson_id in enumerate(course.tracks[1].lesson_ids[:LESSONS], 1):
            lesson_link(page, course.page(lesson_id).title).click()
            expect(tables).to_have_count(len(course.page(lesson_id).tables), timeout=60_000)
            for table in tables.all():
                if (hint := table.get_by_role("button", name="Hint", exact=True)).count():
                    hint.click()
            if count in (1, 3, 5, LESSONS):
                show(hub, f"The map and {count} lessons")
            page.go_back()


def rush(hub, names):
    with ThreadPoolExecutor(len(names)) as pool:
        seconds = [*pool.map(partial(reach_the_map, hub), names)]
    show(hub, f"{len(names)} on the map: median {median(seconds):.0f} s, last {max(seconds):.0f} s")


def reach_the_map(hub, name):
    """Log in, wait for the server, and run the map's cells in a kernel."""
    began, own = time.monotonic(), f"{hub.address}/user/{name}"
    web = requests.Session()
    web.trust_env = False
    web.headers["Sec-Fetch-Mode"] = "navigate"
    web.get(f"{hub.address}/hub/login")
    form = {"username": name, "password": hub.password, "_xsrf": web.cookies["_xsrf"]}
    reply = web.post(f"{hub.address}/hub/login", form)
    while "spawn-pending" in reply.url:
        reply.raise_for_status()
        time.sleep(3)
        reply = web.get(reply.url)
    reply.raise_for_status()
    token = {"Authorization": "token " + re.search(r'"token": "(\w+)"', reply.text)[1]}
    cells = web.get(f"{own}/api/contents/start.ipynb", headers=token).json()["content"]["cells"]
    session = {"path": "start.ipynb", "name": "start.ipynb", "type": "notebook", "kernel": {}}
    kernel = web.post(f"{own}/api/sessions", json=session, headers=token).json()["kernel"]["id"]
    address = f"{own}/api/kernels/{kernel}/channels".replace("http", "ws", 1)
    channel = websocket.create_connection(address, 300, header=token, http_no_proxy=["*"])
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    request = Session().msg("execute_request", {"code": code, "silent": False})
    channel.send(json.dumps({**request, "channel": "shell"}, default=str))
    while not (isinstance(answer := channel.recv(), str) and '"execute_reply"' in answer):
        pass
    assert json.loads(answer)["content"]["status"] == "ok", answer
    channel.close()
    return time.monotonic() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rush", type=int, metavar="N")
    count = parser.parse_args().rush
    if missing := what_is_missing():
        sys.exit(missing)
    names = [f"learner{number}" for number in range(count or 1)]
    with TemporaryDirectory() as root, Hub(root, names) as hub:
        show(hub, "Nobody")
        rush(hub, names) if count else one_class(hub)


if __name__ == "__main__":
    main()
