### Why a JSON or TOML file cannot be parsed. Each fills the $cause of an error.

syntax-value = a value is missing or misspelt
syntax-comma = a comma or a closing bracket is missing
syntax-trailing_comma = there is a comma too many
syntax-colon = a colon is missing after the key
syntax-equals = an equals sign is missing after the key
syntax-bracket = a closing bracket is missing
syntax-quoted_key = a key in double quotes is missing
syntax-key = a key is missing or misspelt
syntax-quote = a closing quote is missing
syntax-control = there is a line break or a control character
syntax-escape = a backslash needs doubling
syntax-extra = there is stray text
syntax-twice = a key or table is written twice
