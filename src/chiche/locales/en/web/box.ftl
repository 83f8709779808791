### Your own box: the editor of a tower game’s pieces.

count =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
help = Choose a piece to take it out, correct it or copy it.
help-empty = The box is empty. Add your own pieces, or choose one below to put it back.
heading-white = White ({ $count })
heading-red = Red ({ $count })
heading-green = Green ({ $count })
mark-own = Yours
mark-out = Out
measures = { $size } mm, { $mass } g
take-out = Take out
put-back = Put back
copy = Add a copy
correct = Correct
empty = Empty the box
reset = Standard box
colour = Colour
colour-white = White
colour-red = Red
colour-green = Green

## A new or corrected piece

new = New piece
name = Name
shape = Shape
shape-unchanged = As it is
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
save = Save
cancel = Cancel
