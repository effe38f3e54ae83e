report-player-numbered = Joueur { $number }
report-dealt =
    { $card_kind ->
        [card] { $player } reçoit { $card_definite }
       *[other] { $player } reçoit la carte { $card }
    }
report-dealt-again =
    { $lost_kind ->
        [card]
            { $card_kind ->
                [card] { $player } perd { $lost_definite } et reçoit { $card_definite }
               *[other] { $player } perd { $lost_definite } et reçoit la carte { $card }
            }
       *[other]
            { $card_kind ->
                [card] { $player } perd la carte { $lost } et reçoit { $card_definite }
               *[other] { $player } perd la carte { $lost } et reçoit la carte { $card }
            }
    }
report-swapped =
    { $card_kind ->
        [card] { $player } échange sa carte contre { $card_definite }
       *[other] { $player } échange sa carte contre la carte { $card }
    }
report-lost =
    { $card_kind ->
        [card] { $player } perd { $card_definite }
       *[other] { $player } perd la carte { $card }
    }
report-lost-nothing = { $player } revient sans carte
report-hand-back = Toute carte détenue par { $players } retourne au paquet, sans points
report-many-hand-back = { $players } joueurs rendent leur carte, s’ils en ont une
report-passed = { $from } passe sa carte à { $to }
report-ready =
    { $team_kind ->
        [colour] Le drapeau de l’équipe { $team_adjective } est caché et vérifié
       *[other] Le drapeau de l’équipe { $team } est caché et vérifié
    }
report-stopped-tracking =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } arrête de suivre les joueurs
       *[other] L’équipe { $team } arrête de suivre les joueurs
    }
# $side already ends in brackets.
report-side-held-by = { $player } avec { $side }
report-flag =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } ramène le drapeau
               *[other] L’équipe { $team } ramène le drapeau
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } prend le drapeau
               *[other] L’équipe { $team } prend le drapeau
            }
    }
report-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } dit avoir ramené le drapeau
               *[other] L’équipe { $team } dit avoir ramené le drapeau
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } dit avoir le drapeau
               *[other] L’équipe { $team } dit avoir le drapeau
            }
    }
report-exchanged = { $from } et { $to } échangent leurs cartes
report-count =
    { $team_kind ->
        [colour] Décompte des { $team_plural } : { $haul }
       *[other] Décompte pour { $team } : { $haul }
    }
report-handed-in =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } rapporte une carte prise : { $card }
       *[other] L’équipe { $team } rapporte une carte prise : { $card }
    }
report-jailed = { $player } va en prison
report-brought-in =
    { $team_kind ->
        [colour]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] L’équipe { $team_adjective } met en prison un { $card }
                        [feminine] L’équipe { $team_adjective } met en prison une { $card }
                       *[unknown] L’équipe { $team_adjective } met en prison un joueur ({ $card })
                    }
               *[other] L’équipe { $team_adjective } met en prison un joueur ({ $card })
            }
       *[other]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] L’équipe { $team } met en prison un { $card }
                        [feminine] L’équipe { $team } met en prison une { $card }
                       *[unknown] L’équipe { $team } met en prison un joueur ({ $card })
                    }
               *[other] L’équipe { $team } met en prison un joueur ({ $card })
            }
    }
report-freed-all =
    { $team_kind ->
        [colour] Toute l’équipe { $team_adjective } est libre
       *[other] Toute l’équipe { $team } est libre
    }
report-freed-card = { $card } ({ $team }) sort de prison
report-freed-player = { $player } ({ $team }) sort de prison
report-upheld = La carte de l’arbitre est retenue dans « { $report } »
report-undo = Annuler « { $report } »
report-earlier = une saisie précédente
report-late-accepted = Saisies en retard acceptées : { $worth }
report-adjusted = { $worth } : { $reason }
report-worth =
    { $team_kind ->
        [colour] { $points } pour les { $team_plural }
       *[other] { $points } pour { $team }
    }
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
trace-flags =
    { $flags ->
        [one] { $flags } drapeau
       *[other] { $flags } drapeaux
    }
flag-named = { $words } ({ $flag })
flag-of-team =
    { $team_kind ->
        [colour] Le drapeau de l’équipe { $team_adjective }
       *[other] Le drapeau de l’équipe { $team }
    }
