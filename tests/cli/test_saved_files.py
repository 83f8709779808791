import re
import sys

import pytest

from chiche.cli import main
from tests.saved_files import HOUSE_RULES, NAME, RECORD, SCENE, each_way_of_saving


@each_way_of_saving
@pytest.mark.parametrize(
    ("command", "text", "result"),
    [
        ("simulate --games 1 --jobs 1 --bots random --rules", HOUSE_RULES, "duel"),
        ("replay", RECORD, NAME),
        ("stack", SCENE, "stands, 22.5 mm tall"),
    ],
    ids=["house-rules", "record", "scene"],
)
def test_a_file_is_read_or_refused_with_its_cause(
    command, text, result, save, error, tmp_path, monkeypatch, capsys
):
    (path := tmp_path / "file").write_bytes(save(text))
    monkeypatch.setattr(sys, "argv", ["chiche", *command.split(), str(path)])
    with pytest.raises(SystemExit) as ended:
        main()
    out, err = capsys.readouterr()
    assert ended.value.code == (1 if error else 0)
    assert re.search(error, err) if error else result.lower() in out.lower()
