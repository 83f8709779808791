"""A real server's deals are random, and those of the tests' servers are not."""

import secrets

from chiche.server.tables import keys
from tests.server.guests import alone_at


def test_seeds_and_lots_are_drawn_afresh(monkeypatch, draws_file):
    monkeypatch.setattr(keys, "secrets", secrets)
    draws = set()
    for _ in range(2):
        draws_file.write_text("the same")
        draws |= {keys.new_seed(), tuple(keys.draw_lot(30))}
    assert len(draws) == 4


def test_a_tests_tables_differ_from_each_other_and_repeat_on_the_next_run(any_server, draws_file):
    def rows():
        draws_file.write_text("the same")
        return [alone_at(any_server, "last-one", 2).view["lines"] for _ in range(2)]

    first, second = rows()
    assert first != second
    assert rows() == [first, second]
