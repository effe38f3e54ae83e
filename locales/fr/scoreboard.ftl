scoreboard-demo = Démo
scoreboard-full-screen = Plein écran
scoreboard-go-bright = Salle claire
scoreboard-go-dark = Salle sombre
scoreboard-final-score = Score final
scoreboard-round-n-over = Manche { $round } finie
scoreboard-sound-off = Couper le son
scoreboard-sound-on = Activer et tester le son

scoreboard-go = Partez !
scoreboard-one-minute = Dernière minute
scoreboard-three-whistles = 3 coups de sifflet
scoreboard-stop-playing = Arrêtez de jouer
scoreboard-everyone-in = Revenez tous !
scoreboard-game-over = Partie finie
scoreboard-round-over = Manche finie

scoreboard-come-in = Revenez tous
scoreboard-roll-call = Présents : { $present } sur { $expected }
scoreboard-head-count = Pointage
scoreboard-head-count-progress = Pointage : { $present } sur { $expected }
scoreboard-awaited = Les scores arrivent avec les équipes
scoreboard-drumroll = Et le vainqueur est…
scoreboard-after-rounds =
    { $count ->
        [one] Après { $count } manche
       *[other] Après { $count } manches
    }
scoreboard-come-back = Revenez au local
scoreboard-bring-cards =
    { $jail ->
        [yes] Amenez vos prisonniers au décompte
       *[no] Rapportez les cartes prises
    }
scoreboard-paused = Pause
scoreboard-until-start = Tous à vos camps !
scoreboard-set-up =
    { $cardless ->
        [yes] Demande ton grade à ton chef
       *[no] Demande ta carte à ton chef
    }
scoreboard-set-up-flag =
    { $cardless ->
        [yes] Prenez un grade, cachez le drapeau
       *[no] Prenez une carte, cachez le drapeau
    }
scoreboard-in-play = { $cards } en jeu
scoreboard-card-due = { $card } dans { $time }
scoreboard-rounds-won =
    { $count ->
        [one] { $count } manche gagnée
       *[other] { $count } manches gagnées
    }
scoreboard-rounds-won-label = Manches gagnées
scoreboard-gain =
    { $basis ->
        [estimate] { $gain } environ
        [reported] { $gain } jusqu’ici
       *[counted] { $gain } au décompte
    }
scoreboard-basis =
    { $basis ->
        [estimate] estimation
        [reported] jusqu’ici
       *[counted] compté
    }
scoreboard-hidden = Encore secret
scoreboard-table-round = Manche

scoreboard-feed-players-card =
    { $known ->
        [yes] { $player } ({ $card })
       *[no] Une carte à { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] { $card }
       *[no] Une carte
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } prend la carte { $card } à { $player }
               *[other] L’équipe { $team } prend la carte { $card } à { $player }
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } prend sa carte à { $player }
               *[other] L’équipe { $team } prend sa carte à { $player }
            }
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card] L’équipe { $team_adjective } prend { $card_definite }
                       *[other] L’équipe { $team_adjective } prend la carte { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card] L’équipe { $team } prend { $card_definite }
                       *[other] L’équipe { $team } prend la carte { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } prend une carte
               *[other] L’équipe { $team } prend une carte
            }
    }
scoreboard-feed = Dernières prises
scoreboard-feed-takes =
    { $jail ->
        [yes] capture
       *[no] prend
    }

scoreboard-feed-named-prisoner =
    { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner =
    { $known ->
        [yes] { $card }
       *[no] Un joueur
    }
scoreboard-feed-named-prisoner-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } capture { $player }, { $card }
               *[other] L’équipe { $team } capture { $player }, { $card }
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } capture { $player }
               *[other] L’équipe { $team } capture { $player }
            }
    }
scoreboard-feed-prisoner-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card] L’équipe { $team_adjective } capture { $card_definite }
                       *[other] L’équipe { $team_adjective } capture un joueur ({ $card })
                    }
               *[other]
                    { $card_kind ->
                        [card] L’équipe { $team } capture { $card_definite }
                       *[other] L’équipe { $team } capture un joueur ({ $card })
                    }
            }
       *[no]
            { $team_kind ->
                [colour] L’équipe { $team_adjective } fait un prisonnier
               *[other] L’équipe { $team } fait un prisonnier
            }
    }
