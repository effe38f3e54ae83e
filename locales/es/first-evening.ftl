evening-jobs-floor = Cada equipo necesita un jefe que mueva sus piezas con un teléfono.
evening-jobs-none = No te ayuda ningún adulto, así que nombra jefe a uno de los mayores de cada equipo.
evening-jobs-few = Nombra jefe a cada ayudante. También puede serlo un niño mayor, o un adulto puede atender dos bases.
evening-jobs-enough = Tus ayudantes son los jefes, uno de cada equipo. Pueden usar su móvil, o solo su ficha impresa.
evening-jobs-spare = Pon a un ayudante de jefe en cada equipo. Los demás pueden ser árbitros.

ready-title = Antes del día del juego
ready-other-time = El resto del tiempo es para explicar y contar.
ready-names = Añadir los nombres de los niños
ready-names-note = Pega una lista para tener equipos equilibrados. También se puede jugar sin nombres.
ready-names-done =
    { $count ->
        [one] Hay { $count } nombre en la lista.
       *[other] Hay { $count } nombres en la lista.
    }
ready-boundary = Describir los límites y las bases
ready-boundary-note = Tu texto sale en una diapositiva y en las reglas impresas.
ready-kit = Imprimir el kit
ready-kit-field = Incluye las cartas, las reglas, la lista de material, tu guion y una ficha para cada ayudante.
ready-kit-floor = Incluye las piezas, las reglas y un plano para marcar el suelo con cinta.
ready-helpers = Invitar a tus ayudantes
ready-at-the-hall = Cuando hayan llegado todos

step-teams = Mostrar los equipos
step-teams-hint = Cada niño busca su nombre en el marcador.
step-explain = Explicar el juego
step-explain-hint = Unas diapositivas y unas preguntas enseñan las reglas en cinco minutos.
step-flags = He revisado las banderas
step-flags-hint =
    { $cardless ->
        [yes] Antes, cada niño recibe su rango y cada equipo esconde su bandera.
       *[no] Antes, cada niño recibe su carta y cada equipo esconde su bandera.
    }
step-flags-sent = Las banderas están escondidas y revisadas
step-start-hint = Cuando todos estén en su base, pulsa aquí y pita una vez.
step-racing-hint = El marcador está mostrando el resultado. Espera a que termine.
step-late-card-hint = Esta ronda tiene una carta sorpresa nueva. Explícala antes de que salgan los equipos.
step-count-hint =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Cuenta los prisioneros que tiene el equipo { $team_adjective }.
               *[other] Cuenta los prisioneros que tiene el equipo { $team }.
            }
       *[no]
            { $team_kind ->
                [colour] Cuenta las cartas que el equipo { $team_adjective } le ha quitado al rival.
               *[other] Cuenta las cartas que el equipo { $team } le ha quitado al rival.
            }
    }
step-confirm-race-hint = Después, el marcador desvela el resultado carta a carta.
step-picture = Compartir el resultado
step-picture-hint =
    { $names ->
        [yes] Se crea una imagen para las familias, con los nombres de los niños.
       *[no] Se crea una imagen para las familias, sin los nombres de los niños.
    }

picture-points = Puntos
picture-round = Ronda { $round }: { $points }

run-sheet-title = El guion del director
run-sheet-after = Pasados
run-sheet-clock = Hora
run-sheet-what = Qué pasa
run-sheet-opening = Muestra los equipos y explica el juego. Señala los límites y las bases.
run-sheet-round = Empieza la ronda { $round }.
run-sheet-release =
    { $minutes ->
        [one]
            { $card_kind ->
                [card] Cuando quede { $minutes } minuto, pita tres veces para que entre { $card_definite }.
               *[other] Cuando quede { $minutes } minuto, pita tres veces para que entre la carta { $card }.
            }
       *[other]
            { $card_kind ->
                [card] Cuando queden { $minutes } minutos, pita tres veces para que entre { $card_definite }.
               *[other] Cuando queden { $minutes } minutos, pita tres veces para que entre la carta { $card }.
            }
    }
run-sheet-finale = Pasa lista, muestra el gran final y anuncia al ganador.
run-sheet-end = Se acaba la partida.
run-sheet-each-round = En cada ronda
run-sheet-deal =
    { $cardless ->
        [yes] Cada jefe enseña un rango secreto a cada niño de su equipo.
       *[no] Cada jefe da a cada niño de su equipo una carta, que debe guardar en secreto.
    }
run-sheet-flags = Cada equipo esconde su bandera, y un adulto comprueba que se ve y se puede alcanzar.
run-sheet-start = Empieza la ronda en tu teléfono y pita una vez.
run-sheet-stop = Pita otra vez cuando el teléfono te diga que la ronda ha terminado.
run-sheet-count =
    { $jail ->
        [yes] Cuenta los prisioneros que tiene cada equipo, o acepta el recuento de su jefe.
       *[no] Cuenta las cartas que ha capturado cada equipo, o acepta el recuento de su jefe. Luego devuelve a cada equipo las suyas.
    }
run-sheet-result = Confirma la ronda. El botón grande de tu teléfono siempre indica el siguiente paso.
run-sheet-trouble = Si algo va mal
run-sheet-hurt = Si alguien se hace daño o no aparece, pita sin parar y pulsa «{ leader-call-in }». La ronda queda en pausa y se abre el pase de lista.
run-sheet-no-signal = Si no tienes señal, sigue adelante y no cierres la página. Tu teléfono lo enviará todo más tarde.
run-sheet-no-phone = Si te falla el teléfono, guíate por un reloj y apunta los recuentos en la hoja de puntos.
