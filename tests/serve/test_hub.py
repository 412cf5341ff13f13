"""The configuration that a school is given, loaded as JupyterHub loads it."""

import ast
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from traitlets.config import Config

import cardlab
from cardlab.classroom.hub import config_text
from cardlab.language import languages
from cardlab.serve.hub import configuration

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="A hub needs Linux.")
SAMPLE = Path(__file__).parents[1] / "samples" / "jupyterhub_config-1.txt"
IDS = {"root": 0, "ana": 61001, "budi": 61002, "sari": 61003, "tono": 61004}


@pytest.fixture
def accounts(monkeypatch):
    ids = dict(IDS)
    monkeypatch.setattr("pwd.getpwnam", lambda name: SimpleNamespace(pw_uid=ids[name]))
    monkeypatch.setattr("grp.getgrnam", {"cardlab": None}.__getitem__)
    return ids


@pytest.fixture
def folder(tmp_path):
    return tmp_path.resolve() / "school"


@pytest.fixture
def load(accounts, folder, monkeypatch):
    """With the settings at the top edited, on a computer that has all that a hub needs."""
    monkeypatch.setattr(configuration, "_is_root", lambda: True)
    monkeypatch.setattr(configuration, "find_proxy", lambda: "proxy")
    monkeypatch.setattr(configuration, "_check_reach", lambda *_paths: None)
    monkeypatch.setattr(configuration, "_make_notebooks", lambda _school: None)

    def load(text=None, **settings):
        edits = "".join(f"{k} = {v!r}\n" for k, v in {"FOLDER": str(folder), **settings}.items())
        text = (text or config_text(["sari"])).replace("c = get_config", edits + "c = get_config")
        config = Config()
        exec(text, {"get_config": lambda: config})
        return config

    return load


def start(config, name):
    spawner = SimpleNamespace(user=SimpleNamespace(name=name), environment={})
    config.Spawner.pre_spawn_hook(spawner)
    return spawner


def rights(path):
    """Of each account that a folder's list names, and of everyone else."""
    data = os.getxattr(path, "system.posix_acl_access")
    entries = (data[at : at + 8] for at in range(4, len(data), 8))
    named = {int.from_bytes(each[4:], "little"): each[2] for each in entries if each[0] == 2}
    return named, path.stat().st_mode & 0o7


@pytest.mark.parametrize(
    "text", [SAMPLE.read_text(), *map(config_text, [["sari"]] * 2, languages())]
)
def test_only_the_group_and_the_teachers_log_in_with_their_own_passwords(load, text):
    config = load(text)
    assert config.JupyterHub.authenticator_class == "pam"
    assert config.JupyterHub.spawner_class == "localprocess"
    assert config.JupyterHub.bind_url == "http://127.0.0.1:8000"
    assert config.LocalAuthenticator == {"allowed_groups": {"cardlab"}}
    assert config.Authenticator == {
        "allow_all": False,
        "allow_existing_users": False,
        "allowed_users": {"sari"},
        "delete_invalid_users": True,
    }


def test_nothing_that_is_shipped_knows_a_login_for_tests():
    sources = [
        path.read_text()
        for path in Path(cardlab.__file__).parent.rglob("*.py")
        if "hub" in f"{path.parent.name}/{path.name}"
    ]
    assert sources
    for text in config_text(), *sources:
        for word in "dummy", "shared-password", "sharedpassword", "madeup", "simple", "allow-root":
            assert word not in text.lower().replace("_", "-")


def test_teachers_names_stay_data():
    names = ['"]; import os #', "a'\nb", "\\", "{0}", "Ṡari", "\0", "\ud800"]
    tree = ast.parse(config_text(names).encode())
    assert len(tree.body) == len(ast.parse(config_text()).body)
    (value,) = (each.value for each in tree.body if ast.unparse(each).startswith("TEACHERS"))
    assert ast.literal_eval(value) == names


def test_a_learner_lands_on_the_map_and_a_teacher_on_the_teachers_page(load, folder):
    config = load(LANGUAGE="id")
    ana, sari = start(config, "ana"), start(config, "sari")
    assert ana.default_url == "/doc/tree/start.id.ipynb"
    assert ana.notebook_dir == ana.environment["CARDLAB_DIR"] == str(folder / "class/ana")
    assert "CARDLAB_CLASS" not in ana.environment
    assert sari.default_url == "/doc/tree/teacher.id.ipynb"
    assert sari.environment["CARDLAB_DIR"] == str(folder / "teachers/sari")
    assert sari.environment["CARDLAB_CLASS"] == str(folder / "class")
    assert ana.port != sari.port


