"""A real JupyterHub on loopback, from the shipped configuration, with made-up accounts.

No system account is made or used: the accounts exist in the hub's process alone, and every server
runs as whoever runs the tests.
"""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path

from cardlab.classroom.hub import config_text
from cardlab.serve.hub.configuration import find_proxy
from tests.browser.driver import fetch

_BEFORE = """
import pwd
from cardlab.serve.hub import configuration

real_account = pwd.getpwnam
accounts = {{
    name: pwd.struct_passwd((name, "x", uid, uid, "", {homes!r} + "/" + name, "/bin/sh"))
    for uid, name in enumerate({names!r}, 61000)
}}
pwd.getpwnam = lambda name: accounts.get(name) or real_account(name)
configuration._check_accounts = configuration._check_reach = lambda *_settings: None
"""
_AFTER = """
from jupyterhub.auth import Authenticator
from jupyterhub.spawner import LocalProcessSpawner

class MadeUpLogin(Authenticator):
    async def authenticate(self, handler, data):
        return data["username"] if data["password"] == {password!r} else None

class SameUserSpawner(LocalProcessSpawner):
    def make_preexec_fn(self, name):
        return None

c.JupyterHub.authenticator_class = MadeUpLogin
c.JupyterHub.spawner_class = SameUserSpawner
c.Authenticator.allowed_users = set(accounts)
c.Spawner.args = ["--allow-root", *{arguments!r}]
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{hub_port}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{proxy_port}"
"""


def what_is_missing():
    if sys.platform != "linux":
        return "A hub needs Linux."
    if not find_spec("jupyterhub"):
        return 'No JupyterHub found. Install it: pip install -e ".[hub]"'
    try:
        find_proxy()
    except ValueError as error:
        return str(error)
    return None


def free_ports(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


class Hub:
    def __init__(self, root, learners, teachers=(), language="en", arguments=()):
        """`arguments` are for each server."""
        root = Path(root).resolve()
        self.folder, self.log = root / "school", root / "hub.log"
        self.password = secrets.token_hex(16)
        port, hub_port, proxy_port = free_ports(3)
        self.address = f"http://127.0.0.1:{port}"
        names = [*learners, *teachers]
        for name in names:
            (root / "homes" / name).mkdir(parents=True)
        shipped = config_text(teachers, language).replace('"/srv/cardlab"', repr(str(self.folder)))
        ports = {"hub_port": hub_port, "proxy_port": proxy_port}
        (config := root / "jupyterhub_config.py").touch(0o600)
        config.write_text(
            _BEFORE.format(names=names, homes=str(root / "homes"))
            + shipped.replace("http://127.0.0.1:8000", self.address)
            + _AFTER.format(password=self.password, arguments=[*arguments], **ports)
        )
        own = {name: os.environ[name] for name in ("PATH", "LANG") if name in os.environ}
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "jupyterhub", "-f", config],
                cwd=root,
                env={**own, "HOME": str(root)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), fetch(f"{self.address}/hub/login", timeout=5):
                return
            time.sleep(0.2)
        self.stop()
        raise AssertionError(f"The hub did not start:\n{self.log.read_text()}")

    def __enter__(self):
        return self

    def __exit__(self, *_error):
        self.stop()

    def log_in(self, page, name):
        """Without waiting for the server, so that several can start together."""
        page.goto(self.address)
        page.locator("#username_input").fill(name)
        page.locator("#password_input").fill(self.password)
        page.locator("#login_submit").click(no_wait_after=True)

    def stop(self):
        self.process.terminate()  # it stops the servers and the proxy
        self.process.wait(timeout=90)
