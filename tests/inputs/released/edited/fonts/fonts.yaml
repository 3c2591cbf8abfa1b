format: 1
roles:
  hand:
    - {file: my-font.ttf, index: 0, weight: 600}
