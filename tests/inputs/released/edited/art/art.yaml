format: 1
fit: contain
cards:
  a: {fit: cover, focus: "50,30"}
