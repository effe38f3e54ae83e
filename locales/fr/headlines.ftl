headlines-captured =
    { $jail ->
        [yes] Carte { $card } prise par { $team }
       *[no] Carte { $card } prise par { $team }
    }
headlines-captured-every =
    { $jail ->
        [yes] L’équipe { $team } a attrapé chaque { $card }
       *[no] L’équipe { $team } a pris chaque { $card }
    }
headlines-took-flag =
    { $carried ->
        [yes] Drapeau ramené par { $team }
       *[no] Drapeau pris par { $team }
    }
headlines-time-up = Temps écoulé
headlines-leader-ended = Le meneur a arrêté la manche
headlines-round-over = La manche est finie
headlines-wins = Victoire pour { $team }
headlines-draw = Match nul
headlines-estimated = { $result } (estimation)
headlines-estimate-key = ≈ indique une estimation : personne n’a compté ces cartes.

headlines-ends-round = Cela met fin à la manche.
headlines-confirm-end = Oui, finir la manche

headlines-to-move = { $team } : à vous
headlines-setting-up = Placement
headlines-resigned = { $team } : abandon
headlines-cannot-move = { $team } : plus aucun coup
headlines-neither-moves = Personne ne peut plus bouger
headlines-last-attack = La dernière attaque a tranché
headlines-called-draw = Le meneur a déclaré match nul
headlines-wins-game = Partie { $round } pour { $team }
headlines-game-drawn = La partie { $round } est nulle
headlines-wins-series = Victoire { $won }–{ $lost } pour { $team }
headlines-series-level = Égalité { $won }–{ $won }
