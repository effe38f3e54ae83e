report-player-numbered = Joueur { $number }
report-dealt = { $player } reçoit la carte { $card }
report-dealt-again = { $player } perd la carte { $lost } et reçoit la carte { $card }
report-swapped = { $player } échange sa carte contre la carte { $card }
report-lost = { $player } perd la carte { $card }
report-lost-nothing = { $player } revient sans carte
report-hand-back = Carte éventuelle rendue, sans points, par { $players }
report-many-hand-back = { $players } joueurs rendent leur carte éventuelle
report-passed = { $from } passe sa carte à { $to }
report-ready = Le drapeau de l’équipe { $team } est caché et vérifié
report-stopped-tracking = L’équipe { $team } arrête de suivre les cartes
# $side already ends in brackets.
report-side-held-by = { $player } avec { $side }
report-flag =
    { $carried ->
        [yes] Drapeau ramené par { $team }
       *[no] Drapeau pris par { $team }
    }
report-flag-claimed =
    { $carried ->
        [yes] L’équipe { $team } dit avoir ramené le drapeau
       *[no] L’équipe { $team } dit avoir le drapeau
    }
report-exchanged = { $from } et { $to } échangent leurs cartes
report-count = Décompte pour { $team } : { $haul }
report-handed-in = L’équipe { $team } ajoute une carte { $card } à sa pile
report-jailed = { $player } va en prison
report-brought-in = L’équipe { $team } met une carte { $card } en prison
report-freed-all = Toute l’équipe { $team } est libre
report-freed-card = { $card } ({ $team }) sort de prison
report-freed-player = { $player } ({ $team }) sort de prison
report-upheld = La carte de l’arbitre est retenue dans « { $report } »
report-undo = Annuler « { $report } »
report-earlier = une saisie précédente
report-late-accepted = Saisies en retard acceptées : { $worth }
report-adjusted = { $worth } : { $reason }
report-worth = { $points } pour { $team }
report-worth-nothing = aucun point

trace-set-up = Préparation
trace-cards = { $count } × { $card }
trace-unsorted =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
trace-prisoners =
    { $count ->
        [one] { $count } prisonnier
       *[other] { $count } prisonniers
    }
trace-flag = Le drapeau
trace-flag-home = Le drapeau, ramené au camp
trace-adjustment = Correction

review-twins = Deux téléphones ont noté « { $report } », à { $time } d’écart.
review-quick-deals = Deux cartes données en 5 secondes : « { $first } », puis « { $second } ».
review-deal-after-whistle = Une carte a été donnée après le coup de sifflet : « { $report } ».
review-contradicted =
    { $jail ->
        [yes] Un arbitre a vu « { $tag } », mais le perdant était ensuite au camp : « { $swap } ».
       *[no] Un arbitre a vu « { $tag } », mais le perdant avait encore une carte ensuite : « { $swap } ».
    }
review-cards-differ = Un arbitre a vu « { $tag } », mais le camp dit « { $base } ». C’est la carte du camp qui compte.
review-both-cards-score = Un arbitre a vu « { $tag } », juste après que le camp a noté « { $base } ». Les deux comptent.
review-both-flags = Les deux équipes disent avoir un drapeau.
review-after-whistle = « { $report } » a été noté { $time } après le coup de sifflet.
review-after-rescue = « { $tag } » a été signalé { $time } après « { $rescue } ». Ce joueur a-t-il été pris avant ou après la libération ?
review-before-start = « { $report } » a été noté comme en jeu, { $time } avant le départ.
review-flag-claimed =
    { $carried ->
        [yes] Le chef de l’équipe { $team } dit qu’elle a ramené le drapeau. Cela ne compte que si tu confirmes.
       *[no] Le chef de l’équipe { $team } dit qu’elle a le drapeau. Cela ne compte que si tu confirmes.
    }
review-count-needed =
    { $jail ->
        [yes] L’équipe { $team } ne suit plus les cartes : il faut compter les prisonniers faits par { $captors }.
       *[no] L’équipe { $team } ne suit plus les cartes : il faut compter celles prises par { $captors }.
    }
review-out-of-play = Un joueur de { $team } est parti avec la carte { $card }. Fais-la distribuer à quelqu’un d’autre.
review-count-differs = { $who } a compté { $counted }. Le score indique { $scored }.
review-lowered-by-undo = { $who } a annulé « { $report } », ce qui retire { $points } à l’équipe { $team }.
review-lowered-by-report = { $who } a envoyé « { $report } », daté d’avant d’autres saisies, ce qui retire { $points } à l’équipe { $team }.
review-ending-undone = « { $report } » a été annulé, mais la manche reste finie.
review-ending-gone = Ce qui a mis fin à la manche a été annulé, mais elle reste finie.
review-leader-can-reopen = Le meneur peut la rouvrir.
review-refused = { $who } : la saisie « { $report } » a été refusée. { $why }
review-refused-unread = { $who } : une saisie a été refusée. { $why }
review-repeats = Le nouveau téléphone a déjà noté « { $report } » : cela risque de compter double.
review-left-out = Il manque au décompte de { $team } quelque chose qui a été signalé.
review-left-out-card = { $card } : { $counted } au décompte, { $reported } dans les saisies
review-left-out-cards =
    { $jail ->
        [yes] Prisonniers : { $counted } au décompte, { $reported } dans les saisies
       *[no] Cartes : { $counted } au décompte, { $reported } dans les saisies
    }
