import pickle
import subprocess
import sys

import pytest

from chiche.core.words import Words, say
from chiche.games.towers.pieces import WORDS


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return Words(folder)


@pytest.mark.parametrize(
    ("language", "count", "text"),
    [("en", 0, "0 beans"), ("en", 1, "1 bean"), ("fr", 0, "0 haricot"), ("fr", 2, "2 haricots")],
)
def test_counts_agree(language, count, text):
    assert WORDS.text(say("{n:beans}", n=count), language) == text


def test_a_phrase_leaves_seats_for_the_client_to_name():
    message = say("shared_win", seats=[0, 2])
    assert WORDS.phrase(message) == [{"seat": 0}, " and ", {"seat": 2}, " share the win."]
    assert WORDS.text(message, "fr", ["{x}", "B", "C"]) == "{x} et C se partagent la victoire."


def test_a_seat_that_starts_a_sentence_has_a_capital():
    text = WORDS.text(say("{a:seat} and {b:seat} tie. {a:seat} opens.", a=0, b=1))
    assert text == "Seat 0 and seat 1 tie. Seat 0 opens."


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Acacia", "qu’Acacia"),
        ("Émile", "qu’Émile"),
        ("Yves", "qu’Yves"),
        ("Hélène", "qu’Hélène"),
        ("Yann", "que Yann"),
        ("Bo", "que Bo"),
        ("שרה", "que \u2068שרה\u2069"),
    ],
)
def test_a_name_fits_the_words_around_it(name, said):
    message = say("Plus que {seat:seat}, qui attaque {seat:seat}.", seat=0)
    text = WORDS.text(message, "fr", [name])
    assert text.startswith(f"Plus {said}, qui attaque ")


def test_a_plug_in_may_ship_fluent_catalogs(tmp_path):
    words = write(
        tmp_path,
        {
            "locales/en/parts/race.ftl": """\ufeff# A comment
-unit = { $plural ->
    [yes] laps
   *[no] lap
}
count-laps =
    { $count ->
        [one] one { -unit }
       *[other] { $count } { -unit(plural: "yes") }
    }
lead = { $seats ->
    [one] { SEATS($seats) } leads
   *[other] { SEATS($seats) } lead
}
race-news = { lead } by { COUNT($arg0, "laps") }{ $final ->
    [true] , and that is that
   *[false] {""}
}.
untranslated = Only { $what }.
""".replace("\n", "\r\n"),
            "locales/fr/race.ftl": "lead = { SEATS($seats) } en tête\n",
        },
    )
    news = say("race.news", seats=[1], final=False, **{"0": 1})
    assert words.phrase(news) == [{"seat": 1}, " leads by ", "one lap", "."]
    news = say("race.news", seats=[0, 1], final=True, **{"0": 3})
    assert words.text(news, "en", "AB") == "A and B lead by 3 laps, and that is that."
    assert words.text(say("lead", seats=[0]), "fr", "AB") == "A en tête"
    odd = "\ufdd00\ufdd0{ $x }" * 1000
    copy = pickle.loads(pickle.dumps(words))
    assert copy.text(say("untranslated", what=odd), "fr") == f"Only {odd}."


def test_a_plug_in_may_keep_its_words_in_toml(tmp_path):
    words = write(
        tmp_path,
        {
            "words.en.toml": """
won = "{seats:seats} got there {{first}}."
prompt.run = "Run {0:laps} on {ground:ground}, or {ways:alternatives}."
laps = { one = "{} \\"lap\\"", other = "{} laps" }
ground = { wet = "mud" }
""",
            "words.fr.toml": 'laps = { one = "{} tour", other = "{} tours" }',
        },
    )
    assert words.has("prompt.run")
    assert words.text(say("won", seats=[0])) == "Seat 0 got there {first}."
    prompt = say("prompt.run", ground="wet", ways=[1, 2], **{"0": 1})
    assert words.text(prompt) == 'Run 1 "lap" on mud, or 1 or 2.'
    assert words.text(prompt, "fr") == "Run 1 tour on mud, or 1 ou 2."


def test_a_faulty_message_is_quoted(tmp_path):
    words = write(tmp_path, {"locales/en/a.ftl": "bad = { SEAT($seat }\ngood = Fine."})
    assert words.text(say("good")) == "Fine."
    with pytest.raises(ValueError, match=r"in this message:\nbad = "):
        words.text(say("bad", seat=0))


def test_playing_a_game_does_not_load_fluent():
    code = """
import chiche, sys
game = chiche.new_game("basari", 3)
game.menu(0), game.play(0, "money")
assert "fluent" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)