def test_a_folder_is_open_to_its_learner_and_the_teachers_alone(load, folder):
    config = load()
    start(config, "ana"), start(config, "sari")
    assert rights(folder / "class/ana") == ({IDS["ana"]: 7, IDS["sari"]: 5}, 0)
    assert rights(folder / "teachers/sari") == ({IDS["sari"]: 7}, 0)
    assert rights(folder / "class") == ({IDS["sari"]: 5}, 1)
    assert (folder / "hub").stat().st_mode & 0o777 == 0o700


def test_new_files_are_readable_whatever_the_umask(load, folder):
    start(load(), "ana")
    note = "from tests.learners import progress; [progress().note('a') for _ in 'ab']"
    own = {**os.environ, "CARDLAB_DIR": str(folder / "class/ana")}
    subprocess.run([sys.executable, "-c", note], env=own, umask=0o077, check=True)
    assert (folder / "class/ana/progress.json").stat().st_mode & 0o777 == 0o644


def test_a_restart_follows_changes_of_teachers_and_accounts(load, folder, accounts):
    config = load()
    start(config, "ana"), start(config, "budi")
    del accounts["budi"]
    load(TEACHERS=["tono"])
    assert rights(folder / "class/ana")[0] == {IDS["ana"]: 7, IDS["tono"]: 5}
    assert rights(folder / "class/budi")[0] == {IDS["tono"]: 5}


def test_no_link_is_followed(load, folder, tmp_path, capsys):
    (target := tmp_path / "target").mkdir(0o700)
    start(load(), "budi")
    (folder / "class/ana").symlink_to(target)
    (folder / "class/budi/start.ipynb").symlink_to(target)
    config = load()
    start(config, "budi")
    with pytest.raises(OSError):
        start(config, "ana")
    with pytest.raises(SystemExit):
        load(FOLDER=str(folder / "class/ana/deeper"))
    assert "not a link" in capsys.readouterr().err
    assert (target.stat().st_mode & 0o777, [*target.iterdir()]) == (0o700, [])


@pytest.mark.parametrize("mode", [0o775, 0o1777])
def test_a_folder_that_others_can_change_is_refused(load, folder, capsys, mode):
    folder.mkdir()
    folder.chmod(mode)
    with pytest.raises(SystemExit):
        load()
    assert "only root can change" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["root", "nobody-here", "..", "a/b"])
def test_no_server_starts_for_root_or_an_unknown_name(load, folder, name):
    with pytest.raises(ValueError, match=r"administrator|no account"):
        start(load(), name)
    assert [*(folder / "class").iterdir()] == []


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"FOLDER": "school"}, "FOLDER must be"),
        ({"FOLDER": None}, "FOLDER must be"),
        ({"TEACHERS": "sari"}, "TEACHERS must be a list"),
        ({"TEACHERS": ["Sari"]}, "no account 'Sari'"),
        ({"TEACHERS": ["root"]}, "is the administrator"),
        ({"GROUP": "pupils"}, "no group 'pupils'"),
        ({"LANGUAGE": "xx"}, "one of en, id"),
        ({"ADDRESS": "school:port"}, "ADDRESS must be"),
        ({"ADDRESS": "http://0.0.0.0:80"}, "could read the passwords"),
        ({"ADDRESS": "https://127.0.0.1:443"}, "go together"),
        (
            {"ADDRESS": "https://127.0.0.1:443", "CERTIFICATE": "no.pem", "KEY": "k"},
            "no.pem: No such",
        ),
    ],
)
def test_a_wrong_setting_stops_the_hub_with_one_line(load, folder, capsys, settings, words):
    with pytest.raises(SystemExit):
        load(**settings)
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert not folder.exists()


def test_a_newer_configuration_is_refused(load, capsys):
    with pytest.raises(SystemExit):
        load(config_text().replace("format=1", "format=2, colour=1"))
    assert "newer cardlab" in capsys.readouterr().err


def test_a_python_that_learners_cannot_reach_is_refused(tmp_path):
    tmp_path.chmod(0o700)
    with pytest.raises(ValueError, match="is closed to them"):
        configuration._check_reach(tmp_path / "bin" / "python")
