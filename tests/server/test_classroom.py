"""A class of 40 behind one address is served under the default limits, and a flooder is not."""

import asyncio
from contextlib import AsyncExitStack, aclosing, suppress
from types import SimpleNamespace

import pytest

from chiche.games.variants import Variant
from chiche.server import limits
from chiche.server.limits import Client
from chiche.server.protocol import LabReport
from chiche.server.refusals import Refused
from chiche.server.settings import Limits
from chiche.server.workers.fairness import advance
from chiche.server.workers.pool import Pool
from chiche.server.workers.studies import Studies

CLASS = 40
# Generous figures for one person who opens a table, and the rate at which a drag sends aims.
FILES, REQUESTS, AIMS_A_SECOND = 80, 25, 15
STEPS = 3


@pytest.fixture
def time(monkeypatch):
    time = SimpleNamespace(now=0, monotonic=lambda: time.now)
    monkeypatch.setattr(limits, "time", time)
    return time


def test_a_class_opens_the_page_together_drags_pieces_and_starts_a_game_a_minute(time):
    client = Client(Limits())

    async def open_page():
        for is_file in [True] * FILES + [False] * REQUESTS:
            await client.admit_request(is_file)

    async def open_all():
        await asyncio.gather(*(open_page() for _ in range(CLASS)))

    asyncio.run(open_all())
    for time.now in range(3600):
        assert client.messages.take(CLASS * AIMS_A_SECOND)
        for _ in range(CLASS if time.now % 60 == 0 else 0):
            client.count_table()


def test_a_flooder_is_refused_but_its_neighbours_still_get_the_page(time):
    client = Client(Limits())
    for _ in range(1500):
        client.count_request()
    with pytest.raises(Refused, match="a second"):
        client.count_request()
    asyncio.run(client.admit_request(is_file=True))


def test_a_burst_of_requests_lets_other_clients_in_between():
    started = []

    async def request(client, name):
        await client.admit_request(is_file=False)
        started.append(name)

    async def run():
        flooder, other = Client(Limits()), Client(Limits())
        await asyncio.gather(
            *(request(flooder, "flood") for _ in range(500)), request(other, "other")
        )

    asyncio.run(run())
    assert started.index("other") <= 1


@pytest.fixture
def lab():
    """A real pool's queue, whose workers finish a study in a few steps without a process."""
    pool, steps = Pool("lab", 1, Limits()), []

    async def run(owner, _advance, variant, _language, _budget, progress):
        async with pool._worker_for(owner):
            await asyncio.sleep(0)
        if variant.game == "broken":
            raise Refused("too_slow", seconds=1)
        steps.append(variant.game)
        games = steps.count(variant.game)
        return LabReport(games, 0, games == STEPS, []), progress

    pool.run = run
    return Studies(pool, Limits()), steps


def ask_together(studies, games):
    client = Client(Limits())

    async def last_report(game):
        return [report async for report in studies.reports(client, advance, Variant(game), "en")][
            -1
        ]

    async def run():
        return await asyncio.gather(*map(last_report, games), return_exceptions=True)

    return asyncio.run(run())


def test_a_class_that_asks_about_one_variant_shares_one_study(lab):
    studies, steps = lab
    assert all(report.is_final for report in ask_together(studies, ["same"] * CLASS))
    assert len(steps) == STEPS
    assert [error.code for error in ask_together(studies, ["broken"] * 2)] == ["too_slow"] * 2


def test_a_class_with_a_variant_each_takes_turns(lab):
    (studies, steps), games = lab, [f"game {number}" for number in range(CLASS)]
    assert all(report.is_final for report in ask_together(studies, games))
    assert steps == games * STEPS


def test_a_shared_study_goes_on_when_the_one_who_started_it_leaves(lab):
    (studies, _), client = lab, Client(Limits())

    async def run():
        first, second = (studies.reports(client, advance, Variant("same"), "en") for _ in range(2))
        await anext(first), await anext(second)
        await first.aclose()
        return [report async for report in second][-1]

    assert asyncio.run(run()).is_final


def test_one_address_cannot_fill_the_lab(lab):
    studies, flooder = lab[0], Client(Limits())

    async def run():
        async with AsyncExitStack() as stack:

            async def begin(client, game):
                reports = studies.reports(client, advance, Variant(game), "en")
                return await anext(await stack.enter_async_context(aclosing(reports)))

            with suppress(Refused):
                for number in range(1000):
                    await begin(flooder, f"game {number}")
            return await begin(Client(Limits()), "other")

    assert asyncio.run(run()).games == 0
