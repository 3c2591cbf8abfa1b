# A Windows Python with karutaprint in it, and Wine to run it. For the scripts beside this one.

# windows_python CHECKOUT DIR: Python 3.11, because 3.12 asks Wine 8 for a WMI call that it lacks.
windows_python() {
  local scratch
  scratch=$(mktemp -d)
  rm -rf "$2"
  MAMBA_ROOT_PREFIX=$scratch micromamba create --quiet --yes --prefix "$2" \
    --platform win-64 --channel conda-forge python=3.11
  rm -rf "$2/lib" "$2/bin"  # Made for Linux, and lib would be taken for Lib.
  python3 -m pip wheel --quiet --no-deps --wheel-dir "$scratch/wheel" "$1"
  # pip reads the dependencies' markers as Linux's, so the one for Windows is named.
  python3 -m pip install --quiet --platform win_amd64 --python-version 3.11 --only-binary :all: \
    --no-compile --target "$2/Lib/site-packages" "$scratch"/wheel/*.whl colorama
  rm -rf "$scratch"
}

# start_wine DIR: a Japanese Windows 10 in DIR, for in_wine.
start_wine() {
  command -v wine > /dev/null || apt-get install --yes --no-install-recommends wine wine64 locales binutils
  WINE_DIR=$1
  mkdir -p "$1/locale"
  localedef --inputfile ja_JP --charmap UTF-8 "$1/locale/ja_JP.UTF-8"
  in_wine winecfg -v win10
  # Wheels written in Rust call ProcessPrng, which Wine 8 lacks. This forwards it to its older name.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' > "$1/prng.def"
  ld -m i386pep --shared --entry 0 "$1/prng.def" -o "$1/wine/drive_c/windows/system32/bcryptprimitives.dll"
}

# in_wine PROGRAM ARGUMENT…: through a pipe, because Python cannot take a Unix file for its output.
in_wine() {
  env -u KARUTAPRINT_LANG WINEPREFIX="$WINE_DIR/wine" WINEDEBUG=-all LOCPATH="$WINE_DIR/locale" \
    LC_ALL=ja_JP.UTF-8 WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe= \
    wine "$@" < /dev/null 2>&1 | cat
}
