seat = Place { $number }

gems-R =
    { $count ->
        [one] { $count } rouge
       *[other] { $count } rouges
    }
gems-Y =
    { $count ->
        [one] { $count } jaune
       *[other] { $count } jaunes
    }
gems-G =
    { $count ->
        [one] { $count } verte
       *[other] { $count } vertes
    }
gems-B =
    { $count ->
        [one] { $count } bleue
       *[other] { $count } bleues
    }
