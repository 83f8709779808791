### The symbols of the units in which real towers are measured.

unit-cm = cm
unit-mm = mm
unit-in = in
