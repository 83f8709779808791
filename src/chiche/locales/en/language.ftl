### The language itself. Both the server and the page read this file.

language-name = English
# Whose conventions numbers, plurals and lists follow.
language-locale = en-GB

# How a name must begin for the word before it to be elided: a regular expression, matched
# against the name in lower case and without accents. This one matches nothing.
elides-before = (?!)
# $word as it is written before such a name, with the space after it if it keeps one.
elided = { $word }{ " " }
