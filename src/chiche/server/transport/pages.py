"""Serving the built client: the same page for every route, and the files that it loads."""

import asyncio
import gzip
import mimetypes
import stat
from functools import lru_cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from chiche.server.refusals import Refused
from chiche.server.transport.responses import zipped_response

PAGES = (
    *("/", "/t/{table}", "/replay", "/replay/{table}", "/new/{game}", "/rules/{game}", "/print"),
    *("/workshop", "/workshop/{variant}", "/variant"),
    *("/you", "/daily", "/daily/{day}", "/puzzles", "/puzzles/{puzzle}"),
    *("/new", "/p/{party}", "/p/{party}/screen", "/screen"),
)
INDEX = "index.html"
# The names of the files in assets/ change with their contents.
FOR_EVER = "public, max-age=31536000, immutable"
# This is Python's built-in table. The one in the Windows registry may call a script plain text.
_TYPES = mimetypes.MimeTypes()
_TYPES.add_type("font/woff2", ".woff2")
_TYPES.add_type("image/webp", ".webp")


class Pages:
    def __init__(self, folder: Path, prefix: str) -> None:
        self._files = StaticFiles(directory=folder, check_dir=False)
        self._prefix = prefix

    async def page(self, request: Request, tags: str = "") -> Response:
        """Answer with the client's page, which has `tags` added to its head."""
        zipped = await asyncio.to_thread(self._read, INDEX)
        if zipped is None:
            raise Refused("no_client")
        page = gzip.decompress(zipped).replace(b"<title>", f"{tags}<title>".encode(), 1)
        return zipped_response(request, gzip.compress(page, mtime=0), "text/html")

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
        """Return a file of the client, gzipped, or None if there is no such file."""
        try:
            path, found = self._files.lookup_path(name)
            if found and stat.S_ISREG(found.st_mode):
                return _gzipped(Path(path), found.st_mtime_ns, self._prefix)
        except (OSError, ValueError):
            pass
        return None


# Starlette's GZipMiddleware would compress the files again for every visitor. That takes 40 ms,
# the CPU time of sixty moves, and one client may ask for hundreds of files a second.
@lru_cache(maxsize=512)
def _gzipped(path: Path, _modified: int, prefix: str) -> bytes:
    data = path.read_bytes()
    if path.name == INDEX:
        data = data.replace(b'<base href="/"', f'<base href="{prefix}/"'.encode())
    return gzip.compress(data, mtime=0)
