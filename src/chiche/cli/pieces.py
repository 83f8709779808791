"""`chiche pieces`: list the pieces, draw them, or export them for 3D printing."""

from pathlib import Path
from typing import Annotated

import typer

from chiche.core.errors import ChicheError
from chiche.lab.variants import read_rules
from chiche.physics.pieces import pictures
from chiche.physics.pieces.sets import piece_set
from chiche.physics.pieces.stl import stl


def pieces(
    sheet: Annotated[
        Path | None, typer.Option(metavar="FILE.svg", help="Write a picture of all the pieces.")
    ] = None,
    folder: Annotated[
        Path | None, typer.Option("--stl", metavar="DIR", help="Write an STL file for each piece.")
    ] = None,
    rules: Annotated[Path | None, typer.Option(help="House rules with a box of their own.")] = None,
) -> None:
    """List the pieces, or write a picture sheet or STL files of them."""
    if sheet and sheet.suffix.lower() != ".svg":
        raise ChicheError(f"The sheet is an SVG picture: name it {sheet.stem or 'pieces'}.svg.")
    own = read_rules(rules).options.get("pieces") if rules else None
    chosen = list(piece_set(own).values())
    if sheet:
        _write(sheet, pictures.sheet(chosen).encode())
        print(f"Wrote {sheet}.")
    if folder:
        for piece in chosen:
            _write(folder / f"{piece.id}.stl", stl(piece))
        print(f"Wrote {len(chosen)} STL files in {folder}.")
    for piece in () if sheet or folder else chosen:
        print(
            f"{piece.id}  {piece.colour:5}  {piece.name.en:17} {piece.name.fr:20}"
            f"{piece.measures:>14} mm {piece.shape.mass:5.1f} g"
        )


def _write(path: Path, data: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise ChicheError(f"Cannot write {path}: {error.strerror}.") from error
