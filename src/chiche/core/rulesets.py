"""What is known about a game before it starts: its options, player counts, moves and texts."""

import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chiche.core.errors import problem, quoted
from chiche.core.moves import Verb
from chiche.core.options import Option, Options, resolve
from chiche.core.rules import Rule
from chiche.core.words import Words

if TYPE_CHECKING:
    from chiche.core.game import Game


class Ruleset:
    """The immutable description of a game. Each game class has one, and so does each recipe.

    `name` and `about` are used for a game that has no entry in the catalogs.
    """

    id: str
    family: str
    name: str
    about: str
    player_counts: Sequence[int]
    usual_players: int
    house_rules: Sequence[Option]
    words: Words
    rules: Mapping[Verb, Rule]
    has_secrets: bool
    # Whether the players all win or lose together.
    is_cooperative = False
    # Whether the players play for a score, instead of against each other.
    keeps_score = False

    def __deepcopy__(self, memo: object) -> "Ruleset":
        return self

    def start(
        self,
        players: int,
        options: Mapping[str, Any] | None,
        *,
        seed: int | None,
        deal: Mapping[str, Any] | None,
        referee: str,
        events: bool,
    ) -> "Game":
        raise NotImplementedError

    def check_options(self, players: int, options: Options) -> None:
        """Raise OptionError if the options do not go together."""

    def recipe(self, options: Mapping[str, Any]) -> dict[str, Any] | None:
        """Return all the parts of a tower game, with `options` applied, or None for other games."""
        return None

    def sources(self) -> list[Path]:
        """Return the files in which the game's rules are written."""
        raise NotImplementedError

    def resolve_options(self, players: int, written: Mapping[str, Any] | None = None) -> Options:
        """Return every option's value. Raises WordedError for a wrong player count or option."""
        if isinstance(written, Options) and written.checked_for == (self, players):
            return written
        if type(players) is not int or players not in self.player_counts:
            counts = list(self.player_counts)
            raise problem("players", game=self.id, counts=counts, players=quoted(players))
        options = resolve(self.house_rules, written or {}, players)
        self.check_options(players, options)
        options.checked_for = (self, players)
        return options


class ClassRuleset(Ruleset):
    """The ruleset of a game that is written as a subclass of `Game`."""

    def __init__(self, game: "type[Game]", rules: Mapping[Verb, Rule], has_secrets: bool) -> None:
        self.game, self.rules, self.has_secrets = game, rules, has_secrets
        # A base class for other games has no id.
        self.id = getattr(game, "id", "")
        self.name = self.id.replace("_", " ").replace("-", " ").capitalize()
        self.about = (vars(game).get("__doc__") or "").strip().partition("\n")[0]
        self.family, self.words, self.house_rules = game.family, game.words, game.house_rules
        self.player_counts = game.player_counts
        self.usual_players = game.usual_players or next(iter(game.player_counts), 0)

    def __reduce__(self) -> tuple[Any, ...]:
        return getattr, (self.game, "ruleset")

    def start(
        self,
        players: int,
        options: Mapping[str, Any] | None,
        *,
        seed: int | None,
        deal: Mapping[str, Any] | None,
        referee: str,
        events: bool,
    ) -> "Game":
        return self.game(players, options, seed=seed, deal=deal, events=events)

    def check_options(self, players: int, options: Options) -> None:
        self.game.check_options(players, options)

    def sources(self) -> list[Path]:
        return [Path(inspect.getfile(self.game))]
