art: [data/eto/art/1-04.svg, data/eto/art/1-09.svg, data/eto/art/1-11.svg]
layouts/cards: layouts/cards/school.yaml
layouts/backs: layouts/backs/school.yaml
layouts/manual: layouts/manual/karuta.*
