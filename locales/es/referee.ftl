referee-title = Toques
referee-pick-by = Elegir por
referee-teams = Equipos
referee-by-names = Nombres
referee-by-cards = Cartas
referee-team-players =
    { $team_kind ->
        [colour] Jugadores del equipo { $team_adjective }
       *[other] Jugadores del equipo { $team }
    }
referee-team-cards =
    { $team_kind ->
        [colour] Cartas del equipo { $team_adjective }
       *[other] Cartas del equipo { $team }
    }
referee-not-playing = No juega
referee-no-card =
    { $cardless ->
        [yes] Sin rango
       *[no] Sin carta
    }
referee-which-card =
    { $cardless ->
        [yes] ¿Qué rango tiene { $player }?
       *[no] ¿Qué carta tiene { $player }?
    }

referee-why-ask-card =
    { $why ->
        [phone] No tienes señal, así que pide ver la carta.
        [base]
            { $team_kind ->
                [colour] La base del equipo { $team_adjective } no tiene señal, así que pide ver la carta.
               *[other] La base del equipo { $team } no tiene señal, así que pide ver la carta.
            }
       *[pile]
            { $team_kind ->
                [colour] El equipo { $team_adjective } solo cuenta cartas, así que pide ver la carta.
               *[other] El equipo { $team } solo cuenta cartas, así que pide ver la carta.
            }
    }
referee-why-ask-rank =
    { $why ->
        [phone] Los rangos quizá no estén al día. Busca señal o pregunta en voz baja a { $player }.
        [base]
            { $team_kind ->
                [colour] La base del equipo { $team_adjective } no tiene señal y los rangos quizá no estén al día. Pregunta en voz baja a { $player }.
               *[other] La base del equipo { $team } no tiene señal y los rangos quizá no estén al día. Pregunta en voz baja a { $player }.
            }
       *[pile]
            { $team_kind ->
                [colour] El equipo { $team_adjective } no anota los rangos. Pregunta en voz baja a { $player }.
               *[other] El equipo { $team } no anota los rangos. Pregunta en voz baja a { $player }.
            }
    }
referee-why-just-dealt =
    { $cardless ->
        [yes] { $player } acaba de recibir un rango nuevo. Elige el que tenía en este duelo.
       *[no] { $player } acaba de recibir una carta nueva. Elige la que tenía en este duelo.
    }
referee-ask-cards = Pulsa el nombre de quien tocó y pide ver la carta.
referee-ranks-stale =
    { $in_touch ->
        [yes] Los rangos quizá no estén al día. Pregunta a cada uno.
       *[no] Los rangos quizá no estén al día. Busca señal o pregunta a cada uno.
    }
referee-use-last-known = Usar el último rango conocido
referee-from-last-known = Se basa en un rango que quizá no esté al día.

referee-waiting = Esperando el pitido
referee-game-over = Fin de la partida
referee-who-tagged = ¿Quién ha tocado?
referee-pick-tagger = Marca quién toca y luego a quién.
referee-pick-team = Pulsa el equipo de quien ha tocado.
referee-tagger-chosen = { $tagger } toca a…
referee-pick-tagged = Ahora marca a quién toca.
referee-pick-tagged-team = Ahora pulsa el equipo del jugador tocado.
referee-cannot-tag = { $tagger } no puede tocar a nadie
referee-you-decide = Cartas iguales: tú decides

referee-then-play-on = No pasa nada. Seguid jugando.
referee-then-one-loses =
    { $cardless ->
        [yes]
            { $team_kind ->
                [colour] Jugador { $team_adjective }: vuelve a la base a por otro rango.
               *[other] Jugador de { $team }: vuelve a la base a por otro rango.
            }
       *[no]
            { $team_kind ->
                [colour] Jugador { $team_adjective }: entrega tu carta y vuelve a la base.
               *[other] Jugador de { $team }: entrega tu carta y vuelve a la base.
            }
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Perdéis los dos: volved a la base.
       *[no] Perdéis los dos: entregad vuestra carta al rival y volved a la base.
    }
