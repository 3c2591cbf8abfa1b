# The wording of everything but the cards and the rulebook. A {blank} is filled in for you.
# To change a phrase, put just that line in layouts/words/en.yaml in your own folder.
format: 1
groups: Group {ids}
separator: +
list: "{first}, {second}"
replacements: replacements
flip-long: long edge
flip-short: short edge
edge-long: long edge
edge-short: short edge
warning: "Take care: laminated edges and corners can cut your hands."
manual-title: "{title}: how to play"

# Sheets and the lamination guide
sheet-label: "{set}　sheet {sheet} / {sheets}　print at 100 % (actual size)"
ruler-note: 50 mm　Check this with a ruler
guide-title: Lamination guide
guide-card: card goes here
guide-label: Lay this under the pouch, not in it. Laminate, cut on the red lines, round to {radius} mm. Finished size {size}

# Calibration
calibrate-title: Two-sided calibration
calibrate-front: "Two-sided calibration: front"
calibrate-print: Print this on the paper that you use for cards, at 100 % (actual size), two-sided, flipped on the {edge}. If you feed by hand, turn the sheet just as you will for the backs. Then look at the other side.
calibrate-back: "Two-sided calibration: back"
calibrate-read: |
  Hold the sheet up to a light, with this side towards you and this text upright.
  1. The black spot should show inside the dashed frame. If not, the flip edge (--flip) is wrong.
  2. Read where the front’s upright line crosses the X scale. Right is plus.
  3. Read where the front’s level line crosses the Y scale. Down is plus.
  The longer ticks are millimetres, and the short ones halves.
calibrate-use: |
  Use the numbers as you read them. For X +1.5 and Y -2, put this line in karutaprint.yaml:
  back-offset: 1.5,-2
  The red ring marks your present setting ({offset}). If the cross is centred in it, nothing needs changing.

# Box
box-contents: "{pairs} pairs of cards"
box-tray: Tray, {size}, {depth} mm deep.
box-lid: Lid, {size}, {depth} mm deep.
box-legend: Print at 100 %. Cut the solid line, fold the dashed ones away from you, glue the white tabs inside.

# Job sheet
job-title: "Job sheet: {set}"
job-materials: Materials
job-settings: Printer settings
job-steps: Steps
job-ticks: "Tick list: yomifuda left, efuda right, {copies} of each"
label-cards: Cards
label-paper: Paper
label-pouches: Pouches
label-manual: Rulebook
label-box: Box
label-tools: Tools
made: "{cards} in all, {copies} of each. Finished size {size}"
paper-card: "{count} × {paper}. About 180 g/m² (0.2 mm), so that pictures do not show through"
paper-fold: "{count} × {paper}, and glue. It is folded double, so ordinary paper will do"
paper-copier: "{count} × {paper}, the copier’s own. Pictures show through thin paper; --backs fold doubles it"
paper-plain: "{count} × {paper}"
paper-box: "{count} × {paper} card, about 0.3 mm thick, and glue"
paper-box-copier: "{count} × {paper}, card to mount them on, and glue"
pouches: "{count} of {size}, 100 µm"
tools: Craft knife, steel rule, cutting mat, {radius} mm corner punch
tool-laminator: laminator
tool-stapler: stapler
label-note: Note
print-once: The cards and box are in their files {copies} times, so print those once.
print-manual-copies: Print the rulebook {copies} times.
print-one-sided: "{paper}, 100 % (actual size), one-sided."
print-two-sided: "{paper}, 100 % (actual size), two-sided, flipped on the {edge}."
print-copier: Leave ちょっと小さめ (shrink slightly) off for every file.
print-offset: The backs are already moved by {offset} mm.
print-manual-pages: "{pages} A5 pages, two-sided, flipped on the long edge."
print-manual-booklet: A4 landscape, 100 %, two-sided, flipped on the short edge. Leave the printer’s booklet mode off.
print-manual-shop: "{pages} single A5 pages with crop marks, for saddle stitching."
shop-x1a: PDF/X-1a, CMYK (approximate colours). Trim {size}, bleed {bleed} mm.
shop-x4: PDF/X-4, CMYK (profile embedded). Trim {size}, bleed {bleed} mm.
shop-backs-duplex: One card a page, each front followed by its back.
shop-backs-separate: One card a page; its back is the same page of backs.pdf.
shop-backs-none: One card a page, one-sided.
step-test: Print one sheet first, and check that its ruler measures 50 mm.
step-test-duplex: Print one sheet first. Check that its ruler measures 50 mm, and that the backs lie behind the fronts.
step-test-separate: First try both sides on two sheets of plain paper. Check the 50 mm ruler, and which way and in what order to reload.
step-print: Print the rest, and let the ink dry.
step-print-copier: Print the rest.
step-separate: Turn the sheets over on the {edge}, load them so that sheet 1 goes through first, and print backs.pdf.
step-fold: Fold each sheet on the centre line, print outwards, and glue the whole inside.
step-shop: Send the files to the print shop. Ask for a colour proof if you can.
step-shop-laminate: Ask the shop to laminate both sides and to cut the cards.
step-laminate-sheet: Laminate each whole sheet, feeding the pouch’s closed edge first.
step-laminate-folded: Laminate the folded sheets two to a pouch, side by side, closed edge first.
step-cut: Cut along the marks with the knife, down first and then across. Stop short of the sheet’s edges, so that the border keeps the marks in place. The ticks at each card’s corners are on the same lines.
step-seal: Lay a pouch on lamination-guide.pdf and place the cards on the frames. Laminate without the guide, closed edge first.
step-cut-again: Lay it on the guide again and cut on the red lines, leaving {seal} mm of clear film round each card.
step-pouch: Centre each card in its own pouch, and laminate, closed edge first.
step-round: Round every corner to {radius} mm. Square laminated corners cut hands.
step-round-paper: Round the corners to {radius} mm, and they will wear better.
step-booklet: Stack the rulebook’s sheets as printed, fold them in half, and staple twice through the fold.
step-staple: Stack the rulebook’s pages in order, and staple the left edge.
step-box: Cut out the box, score the dashed lines, glue the white tabs inside, and fold any outer flaps in. The rulebook goes beside the box.
step-count: Tick off the cards below.
cut-first: 1. Cut the solid lines
cut-second: 2. Cut the dashed lines

# Packing slip and summary
slip-title: Packing slip
slip-thanks: Thank you for your order. This is what the parcel holds.
slip-number: Order
slip-name: Name
slip-addressee: "{name}"
slip-address: Ship to
slip-remarks: Remarks
slip-contents: Contents
slip-item: Item
slip-quantity: Quantity
slip-packed: Packed
slip-cards: "{pairs} pairs of cards"
slip-manual-ja: rulebook (Japanese)
slip-manual-en: rulebook
summary-title: Summary of orders
summary-note: This is the whole list, including orders that were built, or printed, before.
lang-ja: (Japanese)
lang-en: (English)
summary-needs: Needed in all
summary-orders: Orders ({count})
summary-skipped: Not counted ({count})
summary-stale: Not yet built with these rows and options
summary-status: Status
summary-in-part: "{status} (some items only)"
count-cards: "{count}"
