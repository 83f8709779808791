"""What is known of a game before it starts: for the lobby, house rules, records and adapters."""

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
    """A game class has one, and so does each recipe of a tower game. It never changes.

    `name` and `about` describe a game that the catalogs do not know.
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
    # Whether all win or lose together.
    is_cooperative = False
    # Whether they play for a score, and not to beat anyone.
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
        """For a tower game, all its parts, with the numbers that `options` put in force."""
        return None

    def sources(self) -> list[Path]:
        """The modules in which its rules are written."""
        raise NotImplementedError

    def resolve_options(self, players: int, written: Mapping[str, Any] | None = None) -> Options:
        """Every option's value, or an error that names the mistake."""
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
    """That of a game written as a class."""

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
