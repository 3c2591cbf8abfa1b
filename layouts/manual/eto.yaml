# What the reader page must know of these rules: only a card that is on the table is called.
format: 1
calls: from-table
