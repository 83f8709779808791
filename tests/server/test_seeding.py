"""A real server's deals are random, and those of the tests' servers are not."""

import secrets

from chiche.server.tables import keys
from tests.server.guests import alone_at


def test_seeds_and_lots_are_drawn_afresh(monkeypatch):
    monkeypatch.setattr(keys, "secrets", secrets)
    assert keys.new_seed() != keys.new_seed()
    assert keys.draw_lot(30) != keys.draw_lot(30)


def test_a_tests_tables_differ_from_each_other_and_repeat_on_the_next_run(any_server, draws_file):
    def rows(test):
        draws_file.write_text(test)
        return [alone_at(any_server, "last-one", 2).view["lines"] for _ in range(2)]

    first, second = rows("one test")
    assert first != second
    assert first not in rows("another")
    assert rows("one test") == [first, second]
