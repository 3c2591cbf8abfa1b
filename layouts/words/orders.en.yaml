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
slip-box: box
slip-of-shop: "{number} ({shop})"
slip-date: Ordered on
slip-day: "{iso}"
slip-amount: Order total
slip-subtotal: Items total
slip-yomifuda-efuda: "{ids}: yomifuda and efuda"
slip-yomifuda: "{ids}: yomifuda"
slip-efuda: "{ids}: efuda"
summary-title: Summary of orders
summary-note: Only what is still to print is counted. Mark an order as done once it is printed.
groups-in-ja: "{groups} (Japanese)"
groups-in-en: "{groups} (English)"
summary-needs: What you need
summary-orders: Still to print ({count})
summary-skipped: Not counted ({count})
summary-stale: Not yet built with these rows and options
summary-status: Status
summary-in-part: "{status} (some items only)"
count-cards: "{count}"
summary-nothing: There is nothing to print.
summary-notes: "Note: {notes}"
summary-gift: name or message
summary-extras: other goods or options
summary-remarks: remarks
summary-kept: names and address as made before
summary-files: Files
summary-sheets: Every order's cards.pdf in one, to print in their place. {how}
summary-folders: Each order's folder
summary-papers: Its slip (slip.pdf), its job sheet (job.pdf) and whatever else is to be printed.
summary-click-post: For Click Post's bulk application. Upload it before you mark the orders as done.
summary-by-hand: Address by hand
summary-done: Done ({count})
to-print-title: Cards to print
