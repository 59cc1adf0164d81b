"""A timer whose one thread starts before the student's code does.

A thread that started later would get the student's threading.stack_size, which may be more than
the limit on memory allows. This one is also unknown to threading, so code that joins every thread
does not wait for it.
"""

from __future__ import annotations

import _thread
import queue
from typing import Callable


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self.ring = ring
        self.settings: queue.SimpleQueue[float | None] = queue.SimpleQueue()
        _thread.start_new_thread(self.wait, ())

    def set(self, seconds: float | None) -> None:
        """Has the alarm ring after some time, unless it is set again before then. None turns it off."""
        self.settings.put(seconds)

    def wait(self) -> None:
        seconds = None
        while True:
            try:
                seconds = self.settings.get(timeout=seconds)
            except queue.Empty:
                self.ring()
