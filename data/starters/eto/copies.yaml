.: data/eto/*
art: data/eto/art/*
layouts/cards: layouts/cards/eto*
layouts/backs: layouts/backs/default.yaml
layouts/manual: layouts/manual/eto.*
