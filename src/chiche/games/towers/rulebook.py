"""A recipe's rules page, put together from what each of its parts says in the catalogs.

A message's id places it: `supply-ring-taking-roll` is a step of the ring, named `roll`. Every text
is given the settings and what the other parts are, and one that comes out empty is left out.
docs/translating.md lists the sections and the variables.
"""

import inspect
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypedDict

from chiche.core.box import COLOURS, box_of
from chiche.core.pieces import of_colour
from chiche.core.words import Language, Message, Words, say
from chiche.games.towers.fitting import part_name
from chiche.games.towers.part import Part
from chiche.games.towers.parts import NONE, OUR_ROLES
from chiche.games.towers.recipe import Recipe

# The sections that are illustrated steps, in the order of a game.
STEPS = ("setup", "opening", "taking", "building", "settling")
_TOPICS = ("detail", "common", "wood", "makeshift", "notation")
SECTIONS = (*STEPS, "title", *_TOPICS, "tip", "clause")
# The step in which a plug-in's docstring is shown, by role. The default is the last step.
_STEP_OF_ROLE = {
    "bases": "setup",
    "bets": "opening",
    "supply": "taking",
    "passing": "taking",
    "towers": "building",
}
# The prefix of the texts that every recipe has.
COMMON = "rules"
# With physics, a builder's move is made by hand, and has no verb.
PLACE = "place"


class RuleStep(TypedDict):
    """`figure` is "ROLE-KIND-NAME", and `settings` are that part's, for the numbers in it."""

    figure: str
    settings: dict[str, Any]
    title: str
    text: str


class RuleTopic(TypedDict):
    title: str
    points: list[str]


class RuleTip(TypedDict):
    """For a player who is offered `verb`, or who must `place` a piece."""

    id: str
    verb: str
    text: str


class Rulebook(TypedDict):
    """The goal and the steps are enough to start playing, and the topics settle arguments.

    Texts have **bold**, `moves`, [our rulings] in brackets, and lengths as <125mm>, which the page
    shows in the player's unit. `makeshift` are the last points of `wood`: how to play with fewer
    pieces, or with no colours.
    """

    goal: str
    steps: list[RuleStep]
    details: RuleTopic
    common: RuleTopic
    wood: RuleTopic
    makeshift: list[str]
    notation: RuleTopic
    tips: list[RuleTip]


def rulebook(
    recipe: Recipe,
    players: int | None = None,
    options: Mapping[str, Any] | None = None,
    language: Language = "en",
) -> Rulebook:
    """Return the rules with a table's house rules applied, for `players` or for any number."""
    return _Writer(recipe, players, options, language).rulebook()


def changed_parts(usual: Recipe, recipe: Recipe, language: Language) -> list[str]:
    """Return the name of each part that differs from the usual one by more than house rules."""

    def beyond_house_rules(part: Part | None) -> object:
        return part and (
            part.kind,
            [v for k, v in part.values().items() if k not in part.house_rules],
        )

    words, names = Words(*usual.folders, *recipe.folders), []
    for role in recipe.parts | usual.parts:
        if beyond_house_rules(part := recipe.parts.get(role)) != beyond_house_rules(
            usual.parts.get(role)
        ):
            names.append(_name(role, part.kind if part else NONE, words, language))
    return names


def _name(role: str, kind: str, words: Words, language: Language) -> str:
    """Return a part's name. A plug-in with no catalog is named after its kind."""
    name = words.text(part_name(role, kind, words), language)
    return name.replace("-", " ").capitalize() if name == kind else name


def setting_key(part: Part, setting: str, what: str) -> str:
    """Return the key of a setting's "label" or "help", or of the name of one of its values."""
    if setting in part.house_rules:
        return f"option.{part.option_for(setting)}.{what}"
    return f"{part.role}.{part.kind}.option.{setting}.{what}"


class _Source(NamedTuple):
    """The texts whose ids start with `prefix`, and the variables that they are given."""

    prefix: str
    variables: dict[str, Any]
    part: Part | None = None


