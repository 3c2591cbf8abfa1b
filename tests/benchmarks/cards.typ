// The yardstick: 48 readings and 48 pictures, nine to an A4 sheet, with cut marks and plain backs.
// It does less than karutaprint: no ruby, captions, ornaments, patterns or job sheet.
#set page(paper: "a4", margin: 0mm)
#set text(font: "Noto Sans CJK JP", size: 36pt, lang: "ja", features: ("vert",))
#let slot = (width: 58mm, height: 79mm)
#let at(column, row, body) = place(dx: 18mm + column * slot.width, dy: 30mm + row * slot.height, body)
#let face(card) = if card.ends-with(".svg") { image(card, width: slot.width) } else {
  box(..slot, fill: rgb("#fff6e2"), align(center + horizon, stack(spacing: 0.3em, ..card.clusters())))
}
#let cut-marks = {
  set line(length: 5mm, stroke: 0.25pt)
  for x in (21, 73, 79, 131, 137, 189) { for y in (24, 268) { place(dx: x * 1mm, dy: y * 1mm, line(angle: 90deg)) } }
  for y in (33, 106, 112, 185, 191, 264) { for x in (12, 193) { place(dx: x * 1mm, dy: y * 1mm, line()) } }
}
#for cards in json(bytes(sys.inputs.cards)).chunks(9) {
  page(cut-marks + for (n, card) in cards.enumerate() { at(calc.rem(n, 3), calc.quo(n, 3), face(card)) })
  page(for n in range(cards.len()) { at(2 - calc.rem(n, 3), calc.quo(n, 3), box(..slot, fill: rgb("#23426b"))) })
}
