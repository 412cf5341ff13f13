"""Each kernel of our servers is started and minded by one of these."""

from datetime import UTC, datetime

from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from traitlets import default

from cardlab.serve.kernel import quickened


class QuickKernelManager(ServerKernelManager):
    def format_kernel_cmd(self, extra_arguments: list[str] | None = None) -> list[str]:
        return quickened(super().format_kernel_cmd(extra_arguments))

    @default("last_activity")
    def _now(self) -> datetime:
        """Jupyter lists a new kernel before it notes its activity, and such a listing fails."""
        return datetime.now(UTC)
