"""Running the commands that play many games."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil


def line(*args):
    return [sys.executable, "-m", "chiche", *map(str, args)]


def run(*args, env=None):
    return subprocess.run(line(*args), capture_output=True, text=True, env=env)


def _heed_ctrl_c():
    # Tests that run in the background inherit an order to ignore it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def running(*args):
    """A command in a process group of its own, as a shell would start it."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        line(*args), text=True, start_new_session=True, preexec_fn=_heed_ctrl_c, **pipes
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
