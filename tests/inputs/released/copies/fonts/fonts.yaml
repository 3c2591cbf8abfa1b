# Each role lists its faces in order of preference: a character takes the first face that has it.
# Layouts name these roles. See README.md in this folder for using your own fonts.
format: 1
roles:
  sans:
    - {package: pylopdf_fonts_jp, file: NotoSansJP-Regular.otf}
  bold:
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
  serif:
    - {package: pylopdf_fonts_jp, file: NotoSerifJP-Regular.otf}
  round:
    - {package: fontpkg_fredoka, file: "files/Fredoka[wdth,wght].ttf", weight: 600}
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
