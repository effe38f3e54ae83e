slide-teams =
    { $pages ->
        [1] Les équipes
       *[other] Les équipes, { $page } sur { $pages }
    }
slide-ranks = Qui est le plus fort ?
slide-ranks-note = Le plus haut gagne
slide-ranks-heading = Qui est le plus fort ? Le plus haut gagne
slide-late-card = Carte surprise : { $card }
slide-late-card-heading = Une carte surprise
slide-late-card-note = Après les trois coups de sifflet, demande-la à ton chef.
slide-quiz = Quiz : { $tagger } ou { $tagged } ?
slide-quiz-verb =
    { $on_floor ->
        [yes] attaque
       *[no] touche
    }
slide-answer = La réponse
slide-ended = La fin de la manche { $round }
slide-haul =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Prisonniers faits par les { $team_plural }
               *[other] Prisonniers faits par { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Cartes prises par les { $team_plural }
               *[other] Cartes prises par { $team }
            }
    }
slide-extras = Drapeau, bonus et pénalités
slide-totals = Les totaux
slide-race = Le résultat de la manche { $round }
slide-drumroll = Et le vainqueur est…
slide-winner = Le vainqueur
slide-chart = Le film de la soirée
slide-awards = Trophées : { $names }

# The titles name a feat, so that they suit a girl or a boy.
award-finisher = Belle prise
award-finisher-deed =
    { $card_kind ->
        [card] A pris { $card_definite } à la manche { $round }
       *[other] A pris la carte { $card } à la manche { $round }
    }
award-upset = Petit mais costaud
award-upset-deed =
    { $taken_kind ->
        [card]
            { $own_kind ->
                [card] A pris { $taken_definite } avec { $own_definite }
               *[other] A pris { $taken_definite } avec la carte { $own }
            }
       *[other]
            { $own_kind ->
                [card] A pris la carte { $taken } avec { $own_definite }
               *[other] A pris la carte { $taken } avec la carte { $own }
            }
    }
award-points = Gros butin
award-points-deed = A pris pour { points-amount } de cartes
award-duels = As du duel
award-duels-deed =
    { $duels ->
        [one] A gagné { $duels } duel
       *[other] A gagné { $duels } duels
    }
award-keeper = Ange gardien
award-keeper-deed =
    { $rounds ->
        [one]
            { $card_kind ->
                [card] A protégé { $card_definite } pendant { $rounds } manche
               *[other] A protégé la carte { $card } pendant { $rounds } manche
            }
       *[other]
            { $card_kind ->
                [card] A protégé { $card_definite } pendant { $rounds } manches
               *[other] A protégé la carte { $card } pendant { $rounds } manches
            }
    }
award-survivor = Impossible à attraper
award-survivor-deed =
    { $rounds ->
        [one] A gardé sa carte { $rounds } manche entière
       *[other] A gardé sa carte { $rounds } manches entières
    }
award-free-deed =
    { $rounds ->
        [one] A évité la prison { $rounds } manche entière
       *[other] A évité la prison { $rounds } manches entières
    }

demo-game-name = Soirée de démo
