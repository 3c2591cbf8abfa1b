# The packing slip and the summary. To change a phrase, put its line in your own en.yaml.
format: 1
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
slip-leaflet: leaflet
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
