layouts/cards: layouts/cards/verse.yaml
layouts/backs: layouts/backs/default.yaml
layouts/manual: layouts/manual/karuta.*
