headlines-captured =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card] Les { $team_plural } ont attrapé { $card_definite }
                       *[other] Les { $team_plural } ont attrapé la carte { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card] L’équipe { $team } a attrapé { $card_definite }
                       *[other] L’équipe { $team } a attrapé la carte { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card] Les { $team_plural } ont pris { $card_definite }
                       *[other] Les { $team_plural } ont pris la carte { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card] L’équipe { $team } a pris { $card_definite }
                       *[other] L’équipe { $team } a pris la carte { $card }
                    }
            }
    }
headlines-captured-every =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] Les { $team_plural } ont attrapé tous les { $card_plural }
                                [feminine] Les { $team_plural } ont attrapé toutes les { $card_plural }
                               *[unknown] Les { $team_plural } ont attrapé chaque { $card }
                            }
                       *[other] Les { $team_plural } ont attrapé chaque { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] L’équipe { $team } a attrapé tous les { $card_plural }
                                [feminine] L’équipe { $team } a attrapé toutes les { $card_plural }
                               *[unknown] L’équipe { $team } a attrapé chaque { $card }
                            }
                       *[other] L’équipe { $team } a attrapé chaque { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] Les { $team_plural } ont pris tous les { $card_plural }
                                [feminine] Les { $team_plural } ont pris toutes les { $card_plural }
                               *[unknown] Les { $team_plural } ont pris chaque { $card }
                            }
                       *[other] Les { $team_plural } ont pris chaque { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] L’équipe { $team } a pris tous les { $card_plural }
                                [feminine] L’équipe { $team } a pris toutes les { $card_plural }
                               *[unknown] L’équipe { $team } a pris chaque { $card }
                            }
                       *[other] L’équipe { $team } a pris chaque { $card }
                    }
            }
    }
headlines-took-flag =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] Les { $team_plural } ont ramené le drapeau
               *[other] Drapeau ramené par { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Les { $team_plural } ont pris le drapeau
               *[other] Drapeau pris par { $team }
            }
    }
headlines-time-up = Temps écoulé
headlines-card-lost = Une carte qui met fin à la manche a été prise
headlines-leader-ended = Le meneur a arrêté la manche
headlines-round-over = La manche est finie
headlines-wins =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } gagne
       *[other] Victoire pour { $team }
    }
headlines-draw = Match nul
headlines-estimated = { $result } (estimation)
headlines-estimate-key = ≈ indique une estimation : personne n’a compté ces cartes.

headlines-ends-round = Cela met fin à la manche.
headlines-confirm-end = Oui, finir la manche

headlines-to-move =
    { $team_kind ->
        [colour] Aux { $team_plural } de jouer
       *[other] { $team } : à vous
    }
headlines-setting-up = Placement
headlines-resigned =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } a abandonné
       *[other] L’équipe { $team } a abandonné
    }
headlines-cannot-move =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } est bloquée
       *[other] L’équipe { $team } est bloquée
    }
headlines-neither-moves = Personne ne peut plus bouger
headlines-last-attack = La dernière attaque a tranché
headlines-called-draw = Le meneur a déclaré match nul
headlines-wins-game =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } gagne la partie { $round }
       *[other] Partie { $round } pour { $team }
    }
headlines-game-drawn = La partie { $round } est nulle
headlines-wins-series =
    { $team_kind ->
        [colour] L’équipe { $team_adjective } gagne { $won }–{ $lost }
       *[other] Victoire { $won }–{ $lost } pour { $team }
    }
headlines-series-level = Égalité { $won }–{ $won }
