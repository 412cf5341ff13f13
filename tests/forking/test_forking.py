import os
import sys

import pytest

from tests.processes import python

JUPYTER = """import os
from jupyter_client.manager import start_new_kernel
manager, client = start_new_kernel(kernel_name="python3")
client.execute_interactive("import sys; print('cardlab.widgets' in sys.modules)")
os._exit(0)"""


@pytest.mark.skipif(sys.platform != "linux", reason="Kernels are forked on Linux only.")
def test_a_forked_kernel_that_jupyter_leaves_behind_ends_by_itself(kernels, tmp_path):
    own = {**os.environ, **kernels, "HOME": str(tmp_path), "PYTHONUNBUFFERED": "1"}
    with python(JUPYTER, cwd=tmp_path, env=own) as jupyter:
        said, _errors = jupyter.communicate(timeout=60)  # until the kernel lets go of the pipe
    assert said == "True\n"
