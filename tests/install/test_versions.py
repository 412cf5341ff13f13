"""The tests that lean on other libraries, with the oldest that we allow and with the newest."""

import pytest

from tests.install.environment import checkout, run

# What our own requirements allow of these, which reach the browser or the kernel.
INDIRECT = "jupyterlab-widgets>=3.0.12", "jupyterlab-server>=2.27.1"
TESTS = [
    *(
        "tests/cli",
        "tests/serve/test_redirect.py",
        "tests/widgets",
        "tests/test_language.py",
        "tests/test_simulate.py",
    ),
    *("tests/course/test_labs.py", "tests/learner/test_progress.py"),
    *(f"tests/pages/test_{name}.py" for name in ("notebooks", "paper")),
    *(f"tests/browser/test_{name}.py" for name in ("app", "course", "labs", "table")),
]


@pytest.mark.parametrize("resolution", ["lowest-direct", "highest"])
def test_the_tests_pass(environment, tmp_path, resolution):
    source = checkout(tmp_path / "código fuente")
    environment.uv_install("--resolution", resolution, "--editable", f"{source}[test]", *INDIRECT)
    print(run(environment.python, "-m", "pytest", "-q", "--tb=short", *TESTS, cwd=source))
