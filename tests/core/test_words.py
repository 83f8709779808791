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


def test_a_format_string_uses_the_styles_and_the_tables_of_the_catalog(tmp_path):
    catalog = "count-laps = { $count } laps\nground-wet = mud"
    words = write(tmp_path, {"locales/en/a.ftl": catalog})
    text = "{{Run}} {laps:laps} on {ground:ground}, in lane {lanes:or}, or {lanes:numbers}."
    message = say(text, laps=2, ground="wet", lanes=[1, 2])
    assert words.text(message) == "{Run} 2 laps on mud, in lane 1 or 2, or 1 and 2."


def test_a_length_is_sent_as_a_value():
    message = say("stopped", seat=0, height=1250)
    assert WORDS.phrase(message) == [{"seat": 0}, " stops at ", {"length": 1250}, "."]
    assert WORDS.text(message) == "Seat 0 stops at 1250 mm."


def test_a_wording_is_not_kept_if_a_value_chose_it(tmp_path):
    catalog = "laps = { $n ->\n [1] One { $n }\n *[other] Many { $n }\n }\nmean = { NUMBER($n) }"
    words = write(tmp_path, {"locales/en/a.ftl": catalog})
    assert [words.text(say("laps", n=n)) for n in (1, 2000)] == ["One 1", "Many 2000"]
    assert [words.text(say("mean", n=n), "fr") for n in (1.5, 2)] == ["1,5", "2"]


def test_a_faulty_message_is_quoted(tmp_path):
    words = write(tmp_path, {"locales/en/a.ftl": "bad = { SEAT($seat }\ngood = Fine."})
    assert words.text(say("good")) == "Fine."
    with pytest.raises(ValueError, match=r"in this message:\nbad = "):
        words.text(say("bad", seat=0))


def test_playing_a_game_does_not_load_fluent():
    code = """
import chiche, sys
for name in ("basari", "market"):
    game = chiche.new_game(name, 3)
    seat = game.to_move[0]
    game.play(seat, next(iter(game.legal_moves(seat)))), game.view(seat)
assert "fluent" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)
