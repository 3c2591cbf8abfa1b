"""`calibrate`."""

from pathlib import Path

from karutaprint.compose.calibration import calibration_page
from karutaprint.load.fonts import load_fonts
from karutaprint.load.route import load_route
from karutaprint.load.words import load_words
from karutaprint.model.options import Options
from karutaprint.model.problems import Problems, error
from karutaprint.output.folder import write_files
from karutaprint.output.pdf import to_pdf
from karutaprint.pipeline.studio import library_for


def calibrate(options: Options) -> Path:
    problems, library = Problems(), library_for(options)
    with problems.reporting():
        sheet = load_route(options, library, problems)
        if sheet.for_shop:
            raise error("a print shop needs no calibration", "Use --sheet home for your printer.")
        fonts, words = load_fonts(library, problems), load_words(options.lang, library, problems)
        pdf = to_pdf(calibration_page(sheet.paper, options, fonts, words))
    return write_files(options.folder(), {"calibration.pdf": pdf})[0]
