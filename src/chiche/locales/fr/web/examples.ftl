quick-basari-name = Basari express
quick-basari-about = Deux manches de cinq tours.
