"""Keeps the student's code from changing files, using the network and starting programs.

An audit hook refuses each of those in words that name what was tried. The hook hears only what Python
reports, so code that calls C can pass it. On Linux, Landlock stands under it.
"""

from __future__ import annotations

import contextlib
import os
import sys
from typing import Any, Callable, Iterable, Iterator

from . import landlock

WRITING_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND

# For each event that changes files: a verb, and the places of each path and its dir_fd among the arguments.
CHANGES: dict[str, tuple[str, list[tuple[int, int | None]]]] = {
    "os.remove": ("delete", [(0, 1)]),
    "os.rmdir": ("delete", [(0, 1)]),
    "shutil.rmtree": ("delete", [(0, 1)]),
    "os.mkdir": ("make", [(0, 2)]),
    "os.rename": ("move", [(0, 2), (1, 3)]),
    "os.truncate": ("change", [(0, None)]),
    "os.chmod": ("change", [(0, 2)]),
    "os.chown": ("change", [(0, 3)]),
    "os.utime": ("change", [(0, 3)]),
    "os.chflags": ("change", [(0, None)]),
    "os.setxattr": ("change", [(0, None)]),
    "os.removexattr": ("change", [(0, None)]),
    "sqlite3.connect": ("write", [(0, None)]),
    "_winapi.CopyFile2": ("write", [(1, None)]),
}
LISTINGS = {"os.listdir", "os.scandir"}

# The events that are refused whatever their arguments, under what they try to do.
FORBIDDEN = {
    "start a program": """subprocess.Popen os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn
        os.startfile webbrowser.open _posixsubprocess.fork_exec _winapi.CreateProcess""",
    "use the network": """socket.bind socket.connect socket.sendmsg socket.sendto socket.getaddrinfo
        socket.gethostbyaddr socket.gethostbyname socket.getnameinfo""",
    "make a link": "os.link os.symlink _winapi.CreateJunction",
    "change the registry": "winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.SetValue",
}
FORBIDDEN_EVENTS = {event: attempt for attempt, events in FORBIDDEN.items() for event in events.split()}

# What the standard library reads outside Python's folders.
SYSTEM_DATA = ["/dev/random", "/dev/urandom", "/dev/zero", "/etc/localtime", "/etc/mime.types", "/usr/share/zoneinfo"]


class Refused(PermissionError):
    """The code has tried something that checked code may not do."""


class Sandbox:
    """The limits on one student's file. They last as long as the process."""

    def __init__(self, scratch: str, student_file: str) -> None:
        """Starts Landlock, which misses any other thread that is running already."""
        own = [os.path.dirname(student_file), os.path.dirname(os.path.realpath(student_file))]
        python = [sys.prefix, sys.exec_prefix, sys.base_prefix, sys.base_exec_prefix, *sys.path]
        self.scratch = os.path.realpath(scratch)
        self.writable = [self.scratch, os.devnull]
        self.readable = [os.path.realpath(path) for path in own + python + SYSTEM_DATA] + self.writable
        self.on_refusal: Callable[[Refused], None] = lambda error: None
        os.environ["TMPDIR"] = self.scratch  # where tempfile looks first, on every system
        landlock.restrict(self.readable, self.writable)
        sys.addaudithook(self.audit)

    @contextlib.contextmanager
    def in_folder(self, folder: str | None) -> Iterator[None]:
        """Makes a folder the working one for a while. With no folder it does nothing."""
        theirs = os.getcwd()
        if folder:
            os.chdir(folder)
        try:
            yield
        finally:
            if folder:
                os.chdir(theirs)

    def audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if flags & WRITING_FLAGS:
                self.check_change("write", locate(path))
            else:
                self.check_reading(locate(path))
        elif event in LISTINGS:
            self.check_reading(locate(arguments[0] or "."))
        elif event in CHANGES:
            self.audit_change(event, arguments)
        elif event in FORBIDDEN_EVENTS:
            self.refuse(f"an attempt to {FORBIDDEN_EVENTS[event]}, which checked code may not do")
        elif event in ("os.kill", "os.killpg") and arguments[0] != os.getpid():
            self.refuse("an attempt to signal another program, which checked code may not do")

    def audit_change(self, event: str, arguments: tuple[Any, ...]) -> None:
        verb, places = CHANGES[event]
        for path_at, folder_at in places:
            has_folder = folder_at is not None and folder_at < len(arguments)
            path = locate(arguments[path_at], arguments[folder_at or 0] if has_folder else None)
            changes_nothing = event == "os.mkdir" and path and os.path.isdir(path) or arguments[0] == ":memory:"
            if not changes_nothing:
                self.check_change(verb, path)

    def check_reading(self, path: str | None) -> None:
        if path and not is_under(path, self.readable) and os.path.exists(path):
            self.refuse(f"an attempt to read {path}, but checked code may read only its own folder and Python's")

    def check_change(self, verb: str, path: str | None) -> None:
        if path and not is_under(path, self.writable):
            self.refuse(f"an attempt to {verb} {path}, but checked code may change files only in its scratch folder")

    def refuse(self, message: str) -> None:
        error = Refused(message)
        self.on_refusal(error)
        raise error


def locate(path: str | bytes | os.PathLike[str] | int, folder: int | None = None) -> str | None:
    """Returns the real path that an argument names, or None for a file that is open already."""
    if isinstance(path, int):
        return None
    name = os.fsdecode(path)
    if name.lower() == os.devnull:
        return os.devnull
    if folder is not None and folder >= 0:
        name = os.path.join(path_of_folder(folder), name)
    return os.path.realpath(name)


def path_of_folder(descriptor: int) -> str:
    """Returns the path of an open folder. Going there is the one way to ask that every Unix has."""
    here = os.getcwd()
    os.chdir(descriptor)
    try:
        return os.getcwd()
    finally:
        os.chdir(here)


def is_under(path: str, roots: Iterable[str]) -> bool:
    inner = os.path.normcase(os.path.join(path, ""))
    return any(inner.startswith(os.path.normcase(os.path.join(root, ""))) for root in roots)