class _Writer:
    def __init__(
        self,
        recipe: Recipe,
        players: int | None,
        options: Mapping[str, Any] | None,
        language: Language,
    ) -> None:
        self.recipe, self.words, self.language = recipe, recipe.words, language
        in_force = recipe.resolve_options(
            recipe.usual_players if players is None else players, options
        )
        parts = [part.at_table(in_force) for part in recipe.parts.values()]
        traits = _traits(recipe, parts, players) | _box(in_force["pieces"])
        self.common = _Source(COMMON, traits)
        self.parts = [
            _Source(f"{p.role}-{p.kind}", traits | _settings(recipe, p), p) for p in parts
        ]
        # If two parts define the same clause, the later one is used.
        clauses = {
            name: Message(key, source.variables)
            for source in (self.common, *self.parts)
            for name, key in self.words.keys(f"{source.prefix}-clause-")
        }
        for source in (self.common, *self.parts):
            source.variables.update(clauses)

    def rulebook(self) -> Rulebook:
        *others, winner = self.parts
        wood = self.topic("wood", [self.common, *self.parts])
        makeshift = [text for _, text in self.section(self.common, "makeshift")]
        wood["points"] += makeshift
        return {
            "goal": " ".join(filter(None, map(self.goal, (winner, *others)))),
            "steps": [
                step for name in STEPS for part in self.parts for step in self.steps(part, name)
            ],
            "details": self.topic("detail", self.parts),
            "common": self.topic("common", [self.common]),
            "wood": wood,
            "makeshift": makeshift,
            "notation": self.topic("notation", [*self.parts, self.common]),
            "tips": list(self.tips()),
        }

    def text(self, source: _Source, key: str) -> str:
        message = Message(key, source.variables)
        return " ".join(self.words.text(message, self.language, length_format="<{}mm>").split())

    def section(self, source: _Source, section: str) -> Iterator[tuple[str, str]]:
        """Yield the name and text of each of a section's messages that applies to this recipe."""
        for name, key in self.words.keys(f"{source.prefix}-{section}-"):
            if text := self.text(source, key):
                yield name, text

    def goal(self, source: _Source) -> str:
        if self.words.has(key := f"{source.prefix}-goal"):
            return self.text(source, key)
        return self.docstring(source) if source is self.parts[-1] else ""

    def steps(self, source: _Source, section: str) -> Iterator[RuleStep]:
        part = source.part
        assert part
        texts = list(self.section(source, section))
        if section == _STEP_OF_ROLE.get(part.role, STEPS[-1]) and source is not self.parts[-1]:
            texts += [("about", text) for text in [self.docstring(source)] if text]
        for name, text in texts:
            key = f"{source.prefix}-title-{name}"
            if self.words.has(key):
                title = self.text(source, key)
            else:
                title = _name(part.role, part.kind, self.words, self.language)
            figure = f"{source.prefix}-{name}"
            yield {"figure": figure, "settings": part.values(), "title": title, "text": text}

    def docstring(self, source: _Source) -> str:
        """Return the docstring of a part that has no rules in the catalogs, with its settings
        filled in.
        """
        sections = (*(f"{name}-" for name in STEPS), "detail-", "goal")
        if not source.part or any(self.words.keys(f"{source.prefix}-{s}") for s in sections):
            return ""
        values = source.part.values()
        text = inspect.cleandoc(type(source.part).__doc__ or "").partition("\n\n")[0]
        return " ".join(re.sub(r"`(\w+)`", lambda m: str(values.get(m[1], m[0])), text).split())

    def topic(self, section: str, sources: list[_Source]) -> RuleTopic:
        return {
            "title": self.words.text(say(f"{COMMON}-{section}"), self.language),
            "points": [text for source in sources for _, text in self.section(source, section)],
        }

    def tips(self) -> Iterator[RuleTip]:
        verbs = {PLACE, *(verb.name for verb in self.recipe.rules)}
        for source in (*self.parts, self.common):
            for name, text in self.section(source, "tip"):
                verb, _, tip = name.partition("-")
                if verb in verbs:
                    yield {"id": tip, "verb": verb, "text": text}


def _traits(recipe: Recipe, parts: list[Part], players: int | None) -> dict[str, Any]:
    """Return the variables about the whole game, which every text is given."""
    counts = list(recipe.player_counts)
    traits: dict[str, Any] = dict.fromkeys(OUR_ROLES, NONE)
    traits |= {"players": players or (counts[0] if len(counts) == 1 else None)}
    traits |= {"player_counts": counts}
    traits |= {f"has_{thing.replace('-', '_')}": True for thing in recipe.given}
    for part in parts:
        traits[part.role] = part.kind
        settings = _settings(recipe, part)
        traits |= {f"{part.role}_{name}": value for name, value in settings.items()}
    return traits


def _box(own: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the variables that count the table's pieces. `own` is its `pieces` option."""
    box = box_of(own)
    by_colour = {f"box_{colour}": len(of_colour(colour, box)) for colour in COLOURS}
    return {"own_box": bool(own), "box_size": len(box), **by_colour}


def _settings(recipe: Recipe, part: Part) -> dict[str, Any]:
    """Return a part's settings. A list by seat stays a list, with `NAME_by_seat`, only if seats
    differ.
    """
    values = part.values() | part.rule_variables(recipe.given)
    for setting in part.settings:
        if setting.per_seat and isinstance(value := values[setting.name], list):
            if len(set(value)) == 1:
                values[setting.name] = value[0]
            else:
                values[f"{setting.name}_by_seat"] = True
    return values
