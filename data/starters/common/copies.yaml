# What every starter has a copy of: for each folder of the new deck, the bundled files.
layouts/sheets: layouts/sheets/home.yaml
