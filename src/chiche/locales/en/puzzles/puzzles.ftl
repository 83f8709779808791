### The chapters, and the title, goal and tip of each puzzle.

chapter-hand = Your hand
chapter-footing = Firm footing
chapter-bridges = Bridges
chapter-counterweights = Counterweights
chapter-round = Round things
chapter-overhang = Overhangs

first-ledge-title = A first ledge
first-ledge-goal = Put the brick on, out past the gold line.
first-ledge-tip = A piece stays put as long as its centre of weight, the yellow dot, is over the blue patch where it touches.

quarter-turn-title = A quarter turn
quarter-turn-goal = Bridge the two cubes, then touch the star with the small brick.
quarter-turn-tip = Turn the plank until it lies across both cubes. The small brick is tallest on its smallest side.

behind-the-wall-title = Behind the wall
behind-the-wall-goal = Touch the star that is hidden behind the wall.
behind-the-wall-tip = The view from above shows what the wall hides. Bring the yellow dot near the edge of the small cube, but not over it.

on-end-title = On end
on-end-goal = Build up to the gold line.
on-end-tip = Every piece has a tallest way to stand. Put the broadest at the bottom.

point-last-title = The point goes last
point-last-goal = Build up to the gold line, with three pointed pieces.
point-last-tip = Nothing stands on a point. Two of these have a flat top if you find the right side; the third must wait.

hidden-weight-title = Where the weight is
hidden-weight-goal = Build up to the gold line, on the small cube.
hidden-weight-tip = A ramp’s weight is not in its middle. Lay it on its triangle, and aim with the yellow dot, not with the outline.

two-ramps-title = Two slopes make a level
two-ramps-goal = Build up to the gold line, from a slope.
two-ramps-tip = Lay the second ramp on the first, thick end over thin. Tilt it to match the slope, so that it does not drop.

lean-back-title = Lean back
lean-back-goal = Build up to the gold line, with two leaning pieces.
lean-back-tip = Balance a lean to the right with a lean to the left, so that the weight comes back over the foot.

lower-ledge-title = Under the eaves
lower-ledge-goal = Touch both stars, under the plank.
lower-ledge-tip = Hold a cube over a star, then press “Lower ledge”: it goes under what it would land on.

lintel-title = Posts and lintel
lintel-goal = Touch the star with the big cube.
lintel-tip = Two posts of the same height carry a plank, and any weight between them is safe.

spirit-level-title = Spirit level
spirit-level-goal = Bring the ball to rest on the star.
spirit-level-tip = A ball stays only where it is dead level. One pillar is 10 mm short, and one of your pieces is 10 mm thick.

keystone-title = The keystone
keystone-goal = Touch the star with the column, and stay under the red ceiling.
keystone-tip = Narrow side down, the keystone sinks into the gap and wedges itself there.

corbels-title = Corbels
corbels-goal = Touch the star with the small brick.
corbels-tip = The plank is too short for the gap. A heavy brick on each pillar narrows it, and can bear a light load on its tip.

little-push-title = A little push
little-push-goal = Get the small brick out to the gold line.
little-push-tip = Hold the cube on the left end of the base and press “Nudge”. Then drag it to the right: it pushes what it meets.

ballast-title = Ballast
ballast-goal = Reach both gold lines, and stay under the red ceiling.
ballast-tip = You cannot load both ends at once. A heavy piece in the middle holds the plank while you load one, then the other.

diving-board-title = The diving board
diving-board-goal = Carry the smaller cube out to the gold line.
diving-board-tip = Put the counterweight on the plank’s tail first, and only then the load on its tip.

lever-title = Heavy near, light far
lever-goal = Carry the smaller cube out to the gold line, and stay under the red ceiling.
lever-tip = The big cube weighs three times as much, so shifting it a little balances a small cube far out. Do not shift it so far that the plank tips.

leave-room-title = Leave room
leave-room-goal = Fit all four on the plank, under the red ceiling.
leave-room-tip = The heaviest comes last, and needs the middle. Until then go left, right, left, so that each piece balances the one before.

hook-title = The hook
hook-goal = Touch the star with the L shape, and carry the smaller cube out to the gold line.
hook-tip = Stand the L on its two tips and tilt it until its long arm is level: the short arm hangs over the edge. Then weigh it down.

slot-title = The slot
slot-goal = Get the plank out to the gold line.
slot-tip = That far out, the plank cannot stay by itself. Use “Lower ledge” to slip its tail under the brick.

nest-title = A nest
nest-goal = Bring the ball to rest on the star, over a slope.
nest-tip = A ball needs a hollow to sit in. The ring grips the slope, and the ball sits in the ring.

egg-cup-title = The egg cup
egg-cup-goal = Raise the egg to the gold line.
egg-cup-tip = Set the cup down with its hollow up. Hold the egg over it, and “Stand it up” appears among its sides.

point-down-title = Point down
point-down-goal = Raise the small brick to the gold line.
point-down-tip = Lay the ring over the gap. With “Stand it up”, the cone goes in point first and leaves its flat side on top.

treetop-title = The treetop
treetop-goal = Build up to the gold line, on top of the fir tree.
treetop-tip = You can build on a point: slip a ring over it, and you have a flat top again.

rocker-title = The seesaw
rocker-goal = Raise the end of the plank to the star.
rocker-tip = A rocker leans until it finds a new balance. A small weight far out on one end lifts the other.

two-steps-title = Two steps out
two-steps-goal = Reach past the gold line.
two-steps-tip = The top brick can stick out by almost half its length. The one below carries both, so it can stick out by only a quarter.

corners-title = Corner first
corners-goal = Reach past the gold line, with two square pieces.
corners-tip = A square is longest from corner to corner. Turn both by 45°, with the heavier below.

light-on-top-title = Lightest on top
light-on-top-goal = Reach past the gold line.
light-on-top-tip = Go from heavy to light, and take a longer step each time: a light piece far out hardly unbalances a heavy one below.

wings-title = Wings
wings-goal = Carry a cube out to each gold line.
wings-tip = Lengthen the plank with a pole at each end. One brick across both their tails is the counterweight for both.

long-overhang-title = The long overhang
long-overhang-goal = Reach past the gold line, far out over the table.
long-overhang-tip = Make a diving board, then another on its tip, and another. Weigh down each tail before you go on: the two bricks first.
