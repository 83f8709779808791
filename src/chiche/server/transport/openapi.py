"""The OpenAPI document, generated from the endpoints and their models."""

import inspect
import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import msgspec

from chiche import __version__
from chiche.server.parties.party import PARTY_ID
from chiche.server.protocol import Problem, Reply, Request
from chiche.server.protocol.parties import PartyReply, PartyRequest
from chiche.server.tables.facts import TABLE_ID
from chiche.server.transport.endpoints import OF_PROFILE, Endpoint
from chiche.server.transport.responses import JSON
from chiche.server.transport.routes import ENDPOINTS

DESCRIPTION = (
    "Games are played over a WebSocket at /api/tables/{table}/socket. "
    "Its messages are the schemas Request and Reply. "
    "A party is followed at /api/parties/{party}/socket, with PartyRequest and PartyReply."
)
MESSAGES = {
    "Request": Request,
    "Reply": Reply,
    "PartyRequest": PartyRequest,
    "PartyReply": PartyReply,
}
LANGUAGE = {
    "name": "language",
    "in": "query",
    "description": "`fr` for French. Anything else gives English.",
    "schema": {"type": "string", "default": "en"},
}
PATTERNS = {"table": f"^{TABLE_ID}$", "party": f"^{PARTY_ID}$", "code": "^[A-Za-z0-9 -]+$"}
PROFILE = {"type": "http", "scheme": "bearer", "description": "The token of a profile."}


def document(prefix: str) -> dict[str, Any]:
    models = [Problem, *MESSAGES.values()]
    for endpoint in ENDPOINTS:
        models += [m for m in (endpoint.gives, endpoint.takes) if m and not isinstance(m, str)]
    listed, components = msgspec.json.schema_components(
        models, ref_template="#/components/schemas/{name}"
    )
    schemas = dict(zip(models, listed, strict=True))
    paths: dict[str, dict[str, Any]] = {}
    for endpoint in ENDPOINTS:
        paths.setdefault(endpoint.path, {})[endpoint.method.lower()] = _operation(endpoint, schemas)
    messages = {name: schemas[model] for name, model in MESSAGES.items()}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Chiche", "version": __version__, "description": DESCRIPTION},
        "servers": [{"url": prefix or "/"}],
        "paths": paths,
        "components": {
            "schemas": components | messages,
            "securitySchemes": {"profile": PROFILE},
        },
    }


def _operation(endpoint: Endpoint, schemas: Mapping[Any, Any]) -> dict[str, Any]:
    def answer(status: int, model: Any, media_type: str = JSON) -> dict[str, Any]:
        content = {media_type: {"schema": schemas[model]}}
        return {"description": HTTPStatus(status).phrase, "content": content}

    responses = {str(endpoint.status): answer(endpoint.status, endpoint.gives, endpoint.media_type)}
    responses |= {str(status): answer(status, Problem) for status in (*endpoint.refuses, 429, 503)}
    operation: dict[str, Any] = {
        "operationId": endpoint.handler.__name__,
        "summary": inspect.getdoc(endpoint.handler),
        "parameters": [*map(_in_path, re.findall(r"{(\w+)}", endpoint.path)), LANGUAGE],
        "responses": responses,
    }
    if set(OF_PROFILE) <= set(endpoint.refuses):
        operation["security"] = [{"profile": []}]
    if endpoint.takes:
        is_file = isinstance(endpoint.takes, str)
        schema = {"type": "string"} if is_file else schemas[endpoint.takes]
        content = {endpoint.takes if is_file else JSON: {"schema": schema}}
        operation["requestBody"] = {"required": True, "content": content}
    return operation


def _in_path(name: str) -> dict[str, Any]:
    schema = {"type": "string", "pattern": PATTERNS.get(name, "^[a-z0-9-]+$")}
    return {"name": name, "in": "path", "required": True, "schema": schema}
