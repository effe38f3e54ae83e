headlines-captured =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team_adjective } ha atrapado al { $card }
                                [feminine] El equipo { $team_adjective } ha atrapado a la { $card }
                               *[unknown] El equipo { $team_adjective } ha atrapado a quien llevaba la carta { $card }
                            }
                       *[other] El equipo { $team_adjective } ha atrapado a quien llevaba la carta { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team } ha atrapado al { $card }
                                [feminine] El equipo { $team } ha atrapado a la { $card }
                               *[unknown] El equipo { $team } ha atrapado a quien llevaba la carta { $card }
                            }
                       *[other] El equipo { $team } ha atrapado a quien llevaba la carta { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team_adjective } ha capturado al { $card }
                                [feminine] El equipo { $team_adjective } ha capturado la { $card }
                               *[unknown] El equipo { $team_adjective } ha capturado la carta { $card }
                            }
                       *[other] El equipo { $team_adjective } ha capturado la carta { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team } ha capturado al { $card }
                                [feminine] El equipo { $team } ha capturado la { $card }
                               *[unknown] El equipo { $team } ha capturado la carta { $card }
                            }
                       *[other] El equipo { $team } ha capturado la carta { $card }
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
                                [masculine] El equipo { $team_adjective } ha atrapado a todos los { $card_plural }
                                [feminine] El equipo { $team_adjective } ha atrapado a todas las { $card_plural }
                               *[unknown] El equipo { $team_adjective } ha atrapado a cada { $card }
                            }
                       *[other] El equipo { $team_adjective } ha atrapado a cada { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team } ha atrapado a todos los { $card_plural }
                                [feminine] El equipo { $team } ha atrapado a todas las { $card_plural }
                               *[unknown] El equipo { $team } ha atrapado a cada { $card }
                            }
                       *[other] El equipo { $team } ha atrapado a cada { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team_adjective } ha capturado a todos los { $card_plural }
                                [feminine] El equipo { $team_adjective } ha capturado todas las { $card_plural }
                               *[unknown] El equipo { $team_adjective } ha capturado todas las cartas { $card }
                            }
                       *[other] El equipo { $team_adjective } ha capturado todas las cartas { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card]
                            { $card_gender ->
                                [masculine] El equipo { $team } ha capturado a todos los { $card_plural }
                                [feminine] El equipo { $team } ha capturado todas las { $card_plural }
                               *[unknown] El equipo { $team } ha capturado todas las cartas { $card }
                            }
                       *[other] El equipo { $team } ha capturado todas las cartas { $card }
                    }
            }
    }
headlines-took-flag =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] Los { $team_plural } han llevado la bandera a su base
               *[other] Bandera llevada a la base de { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Los { $team_plural } han capturado la bandera
               *[other] Bandera capturada por { $team }
            }
    }
headlines-time-up = Se acabó el tiempo
headlines-card-lost = Han capturado una carta que termina la ronda
headlines-leader-ended = El director ha terminado la ronda
headlines-round-over = Fin de la ronda
headlines-wins =
    { $team_kind ->
        [colour] Gana el equipo { $team_adjective }
       *[other] Victoria de { $team }
    }
headlines-draw = Empate
headlines-estimated = { $result } (estimación)
headlines-estimate-key = ≈ indica una estimación: nadie contó esas cartas.

headlines-ends-round = Esto termina la ronda.
headlines-confirm-end = Sí, terminar la ronda

headlines-to-move =
    { $team_kind ->
        [colour] Mueve el equipo { $team_adjective }
       *[other] Turno de { $team }
    }
headlines-setting-up = Colocando piezas
headlines-resigned =
    { $team_kind ->
        [colour] El equipo { $team_adjective } se ha rendido
       *[other] El equipo { $team } se ha rendido
    }
headlines-cannot-move =
    { $team_kind ->
        [colour] El equipo { $team_adjective } no puede mover
       *[other] El equipo { $team } no puede mover
    }
headlines-neither-moves = Nadie puede mover
headlines-last-attack = Decidió el último ataque
headlines-called-draw = El director declaró empate
headlines-wins-game =
    { $team_kind ->
        [colour] El equipo { $team_adjective } gana la partida { $round }
       *[other] La partida { $round } es para { $team }
    }
headlines-game-drawn = Empate en la partida { $round }
headlines-wins-series =
    { $team_kind ->
        [colour] El equipo { $team_adjective } gana { $won }–{ $lost }
       *[other] Victoria de { $team } por { $won }–{ $lost }
    }
headlines-series-level = Van empatados { $won }–{ $won }
