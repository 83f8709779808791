language-name = Français
language-locale = fr

# Ada, Yves, Hélène et Hugo, mais ni Yann ni Harry.
elides-before = [aeiouæœø]|y[^aeiou]|h[eiou]
elided =
    { $word ->
        [de] d’
        [De] D’
        [que] qu’
        [Que] Qu’
        [lorsque] lorsqu’
        [Lorsque] Lorsqu’
        [puisque] puisqu’
        [Puisque] Puisqu’
        [jusque] jusqu’
       *[other] { $word }{ " " }
    }
