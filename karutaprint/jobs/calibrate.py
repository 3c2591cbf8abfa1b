"""`calibrate`."""

from pathlib import Path

from karutaprint.compose.sheets.calibration import calibration_page
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.studio import library_for
from karutaprint.load.fonts import load_fonts
from karutaprint.load.settings.route import load_route
from karutaprint.load.words import load_words
from karutaprint.messages.problems import Problems, error
from karutaprint.model.options import Options
from karutaprint.workspace.bundle import write_files


def calibrate(options: Options) -> Path:
    problems, library = Problems(), library_for(options)
    with problems.reporting():
        sheet = load_route(options, library, problems)
        if sheet.for_shop:
            raise error("a print shop needs no calibration", "Use --sheet home for your printer.")
        fonts, words = load_fonts(library, problems), load_words(options.lang, library, problems)
        pdf = to_pdf(calibration_page(sheet.paper, options, fonts, words))
    return write_files(options.folder(), {"calibration.pdf": pdf})[0]
