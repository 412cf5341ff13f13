"""This makes a school's folders, and settles who may enter which.

The hub, which is root, owns every folder and never looks inside a person's. An access control list
on that folder is the only gate: its learner cannot change the list, and a change of teachers
touches no file. All that is made inside is readable by whoever gets through the gate.
"""

import errno
import os
import pwd
import stat
import struct
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from cardlab.classroom.hub import LEARNERS, STATE, TEACHERS
from cardlab.language import N_, say

_NOTHING, _PASS, _READ, _WRITE = 0o0, 0o1, 0o5, 0o7
# From linux/posix_acl.h and posix_acl_xattr.h.
_GATE, _INHERITED = "system.posix_acl_access", "system.posix_acl_default"
_OWNER, _USER, _GROUP, _MASK, _OTHERS = 0x01, 0x02, 0x04, 0x10, 0x20
_VERSION, _NO_ID = 2, 0xFFFFFFFF


@dataclass(frozen=True)
class School:
    folder: Path
    teachers: Sequence[str]

    @property
    def class_folder(self) -> Path:
        return self.folder / LEARNERS

    @property
    def teachers_folder(self) -> Path:
        return self.folder / TEACHERS

    @property
    def notebooks(self) -> Path:
        """This folder holds the course, which is made once for all to copy."""
        return self.folder / "notebooks"

    @property
    def state(self) -> Path:
        """This folder holds the hub's database and secrets."""
        return self.folder / STATE

    def prepare(self) -> None:
        """Make the shared folders, and bring every gate up to date with the accounts."""
        for path in (*reversed(self.folder.parents), self.folder):
            _make_guarded(path, 0o755, may_be_shared=path != self.folder)
        _make_guarded(self.state, 0o700)
        _make_guarded(self.notebooks, 0o755)
        _make_guarded(self.teachers_folder, 0o711)
        _make_guarded(self.class_folder, 0o711)
        _set_gate(self.class_folder, self._readers(), others=_PASS)
        for path in (*self.class_folder.iterdir(), *self.teachers_folder.iterdir()):
            if path.is_dir() and not path.is_symlink():
                self._guard(path)

    def admit(self, name: str) -> Path:
        """Return the folder of this account, which is made at its first login."""
        check_account(name)
        path = (self.teachers_folder if name in self.teachers else self.class_folder) / name
        with suppress(FileExistsError):
            path.mkdir(0o700)
        self._guard(path)
        return path

    def _readers(self) -> dict[int, int]:
        return _granted(self.teachers, _READ)

    def _guard(self, path: Path) -> None:
        readers = self._readers() if path.parent == self.class_folder else {}
        _set_gate(path, readers | _granted([path.name], _WRITE), others=_NOTHING)


def check_account(name: str) -> None:
    if "/" in name or name.startswith(".") or not (account := _granted([name], _NOTHING)):
        raise ValueError(say(N_("There is no account {name} on this computer."), name=repr(name)))
    if 0 in account:
        problem = N_("{name} is the administrator. Use an ordinary account.")
        raise ValueError(say(problem, name=repr(name)))


def _granted(names: Sequence[str], rights: int) -> dict[int, int]:
    """Return the rights by user id. An account that has gone gets none, as ids are reused."""
    granted = {}
    for name in names:
        with suppress(KeyError, ValueError):
            granted[pwd.getpwnam(name).pw_uid] = rights
    return granted


def _make_guarded(path: Path, mode: int, may_be_shared: bool = False) -> None:
    """Make a folder in which nobody else can have planted a link, or replace what we make."""
    if not os.path.lexists(path):
        path.mkdir(0o700)
        path.chmod(mode)  # whatever the umask
    status = path.lstat()
    is_open = status.st_mode & 0o022 and not (may_be_shared and status.st_mode & stat.S_ISVTX)
    if not stat.S_ISDIR(status.st_mode) or status.st_uid not in (0, os.geteuid()) or is_open:
        problem = N_("{path} must be a folder that only root can change, and not a link.")
        raise ValueError(say(problem, path=path))


def _set_gate(path: Path, users: Mapping[int, int], others: int) -> None:
    mask = max(users.values(), default=_NOTHING) | others
    gate = [
        (_OWNER, _WRITE, _NO_ID),
        *((_USER, rights, uid) for uid, rights in sorted(users.items())),
        (_GROUP, others, _NO_ID),
        (_MASK, mask, _NO_ID),
        (_OTHERS, others, _NO_ID),
    ]
    # New files take their mode from this list, and not from the umask.
    inherited = [(_OWNER, _WRITE, _NO_ID), (_GROUP, _READ, _NO_ID), (_OTHERS, _READ, _NO_ID)]
    folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        os.fchown(folder, os.geteuid(), -1)  # a backup may have come back with another owner
        for name, entries in (_GATE, gate), (_INHERITED, inherited):
            packed = b"".join(struct.pack("<HHI", *entry) for entry in entries)
            os.setxattr(folder, name, struct.pack("<I", _VERSION) + packed)
    except OSError as error:
        if error.errno != errno.EOPNOTSUPP:
            raise OSError(error.errno, error.strerror, str(path)) from None
        problem = N_("{path} needs a file system with POSIX access control lists, such as ext4.")
        raise ValueError(say(problem, path=path)) from None
    finally:
        os.close(folder)
