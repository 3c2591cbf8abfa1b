"""`calibrate`."""

from karutaprint.compose.sheets.calibration import calibration_page
from karutaprint.export.pdf.document import to_pdf
from karutaprint.jobs.session import Session
from karutaprint.load.fonts import load_fonts
from karutaprint.load.settings.choices import Choices
from karutaprint.load.settings.request import load_request
from karutaprint.load.words import load_words
from karutaprint.model.printing.route import Route
from karutaprint.workspace.bundle import Bundle


def calibrate(session: Session, choices: Choices) -> tuple[Bundle, Route]:
    with session.reporting() as problems:
        request = load_request(session.workspace, "calibrate", choices, problems)
        fonts = load_fonts(request.library, problems)
        words = load_words(request.lang, request.library, problems)
        pdf = to_pdf(calibration_page(request.route, fonts, words))
    bundle = Bundle(request.out.folder(), {"calibration.pdf": pdf}, warnings=problems.warnings)
    return bundle, request.route
