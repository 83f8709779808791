"""Rolling resistance, which the engine lacks: without it nothing round comes to rest."""

from collections.abc import Sequence
from typing import NamedTuple

from chiche.physics.geometry.solids import GRAVITY
from chiche.physics.pieces.blocks import Block
from chiche.physics.simulation.statics import Joint
from chiche.physics.simulation.supports import Supports
from chiche.physics.simulation.world import FINE, World

# The resistance slows the rim of a round piece that bears its own weight, in mm/s². The drag, per
# second, ends a rocking in time.
LEAST_BRAKING, MOST_BRAKING, DRAG = 90.0, 800.0, 3.0
# Below the speed `CRAWL`, in mm/s, the resistance is `HOLDING`: just enough to hold a ball on a
# face that counts as level. More would leave a rocker visibly tilted.
HOLDING, CRAWL = 60.0, 3.0
# As with friction, it takes more to start rolling than to go on. Otherwise a piece that is barely
# held creeps too slowly to be seen, is called still, and falls seconds later.
STICKING, STOPPED = 120.0, 0.3


class Roller(NamedTuple):
    """A block that is round, or that may be lying on something round.

    The engine holds a contact still for a step while the true one rolls on, which feeds a
    rocking: `lag` is the drag that takes this out again. A block that `is_seated` on a level face
    needs no braking until it has moved. `most_pressure` is what weights alone can put on it.
    """

    radius: float
    widest_curve: float
    lag: float
    is_seated: bool
    most_pressure: float

    def brake(self, world: World, index: int) -> None:
        pressure, rim_speed = world.pressure(index), world.spin(index) * self.radius
        drag = min(DRAG, (MOST_BRAKING - LEAST_BRAKING) / max(rim_speed, 1)) + self.lag
        holding = HOLDING if rim_speed > STOPPED else STICKING
        slowing = LEAST_BRAKING / self.radius if rim_speed > CRAWL else holding / self.widest_curve
        # A ring jammed on a ball presses far harder, but that does not keep the pair from rolling.
        world.brake(index, min(pressure, self.most_pressure) * slowing, pressure * drag)


def find_rollers(
    blocks: Sequence[Block], joints: Sequence[Sequence[Joint]], supports: Supports
) -> dict[int, Roller]:
    curved, rollers = [block for block in blocks if block.shape.rolls], {}
    for index, (block, own) in enumerate(zip(blocks, joints, strict=True)):
        shape, is_seated = block.shape, any(len(joint.outline) > 2 for joint in own)
        near = [other.shape.widest_curve for other in curved if block.is_near(other, 1)]
        if near and (shape.rolls or not is_seated):
            radius = min(shape.size) / 2 if shape.rolls else shape.reach
            lag = GRAVITY * max(near) / FINE.steps_per_second / 2 / shape.solid.gyration**2
            # A load presses from above, and again from below.
            most = 1 + 2 * supports.most_borne(index) / shape.solid.mass
            rollers[index] = Roller(radius, max(radius, shape.widest_curve), lag, is_seated, most)
    return rollers
