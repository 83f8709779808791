### Tips for a first game of Basari.

alone = All cards are face up. Pick what nobody else will: alone, you get it free.
majorities = Leading a colour pays best. The tags show what each leader would get now.
offer = Offer colours that you cannot win anyway, and that will not put your rival in the lead.
accept = Accepting is not losing: two or three gems are often worth more than the action.
draw = About one hidden card in three is a certificate. A few start a scoring, which helps only the leaders.
swap = Take a gem from the player you are racing: it closes the gap by two.
guess = Name first the action that would hurt you most. Your rival knows this too.