scoreboard-feed-frees = libère
scoreboard-feed-freed =
    { $all ->
        [yes] Tout le monde
       *[no] Un prisonnier
    }
scoreboard-rescue = Libération !
scoreboard-freed =
    { $all ->
        [yes]
            { $team_kind ->
                [colour] Les { $team_plural } sont tous libres
               *[other] { $team } : tous libres
            }
       *[no]
            { $team_kind ->
                [colour] Un des { $team_plural } est libre
               *[other] { $team } : un joueur libéré
            }
    }
scoreboard-prisoners-held =
    { $count ->
        [one] prisonnier
       *[other] prisonniers
    }

scoreboard-waiting-for =
    { $team_kind ->
        [colour] On attend les { $team_plural }
       *[other] On attend { $team }
    }
scoreboard-both-ready = Les équipes sont prêtes
scoreboard-place-pieces = Chefs, placez vos pièces
scoreboard-take-squares = Tous sur vos cases
scoreboard-board = Le plateau

scoreboard-teams =
    { $pages ->
        [1] Trouve ton équipe
       *[other] Trouve ton équipe ({ $page }/{ $pages })
    }
scoreboard-no-names = Rejoins ton équipe
scoreboard-captain = Chef

scoreboard-race =
    { $deciding ->
        [yes] La dernière manche décide
       *[no] Qui gagne la manche { $round } ?
    }
scoreboard-race-outright =
    { $team_kind ->
        [colour] Manche { $round } pour les { $team_plural }, peu importe les points
       *[other] Manche { $round } pour { $team }, peu importe les points
    }
scoreboard-race-corrected = Le score vient d’être corrigé
scoreboard-race-total = Total : { $points }
scoreboard-race-estimate = Pas encore compté
scoreboard-race-leads = En tête
scoreboard-race-card =
    { $jail ->
        [yes] Prisonnier
       *[no] Carte
    }
scoreboard-race-flag = Drapeau !
scoreboard-race-bonus = Bonus
scoreboard-race-penalty = Pénalité

scoreboard-quiz = Qui gagne ?
scoreboard-haul =
    { $count ->
        [0]
            { $team_kind ->
                [colour] Les { $team_plural } n’ont rien pris
               *[other] { $team } : aucune prise
            }
        [one]
            { $team_kind ->
                [colour] Les { $team_plural } ont pris { $count } carte
               *[other] { $team } : { $count } carte prise
            }
       *[other]
            { $team_kind ->
                [colour] Les { $team_plural } ont pris { $count } cartes
               *[other] { $team } : { $count } cartes prises
            }
    }
scoreboard-haul-jail =
    { $count ->
        [0]
            { $team_kind ->
                [colour] Aucun prisonnier chez les { $team_plural }
               *[other] Aucun prisonnier chez { $team }
            }
        [one]
            { $team_kind ->
                [colour] { $count } prisonnier chez les { $team_plural }
               *[other] { $count } prisonnier chez { $team }
            }
       *[other]
            { $team_kind ->
                [colour] { $count } prisonniers chez les { $team_plural }
               *[other] { $count } prisonniers chez { $team }
            }
    }
scoreboard-haul-estimate =
    { $points ->
        [one] Environ { $points } point
       *[other] Environ { $points } points
    }
scoreboard-extras = Drapeau, bonus et pénalités
scoreboard-round-drawn = Manche { $round } : égalité
scoreboard-round-won =
    { $team_kind ->
        [colour] Manche { $round } pour les { $team_plural }
       *[other] Manche { $round } pour { $team }
    }
scoreboard-round-gain =
    { $estimate ->
        [yes] { $gain } cette manche · estimation
       *[no] { $gain } cette manche
    }
scoreboard-chart = Le film de la soirée
scoreboard-chart-by-rounds = Les points, même si les manches décident
scoreboard-awards = Trophées
scoreboard-chart-description = Le score au fil de la soirée
