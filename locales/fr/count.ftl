count-title =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Prisonniers faits par l’équipe { $team_adjective }
               *[other] Prisonniers faits par l’équipe { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Cartes prises par l’équipe { $team_adjective }
               *[other] Cartes prises par l’équipe { $team }
            }
    }
count-reported = Les animateurs ont noté { haul-summary }.
count-flag =
    { $carried ->
        [yes] Drapeau ramené : { $points }
       *[no] Drapeau pris : { $points }
    }
count-flags = Drapeau
count-flag-no-points =
    { $carried ->
        [yes] Drapeau ramené
       *[no] Drapeau pris
    }

count-from-draft = Tu as modifié ce décompte sans l’enregistrer.
count-from-captain = C’est le décompte du chef d’équipe.
count-from-last = C’est le dernier décompte qui a été fait.
count-from-estimate = Ces nombres ne sont qu’une estimation. Vérifie-les avec les cartes.
count-from-pile =
    { $jail ->
        [yes] Ces prisonniers ont été notés. Vérifie qu’ils sont bien en prison.
       *[no] Ces cartes ont été notées. Compare-les avec les vraies.
    }
count-from-nothing =
    { $jail ->
        [yes] Ajoute chaque joueur qui est en prison.
       *[no] Ajoute chaque carte prise.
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
count-points-each = { $points } chacun
count-deck-limit = Un paquet n’en a que { $most }
count-fewer = { $card } : 1 de moins
count-more = { $card } : 1 de plus

count-check =
    { $cards ->
        [one] Total : { $cards } carte
       *[other] Total : { $cards } cartes
    }
count-check-jail =
    { $cards ->
        [one] Total : { $cards } prisonnier
       *[other] Total : { $cards } prisonniers
    }
count-too-many = En trop : { $card }
count-missing =
    { $cards_kind ->
        [card] Il manque une prise notée par un animateur : { $cards_definite }.
       *[other] Il manque une prise notée par un animateur : { $cards }.
    }
count-lacks-title =
    { $cards_kind ->
        [card] Il manque { $cards_definite } dans ce décompte
       *[other] Il manque dans ce décompte : { $cards }
    }
count-lacks-text = Cette prise a été notée, et elle met fin à la manche. Si tu la laisses de côté, elle ne compte pas.
count-lacks-add = C’est vrai : l’ajouter
count-lacks-leave = C’est faux : ne pas la compter
count-save-empty = Enregistrer un décompte vide
count-empty-title =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] La prison de l’équipe { $team_adjective } est-elle vraiment vide ?
               *[other] La prison de l’équipe { $team } est-elle vraiment vide ?
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } n’a vraiment pris aucune carte ?
               *[other] L’équipe { $team } n’a vraiment pris aucune carte ?
            }
    }
count-go-back = Revenir pour compter
count-send = Envoyer
count-save = Enregistrer
count-sent =
    { $team_kind ->
        [colour] Décompte des { $team_plural } : { haul-summary }
       *[other] Décompte pour { $team } : { haul-summary }
    }
count-sent-hidden =
    { $team_kind ->
        [colour] Décompte des { $team_plural }
       *[other] Décompte pour { $team }
    }
count-again = Recompter une manche
count-again-note = Tu peux corriger ici une erreur de décompte ou de drapeau.
count-again-round = Quelle manche veux-tu recompter ?
count-again-team = Que faut-il corriger dans la manche { $round } ?
count-again-team-note = Choisis une équipe pour refaire son décompte.
count-move-sent =
    { $team_kind ->
        [colour] { $prize }, dans la manche { $round } : compte maintenant pour l’équipe { $team_adjective }
       *[other] { $prize }, dans la manche { $round } : compte maintenant pour l’équipe { $team }
    }
count-move-who = De quelle équipe s’agit-il vraiment ?
count-move-card = La carte { $card } est comptée pour la mauvaise équipe
count-move-flag = Le drapeau est compté pour la mauvaise équipe
count-again-choice =
    { $estimate ->
        [yes] { $name } (pas de décompte)
       *[no] { $name }
    }
