# What the estimate on the job sheet and the summary goes by. Money is in yen, lengths in mm.
# To change a figure, put just its lines under "prices:" in karutaprint.yaml.
format: 1
date: 2026-12

# For `build`: what a buyer pays for one set, postage included, and the shop that takes a fee.
# set: 3000
# shop: booth

# Round figures, not any shop's prices. Paper, film and ink are for A4; other sizes go by area.
materials:
  card-paper: 15
  plain-paper: 1
  box-paper: 30
  pouch: 12
  card-pouch: 4      # one card's
  ink: 20            # a side of cards, backs or box
  text-ink: 6        # a side of rulebook or leaflet
  copier: 60         # a side in colour, paper included, up to B4
  copier-a3: 100
  packing: 40        # envelope, bag and slip, for one parcel
  # print-shop: 25   # the shop's bill, divided by the number of cards

# In g/m², except the packing, which is in grams.
weights:
  card-paper: 180
  plain-paper: 68
  box-paper: 240
  film: 240          # both sides, of 100 µm each
  packing: 25

# Within Japan. Each fare in `yen` is for up to the weight at the same place in `grams`.
postage:
  click-post:
    name: {ja: クリックポスト, en: Click Post}
    size: 340x250
    thickness: 30
    grams: 2000
    yen: 240
  yu-packet:
    name: {ja: ゆうパケット, en: Yu-Packet}
    size: 340x340
    thickness: 30
    three-sides: 600
    grams: 1000
    yen: 360
  teikeigai:
    name: {ja: 定形外郵便（規格内）, en: Non-standard mail (within the size limit)}
    size: 340x250
    thickness: 30
    grams: [50, 100, 150, 250, 500, 1000]
    yen: [140, 180, 270, 320, 510, 750]
  teikeigai-large:
    name: {ja: 定形外郵便（規格外）, en: Non-standard mail (over the size limit)}
    size: 600x600
    three-sides: 900
    grams: [50, 100, 150, 250, 500, 1000, 2000, 4000]
    yen: [260, 290, 390, 450, 660, 920, 1350, 1750]

# On all that the buyer pays. Etsy's depends on the seller's country, so give your own.
fees:
  booth: {name: BOOTH, percent: 5.6, yen: 45, round: up}
  base: {name: BASE, percent: 6.6, yen: 40}
  minne: {name: minne, percent: 10.659, round: down}
  creema: {name: Creema, percent: 10.67}
