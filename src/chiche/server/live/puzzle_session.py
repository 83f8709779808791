"""An attempt at a puzzle. The server keeps it only while its socket is open."""

from collections.abc import Callable
from functools import partial

import msgspec
from sqlalchemy import Connection as Database

from chiche.core.errors import ChicheError
from chiche.physics.availability import has_engine
from chiche.physics.types import Build, MotionChunk, PlacementError
from chiche.puzzles.catalog import puzzles
from chiche.puzzles.types import TOWER, Puzzle, PuzzleStage, PuzzleStep
from chiche.server import protocol
from chiche.server.live.connection import NO_TABLE, TRY_AGAIN, Connection
from chiche.server.live.latest_aim import LatestAim
from chiche.server.live.services import Services
from chiche.server.live.socket_session import SocketSession
from chiche.server.protocol import puzzles as wire
from chiche.server.refusals import Refused
from chiche.server.storage import devices, profiles
from chiche.server.storage.devices import Caller
from chiche.server.workers import puzzle_jobs

_decoder = msgspec.json.Decoder(wire.PuzzleRequest)


def need_physics() -> None:
    if not has_engine():
        raise Refused("puzzles_off")


class PuzzleSession(SocketSession[wire.PuzzleRequest]):
    """The socket of one attempt.

    It has at most one preview, one explanation of a fall and one other job in the workers.
    """

    def __init__(self, services: Services, puzzle_id: str, connection: Connection) -> None:
        super().__init__(connection, services.settings.limits, _decoder, {})
        self._services = services
        self._puzzle_id = puzzle_id
        self._stages: list[PuzzleStage] = []
        self._was_solved = False
        self._latest_aim = LatestAim(services.background)
        # An explanation is worked out aside too, so that the player can aim again meanwhile.
        self._latest_why = LatestAim(services.background)
        self._last_fall: tuple[int, PuzzleStage, Build] | None = None

    @property
    def is_greeted(self) -> bool:
        return bool(self._stages)

    @property
    def _puzzle(self) -> Puzzle:
        if self._puzzle_id not in puzzles():
            raise Refused("no_puzzle")
        return puzzles()[self._puzzle_id]

    async def _handle(self, request: wire.PuzzleRequest) -> None:
        match request:
            case wire.PuzzleHello():
                await self._hello(request)
            case _ if not self.is_greeted:
                raise Refused("hello_first")
            case wire.PuzzleAim():
                stage = self._stage(request.after, request.step)
                self._latest_aim.request(partial(self._preview, request, stage))
            case wire.PuzzlePlace():
                await self._place(request)
            case wire.PuzzleAskHint():
                await self._hint(request)
            case wire.PuzzleAskWhy():
                if not (self._last_fall and self._last_fall[0] == request.number):
                    raise Refused("no_fall")
                self._client.count_request()
                self._latest_why.request(partial(self._explain, *self._last_fall))
            case wire.PuzzleClaim():
                await self._claim(lambda database: devices.by_link(database, request.profile))

    def _send(self, reply: wire.PuzzleReply) -> None:
        self.connection.socket.send_now(protocol.encode(reply))

    def _stage(self, after: int, step: PuzzleStep | None = None) -> PuzzleStage:
        """Return the stage after so many steps, or refuse a `step` whose piece it lacks."""
        if after >= len(self._stages):
            raise Refused("no_stage", steps=len(self._stages) - 1)
        stage = self._stages[after]
        if step and step.piece not in stage.offered:
            raise Refused("not_offered")
        return stage

    def _reach(self, stages: list[PuzzleStage]) -> None:
        self._stages = stages
        self._was_solved |= stages[-1].is_solved

    async def _hello(self, hello: wire.PuzzleHello) -> None:
        self.connection.language = hello.language
        try:
            need_physics()
            puzzle, physics = self._puzzle, self._services.workers.physics
            self._client.count_request(len(hello.steps))
            self._reach(await physics.run(self._client, puzzle_jobs.replay, puzzle, hello.steps))
        except ChicheError as error:
            self._refuse(error)
            is_final = isinstance(error, Refused) and error.code in ("no_puzzle", "puzzles_off")
            self.connection.socket.close_now(NO_TABLE if is_final else TRY_AGAIN)
        else:
            self._send(wire.PuzzleTable(self._stages))
            await self._keep_success()

    async def _preview(self, aim: wire.PuzzleAim, stage: PuzzleStage) -> None:
        landing, code, met = await self._services.workers.previews.run(
            self._client, puzzle_jobs.preview, self._puzzle, stage, aim.step
        )
        refusal = PlacementError(code).phrase(self.connection.language) if code else None
        piece, placement = aim.step.piece, aim.step.placement
        self._send(wire.PuzzleHand(aim.after, piece, placement, landing, refusal, met))

    async def _place(self, place: wire.PuzzlePlace) -> None:
        step, physics = place.step, self._services.workers.physics
        job = (self._puzzle, self._stage(place.after, step), step)
        self._client.count_request()
        async with physics.stream(self._client, puzzle_jobs.let_go, *job) as results:
            async for result in results:
                if isinstance(result, MotionChunk):
                    piece = (step.piece, TOWER, step.placement)
                    moving = protocol.Moving(place.number, *piece, result.start, result.motion)
                    self.connection.send(moving)
                else:
                    build, stage = result
        if not stage:
            self._last_fall = place.number, job[1], build
        self._reach(self._stages[: place.after + 1] + ([stage] if stage else []))
        self._send(wire.PuzzleVerdict(place.number, build, stage))
        await self._keep_success()

    async def _explain(self, number: int, stage: PuzzleStage, build: Build) -> None:
        job = (self._puzzle, stage, build, self.connection.language)
        fall, phrase = await self._services.workers.bots.run(
            self._client, puzzle_jobs.explain, *job
        )
        self._send(wire.PuzzleWhy(number, fall, phrase))

    async def _hint(self, asked: wire.PuzzleAskHint) -> None:
        self._stage(asked.after)
        self._client.count_request()
        stages, bots = self._stages[: asked.after + 1], self._services.workers.bots
        async with self._client.hints.turn():
            kept, step = await bots.run(self._client, puzzle_jobs.hint, self._puzzle, stages)
        self._send(wire.PuzzleHint(asked.number, kept, step))

    async def _keep_success(self) -> None:
        """Store a solved puzzle for the player whose cookie the socket has."""
        if self._stages[-1].is_solved and (cookies := self.connection.cookies):
            await self._claim(lambda database: devices.by_cookies(database, cookies))

    async def _claim(self, find: Callable[[Database], Caller | None]) -> None:
        if not self._was_solved:
            raise Refused("not_solved")
        self._client.count_request()

        def keep(database: Database) -> Caller | None:
            if caller := find(database):
                devices.lock(database, caller)
                profiles.keep_best(database, caller.player, f"puzzle:{self._puzzle.id}", 1)
            return caller

        if caller := await self._services.database.write(keep):
            self._send(wire.PuzzleClaimed())
            await self._services.note_players([caller.player])