review-left-out-flag = Le drapeau : signalé, mais pas compté
review-late =
    { $reports ->
        [one] { $who } a saisi ceci après la validation de la manche { $round }. Cela ne compte donc pas encore.
       *[other] { $who } a fait ces { $reports } saisies après la validation de la manche { $round }. Elles ne comptent donc pas encore.
    }
review-more = Et { $reports } de plus.
review-unplayed =
    { $reports ->
        [one] Cette saisie vient de la manche { $round }, qui n’est pas jouée. Elle ne compte donc pas.
       *[other] Ces { $reports } saisies viennent de la manche { $round }, qui n’est pas jouée. Elles ne comptent donc pas.
    }
review-score-changed = La manche { $round } a été validée avec { $before }. Le score est maintenant { $now }.
review-team-points = { $team } { $points }
review-now-won = La manche revient maintenant à { $team }.
review-now-drawn = La manche est maintenant nulle.
review-came-back = Des saisies plus anciennes sont arrivées de : { $who }.
review-leader-was-away = Le téléphone du meneur n’avait pas encore reçu toutes les saisies.
review-sender = { $role } ({ $device })
review-in-round = Manche { $round } : { $item }

remedy-once = Une seule fois
remedy-twice = Bien deux fois
remedy-undo = Annuler
remedy-keep = Garder
remedy-undo-first = Annuler la première
remedy-undo-second = Annuler la seconde
remedy-undo-tag = Annuler la touche
remedy-undo-swap = Annuler l’échange
remedy-keep-both = Garder les deux
remedy-referee-is-right = L’arbitre a raison
remedy-base-is-right = Le camp a raison
remedy-was-freed = Ce joueur a été libéré
remedy-still-prisoner = Il a été pris après
remedy-one-loss =
    { $jail ->
        [yes] Un seul prisonnier
       *[no] Une seule perte
    }
remedy-two-losses =
    { $jail ->
        [yes] Deux prisonniers
       *[no] Deux pertes
    }
remedy-only-one-flag =
    { $carried ->
        [yes] Ramené par { $team } seulement
       *[no] Pris par { $team } seulement
    }
remedy-both-flags =
    { $carried ->
        [yes] Les deux sont ramenés
       *[no] Les deux sont pris
    }
remedy-has-flag =
    { $carried ->
        [yes] Ils l’ont ramené
       *[no] Ils l’ont
    }
remedy-has-no-flag =
    { $carried ->
        [yes] Ils ne l’ont pas ramené
       *[no] Ils ne l’ont pas
    }
remedy-too-late = Trop tard : annuler
remedy-in-time = C’était à temps
remedy-go-by-reports = Suivre les saisies
remedy-play-on = Continuer sans
remedy-accept-count = Accepter son décompte
remedy-keep-score = Garder le score
remedy-change-count = Modifier le décompte
remedy-keep-count = Garder le décompte
remedy-count-again = Rétablir
remedy-leave-undone = Laisser annulé
remedy-reopen = Rouvrir la manche
remedy-did-happen = C’est bien arrivé
remedy-leave-over = Ne pas rouvrir
remedy-count-anyway = Compter quand même
remedy-leave-out = Ne pas compter
remedy-count-them = Les compter dans cette manche
remedy-leave-them-out = Ne pas les compter
remedy-fine = D’accord
remedy-effect-none = Le score ne change pas
remedy-effect-wins = { $worth }, et manche pour { $team }
remedy-effect-no-winner = { $worth }, et personne ne gagne la manche d’office

readiness-dealt =
    { $cardless ->
        [yes] { $dealt } sur { $players } avec un grade
       *[no] { $dealt } sur { $players } avec une carte
    }
readiness-redeal = Redonner une carte à { $players }
readiness-wants-redeal = Le paquet a changé, et l’équipe { $team } n’a pas redonné de carte à { $players }.
readiness-card =
    { $done ->
        [yes] Carte { $card } donnée
       *[no] Carte { $card } à donner
    }
readiness-flag =
    { $done ->
        [yes] Drapeau caché et vérifié
       *[no] Drapeau à vérifier
    }
readiness-placed =
    { $done ->
        [yes] Pièces placées
       *[no] Pièces à placer
    }
readiness-wants-card = L’équipe { $team } n’a pas donné sa carte { $card }.
readiness-wants-flag = L’équipe { $team } n’a pas fait vérifier son drapeau.
readiness-wants-placing = L’équipe { $team } n’a pas placé ses pièces.
