rules-form-download = Descargar reglas
rules-form-upload = Subir reglas
rules-form-file = Reglas de { $game }
rules-form-discard = Descartar cambios
rules-form-discard-question = ¿Descartar tus cambios en las reglas?
rules-form-save = Guardar reglas
rules-form-bad-file = Ese archivo no sirve
rules-form-sent-saved = Reglas guardadas
rules-form-unsaved = Tus cambios aún no están guardados
rules-form-between-rounds = Las reglas se guardan entre rondas
rules-form-saving = Guardando…
rules-form-out-of-range = Quedan aquí hasta que puedas guardar
rules-form-faulty = Corrige antes esto en «Cambiar las reglas»
rules-form-effects-title = Antes de guardar
rules-form-save-anyway = Guardar igualmente
rules-form-overtaken-note = Las reglas también se han cambiado en otro dispositivo
rules-form-overtaken = Las reglas se cambiaron en otro dispositivo
rules-form-overtaken-text = Puedes sumar tus cambios a los suyos. Si afectan a la misma opción, vale el tuyo.
rules-form-keep-both = Sumar mis cambios
rules-form-keep-theirs = Descartar mis cambios
rules-form-replace-title = ¿Reemplazar tus cambios?
rules-form-replace-text = No están guardados, y el archivo ocupará su lugar.
rules-form-replace = Usar el archivo

rules-form-before-printing = Antes de imprimir
rules-form-before-starting = Antes de empezar
rules-form-print-anyway = Imprimir igualmente
rules-form-ready = Las reglas están guardadas
rules-form-caution-unsaved = Tus cambios en las reglas no están guardados, así que aún no valen.
rules-form-caution-deck =
    El mazo se queda corto: { $cards ->
        [one] { $cards } carta
       *[other] { $cards } cartas
    } para { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } por equipo. { $cardless ->
        [yes] Algunos niños se quedarían sin rango.
       *[no] Si añades más, imprímelas también.
    }
rules-form-caution-spare =
    Con cárcel basta una carta por jugador, y el mazo tiene { $cards } para { $players ->
        [one] { $players } jugador
       *[other] { $players } jugadores
    } por equipo.
rules-form-caution-spare-needed =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] { rules-form-caution-spare } Hay que repartir todos los { $card_plural }, o será imposible atraparlos a todos.
                [feminine] { rules-form-caution-spare } Hay que repartir todas las { $card_plural }, o será imposible atraparlas todas.
               *[unknown] { rules-form-caution-spare } Hay que repartir todas las cartas { $card }, o será imposible atraparlas todas.
            }
       *[other] { rules-form-caution-spare } Hay que repartir todas las cartas { $card }, o será imposible atraparlas todas.
    }
rules-form-caution-late =
    { $count ->
        [one] La carta { $cards } nunca entra
       *[other] Las cartas { $cards } nunca entran
    } en juego, porque la partida termina en la ronda { $round }.
rules-form-release-in = Poner en juego en la ronda { $round }

rules-form-sent-with-cards = Se juega con cartas
rules-form-sent-cardless = Se juega sin cartas
rules-form-language = Idioma
rules-form-sent-language = Idioma cambiado
rules-form-cardless = Jugar sin cartas
rules-form-evening = La partida
rules-form-name = Nombre de estas reglas
rules-form-tie = Si dos cartas son iguales
rules-form-tie-both-lose = Pierden los dos
rules-form-tie-walk-away = Tablas
rules-form-tie-referee-decides = Decide el árbitro
rules-form-rounds = Rondas
rules-form-minutes = Minutos por ronda
rules-form-winner = Gana el equipo con
rules-form-winner-points = Más puntos
rules-form-winner-rounds = Más rondas ganadas
rules-form-dealing = ¿Quién elige la carta de cada jugador?
rules-form-dealing-chosen = La elige el jefe
rules-form-dealing-random = Se saca a ciegas
rules-form-on-loss = Quien pierde un duelo
rules-form-on-loss-new-card = Pide otra carta
rules-form-on-loss-jail = Va a la cárcel
rules-form-jail-note = Los prisioneros conservan su carta y cuentan para el rival hasta que los liberen.
rules-form-flag-ends = Una bandera termina la ronda
rules-form-flags = Banderas por equipo
rules-form-symbol = O un emoji en lugar del dibujo
rules-form-lives = Vidas que lleva esta carta
rules-form-lives-note = Cada uno conserva su carta y queda fuera al perder sus vidas. Pulsa el dibujo de una carta para cambiar sus vidas.
rules-form-on-loss-life = Entrega una vida
rules-form-swaps = Se puede cambiar de carta en la base
rules-form-flag = Hay bandera que buscar
rules-form-flag-points = Puntos por bandera
rules-form-flag-carried = Hay que llevar la bandera a la base
rules-form-flag-wins = Quien captura la bandera gana la ronda

