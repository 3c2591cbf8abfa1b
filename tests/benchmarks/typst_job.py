"""Sets cards.typ with the bundled pictures: typst_job.py OUT.pdf"""

import json
import sys
from pathlib import Path

import noto_cjk_sans_jp_bold
import typst

HERE = Path(__file__).resolve().parent
ART = HERE.parents[1] / "data" / "eto" / "art"
KANA = "ねずみ うし とら うさぎ りゅう へび うま ひつじ さる とり いぬ いのしし"

cards = KANA.split() * 4 + [f"/{path.name}" for path in sorted(ART.glob("*.svg"))]
typst.compile(
    (HERE / "cards.typ").read_bytes(),
    output=sys.argv[1],
    root=str(ART),
    font_paths=[str(Path(noto_cjk_sans_jp_bold.__file__).parent)],
    ignore_system_fonts=True,
    sys_inputs={"cards": json.dumps(cards)},
)
