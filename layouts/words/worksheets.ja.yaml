# Worksheets, and the table for their sentences. To change a phrase, put its line in your own ja.yaml.
format: 1
worksheet-direction: vertical
worksheet-document: かるたのワークシート
worksheet-title: かるたを つくろう
worksheet-name: なまえ
worksheet-sentence: よみふだ
worksheet-draw: えを かこう
worksheet-ring: てんてんの まるには、あとで じが はいるよ
worksheet-fill: わく いっぱいに、こく おおきく かこう
worksheet-codes: 4つの くろい マークは ぬらないでね
worksheet-column-id: 番号
worksheet-column-initial: 頭文字
worksheet-column-yomifuda: 読み札
worksheet-column-name: 名前
worksheet-column-explanation: 説明
