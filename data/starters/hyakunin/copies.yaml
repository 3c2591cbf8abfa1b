layouts/cards: layouts/cards/hyakunin*.yaml
layouts/backs: layouts/backs/hyakunin*.yaml
layouts/manual: layouts/manual/karuta.*
