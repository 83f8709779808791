"""What a chat program shows of a link."""

import re
from html import unescape

from chiche.server.settings import PublicUrl
from tests.server.browsers import Browser, in_a_loop, running
from tests.server.parties import DUEL, gathering


@in_a_loop
async def test_a_preview_names_the_game_and_nothing_secret(host):
    public = PublicUrl("http://club.example")
    async with running("sqlite://", client=host.client, public_url=public) as app:

        async def preview(path, **headers):
            page = (await Browser(app).http.get(path, headers=headers)).text
            assert "<script" not in page
            found = re.findall('<meta property="og:(\\w+)" content="([^"<>]*)">', page)
            return {name: unescape(text) for name, text in found}

        async def title(path, **headers):
            return (await preview(path, **headers))["title"]

        opened = await Browser(app).post("tables", game="market", players=3, name="Zebulon")
        table = f"t/{opened['table']}"
        assert await title(table) == "Come and play The Market"
        assert (await title(table, **{"accept-language": "de, fr-CA;q=0.8"})).endswith("Le Marché")
        assert (await preview(table))["image"] == "http://club.example/icons/any-512.png"
        assert await title("variant?game=market") == "A variant of The Market"
        for unknown in ("t/abcdefghjkmn", "p/abcdefghjkmn", "p/a%00b", "variant?game=<script>", ""):
            assert await title(unknown) == "Chiche"

        ada, _ = await gathering(app, "Zebulon", "Bo")
        assert await title(f"p/{ada.id}") == "Join our games evening"
        await ada.start(DUEL | {"variant": {"name": '"><script>', "author": "Zebulon"}})
        shown = await preview(f"p/{ada.id}")
        assert shown["title"] == 'Join our games evening: "><script>'
        assert not [word for word in ("Zebulon", ada.id, ada.party["code"]) if word in str(shown)]
