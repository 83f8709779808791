"""Plays several matches side by side, and resumes from the games of an earlier run."""

import math
import time
from collections.abc import Sequence
from functools import partial

from chiche.core.errors import ChicheError
from chiche.lab.facts import Facts, watch
from chiche.lab.matches import Match
from chiche.lab.notebook import Notebook, key_of
from chiche.lab.workers import Progress, Workers

# A run with a time limit still plays this many games of each match.
FEWEST_GAMES = 12
# This is limited because the summaries of all games are held in memory.
MAX_GAMES = 100_000


def play_matches(
    matches: Sequence[Match],
    games: int,
    workers: Workers,
    notebook: Notebook,
    progress: Progress,
    seconds: float = math.inf,
) -> list[list[Facts]]:
    """Return the first `games` games of each match, or as many as are played within `seconds`."""
    keys = list(map(key_of, matches))
    distinct = dict(zip(keys, matches, strict=True))
    played = {key: notebook.read(key, games) for key in distinct}
    total = games * len(distinct)
    missing = [
        number * len(distinct) + place
        for number in range(games)
        for place, known in enumerate(played.values())
        if number not in known
    ]
    started, resumed, whole = time.monotonic(), total - len(missing), 0

    def count_whole() -> int:
        """Count the games up to the first gap. Those after it would be biased to short games."""
        nonlocal whole
        while all(whole in known for known in played.values()):
            whole += 1
        return whole

    progress(resumed, total)
    for batch in workers.run(partial(_watch_all, list(distinct.items())), missing):
        notebook.write(batch)
        for key, facts in batch:
            played[key][facts.number] = facts
        done = sum(map(len, played.values()))
        spent = (time.monotonic() - started) / seconds
        if spent >= 1 and count_whole() >= FEWEST_GAMES:
            progress(done, done)
            break
        expected = resumed + (done - resumed) / max(spent, 1e-9)
        progress(done, min(total, max(done + 1, FEWEST_GAMES * len(distinct), round(expected))))
    return [[played[key][number] for number in range(count_whole())] for key in keys]


def _watch_all(matches: list[tuple[str, Match]], tasks: Sequence[int]) -> list[tuple[str, Facts]]:
    for key, match in matches:
        if key_of(match) != key:
            raise ChicheError(f"A worker has another version of Chiche or of {match.game}.")
    return [
        (matches[place][0], watch(matches[place][1], number))
        for number, place in (divmod(task, len(matches)) for task in tasks)
    ]
