"""Ends every process that the student's file starts, on Unix. On Windows a job object does that.

The supervisor runs none of the student's code, so it is never stuck. It holds one end of a pipe
that closes when Puzzlebench has finished with the worker, or has itself been killed.
"""

import contextlib
import glob
import os
import signal
import sys
import threading

PARENT_PIPE = 3
PR_SET_CHILD_SUBREAPER = 36


def fork_worker():
    """Returns in a new process. The old one waits for it, cleans up, and exits as it did."""
    adopt_orphans()
    worker = os.fork()
    if worker == 0:
        os.close(PARENT_PIPE)
        os.setpgid(0, 0)
        return

    os.close(0)
    os.close(1)
    threading.Thread(target=kill_when_parent_is_done, args=(worker,), daemon=True).start()
    _, status = os.waitpid(worker, 0)
    with contextlib.suppress(OSError):
        os.killpg(worker, signal.SIGKILL)
    kill_orphans()
    os._exit(128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status))


def kill_when_parent_is_done(worker):
    os.read(PARENT_PIPE, 1)
    kill(worker)


def adopt_orphans():
    """Has Linux hand us the processes that lose their parent, even those in a session of their own."""
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def kill_orphans():
    """Kills our children, then theirs, which have become ours, and so on."""
    while True:
        killed = [pid for pid in children() if kill(pid)]
        if not killed:
            return
        for pid in killed:
            os.waitpid(pid, 0)


def children():
    for path in glob.glob("/proc/[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError), open(path, "rb") as stat:
            after_name = stat.read().rpartition(b")")[2].split()
            if int(after_name[1]) == os.getpid():
                yield int(path.split("/")[2])


def kill(pid):
    try:
        os.kill(pid, signal.SIGKILL)
    except OSError:
        return False
    return True