referee-then-walk-away =
    { $jail ->
        [yes] Nadie va a la cárcel.
       *[no] Nadie pierde nada.
    }
referee-then-round-over = La ronda ha terminado.
referee-then-tell-leader = Avisa al director para que termine la ronda.

referee-flag =
    { $carried ->
        [yes] Bandera en su base
       *[no] Bandera capturada
    }
flag-which =
    { $team_kind ->
        [colour] ¿Qué bandera ha capturado el equipo { $team_adjective }?
       *[other] ¿Qué bandera ha capturado el equipo { $team }?
    }
referee-flag-question =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] ¿El equipo { $team_adjective } ha llevado la bandera a su base?
               *[other] ¿El equipo { $team } ha llevado la bandera a su base?
            }
       *[no]
            { $team_kind ->
                [colour] ¿El equipo { $team_adjective } ha capturado la bandera?
               *[other] ¿El equipo { $team } ha capturado la bandera?
            }
    }
referee-flag-sent =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } lleva la bandera a su base
               *[other] El equipo { $team } lleva la bandera a su base
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } captura la bandera
               *[other] El equipo { $team } captura la bandera
            }
    }
referee-flag-after-whistle =
    { $points ->
        [0] La ronda ya ha terminado.
       *[other]
            { $team_kind ->
                [colour] La ronda ya ha terminado. Esto le da { points-amount } al equipo { $team_adjective }.
               *[other] La ronda ya ha terminado. Esto le da { points-amount } al equipo { $team }.
            }
    }
referee-flag-in-time = Sí, antes del pitido

referee-in-jail = En la cárcel
referee-then-one-jailed =
    { $cardless ->
        [yes]
            { $team_kind ->
                [colour] Jugador { $team_adjective }: ve a la cárcel con tu rango.
               *[other] Jugador de { $team }: ve a la cárcel con tu rango.
            }
       *[no]
            { $team_kind ->
                [colour] Jugador { $team_adjective }: ve a la cárcel con tu carta.
               *[other] Jugador de { $team }: ve a la cárcel con tu carta.
            }
    }
referee-then-both-jailed = Cada uno va a la cárcel del rival.
referee-free = Liberar
referee-free-label =
    { $team_kind ->
        [colour] Liberar a prisioneros del equipo { $team_adjective }
       *[other] Liberar a prisioneros del equipo { $team }
    }
referee-free-title =
    { $team_kind ->
        [colour] ¿Quién del equipo { $team_adjective } queda libre?
       *[other] ¿Quién del equipo { $team } queda libre?
    }
referee-free-all = Todos
referee-free-one = O solo uno
referee-freed-all =
    { $team_kind ->
        [colour] Todo el equipo { $team_adjective } queda libre
       *[other] Todo el equipo { $team } queda libre
    }
referee-freed-already = Acaban de avisar de un rescate
referee-freed-already-text = Avisar dos veces del mismo rescate libera también a quienes cayeron entretanto.
referee-freed-one-already-text = Otra persona acaba de avisar de un prisionero liberado. Si avisas otra vez, quedará libre un segundo.
referee-freed-again = Es otro rescate
referee-freed-same = Es el mismo
referee-freed-player = { $player } queda libre
referee-freed-card = { $card } ({ $team }) queda libre
referee-freed-which =
    { $card_kind ->
        [card] ¿A qué { $card } han liberado?
       *[other] ¿A quién han liberado ({ $card })?
    }
referee-freed-someone-else = Otra persona
referee-nobody-held =
    { $card_kind ->
        [card] Nadie en la cárcel tiene { $card_definite }
       *[other] Nadie en la cárcel tiene la carta { $card }
    }
referee-nobody-held-text = No se ha liberado a nadie. Comprueba la carta del prisionero.