rules-form-deck = El mazo
rules-form-players = Jugadores por equipo
rules-form-fit = Preparar las cartas necesarias
rules-form-column-more = Más
rules-form-column-name = Nombre
rules-form-column-points = Puntos
rules-form-column-count = Cant.
rules-form-add-card = Añadir carta
rules-form-deck-size =
    { $count ->
        [one] { $count } carta por equipo, { $total } en total
       *[other] { $count } cartas por equipo, { $total } en total
    }
rules-form-card-more = Más sobre { $card }
rules-form-card-name =
    { $named ->
        [yes] Nombre de { $card }
       *[no] Nombre de esta carta
    }
rules-form-card-points =
    { $named ->
        [yes] Puntos de { $card }
       *[no] Puntos de esta carta
    }
rules-form-card-count =
    { $named ->
        [yes] Cantidad de { $card }
       *[no] Cantidad de esta carta
    }
rules-form-card-late =
    Sorpresa: { $minutes ->
        [one] último minuto
       *[other] últimos { $minutes } minutos
    } de { $count ->
        [one] la ronda { $rounds }
       *[other] las rondas { $rounds }
    }
rules-form-card-left-out = No se usa con tan pocos jugadores
rules-form-new-card = Carta { $number }

rules-form-insignia = Símbolo
rules-form-strength = Fuerza en un duelo
rules-form-capture = Si la capturan
rules-form-capture-nothing = Se sigue
rules-form-capture-ends-round = La ronda termina
rules-form-capture-wins-round = El rival gana la ronda
rules-form-capture-needs = Cuántas hay que capturar
rules-form-capture-needs-one = Una
rules-form-capture-needs-all = Todas
rules-form-late-rounds = Rondas en las que es carta sorpresa
rules-form-late-rounds-none = Ninguna
rules-form-late-minutes = Minutos que quedan cuando entra en juego
rules-form-moves = En el tablero se mueve
rules-form-moves-step = Una casilla
rules-form-moves-line = En línea
rules-form-moves-none = Nunca
rules-form-place = Lugar en el mazo
rules-form-place-first = La primera
rules-form-place-after = Después de { $card }
rules-form-frees = Libera a los prisioneros
rules-form-can-tag = Puede tocar
rules-form-required = Debe estar en juego y nunca se cambia
rules-form-remove = Quitar
rules-form-done = Listo
rules-form-insignia-crown = corona
rules-form-insignia-stars = estrellas
rules-form-insignia-star = estrella
rules-form-insignia-three-chevrons = tres galones
rules-form-insignia-two-chevrons = dos galones
rules-form-insignia-chevron = galón
rules-form-insignia-shield = escudo
rules-form-insignia-binoculars = prismáticos
rules-form-insignia-mask = antifaz
rules-form-insignia-cutters = alicates
rules-form-insignia-bomb = bomba
rules-form-insignia-atom = átomo
rules-form-insignia-blast = explosión
rules-form-insignia-flag = bandera

rules-form-result-wins = gana a
rules-form-exception-wins =
    { $card } gana a { $all ->
        [yes] todas las demás cartas
       *[no] { $against }
    }{ $tagging ->
        [yes] , solo cuando toca
       *[no] {""}
    }
rules-form-result-walk-away = hace tablas con
rules-form-exception-walk-away =
    { $card } hace tablas con { $all ->
        [yes] todas las demás cartas
       *[no] { $against }
    }{ $tagging ->
        [yes] , solo cuando toca
       *[no] {""}
    }
rules-form-result-both-lose = pierde a la vez que
rules-form-exception-both-lose =
    { $card } pierde a la vez que { $all ->
        [yes] todas las demás cartas
       *[no] { $against }
    }{ $tagging ->
        [yes] , solo cuando toca
       *[no] {""}
    }
rules-form-exceptions = Excepciones
rules-form-exceptions-note = Si dos excepciones sirven para un duelo, manda la de arriba. Si no sirve ninguna, gana la carta más fuerte.
rules-form-add-exception = Añadir excepción
rules-form-exception = Excepción
rules-form-exception-card = Esta carta
rules-form-exception-result = Hace esto
rules-form-exception-against = Contra estas, o todas las demás si no eliges ninguna:
rules-form-exception-tagging = Solo cuando toca
rules-form-exception-raise = Subir

rules-form-grid = Quién gana a quién
rules-form-grid-axes = Quien toca está a la izquierda, y su rival, arriba
rules-form-key-tagger-wins = gana el de la izquierda
rules-form-key-tagged-wins = gana el de arriba
rules-form-key-both-lose = pierden los dos
rules-form-key-walk-away = tablas: nadie pierde
rules-form-key-referee-decides = decide un árbitro
rules-form-key-cannot-tag = no puede empezar un duelo
