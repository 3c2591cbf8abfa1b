# The wording of sheets, box and job sheet; other papers have files beside this. A {blank} is filled in for you.
# To change a phrase, put just that line in layouts/words/en.yaml in your own folder.
format: 1
groups: Group {ids}
groups-several: Groups {ids}
separator: ", "
run: "{first}–{last}"    # three or more groups in a row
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
copy: "{set}　set {number}"
for-order: "Order {order}　{set}"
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
  1. The black spot should show inside the dashed frame. If not, the flip edge is wrong.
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
box-players: 2 or more players and a reader
box-legend: Print at 100 %. Score between each pair of red marks first. Then cut the black line, fold away from the print, and glue the white tabs inside.

# Leaflet
leaflet-no-list: The list of cards is too long for this sheet, and is left out.

# Job sheet
job-title: "Job sheet: {set}"
job-product: "To make:"
job-materials: Materials
job-settings: Files to print
job-steps: Steps
job-steps-counted: "{steps}: {work}"
count-cuts: "{count} cuts"
count-corners: "{count} corners to round"
job-ticks: "Tick list: yomifuda left, efuda right, {copies} of each"
job-ticks-yomifuda: "Tick list: yomifuda only, {copies} of each"
job-ticks-efuda: "Tick list: efuda only, {copies} of each"
label-cards: Cards
label-paper: Paper
label-pouches: Pouches
label-manual: Rulebook
label-leaflet: Leaflet
label-box: Box
label-tools: Tools
made: "{cards} cards in all, {copies} of each. Finished size {size}"
paper-card: "{count} × {paper}. About 180 g/m² (0.2 mm), so that pictures do not show through"
paper-fold: "{count} × {paper}, and glue. It is folded double, so ordinary paper will do"
paper-copier: "{count} × {paper}, the copier’s own. Pictures show through thin paper; folding and gluing doubles it"
paper-plain: "{count} × {paper}"
paper-box: "{count} × {paper} card, about 0.3 mm thick, and glue"
paper-box-copier: "{count} × {paper}, card to mount them on, and glue"
pouches: "{count} × laminating pouch of {size}, 100 µm"
tools: Craft knife, steel rule, cutting mat, {radius} mm corner punch
tools-knife: Craft knife, steel rule, cutting mat
tool-machine: cutting machine and its mat
tool-laminator: laminator
tool-stapler: stapler
label-note: Note
print-once: The cards and box are in their files {copies} times, so print those once.
print-manual-copies: Print the rulebook {copies} times.
print-leaflet-copies: Print the leaflet {copies} times.
print-leaflet: "{paper} landscape, 100 %, two-sided, flipped on the short edge."
print-one-sided: "{paper}, 100 % (actual size), one-sided."
print-two-sided: "{paper}, 100 % (actual size), two-sided, flipped on the {edge}."
print-copier: Take the files on a memory stick, or send them with the shop’s app. On the copier, leave ちょっと小さめ (shrink slightly) off for every file.
print-offset: The backs are already moved by {offset} mm.
print-manual-pages: "{pages} A5 pages, two-sided, flipped on the long edge."
print-manual-booklet: "{paper} landscape, 100 %, two-sided, flipped on the short edge. Leave the printer’s booklet mode off."
print-manual-shop: "{pages} single A5 pages with crop marks, for saddle stitching."
label-marks: Marks
machine-files: Not for printing. Open one in the cutting machine’s software, and check that the outlines measure {size} in all.
machine-dxf: Not for printing. Open it in Silhouette Studio, with DXF import set to As-is and the page to {paper}. Centre the outlines on the page as one, and check that they measure {size}.
machine-marks: "Turn on registration marks in Silhouette Studio: length {length} mm, thickness {thickness} mm, every inset {inset} mm."
shop-x1a: PDF/X-1a, CMYK (approximate colours). Trim {size}, bleed {bleed} mm.
shop-x4: PDF/X-4, CMYK (profile embedded). Trim {size}, bleed {bleed} mm.
shop-backs-duplex: One card a page, each front followed by its back.
shop-backs-separate: One card a page; its back is the same page of backs.pdf.
shop-backs-none: One card a page, one-sided.
step-test: Print one sheet first, and check that its ruler measures 50 mm.
step-test-duplex: Print one sheet first. Check that its ruler measures 50 mm, and that the backs lie behind the fronts.
step-test-separate: First try both sides on two sheets of plain paper. Check the 50 mm ruler, and which way and in what order to reload.
step-print: Print the rest of the cards and every other PDF, and let the ink dry.
step-print-copier: Print the rest of the cards and every other PDF.
step-print-own: Print the files that are not for the shop on your own printer.
step-separate: Turn the sheets over on the {edge}, load them so that sheet 1 goes through first, and print backs.pdf.
step-fold: Fold each sheet on the centre line, print outwards, and glue the whole inside.
step-shop: Send the files to the print shop. Ask for a colour proof if you can.
step-shop-laminate: Ask the shop to laminate both sides and to cut the cards.
step-laminate-sheet: Laminate each whole sheet, feeding the pouch’s closed edge first.
step-laminate-folded: Laminate the folded sheets two to a pouch, side by side, closed edge first.
step-cut: Cut along the marks with the knife, down first and then across. Stop short of the sheet’s edges, so that the border keeps the marks in place. The ticks at each card’s corners are on the same lines.
step-cut-shared: Cut along the marks with the knife, down first and then across. Take care, for each cut makes the edge of two cards. Stop short of the sheet’s edges, so that the border keeps the marks in place.
step-cut-machine: Put each sheet on the mat and scan it. Lay the outlines over the cards, and cut. Try plain paper first.
step-cut-silhouette: Put each sheet on the mat with the black square at the top left, and let the machine find the marks and cut. Try plain paper first. If glossy film blinds the sensor, put matt tape over the marks.
step-seal: Lay a pouch on lamination-guide.pdf and place the cards on the frames. Laminate without the guide, closed edge first.
step-cut-again: Lay it on the guide again and cut on the red lines, leaving {seal} mm of clear film round each card.
step-pouch: Centre each card in its own pouch, and laminate, closed edge first.
step-round: Round every corner to {radius} mm. Square laminated corners cut hands.
step-round-paper: Round the corners to {radius} mm, and they will wear better.
step-booklet: Stack the rulebook’s sheets as printed, fold them in half, and staple twice through the fold.
step-staple: Stack the rulebook’s pages in order, and staple the left edge.
step-leaflet: Fold the leaflet at its marks, into {along} along its length and then into {across}, with the title outside.
step-box: Score the box between each pair of red marks, then cut it out. Fold away from the print, glue the white tabs inside, and fold any outer flaps in.
step-count: Tick off the cards on the job sheet.
cut-outlines: The machine cuts the red lines
cut-first: 1. Cut the solid lines
cut-second: 2. Cut the dashed lines

