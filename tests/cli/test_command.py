import os
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from cardlab.cli import main
from cardlab.course.syllabus import read_course
from tests.browser.driver import Lab, comes_true, fetch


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


def test_what_a_kernel_complains_of_goes_to_the_log(tmp_path):
    (profile := tmp_path / ".ipython/profile_default").mkdir(parents=True)
    (profile / "ipython_kernel_config.py").write_text("import os; os.write(2, b'out of sorts')")
    with Lab(tmp_path) as lab:
        lab.ask("api/kernels", "POST")
        assert comes_true(lambda: "out of sorts" in lab.log, seconds=60)
    lab.check_that_it_was_quiet()


def test_a_failure_of_the_server_itself_reaches_the_terminal(tmp_path):
    script = """from jupyter_server.serverapp import ServerApp
from cardlab.cli import main
ServerApp.start = lambda server: 1 / 0
main(["--no-browser", "--port", "0", "--dir", "cards"])"""
    own = {"HOME": str(tmp_path), "PATH": os.defpath}
    ended = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, env=own, capture_output=True, check=False
    )
    assert b"ZeroDivisionError" in ended.stderr


def test_a_busy_port_gets_one_line(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert main(["--dir", str(tmp_path), "--port", str(port)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert f"Cannot use port {port}" in line


def test_a_folder_that_cannot_be_made_gets_one_line(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["--dir", str(tmp_path / "file")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "Choose another folder with --dir" in line


@pytest.mark.parametrize("port", ["eighty", "70000"])
def test_a_port_that_is_none_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        main(["--port", port])
    assert "from 0 to 65535" in capsys.readouterr().err
