"""The messages for reviewing a finished game, and for playing on from one of its moves."""

from typing import Annotated

from msgspec import Meta, Struct

from chiche.review.results import Review, Story
from chiche.server.protocol import Level


class ReviewReport(Struct, omit_defaults=True):
    """One line of a review. The first has the `story`, and the last has the whole `review`.

    `progress` runs from 0 to 1.
    """

    progress: float
    story: Story | None = None
    review: Review | None = None


class Retry(Struct, forbid_unknown_fields=True):
    """A practice table that goes on from the position after `move` moves, with `name` in `seat`.

    Bots of the given `level` take the other seats. Without a level, each bot keeps its own, and
    a `normal` bot replaces each person.
    """

    move: Annotated[int, Meta(ge=0)]
    seat: Annotated[int, Meta(ge=0)]
    name: str
    level: Level | None = None


class RecordRetry(Retry, kw_only=True):
    """The same for a record file, whose text is in `record`."""

    record: str
