count-title =
    { $jail ->
        [yes] Prisonniers faits par { $team }
       *[no] Cartes prises par { $team }
    }
count-reported = Les animateurs ont saisi : { haul-summary }.
count-flag =
    { $carried ->
        [yes] Drapeau ramené : { $points }
       *[no] Drapeau pris : { $points }
    }
count-flag-no-points =
    { $carried ->
        [yes] Drapeau ramené
       *[no] Drapeau pris
    }

count-from-draft = Modifié, pas encore envoyé
count-from-captain = D’après le décompte du chef
count-from-last = D’après le dernier décompte
count-from-estimate = Ces nombres ne sont qu’une estimation. Vérifie-les avec les cartes.
count-from-pile =
    { $jail ->
        [yes] D’après la prison
       *[no] D’après la pile
    }
count-from-nothing =
    { $jail ->
        [yes] Compte les prisonniers
       *[no] Compte-les à la main
    }

count-any-card =
    { $jail ->
        [yes] Prisonnier
       *[no] Carte
    }
count-other-card =
    { $jail ->
        [yes] Autre prisonnier
       *[no] Autre carte
    }
count-points-each = { $points } l’unité
count-deck-limit = Un paquet n’en a que { $most }
count-fewer = { $card } : 1 de moins
count-more = { $card } : 1 de plus

count-check =
    { $cards ->
        [one] Total : { $cards } carte
       *[other] Total : { $cards } cartes
    }
count-check-jail =
    { $cards ->
        [one] Total : { $cards } prisonnier
       *[other] Total : { $cards } prisonniers
    }
count-too-many = En trop : { $card }
count-missing = Manque, d’après les saisies : { $cards }
count-lacks-title = Hors de ce décompte : { $cards }
count-lacks-text = Cette prise a été saisie, et elle met fin à la manche. Sans elle dans le décompte, elle ne compte pas.
count-lacks-add = C’est vrai : l’ajouter
count-lacks-leave = C’est faux : ne pas la compter
count-save-empty = Enregistrer un décompte vide
count-empty-title =
    { $jail ->
        [yes] La prison de { $team } est-elle vraiment vide ?
       *[no] { $team } n’a vraiment pris aucune carte ?
    }
count-go-back = Revenir pour compter
count-send = Envoyer
count-save = Enregistrer
count-sent = Décompte pour { $team } : { haul-summary }
count-sent-hidden = Décompte pour { $team }
count-again = Recompter une manche
count-again-note = Corriger un décompte ou un drapeau erroné.
count-again-round = Quelle manche veux-tu recompter ?
count-again-team = Pour quelle équipe, dans la manche { $round } ?
count-again-choice =
    { $estimate ->
        [yes] { $name } (pas de décompte)
       *[no] { $name }
    }
