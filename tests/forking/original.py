"""`original.py DESCRIPTOR` forks a kernel for each stand-in that connects to that socket."""

import gc
import marshal
import os
import pkgutil
import select
import signal
import socket
import sys
import threading
from importlib import import_module
from unittest import mock

import ipywidgets
from ipykernel.kernelapp import IPKernelApp

import cardlab
from cardlab.course.syllabus import read_course
from cardlab.language import languages, speaking
from cardlab.serve.environment import skip_slow_import

NOT_IN_A_KERNEL = "cardlab.__main__", "cardlab.cli", "cardlab.serve", "cardlab.site"
IMPORTED_LATE = "ipykernel.debugger", "IPython.core.completerlib", "IPython.extensions.storemagic"
FRAME = 1 / 8  # as on a slow machine: an animation takes as long, but less is painted


def prepare():
    skip_slow_import()
    ours = (module.name for module in pkgutil.walk_packages(cardlab.__path__, "cardlab."))
    for name in (*IMPORTED_LATE, *ours):
        if not name.startswith(NOT_IN_A_KERNEL):
            import_module(name)
    for language in languages():
        with speaking(language):
            assert all(len(page.parts) for page in read_course().pages)
    mock.patch("cardlab.widgets.table.widget.FRAME", FRAME).start()


def fork_on_request(listener):
    """Return the connection to its stand-in in each copy. The original never returns."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # nobody waits for the copies
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        stand_in, _address = listener.accept()
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            listener.close()
            return stand_in
        stand_in.close()
    os._exit(0)


def take_the_place_of(stand_in):
    """Take on its streams, arguments, folder and environment, and end when it ends."""
    os.setsid()
    _message, streams, *_rest = socket.recv_fds(stand_in, 1, 3)
    for number, descriptor in enumerate(streams):
        os.dup2(descriptor, number)
        os.close(descriptor)
    with stand_in.makefile("rwb") as stream:
        sys.argv[1:], folder, environment = marshal.load(stream)
        marshal.dump(os.getpid(), stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)

    def end_with_it():
        try:
            stand_in.recv(1)
        finally:
            os.killpg(0, signal.SIGKILL)

    threading.Thread(target=end_with_it, daemon=True).start()


if __name__ == "__main__":
    gc.disable()
    prepare()
    gc.freeze()  # or each copy's collector would touch, and so copy, all of the memory
    gc.enable()
    take_the_place_of(fork_on_request(socket.socket(fileno=int(sys.argv[1]))))
    app = IPKernelApp.instance(parent_handle=int(os.environ["JPY_PARENT_PID"]))
    app.initialize()
    ipywidgets.register_comm_target()  # as importing it in a kernel does
    app.start()
