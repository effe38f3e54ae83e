slide-teams =
    { $pages ->
        [1] Les équipes
       *[other] Les équipes, { $page } sur { $pages }
    }
slide-ranks = Les grades
slide-ranks-note = Le plus haut gagne
slide-ranks-heading = Les grades : le plus haut gagne
slide-late-card = Carte surprise : { $card }
slide-late-card-heading = Une carte surprise
slide-late-card-note = Aux 3 coups de sifflet, demande-la à ton chef.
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
        [yes] Prisonniers faits par { $team }
       *[no] Cartes prises par { $team }
    }
slide-extras = Drapeau, bonus et malus
slide-totals = Les totaux
slide-race = La course de la manche { $round }
slide-drumroll = Et le vainqueur est…
slide-winner = Le vainqueur
slide-chart = Le film de la soirée
slide-awards = Trophées : { $names }

# The titles name a feat, so that they suit a girl or a boy.
award-finisher = Belle prise
award-finisher-deed = A pris la carte { $card } à la manche { $round }
award-upset = David contre Goliath
award-upset-deed = A pris la carte { $taken } en étant { $own }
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
        [one] A protégé la carte { $card } pendant { $rounds } manche
       *[other] A protégé la carte { $card } pendant { $rounds } manches
    }
award-survivor = Insaisissable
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
