rulebook-faults =
    { $count ->
        [one] Les règles contiennent { $count } erreur. { $faults }
       *[other] Les règles contiennent { $count } erreurs. { $faults }
    }
rulebook-not-saved = Quelque chose ne va pas. { rulebook-faults } Rien n’a changé.
rulebook-cannot-fit = Un paquet s’adapte à des équipes de { $least } à { $most } joueurs.

rulebook-effect-redeal =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } doit redonner une carte à { $players }, car le nouveau paquet n’a plus celles qui ont été données.
       *[other] L’équipe { $team } doit redonner une carte à { $players }, car le nouveau paquet n’a plus celles qui ont été données.
    }
rulebook-effect-plan = Tes choix dans « Modifier la manche » sont effacés : la manche { $round } reprend la durée, les points du drapeau et les cartes surprises de ces règles.
rulebook-effect-rounds = Le nombre de manches passe à { $rounds }, au lieu de { $planned } comme prévu.
rulebook-effect-placing =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } doit replacer ses pièces.
       *[other] L’équipe { $team } doit replacer ses pièces.
    }

rulebook-not-text = Ce n’est pas un fichier texte. Choisis le fichier .toml téléchargé.
rulebook-syntax = Ligne { $line } : { $detail }.
rulebook-code-fence = La ligne { $line } est une balise de code, comme en ajoutent les messageries. Supprime-la, ainsi que tout ce qui est hors des balises.
rulebook-odd-space =
    { $count ->
        [one] La ligne { $lines } contient
       *[other] Les lignes { $lines } contiennent
    } une espace insécable ou un autre caractère invisible, comme dans un texte copié d’une page web ou d’un e-mail. Tape des espaces ordinaires à la place.
rulebook-curly-quotes =
    { $count ->
        [one] La ligne { $lines } contient
       *[other] Les lignes { $lines } contiennent
    } des guillemets typographiques, comme ceux d’un traitement de texte. Tape des guillemets droits : ".
rulebook-more-lines = { $count } de plus
rulebook-no-cards-to-start = Le paquet n’a aucune carte pour commencer une manche. Donne à une carte un `count` supérieur à 0.

rulebook-place-settings = Réglages
rulebook-place-card = Carte { $label }
rulebook-place-card-and-id = Carte { $name } ({ $id })
rulebook-place-unlock = { $card }, `unlock`
rulebook-place-exception = Exception { $number } ([[duels]])

rulebook-missing = { $place } : il manque `{ $key }`.
rulebook-unknown-key = { $place } : aucun réglage ne s’appelle `{ $key }`.
rulebook-misspelt-key = { rulebook-unknown-key } Le plus proche est `{ $nearest }`.
rulebook-wrong-value = { $place } : `{ $key }` est incorrect : { $detail }.
rulebook-unknown-choice = { $place } : `{ $key }` est incorrect : il n’y a pas de choix `{ $choice }`. Les choix possibles sont { $choices }.
rulebook-empty = { $place } : `{ $key }` ne peut pas être vide.
rulebook-too-long = { $place } : `{ $key }` a { $length } caractères, pour un maximum de { $most }.
rulebook-out-of-range = { $place } : `{ $key }` doit être un nombre entier de { $least } à { $most }.
rulebook-quoted-number = { $place } : `{ $key }` a un nombre entre guillemets. Retire-les.
rulebook-quoted-switch = { $place } : `{ $key }` a `true` ou `false` entre guillemets. Retire-les.
rulebook-too-many-tables = { $place } : il y a { $count } [[{ $key }]], pour un maximum de { $most }.
rulebook-no-cards = { $place } : il n’y a aucune carte. Ajoute au moins une section [[cards]].
rulebook-flag-wins-without-flag = { $place } : `flag_wins` demande un drapeau. Ajoute `flag_points`, qui peut valoir 0.
rulebook-flag-carried-without-flag = { $place } : `flag_carried` demande un drapeau. Ajoute `flag_points`, qui peut valoir 0.
rulebook-not-one-emoji = { $place } : le symbole doit être un seul emoji, comme 🦊.
rulebook-lives-without-losing = { $place } : une carte ne peut avoir `lives` qu’avec `on_loss = "life"`.
rulebook-flag-wins-without-ending = { $place } : un drapeau ne peut faire gagner la manche que s’il y met fin.
rulebook-flags-without-points = { $place } : `flags` et `flag_ends_round` demandent `flag_points`. Ajoute-le, même s’il vaut 0.
rulebook-needs-all-without-capture = { $place } : `capture_needs` ne fait rien tout seul. Ajoute `capture`, pour dire si les prendre toutes termine la manche ou la fait gagner.
rulebook-duplicate-id = { $place } : une carte précédente a le même `id`. Donne à chacune le sien.
rulebook-duplicate-name = { $place } : une carte précédente a le même `name`, et les joueurs les confondraient.
rulebook-required-not-in-play = { $place } : une carte `required` est en jeu dès le départ. Il lui faut un `count`, et pas de `unlock`.
rulebook-no-such-round = { $place } : les `rounds` vont de 1 à { $most }.
rulebook-unknown-card = { $place } : aucune carte n’a l’identifiant `{ $id }`.
rulebook-misspelt-card = { rulebook-unknown-card } Le plus proche est `{ $nearest }`.
rulebook-against-nobody = { $place } : `against` ne cite aucune carte. Cites-en, ou retire-le pour viser toutes les autres.

rulebook-form-field =
    { $key ->
        [name] le nom
        [rounds] le nombre de manches
        [round_minutes] la durée d’une manche
        [flag_points] la valeur du drapeau
        [count] la quantité
        [points] la valeur en points
        [strength] la force
        [last_minutes] la durée avant la fin
       *[other] { $key }
    }
rulebook-form-place-exception = Exception { $number }
rulebook-form-out-of-range = { $place } : { rulebook-form-field } doit être un nombre entier de { $least } à { $most }.
rulebook-form-empty = { $place } : il faut indiquer { rulebook-form-field }.
rulebook-form-duplicate-name = { $place } : une carte précédente a le même nom, et les joueurs les confondraient.
rulebook-form-required-not-in-play = { $place } : une carte toujours en jeu doit avoir une quantité supérieure à 0, et ne peut pas être une carte surprise.
rulebook-form-no-such-round = { $place } : les manches vont de 1 à { $most }.
rulebook-form-against-nobody = { $place } : choisis au moins une carte concernée.
rulebook-form-no-cards-to-start = Le paquet n’a aucune carte pour commencer une manche. Donne à une carte une quantité supérieure à 0.
