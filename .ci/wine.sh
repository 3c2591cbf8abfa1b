# A Japanese Windows 10, as near as Debian 12's Wine 8 comes to it. For `.ci/windows`.

# start_wine DIR: sets it up in DIR, for in_wine. Its C: drive is then $DRIVE_C.
start_wine() {
  if ! command -v wine > /dev/null; then
    apt-get update -qq
    apt-get install -qq --no-install-recommends wine wine64 locales binutils
  fi
  WINE_DIR=$1 DRIVE_C=$1/wine/drive_c
  mkdir -p "$1/locale" "$1/home/Documents"
  localedef --inputfile ja_JP --charmap UTF-8 "$1/locale/ja_JP.UTF-8"
  in_wine winecfg -v win10 > /dev/null
  # Wheels written in Rust call ProcessPrng, which Wine 8 lacks. This forwards it to its older name.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$1/prng.def"
  ld -m i386pep --shared --entry 0 "$1/prng.def" -o "$DRIVE_C/windows/system32/bcryptprimitives.dll"
}

# in_wine PROGRAM ARGUMENT…: through a pipe, because Python cannot take a Unix file for its output.
# HOME keeps Wine's Documents apart from yours. Wine's own Visual C++ runtime is switched off (=n),
# because a new Windows has none.
in_wine() {
  env --ignore-environment PATH="$PATH" HOME="$WINE_DIR/home" WINEPREFIX="$WINE_DIR/wine" \
    WINEDEBUG=-all LOCPATH="$WINE_DIR/locale" LC_ALL=ja_JP.UTF-8 \
    WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=;vcruntime140,vcruntime140_1,msvcp140=n' \
    wine "$@" < /dev/null 2>&1 | cat
}
