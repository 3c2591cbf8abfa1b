# The layout for your own decks: a verse in columns, and a picture or a text on the efuda.
# Boxes are painted in order. Their edges are measured inward from the trimmed card's, in mm.
# A box that touches the card's edge runs on into the bleed.
format: 1
size: 52x73    # the card that this was drawn for; it is scaled to any other
colors: {red: "#a8322d", green: "#2f6448", gold: "#c9a657", paper: "#fffaf0", ink: "#231c1e"}

yomifuda:
  border: {fill: red}
  panel: {left: 3, right: 3, top: 3, bottom: 3, radius: 1.5, fill: paper}
  rule: {left: 4, right: 4, top: 4, bottom: 4, radius: 0.8, stroke: gold, stroke-width: 0.25}
  verse:
    left: 6
    right: 6
    top: 7.5
    bottom: 8.5
    field: yomifuda      # from the deck; "text:" gives the same words on every card instead
    font: bold           # a role in fonts.yaml: sans, bold, serif or round
    size: 10pt to 30pt   # as large as fits
    uniform: true        # and the same on every card
    direction: auto      # vertical, unless it is all in Latin letters
    wrap: true           # a column for each phrase
    leading: 1.4
    ruby-size: 0.42
    color: ink
  group: &group
    when: groups         # only if the deck has more than one
    left: 12
    right: 12
    bottom: 3
    height: 4.2
    field: group
    size: 3pt to 7.5pt
    color: "#ffffff"
    fill: red
    radius: 2.1
    hug: true            # the plate is only as long as its text

efuda:
  picture: {field: art, fill: "#ffffff"}
  caption:
    when: art
    left: 4
    right: 4
    bottom: 3.5
    height: 6.6
    field: efuda
    size: 4.5pt to 10pt
    wrap: true
    leading: 1.2
    color: ink
    fill: paper
    radius: 3.3
    padding: 0.4
    hug: true
  # Without a picture, the efuda is set as text.
  border: {when: no-art, fill: green}
  panel: {when: no-art, left: 3, right: 3, top: 3, bottom: 3, radius: 1.5, fill: paper}
  rule: {when: no-art, left: 4, right: 4, top: 4, bottom: 4, radius: 0.8, stroke: gold, stroke-width: 0.25}
  words: &words
    when: [no-art, no-initials]
    left: 6
    right: 6
    top: 7.5
    bottom: 8.5
    field: efuda
    size: 10pt to 36pt
    uniform: true
    direction: auto
    wrap: true
    leading: 1.4
    ruby-size: 0.42
    color: ink
  words-under-initial: {<<: *words, when: [no-art, initials], top: 18}
  group: {<<: *group, when: [groups, no-art], fill: green}
  group-on-picture: {<<: *group, when: [groups, art], left: 3, right: 19, top: 3, bottom: ~, align: start, fill: green}
  initial:
    when: initials
    right: 5
    top: 5
    width: 12
    height: 12
    shape: ellipse
    field: initial
    size: 8pt to 23pt
    padding: 1.75
    color: ink
    fill: "#ffffff"
    stroke: red
    stroke-width: 0.7
