format: 1
extends: home
paper: b4
papers: [a4, b4]
margin: 6mm
bleed: 2mm
marks: cut
copier: false
max-megabytes: 9
