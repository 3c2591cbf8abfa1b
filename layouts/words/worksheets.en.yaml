# Worksheets, and the table for their sentences. To change a phrase, put its line in your own en.yaml.
format: 1
worksheet-direction: horizontal
worksheet-document: Karuta worksheets
worksheet-title: Let’s make karuta!
worksheet-name: Name
worksheet-sentence: Words
worksheet-draw: Draw it here
worksheet-ring: The letter will go in the dotted circle.
worksheet-fill: Draw big and bold, right up to the line.
worksheet-codes: Keep the four black squares clean.
worksheet-column-id: id
worksheet-column-initial: initial
worksheet-column-yomifuda: yomifuda
worksheet-column-name: name
worksheet-column-explanation: explanation
