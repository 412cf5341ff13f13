"""`cardlab live` in a process of its own, on loopback."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import psutil


class LiveHost:
    def __init__(self, home, *arguments, program=("-m", "cardlab")):
        self.home, self._arguments, self._program = Path(home), arguments, program
        self.port, self.process, self.said, self.errors = 0, None, "", self.home / "errors.txt"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_error):
        if self.process.poll() is None:
            self.stop()
        self.process.stdout.close()

    def start(self):
        """The second time, it must find its port by itself."""
        options = ["--host=127.0.0.1", "--no-browser", f"--dir={self.home}"]
        command = [sys.executable, *self._program, "live", *self._arguments, *options]
        self.home.mkdir(parents=True, exist_ok=True)
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *([] if self.port else ["--port=0"])],
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                cwd=Path(__file__).parents[2],
                env={**os.environ, "LANGUAGE": "en"},
            )
        self.said = ""
        for line in self.process.stdout:
            self.said += line
            if "Ctrl+C" in line:
                break
        assert self.process.poll() is None and "Ctrl+C" in self.said, self.errors.read_text()
        self.class_address, self.teachers_address = re.findall(r"http://\S+", self.said)
        self.port = int(re.search(r":(\d+)/", self.class_address)[1])
        return self

    def kill(self):
        """Return the processes that it had started."""
        children = psutil.Process(self.process.pid).children(recursive=True)
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()
        return children

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def memory(self):
        """Return the megabytes of the host and all its workers."""
        host = psutil.Process(self.process.pid)
        return sum(each.memory_info().rss for each in [host, *host.children(True)]) / 1e6
