headlines-captured =
    { $jail ->
        [yes] { $card } cae en manos de { $team }
       *[no] { $card } cae en manos de { $team }
    }
headlines-captured-every =
    { $jail ->
        [yes] El equipo { $team } atrapó a cada { $card }
       *[no] El equipo { $team } capturó a cada { $card }
    }
headlines-took-flag =
    { $carried ->
        [yes] Bandera llevada a la base de { $team }
       *[no] Bandera capturada por { $team }
    }
headlines-time-up = Se acabó el tiempo
headlines-leader-ended = El director terminó la ronda
headlines-round-over = Fin de la ronda
headlines-wins = Victoria de { $team }
headlines-draw = Empate
headlines-estimated = { $result } (estimación)
headlines-estimate-key = ≈ indica una estimación: nadie contó esas cartas.

headlines-ends-round = Esto termina la ronda.
headlines-confirm-end = Sí, terminar la ronda

headlines-to-move = Turno de { $team }
headlines-setting-up = Colocando piezas
headlines-resigned = Rendición de { $team }
headlines-cannot-move = { $team }: sin jugadas
headlines-neither-moves = Nadie puede mover
headlines-last-attack = Decidió el último ataque
headlines-called-draw = El director declaró empate
headlines-wins-game = { $team } gana la partida { $round }
headlines-game-drawn = Empate en la partida { $round }
headlines-wins-series = { $team } gana { $won }–{ $lost }
headlines-series-level = Van { $won }–{ $won }
