referee-title = Toques
referee-pick-by = Elegir por
referee-by-names = Nombres
referee-by-cards = Cartas
referee-team-players = Jugadores de { $team }
referee-team-cards = Cartas de { $team }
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
        [phone] No tienes señal: pide ver la carta.
        [base] La base de { $team } no tiene señal: pide ver la carta.
       *[pile] El equipo { $team } reparte sin nombres: pide ver la carta.
    }
referee-why-ask-rank =
    { $why ->
        [phone] Los rangos quizá no estén al día. Busca señal o pregunta en voz baja a { $player }.
        [base] La base de { $team } no tiene señal y los rangos quizá no estén al día. Pregunta en voz baja a { $player }.
       *[pile] El equipo { $team } no anota los rangos. Pregunta en voz baja a { $player }.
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
referee-tagger-chosen = { $tagger } toca a…
referee-pick-tagged = Ahora marca a quién toca.
referee-cannot-tag = { $tagger } no puede tocar
referee-you-decide = Cartas iguales: tú decides

referee-then-play-on = No pasa nada. Seguid jugando.
referee-then-one-loses =
    { $cardless ->
        [yes] Tú, de { $team }: pide otro rango en la base.
       *[no] Tú, de { $team }: da tu carta y ve a la base.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Volved los dos a la base.
       *[no] Daos las cartas y volved a la base.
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
        [yes] Bandera traída
       *[no] Con bandera
    }
referee-flag-question =
    { $carried ->
        [yes] ¿El equipo { $team } ha llevado la bandera a su base?
       *[no] ¿El equipo { $team } ha capturado la bandera?
    }
referee-flag-sent =
    { $carried ->
        [yes] Bandera llevada a la base de { $team }
       *[no] Bandera capturada por { $team }
    }
referee-flag-after-whistle =
    { $points ->
        [0] La ronda ya ha terminado.
       *[other] La ronda ya ha terminado. Esto le da { points-amount } a { $team }.
    }
referee-flag-in-time = Sí, antes del pitido

referee-in-jail = En la cárcel
referee-then-one-jailed =
    { $cardless ->
        [yes] Tú, de { $team }: a la cárcel con tu rango.
       *[no] Tú, de { $team }: a la cárcel con tu carta.
    }
referee-then-both-jailed = Cada uno va a la cárcel del rival.
referee-free = Liberar
referee-free-label = Liberar a prisioneros del equipo { $team }
referee-free-title = ¿Quién del equipo { $team } queda libre?
referee-free-all = Todos
referee-free-one = O solo uno
referee-freed-all = Todo el equipo { $team } queda libre
referee-freed-already = Acaban de avisar de un rescate
referee-freed-already-text = Avisar dos veces del mismo rescate libera también a quienes cayeron entretanto.
referee-freed-one-already-text = Otra persona acaba de avisar de un prisionero liberado. Si avisas otra vez, quedará libre un segundo.
referee-freed-again = Es otro rescate
referee-freed-same = Es el mismo
referee-freed-player = { $player } queda libre
referee-freed-card = { $card } ({ $team }) queda libre
referee-freed-which = ¿A quién han liberado ({ $card })?
referee-freed-someone-else = Otra persona
referee-nobody-held = Nadie en la cárcel tiene la carta { $card }
referee-nobody-held-text = No se ha liberado a nadie. Comprueba la carta del prisionero.
