# yaml-language-server: $schema=../schemas/art.json
# How the pictures in this folder are cropped. / このフォルダーの絵の切りぬき方です。
format: 1
fit: cover    # cover fills the card; contain shows the whole picture
cards:
  # a: {fit: cover, focus: "50,30"}    # keep the point 50 % across and 30 % down in view
