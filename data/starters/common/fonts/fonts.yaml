# Your own fonts, by role: sans, bold, serif, round, school, brush, rounded, or a new name for a layout to use.
# They come before the bundled fonts, which still supply any character that yours lack.
format: 1
roles:
  # bold:
  #   - {file: KleeOne-SemiBold.ttf}    # in this folder; add "index: 1" for a TTC, "weight: 700" if variable
  #   - {installed: 游ゴシック, weight: 700}    # a name from "karutaprint fonts"
