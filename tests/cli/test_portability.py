"""What works on Linux and would not on Windows, found by reading the package's source."""

import ast
import re
from pathlib import Path

import pytest

import cardlab

PACKAGE = Path(cardlab.__file__).parent
HUB = "serve/hub/"  # a hub needs Linux, and says so
POSIX = re.compile(
    r"(fcntl|grp|pty|pwd|readline|resource|syslog|termios|tty)"
    r"|os\.(f?chown|fork|get[a-z]*[gu]id|getloadavg|killpg|mkfifo|nice|sched_\w+|setsid|sysconf"
    r"|uname|\w+xattr|O_(CLOEXEC|DIRECTORY|NOFOLLOW|NONBLOCK))"
    r"|signal\.(alarm|pause|setitimer|SIG(ALRM|CHLD|HUP|KILL|PIPE|QUIT|STOP|USR\d))"
    r"|socket\.AF_UNIX|time\.tzset|.*\.add_signal_handler"
)
ENCODING_AT = {"read_text": 0, "write_text": 1, "open": 2}  # among the arguments of Path's methods


class OnWindows(ast.NodeTransformer):
    """Leaves out the code that a test of `sys.platform` keeps from Windows."""

    def visit_If(self, node):
        return (
            ast.Pass()
            if re.match("sys.platform != 'win32'($| and )", ast.unparse(node.test))
            else node
        )

    def visit_FunctionDef(self, node):
        guard = "if sys.platform != 'linux':\n    return"
        is_for_linux = any(ast.unparse(each).startswith(guard) for each in node.body[:2])
        return ast.Pass() if is_for_linux else self.generic_visit(node)


def problems(source):
    for node in ast.walk(OnWindows().visit(ast.parse(source))):
        if any(map(POSIX.fullmatch, names_in(node))) or uses_the_systems_encoding(node):
            yield ast.unparse(node)
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
        if is_text and re.match(r"%-[dmHI]|/(tmp|dev|proc)/|fork$", node.value):
            yield node.value


def names_in(node):
    match node:
        case ast.Import(names):
            return [each.name for each in names]
        case ast.ImportFrom(module, names):
            return [module, *(f"{module}.{each.name}" for each in names)]
        case ast.Attribute():
            return [ast.unparse(node)]
    return []


def uses_the_systems_encoding(node):
    match node:
        case ast.Call(ast.Attribute(owner, name), arguments, keywords) if name in ENCODING_AT:
            mode = ast.unparse(arguments[0]) if arguments else "'r'"
            is_text = name != "open" or (
                re.fullmatch("'[rwxat+]+'", mode) and ast.unparse(owner) != "self"
            )
            is_named = any(each.arg == "encoding" for each in keywords)
            return is_text and not is_named and len(arguments) <= ENCODING_AT[name]
    return False


def test_only_the_hub_needs_posix_and_every_text_file_has_its_encoding():
    sources = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*.py")}
    found = [
        f"{name}: {problem}"
        for name, path in sources.items()
        if not name.startswith(HUB)
        for problem in problems(path.read_text("utf-8"))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        "import fcntl",
        "from os import getuid",
        "signal.SIGHUP",
        "path.read_text()",
        "path.write_text(text)",
        "path.open('w')",
        "f'{day:%-d}'",
    ],
)
def test_the_search_finds(source):
    assert [*problems(source)]


def test_every_file_has_a_name_that_windows_allows_and_tells_apart():
    folders = [PACKAGE, *(PACKAGE.parent / name for name in ("tutorial", "seeds", "notebooks"))]
    paths = [path for folder in folders for path in folder.rglob("*")]
    refused = r'(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[\\:*?"<>|]|[. ]$'
    assert [path for path in paths if re.search(refused, path.name)] == []
    assert len({str(path).lower() for path in paths}) == len(paths)