flag-numbered-of-team = { $team }, drapeau { $number }
flag-numbered = Drapeau { $number }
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
review-captors-unknown =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } a perdu la carte { $card }, ce qui met fin à la manche. Quelle équipe l’a prise ?
       *[other] L’équipe { $team } a perdu la carte { $card }, ce qui met fin à la manche. Quelle équipe l’a prise ?
    }
review-flag-taken-twice = Deux annonces parlent du même drapeau : « { $first } », puis « { $second } ». Seule la première compte.
review-several-flags = Plusieurs équipes disent avoir un drapeau, alors que le premier met fin à la manche.
review-after-whistle = « { $report } » a été noté { $time } après le coup de sifflet.
review-after-rescue = « { $tag } » a été signalé { $time } après « { $rescue } ». Ce joueur a-t-il été pris avant ou après la libération ?
review-before-start = « { $report } » a été noté comme en jeu, { $time } avant le départ.
review-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] Le chef de l’équipe { $team_adjective } dit qu’elle a ramené le drapeau. Cela ne compte que si tu confirmes.
               *[other] Le chef de l’équipe { $team } dit qu’elle a ramené le drapeau. Cela ne compte que si tu confirmes.
            }
       *[no]
            { $team_kind ->
                [colour] Le chef de l’équipe { $team_adjective } dit qu’elle a le drapeau. Cela ne compte que si tu confirmes.
               *[other] Le chef de l’équipe { $team } dit qu’elle a le drapeau. Cela ne compte que si tu confirmes.
            }
    }
review-count-needed =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour]
                    { $captors_kind ->
                        [colour] L’équipe { $team_adjective } ne suit plus les joueurs : il faut compter les prisonniers faits par l’équipe { $captors_adjective }.
                       *[other] L’équipe { $team_adjective } ne suit plus les joueurs : il faut compter les prisonniers faits par l’équipe { $captors }.
                    }
               *[other]
                    { $captors_kind ->
                        [colour] L’équipe { $team } ne suit plus les joueurs : il faut compter les prisonniers faits par l’équipe { $captors_adjective }.
                       *[other] L’équipe { $team } ne suit plus les joueurs : il faut compter les prisonniers faits par l’équipe { $captors }.
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $captors_kind ->
                        [colour] L’équipe { $team_adjective } ne suit plus les joueurs : il faut compter les cartes prises par l’équipe { $captors_adjective }.
                       *[other] L’équipe { $team_adjective } ne suit plus les joueurs : il faut compter les cartes prises par l’équipe { $captors }.
                    }
               *[other]
                    { $captors_kind ->
                        [colour] L’équipe { $team } ne suit plus les joueurs : il faut compter les cartes prises par l’équipe { $captors_adjective }.
                       *[other] L’équipe { $team } ne suit plus les joueurs : il faut compter les cartes prises par l’équipe { $captors }.
                    }
            }
    }
review-out-of-play =
    { $team_kind ->
        [colour]
            { $card_kind ->
                [card] Un joueur de l’équipe { $team_adjective } est parti avec { $card_definite }. Fais donner cette carte à quelqu’un d’autre.
               *[other] Un joueur de l’équipe { $team_adjective } est parti avec la carte { $card }. Fais donner cette carte à quelqu’un d’autre.
            }
       *[other]
            { $card_kind ->
                [card] Un joueur de l’équipe { $team } est parti avec { $card_definite }. Fais donner cette carte à quelqu’un d’autre.
               *[other] Un joueur de l’équipe { $team } est parti avec la carte { $card }. Fais donner cette carte à quelqu’un d’autre.
            }
    }
review-count-differs = { $who } a compté { $counted }. Le score indique { $scored }.
review-lowered-by-undo =
    { $team_kind ->
        [colour] { $who } a annulé « { $report } », ce qui retire { $points } à l’équipe { $team_adjective }.
       *[other] { $who } a annulé « { $report } », ce qui retire { $points } à l’équipe { $team }.
    }
review-lowered-by-report =
    { $team_kind ->
        [colour] { $who } a envoyé « { $report } », daté d’avant d’autres saisies, ce qui retire { $points } à l’équipe { $team_adjective }.
       *[other] { $who } a envoyé « { $report } », daté d’avant d’autres saisies, ce qui retire { $points } à l’équipe { $team }.
    }
