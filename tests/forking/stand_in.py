"""`stand_in.py SOCKET COMMAND...` has a kernel forked, and passes signals on to it."""

import marshal
import os
import select
import signal
import socket
import sys


def stand_in(address, *command):
    if any(name.endswith(".py") for name in os.listdir()):  # noqa: PTH208 (pathlib is slow to import)
        os.execv(command[0], command)  # only a real start shows whether such a file gets imported

    with socket.socket(socket.AF_UNIX) as original:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        original.connect(address)
        socket.send_fds(original, [b"."], [0, 1, 2])
        arguments = command[command.index("ipykernel_launcher") + 1 :]
        with original.makefile("rwb") as stream:
            marshal.dump((arguments, os.getcwd(), dict(os.environ)), stream)  # noqa: PTH109
            stream.flush()
            kernel = marshal.load(stream)
        signal.signal(signal.SIGINT, lambda number, _frame: os.kill(kernel, number))
        while os.getppid() == int(os.environ["JPY_PARENT_PID"]):  # no kernel outlives its Jupyter
            if select.select([original], [], [], 0.5)[0]:
                break  # the kernel has ended


if __name__ == "__main__":
    stand_in(*sys.argv[1:])
