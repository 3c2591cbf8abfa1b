art: [data/eto/art/1-02.svg, data/eto/art/1-03.svg, data/eto/art/1-07.svg]
layouts/cards: layouts/cards/words.yaml
layouts/backs: layouts/backs/words.yaml
layouts/manual: layouts/manual/karuta.*
