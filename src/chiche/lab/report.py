"""The lab's report: one page that needs no script, font or network."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from importlib.resources import files

from chiche import __version__
from chiche.lab.answers import answers
from chiche.lab.charts import Bar, bars, curve, histogram, scale_to, tint
from chiche.lab.comparisons import comparison
from chiche.lab.edges import TOLERANCE
from chiche.lab.intervals import Estimate, amount, percent
from chiche.lab.measures import Measures
from chiche.lab.study import Study
from chiche.lab.variants import as_written, title_of
from chiche.lab.verdicts import GOOD_CHALLENGE, WORDS, fairness

Results = Sequence[Measures]


def report(study: Study, results: Results) -> str:
    title = escape(", ".join(dict.fromkeys(title_of(variant.game) for variant in study.variants)))
    cards = "".join(_card(study, results, place) for place in range(len(results)))
    sections = (_scores, _seats, _length, _exits, _leads)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}: Chiche lab</title>
<style>{files("chiche.lab").joinpath("report.css").read_text("utf-8")}</style>
</head>
<body>
<header><p>Chiche lab</p><h1>{title}</h1>
<p>{len(results[0].even):,} games of each variant between {escape(_equals(study))}, and as many to
measure skill and each dumb strategy.
Brackets and whiskers are 95% confidence intervals.</p></header>
<main>
<section><h2>Verdict</h2><div class="cards">{cards}</div></section>
{"".join(section(results) for section in sections)}
{_skill(study, results)}
{_dumb(results)}
{_method(study, len(results[0].even))}
</main>
</body>
</html>
"""


def _equals(study: Study) -> str:
    """Name those who played the games between equals."""
    has_rivals = any(not variant.ruleset.is_cooperative for variant in study.variants)
    return "casual or strong players" if study.is_varied and has_rivals else f"{study.bot} bots"


def _card(study: Study, results: Results, place: int) -> str:
    measures = results[place]
    variant = measures.variant
    game, players = variant.game, variant.seat_count
    verdict = fairness(measures.even, players)
    headline, reason = (escape(WORDS.text(it)) for it in (verdict.headline, verdict.reason))
    written = (variant.recipe or {}) | variant.options
    changes = [f"{key} = {as_written(value)}" for key, value in written.items()]
    setting = " · ".join([title_of(game), f"{players} players", *(changes or ["standard rules"])])
    lines = [WORDS.text(answer.message) for answer in answers(measures)]
    beside = f'<p class="beside">{escape(comparison(measures, results[0]))}</p>' if place else ""
    return (
        f'<article class="card {tint(place)}"><h3>{escape(variant.label)}</h3>'
        f'<p class="note">{escape(setting)}</p>'
        f'<p><strong class="{verdict.tone}">{headline}</strong> {reason}</p>'
        f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>{beside}</article>"
    )


def _section(title: str, note: str, *charts: str) -> str:
    return f'<section><h2>{title}</h2><p class="note">{note}</p>{"".join(charts)}</section>\n'


def _figure(caption: str, chart: str) -> str:
    return f"<figure><figcaption>{escape(caption)}</figcaption>{chart}</figure>"


def _each(results: Results, draw: Callable[[Measures, int], str]) -> str:
    figures = (_figure(each.variant.label, draw(each, place)) for place, each in enumerate(results))
    return f'<div class="figures">{"".join(figures)}</div>'


def _across(
    caption: str,
    results: Results,
    estimates: Iterable[Estimate | None],
    *,
    is_share: bool = True,
    has_mark: bool = False,
) -> str:
    """Chart one measure, with a bar for each variant that has it."""
    rows = [
        Bar(each.variant.label, estimate, place, each.par if has_mark else None)
        for place, (each, estimate) in enumerate(zip(results, estimates, strict=True))
        if estimate
    ]
    if not rows:
        return ""
    if is_share:
        return _figure(caption, bars(rows, percent, 1, ".0%"))
    end = scale_to(max(row.estimate.high for row in rows))
    return _figure(caption, bars(rows, amount, end, "g"))


def _scores(results: Results) -> str:
    scores = [each.scores for each in results]
    if not (scored := list(filter(None, scores))):
        return ""
    by_player = {
        "Between equals": [it and it.usual for it in scores],
        "With the weaker bot": [it and it.weaker for it in scores],
        **{
            f"Always the {name} move": [it and it.dumb[name] for it in scores]
            for name in scored[0].dumb
        },
    }
    return _section(
        "Height kept",
        "The mean score in millimetres, with a collapse as 0. Below, such a game counts as won "
        "whenever its tower is kept, however low.",
        *(_across(caption, results, means, is_share=False) for caption, means in by_player.items()),
    )


