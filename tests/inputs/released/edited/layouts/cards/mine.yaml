format: 1
size: 52x73
colors: {sea: "#1a6a8a"}
yomifuda:
  ground: {image: spot.svg, tile: 8}
  corner: {left: 3, top: 3, width: 4, height: 4, image: spot.svg, fit: stretch, corners: true}
  plate: {left: 8, right: 8, top: 0.8cm, bottom: 8, fill: "#ffffff", stroke: sea, stroke-width: 1pt, dash: "2, 1", radius: 2}
  verse: {left: 10, right: 10, top: 10, bottom: 24, field: yomifuda, font: hand, size: 40q, direction: vertical, wrap: true, align: start, leading: 1.5, tracking: 0.1, uniform: true}
  english: {bottom: 17, width: 30, height: 6, field: english, font: round, size: 6pt to 10pt, direction: auto}
  cue: {bottom: 10, width: 30, height: 6, field: cue, size: 8pt, direction: horizontal}
  hidden: {text: ないしょ, size: 8pt, when: never}
efuda:
  picture: {field: art, fit: cover, when: art}
  caption: {left: 5, right: 5, top: 20, height: 20, field: efuda, color: sea, size: 10pt to 20pt, ruby-size: 0.4, direction: horizontal, fill: "#eeeeee", padding: 1, hug: true, when: no-art}
  initial: {right: 4, top: 4, width: 12, height: 12, shape: ellipse, stroke: sea, field: initial, size: 16pt, when: initials}
  reading: {bottom: 22, width: 40, height: 5, field: reading, size: 7pt, direction: horizontal}
  title: {bottom: 16, width: 40, height: 6, field: title, size: 7pt, direction: horizontal}
  group: {left: 4, bottom: 10, width: 20, height: 5, field: group, size: 6pt, direction: horizontal, when: groups}
  id: {right: 4, bottom: 10, width: 20, height: 5, field: id, size: 6pt, direction: horizontal, align: end}
  mark: {bottom: 4, width: 1in, height: 5, text: みほん, size: 6pt, direction: horizontal}
