"""A timer that counts what the code spends, and not the time that it waits for a busy processor.

Its one thread starts before the student's code does. A thread that started later would get the student's
threading.stack_size, which may be more than the limit on memory allows. This one is also unknown to threading,
so code that joins every thread does not wait for it.
"""

from __future__ import annotations

import _thread
import queue
import signal
import sys
from time import process_time
from typing import Callable

TICK = 0.1  # seconds
LEAST_WORK = 0.001  # code that computes for less than this in a tick is taken to be asleep or blocked
GRACE = 1.0


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self.ring = ring
        self.settings: queue.SimpleQueue[float] = queue.SimpleQueue()
        self.started = 0.0
        self.longest_pause = 0.0
        _thread.start_new_thread(self.wait, ())

    def start(self, seconds: float) -> None:
        """Has the alarm ring once the code has spent some time, unless it is stopped before then."""
        self.started = process_time()
        self.longest_pause = 0.0
        self.settings.put(seconds)
        kill_after(seconds + GRACE)

    def stop(self) -> float:
        """Turns the alarm off, and returns the time spent."""
        self.settings.put(0)
        kill_after(0)
        return self.spent()

    def spent(self) -> float:
        """Returns the processor's time since the start, plus the longest time that the code has stood still."""
        return process_time() - self.started + self.longest_pause

    def wait(self) -> None:
        limit = pause = 0.0
        while True:
            before = process_time()
            try:
                limit = self.settings.get(timeout=TICK if limit else None)
                pause = 0.0
            except queue.Empty:
                pause = pause + TICK if process_time() - before < LEAST_WORK else 0.0
                self.longest_pause = max(self.longest_pause, pause)
                if self.spent() > limit:
                    self.ring()


def kill_after(seconds: float) -> None:
    """Has the system end the process after so much of the processor's time, or never for 0.

    The alarm's thread cannot run during one long operation, such as a huge power.
    """
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
