### Sheets to print for real wood.

title = Print for real wood
advice = These sheets fit both A4 and Letter. Print them at 100%, not “fit to page”, then hold a ruler to the 100 mm line on each.
print = Print
market-name = The Market board
market-use = Lay the two sheets side by side. Pieces stand in the stalls, and beans go in the dishes.
bets-name = Dare You! bet cards
bets-use = Five cards for each of four players, on paper thick enough to keep a secret. Lay one face down, with your stake on top.
ruler = At true size, this line is 100 mm long.
free = Free
beans = { $count } beans
price = { $count } to the bank, 1 on each piece before
first = The beans on a piece come with it
dare = Dare You!
takes = takes piece
falls = It falls!
least-first = Stake at least 1 for
least-second = each player still in
