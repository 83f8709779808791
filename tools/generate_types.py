"""Write the client's message types from the server's: `python tools/generate_types.py`."""

import inspect
import json
import pkgutil
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec.inspect as types
from msgspec import Struct

from chiche.core.words import LANGUAGES, Fragment
from chiche.games.basari.view import BasariView
from chiche.games.towers.rulebook import Rulebook
from chiche.games.towers.view import TowerView
from chiche.physics.types import PieceInfo
from chiche.server import protocol
from chiche.server.protocol import parties

TARGET = Path(__file__).parent.parent / "web" / "src" / "protocol.ts"
HEADER = "// Generated from the server's models by tools/generate_types.py. Do not edit.\n"
SCALARS = {
    types.AnyType: "unknown",
    types.RawType: "unknown",
    types.BoolType: "boolean",
    types.FloatType: "number",
    types.IntType: "number",
    types.NoneType: "null",
    types.StrType: "string",
}


class Writer:
    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}

    def name(self, shape: types.Type) -> str:
        match shape:
            case types.StructType() | types.TypedDictType():
                return self._interface(shape)
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self.name, shape.types)))
            case types.LiteralType() if shape.values == LANGUAGES:
                return "Language"
            case types.LiteralType():
                return " | ".join(map(json.dumps, shape.values))
            case types.TupleType():
                return f"[{', '.join(map(self.name, shape.item_types))}]"
            case types.ListType() | types.VarTupleType():
                item = self.name(shape.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case types.DictType():
                return f"Record<string, {self.name(shape.value_type)}>"
            case types.Metadata():
                return self.name(shape.type)
        return SCALARS[type(shape)]

    def _interface(self, shape: types.StructType | types.TypedDictType) -> str:
        name = shape.cls.__name__
        if name not in self.declarations:
            self.declarations[name] = ""
            doc = " ".join((vars(shape.cls).get("__doc__") or "").split())
            lines = [f"/** {doc} */"] if doc else []
            lines.append(f"export interface {name} {{")
            if isinstance(shape, types.StructType) and shape.tag_field:
                lines.append(f"  {shape.tag_field}: {json.dumps(shape.tag)};")
            for field in shape.fields:
                mark = "" if field.required else "?"
                lines.append(f"  {field.encode_name}{mark}: {self.name(field.type)};")
            self.declarations[name] = "\n".join([*lines, "}"])
        return name


def generate() -> str:
    writer = Writer()
    names = sorted(module.name for module in pkgutil.iter_modules(protocol.__path__))
    models = [
        model
        for module in (protocol, *(import_module(f"{protocol.__name__}.{name}") for name in names))
        for name, model in vars(module).items()
        if inspect.isclass(model) and issubclass(model, Struct) and model is not Struct
        if not name.startswith("_")
    ]
    for model in (*models, BasariView, TowerView, Rulebook, PieceInfo):
        writer.name(types.type_info(model))
    aliases: dict[str, Any] = {
        "Fragment": Fragment,
        "Language": str,
        "Level": protocol.Level,
        "Request": protocol.Request,
        "Reply": protocol.Reply,
        "PartyCommand": parties.PartyCommand,
        "PartyRequest": parties.PartyRequest,
        "PartyReply": parties.PartyReply,
    }
    lines = [f"export type {k} = {writer.name(types.type_info(v))};" for k, v in aliases.items()]
    body = "\n\n".join(writer.declarations.values())
    body = body.replace(f"({writer.name(types.type_info(aliases['Fragment']))})[]", "Phrase")
    return "\n".join([HEADER, *lines, "export type Phrase = Fragment[];", "", body, ""])


if __name__ == "__main__":
    TARGET.write_text(generate(), "utf-8")
