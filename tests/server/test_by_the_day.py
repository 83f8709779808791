"""What a player who is away learns of their games: notices, their list, and the chat."""

from contextlib import asynccontextmanager

import pytest

from chiche.server import wall_clock
from chiche.server.live import notices, players, timekeeper
from tests.server.browsers import Browser, in_a_loop, running, until
from tests.server.push_service import PushService


class Duel:
    """Ada and Bo at a table of Basari. Ada has notices on, and the test moves the time."""

    def __init__(self, app, service, monkeypatch):
        self.app, self.inbox, self.now = app, service.browser(), wall_clock.now()
        monkeypatch.setattr(wall_clock, "now", lambda: self.now)
        self._timekeeper = timekeeper.Timekeeper(app.registry)

    async def start(self, **clock):
        self.ada, self.bo = await Browser.of(self.app, "Ada"), await Browser.of(self.app, "Bo")
        await self.ada.post("push/subscribe", **self.inbox.subscription)
        self.own = await self.ada.open_table("Ada", players=2, **clock)
        self.rival = await self.bo.join(self.own.id)
        await self.rival.do("sit", name="Bo")
        self.id, [self.seat] = self.own.id, self.own.yours

    async def wait(self, hours):
        self.now += hours * 3600
        await self._timekeeper.look()

    async def notices(self):
        """Return the notices that have come since the last call."""
        waiting = self.app.registry.services.notices._turns

        def is_for_ada(turn):
            return [turn.table.player(seat).name for seat in turn.seats] == ["Ada"]

        await until(lambda: not any(map(is_for_ada, waiting.values())))
        received = [self.inbox.next() for _ in range(self.inbox.posts.qsize())]
        return [(post.notice["title"], post.notice["body"]) for post in received]


@pytest.fixture
def duel(monkeypatch):
    monkeypatch.setattr(notices, "RELOAD_SECONDS", 0)
    monkeypatch.setattr(timekeeper, "OUTAGE_SECONDS", float("inf"))
    monkeypatch.setattr(players, "POLL_SECONDS", 0.02)

    @asynccontextmanager
    async def started(**clock):
        with PushService() as service:
            async with running("sqlite://", push_services=(service.origin,)) as app:
                game = Duel(app, service, monkeypatch)
                await game.start(**clock)
                yield game

    return started


@in_a_loop
async def test_a_player_is_told_of_their_turn_their_deadline_and_their_stand_in(duel):
    async with duel(clock_days=1) as game:
        await game.rival.play(1 - game.seat)
        await game.own.close()
        assert await game.notices() == [("Your turn · Basari", "With Bo. You have a day to play.")]
        for hours, reminders in [(17, 0), (1, 1), (1, 0)]:
            await game.wait(hours)
            body = "With Bo. You have less than 6 hours left to play."
            assert await game.notices() == [("Your time is running out · Basari", body)] * reminders
        await game.wait(5)
        assert [title for title, _ in await game.notices()] == ["A bot is playing for you · Basari"]
        assert (await game.ada.tables())[game.id]["stand_in"]


@in_a_loop
async def test_a_turn_that_began_just_before_the_page_closed_is_told_once(duel):
    async with duel() as game:
        assert await game.notices() == []
        await game.own.close()
        assert await game.notices() == [("Your turn · Basari", "With Bo.")]
        await (await game.ada.join(game.id)).close()
        assert await game.notices() == []


@in_a_loop
async def test_a_reload_brings_no_notice(duel, monkeypatch):
    monkeypatch.setattr(notices, "RELOAD_SECONDS", 1e6)
    async with duel() as game:
        await game.own.close()
        await game.ada.join(game.id)
        told = game.app.registry.services.notices
        [turn] = told._turns.values()
        assert await told._tell(turn)
        assert game.inbox.posts.empty()


@in_a_loop
async def test_a_rematch_tells_whoever_is_away_that_their_clock_has_started(duel):
    async with duel(clock_days=3) as game:
        await game.own.close()
        await game.notices()
        await game.rival.do("leave", seat=1 - game.seat, concede=True)
        await game.rival.do("rematch")
        assert await game.notices() == [("Your turn · Basari", "With Bo. You have 3 days to play.")]


@in_a_loop
async def test_a_device_that_is_signed_out_gets_no_notice(duel):
    async with duel() as game:
        laptop = await game.ada.another_device()
        await laptop.delete(f"profile/devices/{await game.ada.device_id()}")
        await game.rival.do("leave", seat=1 - game.seat, concede=True)
        await game.rival.do("rematch")
        assert await game.notices() == []


@in_a_loop
async def test_a_player_can_add_a_day_to_anothers_clock(duel):
    async with duel(clock_days=1) as game:
        assert await game.own.send("add_day", seat=game.seat) == "own_clock"
        assert await game.own.send("add_day", seat=7) == "not_awaited"
        assert await (await Browser(game.app).join(game.id)).send("add_day", seat=0) == "not_seated"
        await game.rival.do("add_day", seat=game.seat)
        state = game.own.last("state")
        assert (state["seconds_left"], state["frame"]["events"][0]["kind"]) == (
            172_800,
            "day_added",
        )
        await game.wait(25)
        assert [seat["stand_in"] for seat in game.own.table["seats"]][game.seat] is False
        assert game.own.table["seats"][1 - game.seat]["stand_in"]


@in_a_loop
async def test_the_game_waits_when_the_last_person_has_left(duel):
    async with duel(clock_days=1) as game:
        for tab in (game.own, game.rival):
            await tab.do("leave", seat=tab.yours[0])
        assert game.own.table["paused"]
        assert (await game.ada.tables())[game.id]["your_turn"]
        await game.own.do("return", seat=game.seat)
        assert not game.own.table["paused"]


@in_a_loop
async def test_the_list_follows_the_table_and_flags_unread_chat(duel):
    async with duel(clock_days=1) as game:
        await game.own.do("say", text="Back tomorrow")
        await game.own.close()
        home = await game.ada.follow(tables=True)
        for text in ("Good night", "Your turn"):
            await game.rival.do("say", text=text)
        await until(lambda: len(home.all("changed")) > 1)
        assert (await game.ada.tables())[game.id]["unread"] == 2
        assert "unread" not in (await game.bo.tables())[game.id]
        back = await game.ada.join(game.id)
        assert back.last("chat")["unread"] == 2
        await back.do("read")
        assert "unread" not in (await game.ada.tables())[game.id]
