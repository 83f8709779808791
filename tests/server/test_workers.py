"""Workers: fair, replaceable, and gone with the server."""

import asyncio
import os
import signal
import time

import psutil
import pytest

from chiche.core.errors import WordedError
from chiche.games import ruleset_of
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers.pool import Pool
from chiche.server.workers.supervisor import JobFailed
from tests.server.guests import SHORT_BASARI, wait_for, with_bots


def in_pool(work, job_seconds=90, **limits):
    async def run():
        pool = Pool("test", 1, Limits(job_seconds=job_seconds, worker_niceness=1, **limits))
        try:
            await work(pool)
        finally:
            await pool.close()

    asyncio.run(run())


def test_a_job_can_fail_crash_or_be_killed_and_the_next_one_runs():
    async def work(pool):
        with pytest.raises(WordedError, match="no game"):
            await pool.run("a", ruleset_of, "chess")
        with pytest.raises(JobFailed, match="ZeroDivisionError"):
            await pool.run("a", divmod, 1, 0)
        await pool.run("a", print, "noise")
        first = await pool.run("a", os.getpid)
        os.kill(first, signal.SIGKILL)
        assert await pool.run("a", os.getpid) != first
        with pytest.raises(Refused, match="busy"):
            await pool.run("a", os._exit, 1)
        assert await pool.run("a", divmod, 7, 2) == (3, 1)

    in_pool(work)


def test_a_job_that_overruns_is_stopped():
    async def work(pool):
        with pytest.raises(Refused, match="gave up"):
            await pool.run("a", time.sleep, 1000)

    in_pool(work, job_seconds=0.2)


def test_a_job_that_takes_too_much_memory_is_stopped_and_its_worker_replaced():
    async def work(pool):
        for greedy in ("import time; held = b'x' * 150_000_000; time.sleep(80)", "b'x' * 2**60"):
            before = await pool.run("a", os.getpid)
            with pytest.raises(Refused, match="limit of 100 MB"):
                await pool.run("a", exec, greedy)
            assert await pool.run("a", os.getpid) != before

    in_pool(work, worker_megabytes=100)


def test_a_job_cannot_touch_the_pipe_that_jobs_come_down():
    async def work(pool):
        assert await pool.run("a", os.path.realpath, "/dev/stdin") == os.devnull

    in_pool(work)


def test_a_generators_results_come_before_it_ends_and_leaving_stops_it():
    async def work(pool):
        before = await pool.run("a", os.getpid)
        async with pool.stream("a", eval, "(n * n for n in range(3))") as squares:
            assert [square async for square in squares] == [0, 1, 4]
        assert await pool.run("a", os.getpid) == before
        async with pool.stream("a", eval, "(__import__('time').sleep(n) for n in (0, 80))") as slow:
            assert await anext(slow) is None
        assert not psutil.pid_exists(before)
        assert await pool.run("a", divmod, 7, 2) == (3, 1)

    in_pool(work)


def test_one_owners_flood_of_jobs_does_not_hold_up_another():
    async def work(pool):
        flood = [asyncio.create_task(pool.run("greedy", time.sleep, 1000)) for _ in range(300)]
        await asyncio.sleep(0)
        assert await pool.run("modest", divmod, 7, 2) == (3, 1)
        assert flood[-1].exception().code == "busy"
        for task in flood:
            task.cancel()
        await asyncio.gather(*flood, return_exceptions=True)

    in_pool(work)


def test_bots_outlive_their_worker_and_workers_die_with_the_server(host):
    server = host.serve()
    guest = with_bots(server, "basari", ["random", "random"], options=SHORT_BASARI)
    guest.until(lambda: guest.frame["number"] == 2)
    [worker] = psutil.Process(server.process.pid).children()
    worker.kill()
    guest.play_out()
    [worker] = psutil.Process(server.process.pid).children()
    server.kill()

    def is_gone():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    wait_for(is_gone)
