### Your own box: the editor of a tower game’s pieces.

count =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
help = Choose a piece to take it out, copy it or change its colour.
heading-white = White ({ $count })
heading-red = Red ({ $count })
heading-green = Green ({ $count })
mark-own = Yours
mark-out = Out
measures = { $size } mm, { $mass } g
take-out = Take out
put-back = Put back
copy = Add a copy
undo = Undo
reset = Go back to the standard box
colour = Colour
colour-white = White
colour-red = Red
colour-green = Green

## A new piece

new = New piece
name = Name
shape = Shape
shape-box = Block
shape-cylinder = Cylinder
shape-cone = Cone
shape-wedge = Ramp
shape-ball = Ball
shape-dome = Half ball
side-length = Length (mm)
side-width = Width (mm)
side-height = Height (mm)
side-diameter = Diameter (mm)
not-number = Give each size in millimetres, as a number above 0.
add = Add to the box
cancel = Cancel