review-ending-undone = « { $report } » a été annulé, mais la manche reste finie.
review-ending-gone = Ce qui a mis fin à la manche a été annulé, mais elle reste finie.
review-leader-can-reopen = Le meneur peut la rouvrir.
review-refused = { $who } : la saisie « { $report } » a été refusée. { $why }
review-refused-unread = { $who } : une saisie a été refusée. { $why }
review-repeats = Le nouveau téléphone a déjà noté « { $report } » : cela risque de compter double.
review-left-out =
    { $team_kind ->
        [colour] Il manque au décompte de l’équipe { $team_adjective } quelque chose qui a été noté.
       *[other] Il manque au décompte de l’équipe { $team } quelque chose qui a été noté.
    }
review-left-out-card = { $card } : { $counted } au décompte, { $reported } dans les saisies
review-left-out-cards =
    { $jail ->
        [yes] Prisonniers : { $counted } au décompte, { $reported } dans les saisies
       *[no] Cartes : { $counted } au décompte, { $reported } dans les saisies
    }
review-left-out-flag = Le drapeau : signalé, mais pas compté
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
review-now-won =
    { $team_kind ->
        [colour] La manche revient maintenant à l’équipe { $team_adjective }.
       *[other] La manche revient maintenant à l’équipe { $team }.
    }
review-now-drawn = La manche est maintenant nulle.
review-came-back = Des saisies plus anciennes sont arrivées de : { $who }.
review-leader-was-away = Le téléphone du meneur n’avait pas encore reçu toutes les saisies.
review-sender = { $role } ({ $device })
review-in-round = Manche { $round } : { $item }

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
        [yes]
            { $team_kind ->
                [colour] Seule l’équipe { $team_adjective } l’a ramené
               *[other] Seule l’équipe { $team } l’a ramené
            }
       *[no]
            { $team_kind ->
                [colour] Seule l’équipe { $team_adjective } l’a pris
               *[other] Seule l’équipe { $team } l’a pris
            }
    }
remedy-all-flags = Ils comptent tous
remedy-no-flag-for =
    { $team_kind ->
        [colour] Retirer le drapeau à l’équipe { $team_adjective }
       *[other] Retirer le drapeau à l’équipe { $team }
    }
remedy-nobody-scores = Personne ne sait
remedy-taken-by =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } l’a prise
       *[other] L’équipe { $team } l’a prise
    }
remedy-first-is-right = La première est juste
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
remedy-effect-wins =
    { $team_kind ->
        [colour] { $worth }, et l’équipe { $team_adjective } gagne la manche
       *[other] { $worth }, et l’équipe { $team } gagne la manche
    }
remedy-effect-no-winner = { $worth }, et personne ne gagne la manche d’office

readiness-dealt =
    { $cardless ->
        [yes] { $dealt } sur { $players } avec un grade
       *[no] { $dealt } sur { $players } avec une carte
    }
readiness-redeal = Redonner une carte à { $players }
readiness-wants-redeal =
    { $team_kind ->
        [colour] Le paquet a changé, et l’équipe { $team_adjective } n’a pas redonné de carte à { $players }.
       *[other] Le paquet a changé, et l’équipe { $team } n’a pas redonné de carte à { $players }.
    }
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
readiness-wants-card =
    { $team_kind ->
        [colour]
            { $card_kind ->
                [card] L’équipe { $team_adjective } n’a pas encore distribué { $card_definite }.
               *[other] L’équipe { $team_adjective } n’a pas encore distribué la carte { $card }.
            }
       *[other]
            { $card_kind ->
                [card] L’équipe { $team } n’a pas encore distribué { $card_definite }.
               *[other] L’équipe { $team } n’a pas encore distribué la carte { $card }.
            }
    }
readiness-wants-flag =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } n’a pas fait vérifier son drapeau.
       *[other] L’équipe { $team } n’a pas fait vérifier son drapeau.
    }
readiness-wants-placing =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } n’a pas placé ses pièces.
       *[other] L’équipe { $team } n’a pas placé ses pièces.
    }
