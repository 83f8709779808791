"""Pieces as STL files, for a 3D printer."""

import struct

import numpy as np

from chiche.physics.geometry import rotations
from chiche.physics.pieces.sets import Piece

_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def stl(piece: Piece) -> bytes:
    """Return a piece as binary STL in millimetres, lying on its steadiest side."""
    vertices, triangles = piece.shape.mesh
    vertices = vertices @ rotations.matrix(piece.shape.rests[0]).T
    corners = (vertices - (0, 0, vertices[:, 2].min()))[triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), _FACET)
    facets["corners"] = corners
    facets["normal"] = normals / np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-12)
    title = f"Chiche piece {piece.id}, in millimetres".encode()
    return struct.pack("<80sI", title, len(facets)) + facets.tobytes()
