"""Runs a student's file for package check: one line of JSON in, one line of JSON out.

python.go has the other side of the protocol. Nothing here knows a right answer.
"""

import os

from . import supervisor, worker

if os.name == "posix":
    supervisor.fork_worker()
worker.serve()
