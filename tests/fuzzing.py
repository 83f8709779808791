"""Seeded damage to files."""

import re
from random import Random

TOKENS = [
    *rb"null true -1 0 1.5 1e999 nan 99999999999999999999999".split(),
    *rb'"" "{x}" "\ud800" [] [[]] {} " , ='.split(),
    *(b'{"a": 1}', b"{a = 1}", b"1979-05-27", b"\xff", b"\x00", b"\n", "²".encode(), b"9" * 5000),
]


def damaged(data, count):
    rng = Random(0)
    parts = re.findall(rb'"[^"]*"|\w+|\W', data)
    places = [at for at, part in enumerate(parts) if part.strip()]
    for _ in range(count):
        changed = list(parts)
        for at in rng.sample(places, rng.choice([1, 1, 1, 2, 3])):
            token = rng.choice([b"", rng.choice(parts), rng.choice(TOKENS), rng.choice(TOKENS)])
            words = changed[at].split(b" ")
            words[rng.randrange(len(words))] = token
            changed[at] = rng.choice([token, b" ".join(words)])
        yield b"".join(changed)
