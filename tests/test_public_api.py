"""What has been released must go on working: add to these lists, and never take from them."""

import inspect
import subprocess
import sys

import pytest

import chiche

PARAMETERS = {
    "bot": "name",
    "game_ids": "",
    "new_game": "game players options seed deal referee events recipe",
    "replay": "record",
    "simulate": "game players options games bots seed referee jobs records progress recipe",
    "Record.of": "game",
    "Record.parse": "text",
    "Record.read": "path",
    "Record.to_json": "self",
    "Game.legal_moves": "self seat",
    "Game.random_move": "self seat rng",
    "Game.play": "self seat move",
    "Game.parse": "self text",
    "Game.view": "self seat",
    "Game.summary": "self",
    "Game.standings": "self",
    "Game.copy": "self",
    "Game.imagine": "self seat rng",
    "Game.setup": "self",
    "Game.redraw_secrets": "self seat rng",
    "Game.ask": "self seat verbs",
    "Game.tell": "self kind data",
    "Game.finish": "self winners",
    "Option.number": "name default low high",
    "Option.numbers": "name default low high",
    "Option.choice": "name default values",
    "Option.switch": "name default",
    "Part.setup": "self game",
    "Part.start_turn": "self game",
    "Part.after_standing": "self game built",
    "Part.after_collapse": "self game built fallen",
    "Part.after_round": "self game",
    "Part.before_end": "self game",
    "Part.show": "self game seat view",
    "Part.redraw_secrets": "self game seat rng",
    "Supply.lay_out": "self game pieces",
    "Supply.is_empty": "self",
    "Supply.show_pieces": "self game seat view",
    "Winner.scores": "self game",
    "Winner.is_decided": "self game",
    "TowerGame.resume_turn": "self",
    "TowerGame.height_of": "self seat",
    "TowerGame.put_out": "self seat",
    "TowerGame.hand_over": "self seat piece",
    "TowerGame.draw": "self bag",
    "plays": "verbs",
    "lists": "verbs",
    "checks": "verbs",
}


@pytest.mark.parametrize("name", PARAMETERS)
def test_a_released_function_keeps_its_parameters(name):
    function = chiche
    for part in name.split("."):
        function = getattr(function, part)
    released = PARAMETERS[name].split()
    parameters = list(inspect.signature(function).parameters.values())
    assert [parameter.name for parameter in parameters[: len(released)]] == released
    assert all(later.default is not later.empty for later in parameters[len(released) :])


def test_importing_the_rules_loads_no_large_library():
    code = "import sys, chiche; print(*{'numpy', 'sqlalchemy', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""
