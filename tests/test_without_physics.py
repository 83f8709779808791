"""A computer for which the rigid-body engine is not built."""

import json
import os
import tomllib
from urllib.error import HTTPError

import pytest
from packaging.requirements import Requirement

from chiche.physics.pieces.sets import standard_set
from tests.manual import ROOT
from tests.server.guests import SHORT_BASARI, chiche, with_bots
from tests.serving import Server

WHY = "Towers on screen are off"


def without_engine(folder):
    """An environment in which it cannot be imported."""
    (folder / "rapier3d.py").write_text("raise ModuleNotFoundError(name='rapier3d')")
    return os.environ | {"PYTHONPATH": str(folder)}


@pytest.mark.parametrize(
    ("system", "built_for", "others"),
    [
        ("linux", ["x86_64", "aarch64"], ["armv6l", "armv7l", "armv8l", "i686", "riscv64"]),
        ("darwin", ["arm64"], ["x86_64"]),
        ("win32", ["AMD64"], ["ARM64", "x86"]),
        ("freebsd14", [], ["amd64"]),
    ],
)
def test_it_is_asked_for_only_where_it_is_built(system, built_for, others):
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    [marker] = [need.marker for need in map(Requirement, needs) if need.name == "rapier3d"]
    machines = [{"sys_platform": system, "platform_machine": each} for each in built_for + others]
    assert [each["platform_machine"] for each in filter(marker.evaluate, machines)] == built_for


@pytest.mark.slow
def test_the_command_says_why(tmp_path):
    env = without_engine(tmp_path)
    assert chiche("--help", env=env).returncode == 0
    for command in ("stack scene.json", "simulate babel --referee physics --games 1"):
        refused = chiche(*command.split(), env=env)
        assert (refused.returncode, refused.stderr.startswith(f"chiche: {WHY}")) == (1, True)


@pytest.mark.slow
def test_basari_and_real_wood_are_played_and_towers_refused(tmp_path):
    env = without_engine(tmp_path)
    with Server(f"sqlite:///{tmp_path}/tables", tmp_path / "log", env=env) as server:
        assert json.loads(server.get("api/site"))["has_physics"] is False
        for game in ("babel", "last-one"):
            with pytest.raises(HTTPError) as refused:
                server.open_table(game, 2)
            assert WHY in json.load(refused.value)["error"]
        with_bots(server, "basari", ["normal"], options=SHORT_BASARI).play_out().close()

        own = {"pieces": {"w01": {"like": "w01", "en": "Ours"}}}
        guest = with_bots(server, "last-one", ["normal"], referee="reported", options=own)
        guest.play_out().close()
        assert server.get("api/replays", server.get(f"api/tables/{guest.id}/record"))
        pieces = json.loads(server.get(f"api/tables/{guest.id}/pieces"))
    for piece, usual in zip(pieces, standard_set().values(), strict=True):
        assert piece["mass"] == pytest.approx(usual.shape.mass, rel=0.03, abs=0.1)
        assert list(map(tuple, piece["rests"])) == usual.shape.rests
    assert "Traceback" not in server.log.read_text()
