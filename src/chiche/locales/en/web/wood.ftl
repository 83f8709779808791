### Reporting on towers of real wood.

report = What happened?
stands = It stands
fell = It fell
height = Height of the tower
unit = Unit
confirm = Confirm
back = Back
example =
    { $unit ->
        [cm] Type a number, such as 12.5.
       *[mm] Type a number, such as 125.
    }
was = It was { $height }.
odd = That is a big change: check the unit.
others = Did it bring down other towers?

undo = Undo the last entry
print = Print the board and cards
