"""The built client: one page for every route, and its files, compressed once."""

import asyncio
import gzip
import mimetypes
import re
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from chiche.server.refusals import Refused
from chiche.server.transport.responses import zipped_response

PAGES = (
    *("/", "/t/{table}", "/replay", "/replay/{table}", "/new/{game}", "/rules/{game}", "/print"),
    *("/workshop", "/workshop/{variant}", "/variant"),
    *("/you", "/daily", "/puzzles", "/puzzles/{puzzle}"),
)
INDEX = "index.html"
# The names of the files in assets/ change with their contents.
FOR_EVER = "public, max-age=31536000, immutable"
# Parts with no drive, backslash or control character, none of them empty or all dots.
_PART = r"(?![. ]*(?:/|$))[^/\\:\x00-\x1f]+"
_FILE_NAME = re.compile(f"{_PART}(?:/{_PART})*")
# Python's built-in table, not the system's: Windows may call a script plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")


class Pages:
    def __init__(self, folder: Path, prefix: str) -> None:
        self._folder = folder.resolve()
        self._prefix = prefix
        self._zipped: dict[Path, tuple[int, bytes]] = {}

    async def page(self, request: Request) -> Response:
        zipped = await asyncio.to_thread(self._read, INDEX)
        if zipped is None:
            raise Refused("no_client")
        return zipped_response(request, zipped, "text/html")

    async def file(self, request: Request) -> Response:
        name = request.path_params["name"]
        zipped = await asyncio.to_thread(self._read, name)
        if zipped is None and "text/html" in request.headers.get("accept", ""):
            # A person has followed a broken link, and the client has a page that says so.
            response = await self.page(request)
            response.status_code = 404 if response.status_code == 200 else response.status_code
            return response
        if zipped is None:
            raise Refused("not_found")
        media_type = _TYPES.guess_type(name)[0] or "application/octet-stream"
        cache = FOR_EVER if name.startswith("assets/") else "no-cache"
        return zipped_response(request, zipped, media_type, cache)

    def _read(self, name: str) -> bytes | None:
        # Before the name meets the file system: on Windows, merely resolving //host/share would
        # sign in to that host.
        if not _FILE_NAME.fullmatch(name):
            return None
        try:
            path = (self._folder / name).resolve()
            if not path.is_relative_to(self._folder):
                return None
            changed = path.stat().st_mtime_ns
            if path not in self._zipped or self._zipped[path][0] != changed:
                data = path.read_bytes()
                if path.name == INDEX:
                    data = data.replace(b'<base href="/"', f'<base href="{self._prefix}/"'.encode())
                self._zipped[path] = (changed, gzip.compress(data, mtime=0))
        except (OSError, ValueError):
            return None
        return self._zipped[path][1]
