"""What the browser tests take for a failure of ours in the log that they share."""

import textwrap
import traceback

import pytest

from cardlab import Card
from tests.browser.driver import failures_in

AS_A_KERNEL_ENDS = """\
Exception ignored in: <coroutine object Kernel.shell_channel_thread_main at 0x7f>
Traceback (most recent call last):
  File "/lib/ipykernel/kernelbase.py", line 601, in shell_channel_thread_main
    async with self.shell_channel_thread.asyncio_lock:
RuntimeError: Event loop is closed
Task was destroyed but it is pending!
"""


@pytest.mark.parametrize("indent", ["", "    "])
def test_a_traceback_counts_if_it_is_ours_and_no_interruption(indent):
    with pytest.raises(ValueError) as raised:
        Card.parse("4X")
    ours = textwrap.indent("".join(traceback.format_exception(raised.value)), indent)
    interrupted = ours[: ours.rindex("ValueError: ")] + "KeyboardInterrupt\n"
    (failure,) = failures_in(AS_A_KERNEL_ENDS + ours + interrupted + AS_A_KERNEL_ENDS)
    assert "4X" in failure.splitlines()[-1]
