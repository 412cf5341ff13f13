"""Other Python processes, as other notebooks are."""

import ctypes
import os
import subprocess
import sys

import pytest

_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS = 24, 1
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX permissions or signals.")


def obeying_permissions():
    """For `preexec_fn`: root could otherwise write to a read-only folder."""
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS, 0, 0, 0) == 0


def python(source, **options):
    return subprocess.Popen(
        [sys.executable, "-c", source], stdout=subprocess.PIPE, text=True, **options
    )
