"""Has Linux itself confine this process. The names are those of linux/landlock.h.

It is done here and not in Go, because only a Python that has started can give up running programs.
"""

from __future__ import annotations

import os
import struct
import sys

# The system calls, whose numbers are the same on every processor.
CREATE_RULESET = 444
ADD_RULE = 445
RESTRICT_SELF = 446

CREATE_RULESET_VERSION = 1
RULE_PATH_BENEATH = 1
PR_SET_NO_NEW_PRIVS = 38

WRITE_FILE = 1 << 1
READ_FILE = 1 << 2
READ_DIR = 1 << 3
REMOVE_DIR = 1 << 4
REMOVE_FILE = 1 << 5
MAKE_DIR = 1 << 7
MAKE_REG = 1 << 8
REFER = 1 << 13
TRUNCATE = 1 << 14

READING = READ_FILE | READ_DIR
WRITING = READING | WRITE_FILE | REMOVE_DIR | REMOVE_FILE | MAKE_DIR | MAKE_REG | REFER | TRUNCATE
OF_A_FILE = READ_FILE | WRITE_FILE | TRUNCATE

# The version of Landlock that brought each kind of right, and the rights. All are denied unless a rule allows them.
FILE_RIGHTS = {1: (1 << 13) - 1, 2: REFER, 3: TRUNCATE}
NETWORK_RIGHTS = {4: 0b11}  # binding and connecting by TCP
SCOPES = {6: 0b11}  # abstract Unix sockets, and signals

# What the loader and C libraries read when Python imports an extension.
SYSTEM_LIBRARIES = """/usr /lib /lib64 /etc/ld.so.cache /nix/store /home/linuxbrew/.linuxbrew
    /proc/self /proc/cpuinfo /sys/devices/system/cpu""".split()


def restrict(readable: list[str], writable: list[str]) -> None:
    """Confines this thread and those that it starts. Where there is no Landlock, it does nothing."""
    if sys.platform != "linux":
        return
    try:
        import ctypes
    except ImportError:  # a Python that was built without libffi
        return
    libc = ctypes.CDLL(None, use_errno=True)

    def call(number: int, *arguments: int | bytes) -> int:
        words = [ctypes.c_long(item) if isinstance(item, int) else item for item in (number, *arguments)]
        result: int = libc.syscall(*words)
        if result < 0:
            raise OSError(ctypes.get_errno(), "Landlock: " + os.strerror(ctypes.get_errno()))
        return result

    try:
        version = call(CREATE_RULESET, 0, 0, CREATE_RULESET_VERSION)
    except OSError:
        return
    file_rights = known(FILE_RIGHTS, version)
    handled = struct.pack("=QQQ", file_rights, known(NETWORK_RIGHTS, version), known(SCOPES, version))
    ruleset = call(CREATE_RULESET, handled, len(handled), 0)

    rules = [(path, READING) for path in readable + SYSTEM_LIBRARIES] + [(path, WRITING) for path in writable]
    for path, rights in rules:
        if os.path.exists(path):
            allowed = rights & (file_rights if os.path.isdir(path) else file_rights & OF_A_FILE)
            descriptor = os.open(path, os.O_PATH)
            call(ADD_RULE, ruleset, RULE_PATH_BENEATH, struct.pack("=Qi", allowed, descriptor), 0)
            os.close(descriptor)

    libc.prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    call(RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def known(rights: dict[int, int], version: int) -> int:
    """Returns those of the rights that a version of Landlock has."""
    return sum(bits for since, bits in rights.items() if since <= version)
