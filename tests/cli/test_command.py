import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from cardlab.cli import main
from cardlab.course.syllabus import read_course
from tests.browser.driver import Lab, comes_true, fetch
from tests.processes import obeying_permissions, posix_only, python


@pytest.fixture(autouse=True)
def own_jupyter(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))


def test_it_serves_on_loopback_with_a_token_keeps_edits_and_stops_cleanly(tmp_path):
    (tmp_path / "my cards").mkdir()
    (tmp_path / "my cards/casino-building.ipynb").write_text("mine")
    with Lab(tmp_path) as lab:
        address = urlsplit(lab.address)
        api = f"http://{address.netloc}/api"
        assert (address.hostname, address.path) == ("127.0.0.1", "/doc/tree/start.ipynb")
        with pytest.raises(HTTPError, match="403"):
            fetch(f"{api}/contents")
        assert len(lab.ask("api/contents")["content"]) == 2 * len(read_course().pages)
        with pytest.raises(HTTPError, match="404"):
            lab.ask("voila/tree")
        schema = lab.ask("lab/api/settings/@jupyterlab/apputils-extension:notification")["schema"]
        assert schema["properties"]["fetchNews"]["default"] == "false"
        assert lab.stop() == 0
    assert "Kept your own casino-building.ipynb" in lab.output
    assert "Traceback" not in lab.output + lab.log
    assert (lab.folder / "casino-building.ipynb").read_text() == "mine"
    assert not list((tmp_path / ".jupyter").rglob("*.json*"))


def test_it_stops_while_a_page_is_loading(tmp_path):
    with Lab(tmp_path) as lab, ExitStack() as requests:
        address = urlsplit(lab.address)
        for _each in range(8):
            request = requests.enter_context(closing(HTTPConnection(address.netloc)))
            request.request("GET", f"/api/contents?{address.query}")
        lab.ask("api/status")
        assert lab.stop() == 0
    assert "Traceback" not in lab.output + lab.log


def test_kernels_can_be_listed_while_one_starts(tmp_path):
    with Lab(tmp_path) as lab, ThreadPoolExecutor(8) as pool:
        for count in (1, 2, 3):
            started = pool.submit(lab.ask, "api/kernels", "POST")

            def list_meanwhile(_thread, started=started):
                while not started.done():
                    lab.ask("api/kernels")

            [*pool.map(list_meanwhile, range(7))]
            assert len(lab.ask("api/kernels")) == count


def test_what_a_kernel_complains_of_goes_to_the_log(tmp_path):
    (profile := tmp_path / ".ipython/profile_default").mkdir(parents=True)
    (profile / "ipython_kernel_config.py").write_text("import os; os.write(2, b'out of sorts')")
    with Lab(tmp_path) as lab:
        lab.ask("api/kernels", "POST")
        assert comes_true(lambda: "out of sorts" in lab.log, seconds=60)
    lab.check_that_it_was_quiet()


def test_a_second_cardlab_leaves_the_log_of_the_first_alone(tmp_path):
    script = """import sys
from cardlab.serve.log import errors_to_log
with errors_to_log():
    print(input(), file=sys.stderr)
    print(flush=True)
    sys.stdin.read()"""
    own = {**os.environ, "JUPYTER_RUNTIME_DIR": str(tmp_path)}

    def complaining(words):
        process = python(script, stdin=subprocess.PIPE, env=own)
        print(words, file=process.stdin, flush=True)
        process.stdout.readline()
        return process

    def logs():
        return {path.name: path.read_text("utf-8") for path in tmp_path.glob("*.log")}

    with complaining("first"), complaining("second"):
        assert logs() == {"cardlab.log": "first\n", "cardlab-2.log": "second\n"}
    with complaining("third"):
        assert logs() == {"cardlab.log": "third\n", "cardlab-2.log": "second\n"}


def test_a_failure_behind_a_plain_page_goes_to_the_log(tmp_path):
    script = """from cardlab.cli import main
from cardlab.serve.plain import pages
pages.find = lambda page_id: 1 / 0
main(["--app", "--no-browser", "--port", "0", "--dir", "cards"])"""
    own = {**os.environ, "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    with python(script, cwd=tmp_path, env=own) as app, ExitStack() as cleanup:
        cleanup.callback(app.terminate)
        address = next(line.strip() for line in app.stdout if "http://" in line)
        with pytest.raises(HTTPError, match="500"):
            fetch(address)
    assert "ZeroDivisionError" in (tmp_path / "cardlab.log").read_text("utf-8")


@pytest.mark.parametrize(
    ("failure", "told"), [("1 / 0", b"ZeroDivisionError"), ("server.exit(1)", b"cardlab.log")]
)
def test_a_failure_of_the_server_itself_reaches_the_terminal(tmp_path, failure, told):
    script = f"""from jupyter_server.serverapp import ServerApp
from cardlab.cli import main
ServerApp.init_httpserver = lambda server: {failure}
main(["--no-browser", "--port", "0", "--dir", "cards"])"""
    own = {**os.environ, "JUPYTER_RUNTIME_DIR": str(tmp_path)}
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=own, capture_output=True, check=False
    )
    assert ended.returncode == 1 and told in ended.stderr


@pytest.mark.parametrize("command", [[], ["--app"], ["teach"]])
def test_a_busy_port_gets_one_line(command, tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main([*command, "--dir", str(tmp_path), "--port", str(port)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Cannot use port {port}" in line


@pytest.mark.parametrize("command", [[], ["--app"], ["notebooks"]])
@pytest.mark.parametrize("name", ["file", "file/cards"])
def test_a_folder_that_cannot_be_made_gets_one_line(command, name, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main([*command, "--dir", str(tmp_path / name)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / name) in line and "Choose another folder with --dir" in line


@posix_only
@pytest.mark.parametrize("command", [["--dir=locked/cards"], ["notebooks", "--dir=locked"]])
def test_a_folder_that_is_locked_gets_one_line(command, tmp_path):
    (tmp_path / "locked").mkdir(0o555)
    ended = subprocess.run(
        [sys.executable, "-m", "cardlab", *command],
        cwd=tmp_path,
        preexec_fn=obeying_permissions,
        capture_output=True,
        check=False,
    )
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and b"Permission denied. Choose another folder" in line


@pytest.mark.parametrize("name", ["JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"])
def test_a_folder_of_jupyters_own_is_not_blamed_on_ours(name, tmp_path, capsys, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv(name, str(tmp_path / "file"))
    assert main(["--dir", str(tmp_path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Set {name} to another folder" in line


def test_the_notebooks_can_be_had_without_a_server(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(type(read_course()), "pages", property(lambda course: [course.first_page]))
    (folder := tmp_path / "kartu é").mkdir()
    (folder / "start.ipynb").write_text("mine", "utf-8")
    assert main(["notebooks", "--dir", str(folder)]) == 0
    assert {path.name for path in folder.glob("[!.]*")} == {"start.ipynb", "start.id.ipynb"}
    said = capsys.readouterr().out
    assert "Kept your own start.ipynb" in said and f"are in {folder}" in said
