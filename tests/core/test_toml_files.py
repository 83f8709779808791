import tomllib

import pytest

from chiche import ChicheError
from chiche.games.house_rules import MAX_BYTES, parse_house_rules

GAME = 'game = "market"\n'
DOTS = "a." * 2000 + "a"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{DOTS} = 1", "nested"),
        (f"[{DOTS}]", "nested"),
        (f"[[{DOTS}]]", "nested"),
        (f"x = {{ {DOTS} = 1 }}", "nested"),
        ("1 . " * 2000 + "1 = 1", "nested"),
        ("'#'.\"=\"." * 2000 + "a = 1", "nested"),
        (f'x = """a\\""""\ny = \'\'\'"\'\'\'\'\n{DOTS} = 1', "nested"),
        ("".join(f"k{n}.a.a.a.a.a.a.a = 1\n" for n in range(1000)), "more keys"),
        ("[[a]]\n" * 6000, "more keys"),
        (f"beans = [{'1,' * 30_000}]", "more values"),
        ("beans = 0x" + "f" * 20_000, "digits"),
    ],
    ids=range(11),
)
def test_a_limit_is_checked_before_parsing(text, cause, monkeypatch):
    monkeypatch.setattr(tomllib, "loads", None)
    with pytest.raises(ChicheError, match=cause):
        parse_house_rules(f"{GAME}{text}".encode())


def test_texts_and_comments_count_toward_no_limit():
    name = "." * 40 + "1,5"
    rules = parse_house_rules(f'{GAME}name = "{name}"\n# {DOTS} {"=" * 9000}'.encode())
    assert rules.name == name


@pytest.mark.timeout(60)
@pytest.mark.parametrize("line", ["{}x = 1", '"{}" = 1', "x = 1{}", '"{}x" = 1\n"{}x" = 2'])
def test_a_long_line_is_searched_once(line):
    text = GAME + line.replace("{}", " " * (MAX_BYTES // 2 - 50))
    with pytest.raises(ChicheError) as refusal:
        parse_house_rules(f"{' ' * 20}{text}".encode())
    assert len(str(refusal.value)) < 300


def test_a_text_is_never_rewritten():
    name = "Le “grand”\u00a0jeu, x = TRUE"
    assert parse_house_rules(f'{GAME}name = "{name}"'.encode()).name == name
    with pytest.raises(ChicheError, match="line 3, column 8"):
        parse_house_rules(f'{GAME}name = "{name}"\naids = TRUE'.encode())
