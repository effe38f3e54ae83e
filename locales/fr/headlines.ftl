headlines-captured =
    { $jail ->
        [yes] Carte { $card } prise par { $team }
       *[no] Carte { $card } prise par { $team }
    }
headlines-captured-every =
    { $jail ->
        [yes] { $team } a attrapé chaque { $card }
       *[no] { $team } a pris chaque { $card }
    }
headlines-took-flag =
    { $carried ->
        [yes] Drapeau ramené par { $team }
       *[no] Drapeau pris par { $team }
    }
headlines-time-up = Temps écoulé
headlines-leader-ended = Le meneur a arrêté la manche
headlines-round-over = La manche est finie
headlines-wins = { $team } gagne
headlines-draw = Match nul

headlines-ends-round = Cela met fin à la manche.
headlines-confirm-end = Oui, finir la manche

headlines-to-move = { $team } joue
headlines-setting-up = Placement
headlines-resigned = { $team } : abandon
headlines-cannot-move = { $team } : plus aucun coup
headlines-neither-moves = Personne ne peut plus bouger
headlines-last-attack = La dernière attaque a tranché
headlines-called-draw = Le meneur a déclaré match nul
