"""Each way of installing that the manual shows, with pip."""

import sys
from zipfile import ZipFile

import pytest

from tests.install.environment import Environment, checkout, run
from tests.install.learner import try_the_course


@pytest.fixture
def source(tmp_path):
    return checkout(tmp_path / "código fuente")


def test_from_a_git_url(environment, source, page):
    environment.pip("install", f"git+{source.as_uri()}")
    try_the_course(page, environment)
    try_the_course(page, environment, "--app")


def test_from_a_usb_stick_with_no_index(environment, source, tmp_path, page):
    (connected := tmp_path / "connected").mkdir()
    Environment(connected).pip("wheel", "--wheel-dir", stick := tmp_path / "clé USB", source)
    environment.pip("install", "--isolated", "--no-index", "--find-links", stick, "cardlab")
    try_the_course(page, environment)
    try_the_course(page, environment, "--app")


def test_the_source_archive_gives_the_same_wheel(source, tmp_path):
    def contents(folder, *options):
        run(sys.executable, "-m", "uv", "build", "--out-dir", tmp_path / folder, *options, source)
        with ZipFile(next((tmp_path / folder).glob("*.whl"))) as wheel:
            return {name: wheel.read(name) for name in wheel.namelist()}

    assert contents("by way of the archive") == contents("direct", "--wheel")