def _seats(results: Results) -> str:
    shares = [each.groups or {"": each.sides} for each in results]
    end = scale_to(max(wins.high for it in shares for sides in it.values() for wins in sides))

    def draw(each: Measures, place: int) -> str:
        if each.is_together:
            return bars([Bar("Together", each.sides[0], place)], percent, end, ".0%")
        rows = [
            Bar(f"{group} {each.side_word} {number}".strip().capitalize(), wins, place, each.par)
            for group, sides in shares[place].items()
            for number, wins in enumerate(sides, 1)
        ]
        return bars(rows, percent, end, ".0%")

    note = "Each seat's share of wins. Seat 1 is the first, and the dashes mark an equal share."
    return _section("Seat advantage", note, _each(results, draw))


def _length(results: Results) -> str:
    longest = max(facts.moves for each in results for facts in each.even)
    return _section(
        "Game length",
        "A move is one decision by one player. Below the averages is the spread of single games.",
        _across("Moves in a game", results, [each.length for each in results], is_share=False),
        _each(results, lambda each, at: histogram([f.moves for f in each.even], longest, at)),
    )


def _exits(results: Results) -> str:
    title = "When players drop out"
    if not any(each.first_exit for each in results):
        return _section(title, "In these games, nobody was out before the end.")
    return _section(
        title,
        "Whoever is out must watch. Curves show the share of players still in. Dashes mark half.",
        _across("Games with someone out before the end", results, [e.early_exits for e in results]),
        _across("Part of the game played by then", results, [e.first_exit for e in results]),
        _each(results, lambda each, place: curve(each.still_in, place)),
    )


def _leads(results: Results) -> str:
    title = "Lead changes"
    if not any(each.leader_wins or each.lead_changes.value for each in results):
        return _section(title, "In these games, no player was ever ahead by halfway, or overtaken.")
    changes, wins = [e.lead_changes for e in results], [e.leader_wins for e in results]
    return _section(
        title,
        "By the score that players see. If the leader at halfway nearly always wins, the second "
        "half decides little. The dashes mark an equal share.",
        _across("Changes of lead in a game", results, changes, is_share=False),
        _across("Games won by the leader at halfway", results, wins, has_mark=True),
    )


def _skill(study: Study, results: Results) -> str:
    caption = f"Games won by one {study.bot} bot against {study.weaker_bot} bots"
    return _section(
        "How much skill matters",
        "The better bot takes each seat in turn. With luck alone it would stop at the dashes.",
        _across(
            caption, results, [None if e.is_together else e.skill for e in results], has_mark=True
        ),
    )


def _dumb(results: Results) -> str:
    charts = (
        _across(f"Always the {name} move", results, [e.dumb[name] for e in results], has_mark=True)
        for name in results[0].dumb
    )
    note = "Games won without looking at the position. Thoughtful play reaches the dashes."
    return _section("Dumb strategies", note, *charts)


def _method(study: Study, games: int) -> str:
    bots = "" if study.is_varied else f" --bots {study.bot},{study.weaker_bot}"
    flags = f"--games {games}{bots} --seed {study.seed}"
    flags += f" --referee {study.referee}" if study.referee else ""
    referee = {
        None: "",
        "model": "Towers were judged by the model, a statistical stand-in for the physics. ",
        "physics": "Towers were judged by the physics. ",
    }[study.referee]
    if any(match.fit for match in study.matches):
        referee += "It was first calibrated on each box of other pieces, in the physics. "
    return _section(
        "Method",
        "A seat has an edge if it is further from an equal share than luck explains, allowing for "
        "all the seats and groups of players that were compared. Where a seat only stands out, its "
        "sentence gives that wider interval. An edge comes from the rules if it holds among casual "
        "and among strong players. A variant is fair if no edge shows and each seat's interval "
        f"lies within {TOLERANCE} points of an equal share. A shared win is split. A shared goal "
        f"is a good challenge if it is reached {GOOD_CHALLENGE[0]}% to {GOOD_CHALLENGE[1]}% of the "
        "time. Minutes are estimated from the moves made. "
        f"{referee}These are bots' games: people may find other ways to play.",
        f'<p class="note">To repeat it, give Chiche {__version__} the same variants and '
        f"<code>{escape(flags)}</code>.</p>",
    )
