"""A laptop behind a tunnel, as in the manual, with a TLS proxy on loopback in its place."""

import json
import re
import subprocess

from playwright.sync_api import expect

from tests.browser.chromium import PLAIN_HOST
from tests.browser.parties import host_party, join_party, member, party_of
from tests.browser.site import WEB, post, serve
from tests.browser.tunnel import Tunnel

ENCODE = """import { encode } from "uqr";
console.log(JSON.stringify(encode(process.argv[1], { border: 3, ecc: "M" }).data));"""


def squares_for(text):
    command = ["node", "--input-type=module", "-e", ENCODE, text]
    rows = json.loads(subprocess.check_output(command, cwd=WEB))
    return {(x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark}


def squares_on(page):
    path = page.get_by_role("img", name="QR code").locator("path").get_attribute("d")
    return {(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", path)}


def test_a_friend_far_away_joins_a_laptop_through_a_tunnel(new_page, client, tmp_path):
    with Tunnel(tmp_path) as tunnel:
        public = f"https://{PLAIN_HOST}:{tunnel.server_address[1]}/"
        with serve(client, tmp_path, "--public-url", public) as server:
            tunnel.target = server.port
            laptop = new_page(base_url=server.url)
            friend = new_page(phone=True, base_url=public, ignore_https_errors=True)
            link, sockets = host_party(laptop), []
            party = party_of(laptop)["id"]
            assert link == f"{public}p/{party}"
            assert squares_on(laptop) == squares_for(link)

            friend.on("websocket", lambda socket: sockets.append(socket.url))
            join_party(friend, link, "Bo")
            expect(member(laptop, "Bo")).to_be_visible()
            [cookie] = friend.context.cookies()
            assert (cookie["secure"], cookie["httpOnly"]) == (True, True)
            picture = friend.locator("meta[property='og:image']").get_attribute("content")
            assert picture == f"{public}icons/any-512.png"

            members = [each["id"] for each in party_of(laptop)["members"]]
            game = {"after": None, "choice": {"game": "pebbles"}, "members": members}
            post(laptop, f"parties/{party}/commands", type="next_game", **game)
            expect(friend.locator(".table-page")).to_be_visible()
            seats = laptop.request.get(f"api/tables/{party_of(laptop)['table']}").json()["seats"]
            assert "Bo" in [seat["name"] for seat in seats if seat["connected"]]
            assert {url.partition("api/")[0] for url in sockets} == {f"wss{public[5:]}"}
            for page in (laptop, friend):
                page.close()
