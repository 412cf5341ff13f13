"""JupyterHub is set up here from the few settings of a school, once they have been checked."""

import os
import shutil
import socket
import stat
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from cardlab.classroom.hub import CLASS
from cardlab.course.syllabus import FIRST_PAGE, TEACHER
from cardlab.language import N_, _, languages, say, speaking
from cardlab.pages.notebooks.links import file_name
from cardlab.serve.environment import LOOPBACK
from cardlab.serve.notebooks import READY_MADE
from cardlab.storage.folders import HOME

if TYPE_CHECKING:
    from cardlab.serve.hub.folders import School

_PROXY = "configurable-http-proxy"
_PYTHON = sys.executable, "-I", "-m"  # isolated, so that nothing is imported from a person's home
_LOGIN_HOURS = 8  # at most, in a browser that is never closed
_START_SECONDS = 300
_STARTING_AT_ONCE = 64  # a whole class is let in; more are asked to try again in a minute
_given_ports: deque[int] = deque(maxlen=_STARTING_AT_ONCE * 4)


def set_up(
    c: Any,
    *,
    folder: str,
    teachers: Sequence[str],
    group: str,
    language: str,
    address: str,
    certificate: str,
    key: str,
) -> None:
    """Fill in JupyterHub's configuration `c`, or raise `ValueError` for a wrong setting."""
    if sys.platform != "linux":
        raise ValueError(_("A hub needs Linux."))
    from cardlab.serve.hub.folders import School

    _check_settings(folder, teachers, language)
    _check_address(address, certificate, key)
    _check_accounts(teachers, group)
    _check_reach(Path(folder), Path(sys.prefix), Path(sys.executable), Path(__file__))
    proxy = find_proxy()
    school = School(Path(folder), tuple(teachers))
    school.prepare()
    _make_notebooks(school)

    c.JupyterHub.bind_url = address
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = str(certificate), str(key)
    c.JupyterHub.db_url = f"sqlite:///{school.state / 'jupyterhub.sqlite'}"
    c.JupyterHub.cookie_secret_file = str(school.state / "cookie_secret")
    c.ConfigurableHTTPProxy.command = [proxy]
    c.ConfigurableHTTPProxy.pid_file = str(school.state / "proxy.pid")

    c.JupyterHub.authenticator_class = "pam"
    c.PAMAuthenticator.pam_normalize_username = True  # or Ana would get the server of ana
    c.Authenticator.allow_all = False
    c.Authenticator.allow_existing_users = False  # or leaving the group would change nothing
    c.Authenticator.allowed_users = set(teachers)
    c.LocalAuthenticator.allowed_groups = {group}
    c.Authenticator.delete_invalid_users = True
    c.JupyterHub.cookie_max_age_days = _LOGIN_HOURS / 24
    # Cookies with no date end with the browser. The hub hands this on to each person's server.
    c.JupyterHub.tornado_settings = {"cookie_options": {"expires_days": None}}
    c.JupyterHub.shutdown_on_logout = True
    welcome = _("Log in with the name and the password that your school gave you.")
    c.JupyterHub.template_vars = {"announcement_login": welcome}

    c.JupyterHub.spawner_class = "localprocess"
    c.JupyterHub.concurrent_spawn_limit = _STARTING_AT_ONCE
    c.Spawner.start_timeout = c.Spawner.http_timeout = _START_SECONDS
    c.Spawner.poll_interval = 5  # until it is noticed, an idle server that has left gives an error
    c.Spawner.cmd = [*_PYTHON, "cardlab.serve.hub.server"]
    c.Spawner.disable_user_config = True
    c.Spawner.pre_spawn_hook = partial(_before_start, school, language)


def find_proxy() -> str:
    """Return the path of the hub's proxy, which is beside this Python or else on the PATH."""
    if found := shutil.which(_PROXY, path=Path(sys.prefix, "bin")) or shutil.which(_PROXY):
        return found
    command = f"npm install -g --prefix {sys.prefix} {_PROXY}@5"
    raise ValueError(say(N_("The hub's proxy is missing. Install it: {command}"), command=command))


