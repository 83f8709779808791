"""Builds the workshop's form: what can be changed in a variant, and which changes would not fit."""

import inspect
from dataclasses import replace
from functools import cache
from pathlib import Path

from msgspec import structs

from chiche.core.options import Option, OptionError
from chiche.core.reading import check_nesting
from chiche.core.words import Language, Message, Words, say
from chiche.games.drafts import Draft, Parts, kind_of, table_of
from chiche.games.towers.fitting import Misfit, misfits, part_name
from chiche.games.towers.part import Part
from chiche.games.towers.parts import NONE, installed_roles
from chiche.games.towers.recipe import folders_of
from chiche.games.towers.rulebook import setting_key
from chiche.server.protocol import (
    KindInfo,
    OptionInfo,
    RoleInfo,
    Swap,
    Variant,
    VariantForm,
    VariantProblem,
    VariantTitle,
)
from chiche.server.tables.titles import shown_title
from chiche.server.workshop.catalog import game_text, option_info, spaced
from chiche.server.workshop.links import code_of

# The roles that change a game most are listed first. Roles from other packages follow these.
ROLE_ORDER = (
    *("supply", "passing", "bets", "winner", "towers", "collapse", "length"),
    *("teams", "bank", "payments", "income"),
)
FIXES_PER_ROLE = 2


def draft_of(variant: Variant) -> Draft:
    check_nesting([variant.options, variant.recipe])
    title = shown_title(VariantTitle(variant.name, variant.author, variant.about)) or VariantTitle()
    return Draft(structs.replace(variant, **structs.asdict(title)))


def playable(variant: Variant) -> Variant:
    """Return the variant in its standard form, or raise the reason why it cannot be played."""
    draft = draft_of(variant)
    if draft.error:
        raise draft.error
    return draft.rules


def form_of(variant: Variant, language: Language) -> VariantForm:
    return _Form(draft_of(variant), language).form()


@cache
def _words() -> Words:
    parts = [part for kinds in installed_roles().values() for part in kinds.values()]
    return Words(*folders_of(parts), Path(__file__).parent.parent)


class _Form:
    def __init__(self, draft: Draft, language: Language) -> None:
        self.draft, self.language, self.words = draft, language, _words()

    def form(self) -> VariantForm:
        draft = self.draft
        variant = draft.rules
        names = dict.fromkeys([*ROLE_ORDER, *installed_roles()]) if draft.parts else {}
        roles = list(map(self.role, names))
        options = list(map(self.option, draft.options))
        problem = None
        if draft.parts and (misfit := next(misfits(draft.parts), None)):
            text = self.misfit_text(misfit, draft.parts)
            problem = VariantProblem(text, misfit.role, self.fixes(misfit))
        elif draft.error:
            problem = self.mistake(draft.error, options)
        counts = list(draft.player_counts)
        code = code_of(variant)
        return VariantForm(variant, code, counts, draft.table_sizes, roles, options, problem)

    def role(self, role: str) -> RoleInfo:
        return RoleInfo(
            role=role,
            label=self.label(role),
            usual=kind_of(self.draft.usual_parts.get(role)),
            kinds=[self.kind(role, part) for part in self.draft.kinds(role)],
        )

    def kind(self, role: str, part: Part | None) -> KindInfo:
        kind, parts = kind_of(part), self.draft.swapped(role, part)
        # A misfit counts against this swap only if the swap causes it or it involves this role.
        known = set(misfits(self.draft.parts))
        own = (m for m in misfits(parts) if role in (m.role, m.other_role) or m not in known)
        misfit = next(own, None)
        summary = inspect.cleandoc(type(part).__doc__ or "").partition("\n")[0] if part else ""
        return KindInfo(
            kind=kind,
            name=self.name(role, kind),
            about=self.text(f"{role}.{kind}.about", summary),
            table=table_of(part),
            settings=[self.setting(part, each) for each in part.settings] if part else [],
            misfit=self.misfit_text(misfit, parts) if misfit else None,
        )

    def setting(self, part: Part, setting: Option) -> OptionInfo:
        as_option = {option.name: option for option in part.as_options()}
        usual = replace(setting, default=getattr(part, setting.name))
        default = self.draft.default_of(as_option.get(part.option_for(setting.name), usual))
        return option_info(
            replace(setting, default=default),
            lambda what, fallback: self.text(setting_key(part, setting.name, what), fallback),
        )

    def option(self, option: Option) -> OptionInfo:
        def text(what: str, fallback: str) -> str:
            key = f"option.{option.name}.{what}"
            return game_text(self.draft.base, key, self.language, fallback)

        return option_info(replace(option, default=self.draft.default_of(option)), text)

    def misfit_text(self, misfit: Misfit, parts: Parts) -> str:
        how, role, other, _ = misfit
        data = {
            "part": self.name(role, parts[role].kind),
            "other": self.name(other, kind_of(parts.get(other))),
            "need": misfit.need(self.words),
            "why": misfit.why(parts, self.words),
        }
        return self.words.text(say(f"misfit.{how}", **data), self.language)

    def fixes(self, misfit: Misfit) -> list[Swap]:
        """Return swaps for a misfit's two roles that fix it and leave the fewest other misfits."""
        swaps = []
        for role in dict.fromkeys((misfit.other_role, misfit.role)):
            usual = kind_of(self.draft.usual_parts.get(role))
            left = {
                kind_of(part): list(misfits(self.draft.swapped(role, part)))
                for part in self.draft.kinds(role)
            }
            kinds = [kind for kind in left if misfit not in left[kind]]
            kinds.sort(key=lambda kind: (len(left[kind]), kind != usual))
            swaps += [Swap(role, kind) for kind in kinds[:FIXES_PER_ROLE]]
        return swaps

    def mistake(self, error: OptionError, options: list[OptionInfo]) -> VariantProblem:
        """Describe an error, naming the option by the label of its field in the form."""
        message: Message = error.message
        label = next((option.label for option in options if option.name == error.name), None)
        if message.key == "error.option":
            message = message.data["cause"]
        text = error.words.text(message, self.language)
        if label:
            text = self.words.text(say("mistake", label=label, cause=text), self.language)
        return VariantProblem(text, error.name, [])

    def label(self, role: str) -> str:
        return self.text(f"role.{role}", spaced(role))

    def name(self, role: str, kind: str) -> str:
        if kind == NONE and not self.words.has(f"{role}.{kind}.name"):
            return self.words.text(say("role.empty"), self.language)
        return self.words.text(part_name(role, kind, self.words), self.language)

    def text(self, key: str, fallback: str) -> str:
        """Return a text, or `fallback` for a part from another package that has no such text."""
        return self.words.text(say(key), self.language) if self.words.has(key) else fallback
