"""Finds the joint that gave way in a collapse, from statics and from the recorded motion."""

import math
from collections.abc import Sequence

import numpy as np

from chiche.physics.geometry import rotations
from chiche.physics.geometry.polygons import Spot, hull, margin
from chiche.physics.geometry.rotations import Array
from chiche.physics.patches import find_patches
from chiche.physics.pieces.blocks import Block, held, rounded
from chiche.physics.referee import Referee
from chiche.physics.simulation import statics
from chiche.physics.simulation.poses import carried, poses_of
from chiche.physics.simulation.settling import VISIBLE
from chiche.physics.simulation.supports import NEAR, TABLE, Supports
from chiche.physics.types import Body, Build, FailedJoint, Motion, Placement

# A fall has begun once a piece has dropped this many millimetres. Rocking onto a face drops less.
FALL_BEGUN = 10.0


def shaken_placement(referee: Referee, build: Build) -> Placement:
    """Return a build's placement as the tremor changed it, or as aimed if its motion is lost."""
    aim, motion = build.placement, build.motion
    if referee.tremor == "off" or not (motion.frames and build.piece in motion.pieces):
        return aim
    # A stored pose is rounded, and so slightly tilted. Only its place and its spin are used.
    pose = np.reshape(motion.frames[0], (-1, 7))[motion.pieces.index(build.piece)]
    shaken = held(referee.pieces[build.piece].shape, aim.turn).moved(pose)
    change = rotations.matrix(shaken.turn) @ rotations.matrix(aim.turn).T
    turn = rotations.spun(aim.turn, math.degrees(math.atan2(change[1, 0], change[0, 0])))
    return Placement(spot_of(shaken), turn, aim.below, aim.nudge)


def spot_of(block: Block) -> Spot:
    """Return the `at` of the placement that holds a block where it is."""
    x, y, _ = np.mean(block.bounds, axis=0).tolist()
    return round(x, 2), round(y, 2)


def bodies_at_release(referee: Referee, build: Build) -> list[Body]:
    """Return the table as the new piece first touched it. That piece is last.

    `referee` has the table before the build.
    """
    landing = referee.preview(build.piece, build.tower, shaken_placement(referee, build))
    return [*referee.around(build.tower), landing.body]


def failed_joint(referee: Referee, released: Sequence[Body], motion: Motion) -> FailedJoint | None:
    """Return the joint that gave way, or None if none can be singled out.

    Of the joints that statics finds overloaded, or of all if there are none, it is the one that had
    opened most when the fall began. `released` comes from `bodies_at_release`.
    """
    new, names = released[-1], [body.piece for body in released]
    tabletop = referee.tabletop(new.tower)
    block = Block(referee.pieces[new.piece].shape, new.position, new.turn, new.tower, False)
    poses = _poses_in(motion, names, [*tabletop.blocks, block])
    # A piece that is slid into another is still in the hand as it pushes, and weighs on nothing.
    is_pushing = tabletop.drop(block).block.bottom < block.bottom - NEAR
    blocks = tabletop.blocks if is_pushing else [*tabletop.blocks, block]
    supports = Supports(blocks)
    loads = statics.find_loads(blocks, statics.find_joints(blocks, len(blocks)))
    burdened = [] if is_pushing else sorted(supports.loaded([len(blocks) - 1]))
    overloaded = [index for index in burdened if -math.inf < loads[index].margin < 0]
    openings = _openings(blocks, supports, poses)
    index = max(overloaded or range(len(blocks)), key=lambda index: (openings[index], index))
    if is_pushing and openings[index] < VISIBLE:
        return None

    under = [each for each in supports.under[index] if each != TABLE]
    # Two pieces side by side each lean on the other. Only a lower one counts as a support.
    under = [each for each in under if blocks[each].bottom < blocks[index].bottom]
    if not (patches := find_patches(blocks[index], [blocks[each] for each in under])):
        return None
    load = sorted(supports.borne(index).difference(under) | {index})
    masses = [blocks[each].shape.solid.mass for each in load]
    centres = [_centre(blocks[each]) for each in load]
    mass, (x, y, z) = math.fsum(masses), np.average(centres, axis=0, weights=masses).tolist()
    if any({*supports.under[each]} - {*load} for each in load if each != index):
        # Part of the load also rests elsewhere, and statics knows this joint's share.
        mass, (x, y), _ = loads[index]
    support = hull((x, y) for patch in patches for x, y, _ in patch.outline)
    return FailedJoint(
        piece=names[index],
        under=[names[each] for each in under],
        load=[names[each] for each in load],
        mass=round(mass, 1),
        centre=rounded((x, y, z), 2),
        patches=patches,
        overhang=round(-margin(support, (x, y)), 2),
    )


def _centre(block: Block) -> Array:
    centre: Array = rotations.matrix(block.turn) @ block.shape.solid.centre + block.position
    return centre


def _poses_in(motion: Motion, names: Sequence[str], blocks: Sequence[Block]) -> Array:
    """Return every block's pose in the first frame in which the fall has begun."""
    start, poses = poses_of(blocks), poses_of(blocks)
    if not {*motion.pieces} <= {*names}:
        return poses
    moving = [names.index(piece) for piece in motion.pieces]
    for frame in motion.frames:
        poses[moving] = np.reshape(frame, (-1, 7))
        if (start - poses)[:, 2].max() > FALL_BEGUN:
            break
    return poses


def _openings(blocks: Sequence[Block], supports: Supports, poses: Array) -> list[float]:
    """Return how far each block has moved on what it leans on, in millimetres."""
    start, openings = poses_of(blocks), []
    for index, block in enumerate(blocks):
        points = np.vstack(block.parts)
        now = carried(points, start[index], poses[index])
        expected = [
            points if under == TABLE else carried(points, start[under], poses[under])
            for under in supports.under[index] or [TABLE]
        ]
        openings.append(min(float(np.linalg.norm(now - each, axis=1).max()) for each in expected))
    return openings
