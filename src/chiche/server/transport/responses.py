"""HTTP answers: JSON, errors, and compressed bodies that browsers can cache."""

import gzip
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO

import msgspec
from starlette.requests import HTTPConnection
from starlette.responses import Response, StreamingResponse

from chiche.core.words import LANGUAGES, Language
from chiche.server import metrics
from chiche.server.protocol import Problem
from chiche.server.refusals import explain

JSON = "application/json"
CHUNK_BYTES = 262_144
STATUSES = {
    "no_profile": 401,
    "revoked": 401,
    "foreign_origin": 403,
    "private_try": 403,
    "day_not_over": 403,
    "no_code": 404,
    "no_party": 404,
    "no_table": 404,
    "not_found": 404,
    "wrong_method": 405,
    "upload_too_slow": 408,
    "not_over": 409,
    "other_player": 409,
    "unreadable": 409,
    "file_too_large": 413,
    "too_many_codes": 429,
    "too_many_jobs": 429,
    "too_many_requests": 429,
    "too_many_studies": 429,
    "too_many_studies_an_hour": 429,
    "too_many_tables": 429,
    "too_many_profiles": 429,
    "too_much_kept": 429,
    "fault": 500,
    "busy": 503,
    "lab_full": 503,
    "no_client": 503,
    "storage": 503,
}


def language_of(request: HTTPConnection) -> Language:
    """Return the language that a request asks for, or English if Chiche does not have it."""
    code = request.query_params.get("language", "").lower().replace("_", "-").partition("-")[0]
    return code if code in LANGUAGES else "en"


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, {"cache-control": "no-store"}, JSON)


def problem_response(request: HTTPConnection, error: Exception) -> Response:
    code, worded = explain(error)
    metrics.refusals.labels(code).inc()
    sentence = worded.text(language_of(request))
    response = json_response(Problem(sentence, code), STATUSES.get(code, 400))
    if response.status_code in (429, 503):
        response.headers["retry-after"] = "2"
    if response.status_code == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


def zipped_response(
    request: HTTPConnection, zipped: bytes, media_type: str = JSON, cache: str = "no-cache"
) -> Response:
    """Return a response for a gzipped body: 304 if the client has it, unzipped if need be."""
    # A gzip stream ends with the checksum and the length of what it holds.
    tag = f'W/"{sha256(zipped[-8:]).hexdigest()[:16]}"'
    headers = {"cache-control": cache, "etag": tag, "vary": "accept-encoding"}
    if request.scope["method"] != "POST" and tag in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(zipped, 200, headers | {"content-encoding": "gzip"}, media_type)
    return StreamingResponse(_unzipped(zipped), 200, headers, media_type)


def _unzipped(zipped: bytes) -> Iterator[bytes]:
    """Yield the body in chunks. Starlette does this in a thread, so it does not block tables."""
    with gzip.open(BytesIO(zipped)) as file:
        while chunk := file.read(CHUNK_BYTES):
            yield chunk
