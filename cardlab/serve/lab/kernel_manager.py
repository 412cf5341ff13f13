"""Jupyter lists a new kernel just before it notes its last activity, and such a listing fails."""

from datetime import UTC, datetime

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import default


class ActiveFromTheStart(ServerKernelManager):
    @default("last_activity")
    def _now(self) -> datetime:
        return datetime.now(UTC)
