# A convenience store's copier. It scales a page to its paper, so only its own papers will do.
format: 1
extends: home
papers: [a4, a3, b4, b5]
margin: 5mm
copier: true         # it takes neither your own paper nor A5
max-megabytes: 10    # netprint's limit; a larger file is divided
