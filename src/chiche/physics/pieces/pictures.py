"""Pictures of pieces, drawn in software so that they need no graphics card."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from io import BytesIO

import numpy as np
import png
from numpy.typing import NDArray

from chiche.physics.geometry import rotations
from chiche.physics.geometry.rotations import Array
from chiche.physics.pieces.blocks import Block, held
from chiche.physics.pieces.sets import Colour, Piece
from chiche.physics.types import UPRIGHT

PAINTS = {"white": (238, 214, 172), "red": (205, 58, 48), "green": (66, 150, 88)}
COLUMNS = 10

_CAMERA = rotations.matrix(
    rotations.then(rotations.about((0, 0, 1), -30), rotations.about((1, 0, 0), -66))
)
_LIGHT = np.array([-0.35, 0.75, 0.56])
_CREASE = np.cos(np.radians(28))
# These are the size of a cell and of its caption in SVG units, and the millimetres a cell spans.
_CELL, _CAPTION, _SPAN = 150, 40, 104.0

Pixels = NDArray[np.uint8]


def draw(blocks: Iterable[tuple[Block, Colour]], size: int, span: float) -> Pixels:
    """Draw blocks in a square picture, `span` millimetres across, on a transparent background."""
    meshes = [(_seen(block), block.shape.mesh[1], colour) for block, colour in blocks]
    points = np.vstack([vertices for vertices, _, _ in meshes])
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    pixels, depths = np.zeros((size, size, 4), np.uint8), np.full((size, size), -np.inf)
    for vertices, triangles, colour in meshes:
        corners = ((vertices - middle) * size / span + size / 2)[triangles]
        shades = 0.62 + 0.4 * _corner_normals(vertices, triangles) @ _LIGHT
        for triangle, shade in zip(corners, shades, strict=True):
            _fill(pixels, depths, triangle, np.outer(shade, PAINTS[colour]).clip(0, 255))
    return pixels[::-1]


def _seen(block: Block) -> Array:
    return (block.shape.mesh[0] @ rotations.matrix(block.turn).T + block.position) @ _CAMERA.T


def _corner_normals(vertices: Array, triangles: NDArray[np.int64]) -> Array:
    """Return vertex normals that are smooth along curves and sharp at edges."""
    a, b, c = vertices[triangles].transpose(1, 0, 2)
    faces = np.cross(b - a, c - a)
    faces /= np.linalg.norm(faces, axis=1, keepdims=True).clip(1e-12)
    normals = np.zeros((*triangles.shape, 3))
    for vertex in range(len(vertices)):
        around, corner = np.nonzero(triangles == vertex)
        normals[around, corner] = (faces[around] @ faces[around].T > _CREASE) @ faces[around]
    normals /= np.linalg.norm(normals, axis=2, keepdims=True).clip(1e-12)
    return normals


def _fill(pixels: Pixels, depths: Array, triangle: Array, colours: Array) -> None:
    flat = np.column_stack([triangle[:, :2], np.ones(3)])
    if np.linalg.det(flat) < 1e-6:
        return
    left, low = np.floor(triangle[:, :2].min(axis=0)).clip(0, len(pixels)).astype(int)
    right, high = np.ceil(triangle[:, :2].max(axis=0)).clip(0, len(pixels)).astype(int)
    y, x = np.mgrid[low:high, left:right] + 0.5
    weights = np.stack([x, y, np.ones_like(x)], axis=-1) @ np.linalg.inv(flat)
    depth, window = weights @ triangle[:, 2], (slice(low, high), slice(left, right))
    shown = (weights >= -1e-9).all(axis=-1) & (depth > depths[window])
    depths[window][shown] = depth[shown]
    pixels[window][shown] = np.column_stack([weights[shown] @ colours, np.full(shown.sum(), 255)])


def _as_png(pixels: Pixels) -> bytes:
    file = BytesIO()
    png.from_array(pixels.reshape(len(pixels), -1), "RGBA").write(file)
    return file.getvalue()


def sheet(pieces: Sequence[Piece]) -> str:
    """Return an SVG page of all the pieces at one scale, with their names."""
    span = max(_SPAN, *(2 * piece.shape.reach for piece in pieces))
    width, height = COLUMNS * _CELL, -(-len(pieces) // COLUMNS) * (_CELL + _CAPTION)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#f4ecdc">',
        f'<rect width="{width}" height="{height}" fill="#26333a"/>',
    ]
    for index, piece in enumerate(pieces):
        picture = _as_png(draw([(held(piece.shape, UPRIGHT), piece.colour)], 2 * _CELL, span))
        lines += [
            f'<g transform="translate({index % COLUMNS * _CELL} '
            f'{index // COLUMNS * (_CELL + _CAPTION)})">',
            f'<image width="{_CELL}" height="{_CELL}" '
            f'href="data:image/png;base64,{b64encode(picture).decode()}"/>',
            f'<text x="{_CELL / 2}" y="{_CELL + 4}">{piece.id} {escape(piece.name.en)}</text>',
            f'<text x="{_CELL / 2}" y="{_CELL + 21}" opacity="0.7">{piece.measures} mm</text></g>',
        ]
    return "\n".join([*lines, "</svg>\n"])
