"""A few moves in Firefox, at a Basari table and at a table with physics."""

import json
import shutil

import pytest

from tests.browser.firefox import ENTER, firefox
from tests.server.guests import Guest

YOURS = ".table-page[data-turn=yours]"


@pytest.fixture
def tab(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not (program and shutil.which("Xvfb")):
        pytest.skip("Firefox or Xvfb is not installed")
    with firefox(program, tmp_path) as opened:
        yield opened


def sit_down(tab, server, game, *rivals):
    """The page's seat, and a guest who can play every seat."""
    table, token = server.open_table(game, 1 + len(rivals))
    guest = Guest(server, table, token)
    for name in rivals:
        guest.do("sit", name=name)
    # A seat link would end the guest's token, but adopting the seat leaves it working.
    tab.open(f"{server.url}print")
    seats = [{"table": table, "tokens": [token]}]
    for route, body in (("profile/devices", {}), ("profile", {"seats": seats})):
        headers = {"Content-Type": "application/json"}
        request = {"method": "POST", "headers": headers, "body": json.dumps(body)}
        assert tab.evaluate(f"fetch('api/{route}', {json.dumps(request)}).then(({{ok}}) => ok)")
    tab.open(f"{server.url}t/{table}")
    return guest.table["host"], guest


def test_both_kinds_of_table_are_played(tab, server):
    _, guest = sit_down(tab, server, "basari", "Bo", "Cy")
    tab.click(f"{YOURS} .bz-hand-card")
    guest.until(lambda: guest.frame["number"] == 1)
    guest.close()

    seat, guest = sit_down(tab, server, "babel", "Bo")
    assert tab.evaluate("!!document.createElement('canvas').getContext('webgl2')")
    guest.play_until(lambda: guest.frame["to_move"] == [seat])
    guest.play(seat, guest.sight(seat)["choices"][0]["move"])
    before = guest.frame["number"]
    tab.wait_for(".stage canvas")
    tab.wait_for('.hand-status[aria-busy="false"]:not(.problem)')
    tab.press(ENTER)
    guest.until(lambda: guest.frame["number"] > before)
    assert guest.frame["build"]["height"] or guest.frame["build"]["fallen"]
    tab.wait_for(f'.table-page[data-frame="{before + 1}"]:not([data-turn=showing])')
    guest.close()
