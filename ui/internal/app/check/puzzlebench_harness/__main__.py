"""Runs a student's file for package check: one line of JSON in, one line of JSON out.

python.go has the other side of the protocol. Nothing here knows a right answer.
"""

import os
import sys

if sys.version_info < (3, 8):
    sys.exit("it is Python %d.%d, and 3.8 or later is needed" % sys.version_info[:2])

from . import supervisor, worker

if os.name == "posix":
    supervisor.fork_worker()
worker.serve()
