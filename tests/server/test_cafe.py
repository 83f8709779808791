"""A roomful of players who share one address, under the usual limits on jobs."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from chiche.server.limits import WaitingLine
from chiche.server.refusals import Refused
from chiche.server.workers import cache
from tests.server.guests import SHORT_BASARI, Guest, alone_at, friends_at
from tests.serving import UPRIGHT

CENTRE = {"at": [0, 0], "turn": UPRIGHT}
FILE_JOBS = 'chiche_job_seconds_count{pool="files"}'


def all_at_once(work, items):
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(work, items))


def test_what_is_the_same_for_all_is_made_once(any_server):
    [before] = any_server.metrics(FILE_JOBS)
    own = {"w01": {"like": "w03", "en": "Café"}}
    towers, _ = any_server.open_table("babel", 2, options={"pieces": own})
    guest = alone_at(any_server, "basari", 2, options=SHORT_BASARI).play_out()
    for path in (f"{towers}/pieces", f"{guest.id}/replay", f"{guest.id}/record"):
        assert len(set(all_at_once(any_server.get, [f"api/tables/{path}"] * 8))) == 1
    assert any_server.metrics(FILE_JOBS) == [before + 3]

    replay = f"api/tables/{guest.id}/replay"
    assert any_server.get(f"{replay}?language=fr") != any_server.get(replay)
    guest.do("rematch")
    assert json.loads(any_server.get(replay))["table"]["rematch"] == guest.table["rematch"]


def test_hints_and_uploads_wait_their_turn(any_server):
    guests = friends_at(any_server, "basari", 5)
    for guest in guests:
        guest.send("ask_hint", seat=guest.yours[0])
    assert [guest.next("hint")["seat"] for guest in guests] == [0, 1, 2, 3, 4]

    def upload(rounds):
        text = f'game = "basari"\n[options]\nrounds = {rounds}'
        return json.loads(any_server.get("api/house-rules", text.encode()))["options"]["rounds"]

    assert all_at_once(upload, [1, 2, 3] * 4) == [1, 2, 3] * 4


def test_a_slow_verdict_holds_up_no_preview(host):
    server = host.serve()
    slow = alone_at(server, "last-one", 2).play_all("0 take 1 on 1")
    [verdicts] = psutil.Process(server.process.pid).children()
    verdicts.suspend()
    try:
        slow.send("place", seat=0, ticket=slow.sight(0)["ticket"], placement=CENTRE)
        other = alone_at(server, "babel", 2).play_all("0 pick w01")
        other.send("aim", seat=0, placement=CENTRE)
        assert other.next("hand")["landing"]["body"]["piece"] == "w01"
        assert Guest(server, slow.id).frame["number"] == 1
        assert server.metrics('chiche_workers_lost_total{pool="physics"}') == [0]
    finally:
        verdicts.resume()


def test_a_waiting_line_keeps_its_order_and_its_bound():
    async def run():
        line, served = WaitingLine(at_once=1, waiting=2, code="too_many_jobs"), []

        async def wait(number):
            async with line.turn():
                await asyncio.sleep(0)
                served.append(number)

        *_, refused = await asyncio.gather(*map(wait, range(4)), return_exceptions=True)
        assert (served, refused.code, line.places.taken) == ([0, 1, 2], "too_many_jobs", 0)

    asyncio.run(run())


def test_the_cache_is_bounded_and_keeps_no_failure(monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 8)

    async def four_bytes():
        return b"1234"

    async def failure():
        raise Refused("busy")

    async def run():
        kept = cache.Cache()
        with pytest.raises(Refused):
            await kept.get("a", failure)
        for key in "abac":
            assert await kept.get(key, four_bytes) == b"1234"
        assert [key in kept for key in "abc"] == [True, False, True]

    asyncio.run(run())