def _check_settings(folder: str, teachers: Sequence[str], language: str) -> None:
    # JupyterHub reads braces in a path as fields, and a database's address ends at “?”.
    if (
        not Path(str(folder)).is_absolute()
        or ".." in Path(folder).parts
        or {*"{}?"} & {*str(folder)}
    ):
        raise ValueError(_('FOLDER must be a full, plain path, such as "/srv/cardlab".'))
    if not isinstance(teachers, list | tuple | set) or {*map(type, teachers)} - {str}:
        raise ValueError(_('TEACHERS must be a list of names, such as ["sari", "budi"].'))
    if language not in languages():
        raise ValueError(say(N_("LANGUAGE must be one of {codes}."), codes=", ".join(languages())))


def _check_accounts(teachers: Sequence[str], group: str) -> None:
    import grp

    from cardlab.serve.hub.folders import check_account

    if not _is_root():
        raise ValueError(_("Start the hub as root, so that each server can run as its learner."))
    for name in teachers:
        check_account(name)
    try:
        grp.getgrnam(group)
    except (KeyError, TypeError, ValueError):
        problem = N_("There is no group {name} on this computer. Make it with groupadd.")
        raise ValueError(say(problem, name=repr(group))) from None


def _is_root() -> bool:
    return os.geteuid() == 0


def _check_reach(*paths: Path) -> None:
    """Refuse paths that learners cannot enter, as no server would start from them."""
    for path in map(Path.resolve, paths):
        for folder in filter(Path.is_dir, (*reversed(path.parents), path)):
            if not folder.stat().st_mode & stat.S_IXOTH:
                problem = N_("Learners cannot reach {path}, since {folder} is closed to them.")
                raise ValueError(say(problem, path=path, folder=folder))


def _check_address(address: str, certificate: str, key: str) -> None:
    scheme = host = None
    with suppress(ValueError):
        if (parts := urlsplit(str(address))).port:
            scheme, host = parts.scheme, parts.hostname
    if scheme not in ("http", "https"):
        raise ValueError(
            _('ADDRESS must be an address with a port, such as "https://0.0.0.0:443".')
        )
    if {bool(certificate), bool(key)} != {scheme == "https"}:
        raise ValueError(_("An ADDRESS with https, a CERTIFICATE and a KEY go together."))
    if scheme == "http" and host not in ("127.0.0.1", "::1", "localhost"):
        raise ValueError(_("With http, anyone on the network could read the passwords. Use https."))
    for path in filter(None, (certificate, key)):
        Path(path).open("rb").close()


def _make_notebooks(school: "School") -> None:
    """Make the notebooks in a process of its own, which takes its memory with it."""
    command = [*_PYTHON, "cardlab.serve.hub.notebooks", str(school.notebooks)]
    environment = {**os.environ, "JUPYTER_DATA_DIR": str(school.state)}
    if subprocess.run(command, env=environment, umask=0o022).returncode:
        raise ValueError(say(N_("Cannot make the notebooks in {path}."), path=school.notebooks))


def _before_start(school: "School", language: str, spawner: Any) -> None:
    name = spawner.user.name
    with speaking(language):
        folder = school.admit(name)
    own, page = {HOME: str(folder), READY_MADE: str(school.notebooks)}, FIRST_PAGE
    if name in school.teachers:
        own[CLASS], page = str(school.class_folder), TEACHER
    spawner.environment = {**spawner.environment, **own}
    spawner.notebook_dir = str(folder)
    spawner.default_url = f"/doc/tree/{file_name(page, language)}"
    spawner.port = _port_of_its_own()


def _port_of_its_own() -> int:
    """Return a free port that was not just given to a server that is still starting."""
    while True:
        with socket.create_server((LOOPBACK, 0)) as probe:
            port: int = probe.getsockname()[1]
        if port not in _given_ports:
            _given_ports.append(port)
            return port
