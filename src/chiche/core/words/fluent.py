"""Fluent messages as templates.

Fluent makes text, but a phrase leaves seats, gems and pieces for the client to draw. So the values
that a message only shows become slots, and Fluent settles the rest: selects, plurals, references.
The result depends on few values, and can be kept for the next message like it.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Transformer

from chiche.core.words.template import STYLES, TABLE_STYLES, Slot, Template

# A noncharacter, which stands on either side of a slot's number while Fluent makes its text.
_MARK = "\ufdd0"


class Messages:
    """The messages of one language, each parsed when first needed. `source` gives one by id."""

    def __init__(self, language: str, source: Callable[[str], str]) -> None:
        self._bundle = FluentBundle([language, "en"], use_isolating=False)
        self._source = source
        self._slots: list[Slot] = []
        self._selectors: dict[str, dict[str, str]] = {}

    def selectors(self, id_: str) -> dict[str, str]:
        """The variables on which the wording depends, each with the name of its value."""
        if id_ not in self._selectors:
            source = self._source(id_)
            entry = FluentParser(with_spans=False).parse_entry(source)
            if isinstance(entry, ast.Junk):
                raise ValueError(f"{entry.annotations[0].message} in this message:\n{source}")
            marker = _SlotMarker(self._slots, is_term=isinstance(entry, ast.Term))
            self._bundle.add_resource(ast.Resource([marker.visit(entry)]))
            self._selectors[id_] = marker.selectors
            for quoted in marker.references:
                marker.selectors.update(self.selectors(quoted))
        return self._selectors[id_]

    def template(self, id_: str, values: Mapping[str, Any]) -> Template:
        """The message's wording for these values of its selectors."""
        pattern = self._bundle.get_message(id_).value
        if pattern is None:
            raise ValueError(f"The message {id_} has no text.")
        text, errors = self._bundle.format_pattern(pattern, dict(values))
        if errors:
            raise ValueError(f"The message {id_} cannot be worded: {errors[0]}")
        return tuple(
            self._slots[int(part)] if index % 2 else part
            for index, part in enumerate(str(text).split(_MARK))
            if part
        )


class _SlotMarker(Transformer):
    """Puts a mark in the place of each value that is shown, and notes what else an entry needs."""

    def __init__(self, slots: list[Slot], is_term: bool) -> None:
        self.slots = slots
        # A term's variables are given by the message that quotes it, not by the program.
        self.is_term = is_term
        self.selectors: dict[str, str] = {}
        self.references: list[str] = []

    def visit(self, node: Any) -> Any:
        match node:
            case ast.Placeable() if not self.is_term and (slot := _slot(node.expression)):
                self.slots.append(slot)
                return ast.TextElement(f"{_MARK}{self.slots.index(slot)}{_MARK}")
            case ast.VariableReference() if not self.is_term:
                self.selectors[node.id.name] = _value_name(node)
            case ast.MessageReference():
                self.references.append(node.id.name)
            case ast.TermReference():
                self.references.append(f"-{node.id.name}")
        return super().visit(node)


def _slot(expression: object) -> Slot | None:
    """The slot for `$height`, `SEAT($seat)` or `COUNT($price, "beans")`."""
    if isinstance(expression, ast.VariableReference):
        return Slot(_value_name(expression))
    if isinstance(expression, ast.FunctionReference):
        style = expression.id.name.lower()
        match expression.arguments.positional:
            case [ast.VariableReference() as variable] if style in STYLES:
                return Slot(_value_name(variable), style)
            case [ast.VariableReference() as variable, ast.StringLiteral() as table]:
                if style in TABLE_STYLES:
                    return Slot(_value_name(variable), style, table.value)
    return None


def _value_name(variable: ast.VariableReference) -> str:
    """A move's arguments are named "0", "1"…, which Fluent must write `$arg0`, `$arg1`…"""
    return re.sub(r"^arg(?=\d+$)", "", variable.id.name)
