"""A plain static host on loopback, and a browser that can reach no other."""

import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from tests.browser.driver import CHROMIUM_FLAGS, LAPTOP, find_chromium

NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # a page was closed
            if not self.server.is_down:
                super().handle()

    def send_header(self, name, value):
        if name == "Content-Length":
            self.server.sent.append((urlsplit(self.path).path, int(value)))
        super().send_header(name, value)

    def send_error(self, code, *details):
        self.server.missing.append(self.path)
        super().send_error(code, *details)

    def log_message(self, *_line):
        pass


class Host(ThreadingHTTPServer):
    """It notes each file that it has `sent`, and each that was `missing`."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.sent, self.missing, self.is_down = [], [], False
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)


@contextmanager
def device(playwright, profile, **options):
    """A browser that keeps its storage in `profile`. Its pages may not fail, nor ask elsewhere."""
    context = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=[*CHROMIUM_FLAGS, *NO_OTHER_HOST],
        **{"viewport": LAPTOP, "has_touch": True, **options},
    )
    problems, ours = [], ("http://127.0.0.1", "data:", "blob:")
    context.on("weberror", lambda each: problems.append(each.error.stack or each.error.message))
    context.on("request", lambda each: each.url.startswith(ours) or problems.append(each.url))
    with context:
        yield context
    assert not problems, problems
