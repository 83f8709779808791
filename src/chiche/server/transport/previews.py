"""The Open Graph tags from which a chat program makes a link's preview.

Whoever makes a preview may keep it, so it names the game and no person, code or position.
"""

import asyncio
import re
from contextlib import suppress
from html import escape

from sqlalchemy import Connection
from starlette.requests import Request

from chiche.core.errors import ChicheError
from chiche.core.words import LANGUAGES, Language, Message, say
from chiche.server.live.services import Services
from chiche.server.refusals import WORDS
from chiche.server.storage import parties, seats
from chiche.server.tables.facts import TABLE_ID
from chiche.server.workshop.catalog import game_name

PICTURE = "icons/any-512.png"
# A page must open even if the database is slow. It then has the site's own preview.
PATIENCE_SECONDS = 2


async def tags_for(services: Services, request: Request) -> str:
    """Return the tags for the page that is asked for."""
    language, title = _language_of(request), say("preview.site")
    with suppress(ChicheError, TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            title = await _title(services, request, language) or title
    url = services.settings.public_url
    origin = url.origin or f"{request.scope['scheme']}://{request.headers.get('host', '')}"
    properties = {
        "site_name": "Chiche",
        "type": "website",
        "title": WORDS.text(title, language),
        "description": WORDS.text(say("preview.about"), language),
        "image": f"{origin}{url.prefix}/{PICTURE}",
    }
    return "".join(
        f'<meta property="og:{name}" content="{escape(text)}">' for name, text in properties.items()
    )


async def _title(services: Services, request: Request, language: Language) -> Message | None:
    read = services.database.read
    match request.scope["path"].split("/")[1:]:
        case ["t" | "replay" as page, table_id] if re.fullmatch(TABLE_ID, table_id):
            game = await read(_game_at, table_id, language)
            key = "preview.table" if page == "t" else "preview.replay"
            return say(key, game=game) if game else None
        case ["p", party_id, *_] if re.fullmatch(TABLE_ID, party_id):
            game = await read(_game_of_party, party_id, language)
            return say("preview.party_game", game=game) if game else say("preview.party")
        case ["variant"] if base := request.query_params.get("game"):
            # The variant itself is in the link's fragment, which no server is sent.
            return say("preview.variant", game=game_name(base, None, language))
    return None


def _game_at(connection: Connection, table_id: str, language: Language) -> str | None:
    setup = seats.stored_setup(connection, table_id)
    return game_name(setup.game, setup.variant, language) if setup else None


def _game_of_party(connection: Connection, party_id: str, language: Language) -> str | None:
    party = parties.load(connection, party_id)
    if in_play := party.game_in_play:
        return _game_at(connection, in_play.table, language)
    considered, awaited = party.roster.considering, party.roster.awaited
    return considered and game_name(considered, awaited.variant if awaited else None, language)


def _language_of(request: Request) -> Language:
    """Return the first language of the request's `Accept-Language` that Chiche has."""
    accepted = request.headers.get("accept-language", "").lower().split(",")
    codes = (re.split("[-;]", each.strip())[0] for each in accepted)
    return next((code for code in codes if code in LANGUAGES), "en")
