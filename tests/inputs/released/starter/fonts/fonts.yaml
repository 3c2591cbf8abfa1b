# yaml-language-server: $schema=../schemas/fonts.json
# Your own fonts, by role: sans, bold, serif, round, or a new name for a layout to use.
# They come before the bundled fonts, which still supply any character that yours lack.
format: 1
roles:
  # bold:
  #   - {file: KleeOne-SemiBold.ttf}    # in this folder; add "index: 1" for a TTC, "weight: 700" if variable
