# A print shop: one card a page, with トンボ, in CMYK, as PDF/X.
# The paper and margin are for the box and the lamination guide, which you print yourself.
format: 1
extends: home
marks: tombo
