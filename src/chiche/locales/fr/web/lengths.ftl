unit-cm = cm
unit-mm = mm
unit-in = po
