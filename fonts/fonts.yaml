# Each role lists its faces in order of preference: a character takes the first face that has it.
# Layouts name these roles. See README.md in this folder for using your own fonts.
format: 1
roles:
  sans:
    - {package: pylopdf_fonts_jp, file: NotoSansJP-Regular.otf}
    - {package: fontpkg_noto_sans, file: "files/NotoSans[wdth,wght].ttf"}
  bold:
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
    - {package: fontpkg_noto_sans, file: "files/NotoSans[wdth,wght].ttf", weight: 700}
  serif:
    - {package: pylopdf_fonts_jp, file: NotoSerifJP-Regular.otf}
  round:
    # Fredoka pulls V back by 0.15 em or more after most letters, so that I and V overlap in FIVE.
    - {package: fontpkg_fredoka, file: "files/Fredoka[wdth,wght].ttf", weight: 600, no-kerning-before: V}
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
    - {package: fontpkg_noto_sans, file: "files/NotoSans[wdth,wght].ttf", weight: 700}
  # These take the first of their families that the computer has. The bundled face comes after it.
  school:
    - installed:
        - Klee One                     # free
        - UD Digi Kyokasho NP-B        # Windows
        - UD Digi Kyokasho NP
        - YuKyokasho                   # macOS
        - Klee
        - HGKyokashotai                # Office
      weight: 700
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
    - {package: fontpkg_noto_sans, file: "files/NotoSans[wdth,wght].ttf", weight: 700}
  brush:
    - installed:
        - Yuji Syuku                   # free
        - HGSeikaishotaiPRO            # Office
        - HGGyoshotai
    - {package: pylopdf_fonts_jp, file: NotoSerifJP-Regular.otf}
  rounded:
    - installed:
        - Zen Maru Gothic              # free
        - Hiragino Maru Gothic ProN    # macOS
        - HGMaruGothicMPRO             # Office
      weight: 700
    - {package: noto_cjk_sans_jp_bold, file: NotoSansCJKjp-Bold.otf}
    - {package: fontpkg_noto_sans, file: "files/NotoSans[wdth,wght].ttf", weight: 700}
