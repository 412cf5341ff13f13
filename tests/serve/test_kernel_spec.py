"""That IPython 7.34 heeds the option is shown by tests/install/test_old_kernel.py."""

import json
import os
from unittest import mock

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.serverapp import ServerApp

from cardlab.serve.environment import prepare_environment


def test_only_a_python_kernel_is_told_to_ignore_the_notebooks_folder(tmp_path):
    commands = {"python3": ["python", "-m", "ipykernel_launcher"], "ir": ["R", "--slave"]}
    for name, argv in commands.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "kernel.json").write_text(json.dumps({"argv": argv}))
    with mock.patch.dict(os.environ):
        prepare_environment(tmp_path)
        (server := ServerApp()).load_config_file()
    kernels = KernelSpecManager(parent=server, kernel_dirs=[str(tmp_path)])
    assert kernels.get_kernel_spec("python3").argv[-1] == "--InteractiveShellApp.ignore_cwd=True"
    assert kernels.get_kernel_spec("ir").argv == commands["ir"]