# The estimate, on the job sheet and the summary
estimate-title: Estimate, at prices of {date}
estimate-note: These are estimates, so weigh and measure a parcel before you post it. Put your own figures under prices in karutaprint.yaml.
estimate-gaps: A dash is an amount that is not known, and is left out of the total.
yen: ¥{amount}
label-materials: Materials
label-quantity: Quantity
label-amount: Amount
label-total: Total
label-order: Order
label-parcel: Parcel
label-postage: Postage
label-price: Price
label-fee: Fee
label-left: Left
cost-card-paper: Card
cost-plain-paper: Plain paper
cost-box-paper: Box card
cost-pouch: Pouches
cost-ink: Ink
cost-copier: Copier
cost-print-shop: Print shop
cost-packing: Packing
cost-line: "{item} {yen}"
materials: "{yen} ({items})"
print-shop-unknown: The print shop’s bill is not included. Give its price for one card as print-shop, under materials in prices.
parcel: About {grams} g, {size}, {thickness} mm thick
parcel-stacks: "{parcel}, in {count} stacks side by side"
parcel-short: "{grams} g, {thickness} mm"
postage: "{yen} by {service}, the cheapest within Japan"
postage-none: Too large or heavy for every service in the prices. Ask a parcel carrier.
postage-abroad: Postage abroad is not estimated.
postage-shared: This set goes in one parcel with the rest of its order. See summary.pdf.
left: "{left} of {price}, after {shop}’s fee of {fee}, postage and materials"
left-direct: "{left} of {price}, after postage and materials"
left-in-part: Not known, since a cost is missing. The price is {price}, and {shop}’s fee {fee}.
left-unknown: Not known, since a cost is missing. The price is {price}.
left-no-fee: The price is {price}. To see what is left, give the fee of {shop} under fees in prices.
