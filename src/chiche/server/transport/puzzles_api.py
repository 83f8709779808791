"""The routes of the puzzles."""

import gzip
from collections.abc import Callable
from functools import cache

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp

from chiche.core.words import Language, say
from chiche.puzzles.catalog import WORDS, puzzles
from chiche.server.live.connection import Connection
from chiche.server.live.puzzle_session import PuzzleSession, need_physics
from chiche.server.live.registry import Registry
from chiche.server.protocol.puzzles import PuzzleChapter, PuzzleInfo
from chiche.server.transport.endpoints import BaseApi, Endpoint
from chiche.server.transport.responses import language_of, zipped_response
from chiche.server.transport.socket_route import SocketRoute
from chiche.server.workers import jobs


class PuzzlesApi(BaseApi):
    async def puzzles(self, request: Request) -> Response:
        """The puzzles by chapter, without their solutions. Refused where there is no physics."""
        need_physics()
        self._services.background.start(self._services.workers.physics.warm_up(jobs.load_physics))
        return zipped_response(request, _listed(language_of(request)))


@cache
def _listed(language: Language) -> bytes:
    chapters: dict[str, list[PuzzleInfo]] = {}
    for number, puzzle in enumerate(puzzles().values(), 1):
        title, goal, tip = (
            WORDS.text(say(f"{puzzle.id}.{text}"), language) for text in ("title", "goal", "tip")
        )
        rules = (puzzle.pieces, puzzle.in_order, puzzle.goal, puzzle.lesson)
        chapter = WORDS.text(say(f"chapter.{puzzle.chapter}"), language)
        chapters.setdefault(chapter, []).append(
            PuzzleInfo(puzzle.id, number, title, goal, tip, *rules)
        )
    listed = [PuzzleChapter(*chapter) for chapter in chapters.items()]
    return gzip.compress(msgspec.json.encode(listed), mtime=0)


class PuzzleSocket(SocketRoute):
    def _session(self, path: dict[str, str], connection: Connection) -> PuzzleSession:
        return PuzzleSession(self._registry.services, path["puzzle"], connection)


ENDPOINTS = (
    Endpoint("GET", "/api/puzzles", PuzzlesApi.puzzles, list[PuzzleChapter], None, (400,)),
)
SOCKETS: dict[str, Callable[[Registry], ASGIApp]] = {"/api/puzzles/{puzzle}/socket": PuzzleSocket}
