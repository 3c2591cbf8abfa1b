# A printer at home, and a Silhouette cutting machine, which finds the cards by these marks.
format: 1
extends: home
marks: silhouette
inset: 10mm    # from the paper's edge to the marks; give Silhouette Studio the same
bleed: 1.5mm
gutter: 3mm
