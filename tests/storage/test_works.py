"""Saving work, against a plain model of what a folder must still hold."""

import random
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardlab.classroom.materials import archived
from cardlab.storage.seals import mark_of, read_sealed
from cardlab.storage.works import Work, save_as, save_in

SAMPLES = Path(__file__).parents[1] / "samples"


def pair(whose, form=0):
    files = {"a.html": f"sheet {whose} {form}\n", "a-key.csv": f"key {whose} {form}\n"}
    return Work(mark_of(whose), "a", files)


def contents(folder):
    return {path.name: read_sealed(path).content for path in folder.glob("[!.]*")}


@pytest.mark.parametrize("seed", range(8))
def test_every_edit_and_the_latest_form_of_every_work_stay(seed, tmp_path):
    rng, must_stay, places = random.Random(seed), {}, {}
    for form in range(40):
        if must_stay and rng.random() < 0.3:
            path = tmp_path / rng.choice(sorted(must_stay))
            places = {whose: paths for whose, paths in places.items() if path not in paths}
            path.write_bytes(path.read_bytes() + b"Mine.")
            must_stay[path.name] = path.read_bytes()
            continue
        work = pair(whose := rng.choice("xyz"), form)
        paths = save_in(tmp_path, work).paths
        assert places.setdefault(whose, paths) == paths
        assert paths[1].name == f"{paths[0].stem}-key.csv"
        for path, name in zip(paths, work.files, strict=True):
            before = must_stay.get(path.name, f" {whose} ".encode())
            assert f" {whose} ".encode() in before and b"Mine." not in before
            must_stay[path.name] = work.content(name)
        assert contents(tmp_path) == must_stay


def test_a_work_finds_its_number_again_when_an_earlier_name_is_free(tmp_path):
    first, second = (save_in(tmp_path, pair(whose)).paths for whose in "xy")
    for path in first:
        path.unlink()
    assert save_in(tmp_path, pair("y", 1)).paths == second


def test_force_replaces_an_edit_and_other_work_only_where_that_was_named(tmp_path):
    first, second = (save_in(tmp_path, pair(whose)).paths for whose in "xy")
    second[0].write_bytes(b"Mine." + second[0].read_bytes())
    assert save_in(tmp_path, pair("y", 1), force=True).paths == second
    assert save_in(tmp_path, pair("z"), force=True).paths not in (first, second)
    with pytest.raises(ValueError, match="holds other work"):
        save_as(first, pair("z"))
    save_as(first, pair("z"), force=True)
    assert contents(tmp_path)["a.html"] == b"sheet z 0\n"


def test_the_same_content_does_not_make_another_works_file_ours(tmp_path):
    save_in(tmp_path, pair("x"))
    twin = Work(mark_of("y"), "a", pair("x").files)
    assert save_in(tmp_path, twin).paths[0].name == "a.html"
    assert save_in(tmp_path, pair("y", 1)).paths[0].name == "a-2.html"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot lock a folder.")
def test_writers_at_one_time_each_get_a_name(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        [*pool.map(lambda whose: save_in(tmp_path, pair(whose)), range(16))]
    assert len({*contents(tmp_path).values()}) == 32


def sample_work(name, content):
    return Work(mark_of("sample"), "a", {name: content})


@pytest.mark.parametrize("name", ["a.html", "a.csv"])
def test_a_file_of_1_0_0_is_replaced_only_by_the_same_content(name, tmp_path):
    shutil.copytree(SAMPLES / "sealed-1", tmp_path, dirs_exist_ok=True)
    with pytest.raises(ValueError, match="from an earlier cardlab"):
        save_as([tmp_path / name], sample_work(name, "newer"))
    for content in ("<!DOCTYPE html>" if name == "a.html" else "Name", "newer"):
        assert save_in(tmp_path, sample_work(name, content)).paths == [tmp_path / name]


@pytest.mark.parametrize("name", ["a.html", "a.csv", "a.json"])
def test_a_stored_seal_lets_a_newer_form_in(name, tmp_path):
    shutil.copytree(SAMPLES / "sealed-2", tmp_path, dirs_exist_ok=True)
    assert save_in(tmp_path, sample_work(name, "newer")).paths == [tmp_path / name]


def test_an_archive_holds_its_own_seal(tmp_path):
    for page in ("old", "new"):
        (path,) = save_in(tmp_path, archived(sample_work("a.html", page))).paths
    assert [*tmp_path.iterdir()] == [path]
    with zipfile.ZipFile(path) as archive:
        assert archive.comment.startswith(b"cardlab seal") and archive.read("a.html")[:3] == b"new"
