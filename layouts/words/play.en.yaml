# The reader page, the notes for online tables, and the shop's pictures.
# To change a phrase, put its line in your own en.yaml.
format: 1
reader-language: English
reader-no-script: This does not run here. Open it in a browser. On an iPhone or iPad, open it from a web host.
reader-groups: Cards in play
reader-group: Group {id}
reader-count: "{count} cards"
reader-ordinary: Read the cards
reader-ordinary-about: The page reads, so everyone can play
reader-table: The original game
reader-table-about: Only a card that is on the table is called
reader-practice: Practise alone
reader-practice-about: Tap the cards, against the clock
reader-continue: Carry on
reader-restart: Start again
reader-home: Menu
reader-settings: Settings
reader-close: Close
reader-start: Start
reader-ready: Lay out the picture cards, then start
reader-next: Next
reader-again: Again
reader-back: Back
reader-answer: Answer
reader-auto: Auto
reader-finish: Finish
reader-end: That’s the game!
reader-end-ordinary: Whoever took the most cards wins
reader-end-table: Whoever emptied their stock first wins
reader-replay: Play again
reader-pick: Tap every card that was turned up
reader-call: Call one of these {count}
reader-call-more: Choose two or more
reader-wait: Ready…
reader-taken: Taken! Next
reader-left: "{count} left"
reader-practice-ready: "Tap the card that is read\nA wrong touch adds {seconds} seconds"
reader-seconds: "{seconds} s"
reader-misses: "Wrong touches: {count}"
reader-best: "Best: {seconds} s"
reader-new-best: A new record!
reader-no-voice: This device has no voice for these cards. Read them from the large text.
reader-speed: Reading speed
reader-gap: On Auto, the time before the answer
reader-laid: Cards laid out for practice
reader-cue: Sound a clapper before each card
reader-english: Read in English where a card has it
reader-keys: "Keys: → next, ← back, R again, A answer"

pile-yomifuda: Yomifuda
pile-efuda: Efuda
udonarium-note: |
  How to load these in Udonarium

  1. Open Udonarium in a browser.
  2. Drag udonarium-efuda.zip onto the table, without unpacking it. This is the pile of efuda.
  3. Drag udonarium-yomifuda.zip to another place on the table. This is the pile of yomifuda.
  4. Right-click a pile and choose シャッフル (shuffle), then すべて正位置にする (all upright).
     Shuffling alone turns about half of the cards upside down.
tabletop-note: |
  How to load these in Tabletop Simulator

  1. Copy every .jpg in this folder to
       Documents\My Games\Tabletop Simulator\Mods\Images
  2. Copy {file} to
       Documents\My Games\Tabletop Simulator\Saves\Saved Objects
  3. In the game, choose it under Objects → Saved Objects.
  4. The images now show only on this computer. To play with others, upload them
     under Modding → Cloud Manager.

  If the images do not appear, choose Objects → Components → Custom → Deck and give
  these, with Back is Hidden on.

  {sheets}
tabletop-sheet: "Face: {faces}  Back: {backs}  Width: {across}  Height: {down}  Number: {cards}"
tabletop-sheet-unique: "Face: {faces}  Back: {backs}  Width: {across}  Height: {down}  Number: {cards}  Unique Backs: on"

shop-facts: "{first}　｜　{second}"
shop-size: Card size
shop-measure: "{size}"
shop-contents: What you get
shop-scale: Not to one scale.
shop-rulebook: Rulebook
shop-pile: "{kind} × {count}"
