"""`python -m karutaprint`, for when the `karutaprint` command is not on the PATH."""

from karutaprint.cli.main import main

if __name__ == "__main__":
    main()
