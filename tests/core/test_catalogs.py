"""The catalogs of the server and of the page, in every language."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from chiche.core.words import LANGUAGES
from chiche.core.words.languages import LOCALES, PACKAGE
from chiche.core.words.template import STYLES, TABLE_STYLES
from chiche.games.towers.rulebook import SECTIONS
from chiche.physics.pieces.sets import standard_set

CLIENT = Path(__file__).parents[2] / "web/src"


class Uses(Visitor):
    def __init__(self, entry):
        self.variables, self.references, self.calls = set(), set(), []
        self.visit(entry)

    def generic_visit(self, node):
        match node:
            case ast.VariableReference():
                self.variables.add(node.id.name)
            case ast.MessageReference():
                self.references.add(node.id.name)
            case ast.FunctionReference():
                self.calls.append((node.id.name.lower(), node.arguments.positional))
        super().generic_visit(node)


@cache
def entries(language):
    """By catalog: a folder for the server, and a file for the page."""
    found = defaultdict(list)
    for path in (LOCALES / language).rglob("*.ftl"):
        parts = path.relative_to(LOCALES / language).with_suffix("").parts
        name = "/".join(parts) if parts[0] == "web" else parts[0]
        found[name] += FluentParser(with_spans=False).parse(path.read_text("utf-8-sig")).body
    return found


@cache
def messages(language):
    return {
        (name, entry.id.name): Uses(entry)
        for name, body in entries(language).items()
        for entry in body
        if isinstance(entry, ast.Message)
    }


def variables(language, name, id_):
    uses = messages(language).get((name, id_)) or messages(language)["core", id_]
    return uses.variables.union(*(variables(language, name, each) for each in uses.references))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_entry_is_sound_and_written_once(language):
    for name, body in entries(language).items():
        assert [entry.content for entry in body if isinstance(entry, ast.Junk)] == [], name
        ids = Counter(entry.id.name for entry in body if isinstance(entry, ast.Message))
        assert [id_ for id_, times in ids.items() if times > 1] == [], name


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_every_language_says_all_that_english_says(language):
    assert messages(language).keys() ^ messages("en").keys() == set()
    for key in messages("en"):
        assert variables(language, *key) == variables("en", *key), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_messages_call_only_the_functions_and_tables_that_exist(language):
    ids = {id_ for _, id_ in messages(language)}
    for (name, id_), uses in messages(language).items():
        known = {"number"} if name.startswith("web/") else {"number", *STYLES, *TABLE_STYLES}
        for function, arguments in uses.calls:
            assert function in known, id_
            if function == "count":
                assert f"count-{arguments[1].value}" in ids, id_
            if function == "word":
                assert any(each.startswith(f"{arguments[1].value}-") for each in ids), id_


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("package", ["towers", "wood", "bots"])
def test_what_is_said_at_a_table_leaves_the_unit_of_a_length_to_the_page(language, package):
    for path in (LOCALES / language / package).rglob("*.ftl"):
        assert re.findall(r".*[}\d] mm\b.*", path.read_text("utf-8")) == []


PLURAL_NOUN = re.compile(
    r" (more |white |red )?(beans|bots|cards|days|games|gems|lines|minutes|moves|numbers|pieces"
    r"|players|points|reds|rounds|seats|seconds|steps|times|turns|variants|whites"
    r"|cartes|coups|files|haricots|joueurs|jours|manches|millions|parties|pièces|pierres|tours)\b"
)
# The variables that are never 1: in any message, and in particular ones.
NEVER_ONE = {"limit", "high", "seconds", "range"}
NEVER_ONE_IN = {
    "beans": {"count"},
    "do-lay_lines": {"count"},
    "do-lay_lots": {"bag", "table"},
    "do-lay_ring": {"count", "whites"},
    "error-event_deck": {"least"},
    "error-supply": {"needed"},
    "expected-numbers": {"count"},
    "expected-per_seat": {"players"},
    "kind-numbers": {"count"},
    "label-ring": {"arg0"},
    "ring-ready": {"count"},
    "rules-common-pieces": {"box_size"},
    "supply-lines-taking-take": {"lines"},
    "supply-lines-wood-layout": {"lines"},
}


def counted_nouns(node, selected=frozenset()):
    """Yields each variable that stands before a plural noun with no select on it."""
    if isinstance(node, ast.SelectExpression):
        selected |= Uses(node.selector).variables
    if isinstance(node, ast.Pattern):
        for value, text in pairwise(node.elements):
            is_plural = isinstance(text, ast.TextElement) and PLURAL_NOUN.match(text.value)
            if is_plural and isinstance(value.expression, ast.VariableReference):
                yield from Uses(value).variables - selected
    for field in vars(node).values():
        for child in field if isinstance(field, list) else [field]:
            if isinstance(child, ast.BaseNode):
                yield from counted_nouns(child, selected)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_noun_agrees_with_a_number_that_may_be_one(language):
    found = {
        f"{entry.id.name} {variable}"
        for body in entries(language).values()
        for entry in body
        if isinstance(entry, ast.Message)
        for variable in counted_nouns(entry)
        if variable not in NEVER_ONE | NEVER_ONE_IN.get(entry.id.name, set())
    }
    assert sorted(found) == []


def test_the_home_page_counts_the_puzzles():
    titles = [id_ for name, id_ in messages("en") if name == "puzzles" and id_.endswith("-title")]
    for language in LANGUAGES:
        card = (LOCALES / language / "web/puzzles-card.ftl").read_text("utf-8")
        assert f"[0] {len(titles)} " in card


def test_the_page_uses_all_its_messages():
    sources = [path.read_text("utf-8") for path in CLIENT.rglob("*.ts*") if ".d." not in path.name]
    quoted = {(name, id_) for (name, _), uses in messages("en").items() for id_ in uses.references}
    unused = []
    for name in (name for name in entries("en") if name.startswith("web/")):
        source = "".join(text for text in sources if f'from "texts:{name[4:]}"' in text)
        # An id may be put together, as in `booth-${action}`.
        made = re.findall(r"`([\w-]*(?:\$\{[^}]*\}[\w-]*)+)`", source)
        patterns = [re.sub(r"\$\{[^}]*\}", ".+", each) for each in made]
        unused += [
            f"{name}: {id_}"
            for catalog, id_ in messages("en").keys() - quoted
            if catalog == name and f'"{id_}"' not in source
            if not any(re.fullmatch(pattern, id_) for pattern in patterns)
        ]
    assert unused == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_standard_pieces_have_their_own_names_in_sentences(language):
    catalog = (LOCALES / language / "web/pieces.ftl").read_text("utf-8").lower()
    for piece in standard_set().values():
        id_, name = piece.name.en.replace(" ", "-"), getattr(piece.name, language)
        assert re.search(rf"^name-{id_} = \w+[ ’]{name}$", catalog, re.I | re.M), name


@cache
def server_source():
    files = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.toml")]
    return "".join(path.read_text("utf-8") for path in files)


def test_the_server_knows_the_last_word_of_each_of_its_messages():
    """Keys are often put together, as "prompt" and a verb, so only their ends can be looked for."""
    words = set(re.findall(r"[A-Za-z0-9]+", server_source()))
    ids = {id_ for name, id_ in messages("en") if not name.startswith(("web/", "language"))}
    # A rules page takes whole sections, whose texts tests/games/test_rulebook.py accounts for.
    ids = {id_ for id_ in ids if not re.search(f"-({'|'.join(SECTIONS)})-", id_)}
    quoted = {id_ for uses in messages("en").values() for id_ in uses.references}
    assert {id_ for id_ in ids - quoted if re.split("[-_]", id_)[-1] not in words} == set()


@pytest.mark.parametrize(("call", "prefix"), [("Refused", "refused-"), ("say", ""), ("tell", "")])
def test_every_key_that_the_server_spells_out_has_a_message(call, prefix):
    ids = {id_ for name, id_ in messages("en") if not name.startswith("web/")}
    keys = re.findall(rf'\b{call}\(\s*"([\w.-]+)"', server_source())
    assert keys
    assert {prefix + key.replace(".", "-") for key in keys} - ids == set()
