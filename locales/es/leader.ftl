leader-tab-round = Ronda
leader-tab-teams = Equipos
leader-tab-rules = Reglas
leader-tab-helpers = Ayudantes
leader-to-screen = Controlar el marcador
leader-to-screen-note = Pon diapositivas y elige qué se ve en la sala.
leader-to-score = Ver los puntos en detalle
leader-to-score-note = Consulta las rondas y los avisos, o da puntos extra o una sanción.
leader-cover = Ver los puntos y los avisos
leader-cover-note = Revelan cartas secretas, así que no proyectes esta página.

leader-whistle-end = Pita 1 vez · { $reason }
leader-whistle-start-soon = Pitido inicial en { $time }
leader-whistle-release = Pita 3 veces · { $cards }
leader-whistle-start = Pita 1 vez · ¡Ya!
leader-whistle-release-soon = Tres pitidos en { $time } · { $card }
leader-whistle-end-soon = Pitido final en { $time }

leader-game-over = Fin del juego
leader-review =
    { $count ->
        [one] Tienes { $count } cosa que decidir
       *[other] Tienes { $count } cosas que decidir
    }
leader-ready-to-reveal = El ganador aún es secreto
leader-after-rounds =
    { $count ->
        [one] Tras { $count } ronda
       *[other] Tras { $count } rondas
    }
leader-paused = En pausa
leader-until-start = Para empezar
leader-flag-worth = Una bandera vale { points-amount }
leader-flag-wins =
    { $carried ->
        [yes] Gana quien lleve la bandera a su base
       *[no] Gana quien capture la bandera
    }
leader-card-released =
    { $card_kind ->
        [card] Ya está en juego { $card_definite }
       *[other] Ya está en juego la carta { $card }
    }
leader-card-due =
    { $card_kind ->
        [card] A { $time } del final entra { $card_definite }
       *[other] A { $time } del final entra la carta { $card }
    }
leader-card-from-start =
    { $card_kind ->
        [card] Desde el principio está en juego { $card_definite }
       *[other] Desde el principio está en juego la carta { $card }
    }
leader-check-done = Hecho
leader-check-to-do = Falta
leader-games-won =
    { $count ->
        [one] { $count } partida ganada
       *[other] { $count } partidas ganadas
    }
leader-pieces-lost =
    { $count ->
        [one] { $count } pieza perdida
       *[other] { $count } piezas perdidas
    }
leader-score-hidden = Los puntos están ocultos
leader-rounds-won =
    { $count ->
        [one] { $count } ronda ganada
       *[other] { $count } rondas ganadas
    }
leader-points-this-round =
    { $estimate ->
        [yes] { $points } esta ronda (estimado)
       *[no] { $points } esta ronda
    }
leader-uncounted =
    { $count ->
        [one] La ronda { $rounds } no se contó
       *[other] Las rondas { $rounds } no se contaron
    }
leader-prisoners =
    { $count ->
        [one] con { $count } prisionero
       *[other] con { $count } prisioneros
    }
leader-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } dice que ha llevado la bandera a su base
               *[other] El equipo { $team } dice que ha llevado la bandera a su base
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } dice que tiene la bandera
               *[other] El equipo { $team } dice que tiene la bandera
            }
    }

leader-awaiting = Esperando noticias de: { $roles }
leader-phones-away = Sin señal: { $roles }
leader-phones-here = Los teléfonos que se han unido están conectados
leader-phones-checking = Comprobando qué teléfonos están conectados…
leader-phones-holding =
    { $count ->
        [one] Falta { $count } aviso de: { $roles }
       *[other] Faltan { $count } avisos de: { $roles }
    }
leader-this-phone-away = No tienes señal. Sigue, pero no recargues esta página. Lo que hagas aquí se guarda y se enviará más tarde.
leader-as-last-heard = Quizá no esté al día
leader-maybe-not-ready = ¿Todo el mundo listo?
leader-maybe-not-ready-text = Esto es lo último que sabe tu teléfono. Puede haber cambiado.

leader-interrupted-date = El servidor se reinició con la fecha atrasada.
leader-interrupted-gap = El servidor estuvo apagado o suspendido { $time }.
leader-interrupted-countdown = Se canceló la cuenta atrás.
leader-interrupted-paused = La ronda está en pausa donde se quedó. Reanúdala, cambia el reloj o termínala.
leader-interrupted-harmless = El reloj siguió y no se perdió nada.
leader-sent-notice-read = Mensaje leído

leader-sent-present =
    { $present ->
        [yes] { $player } ya está
       *[no] Falta { $player }
    }
leader-count-heads = Pasar lista
leader-roll-call-complete = Están los { $present }
leader-roll-call-progress = Van { $present } de { $expected }
leader-sent-roll-call-closed = Pase de lista cerrado
leader-sent-head-count = Pasando lista
leader-head-count-close = Listo
leader-all-here = Marcar a los { $count }
leader-sent-all-here =
    { $team_kind ->
        [colour] Está todo el equipo { $team_adjective }
       *[other] Está todo el equipo { $team }
    }
leader-roll-call = Pase de lista
leader-roll-call-close = Cerrar la lista
leader-roll-call-missing = Aún sin marcar: { $players }.
leader-roll-call-nobody = Todavía no has marcado a nadie. ¿Seguro que han vuelto todos?
leader-roll-call-anyway = Cerrar la lista igualmente

leader-sent-countdown =
    { $minutes ->
        [one] La ronda { $round } empieza en { $minutes } minuto
       *[other] La ronda { $round } empieza en { $minutes } minutos
    }
leader-sent-started = Ronda { $round } iniciada
leader-not-ready = No todos están listos
leader-start-anyway = Empezar igualmente
leader-wait = Esperar
leader-start = Empezar la ronda { $round }
leader-start-countdown = Iniciar la cuenta atrás
leader-start-later = Poner cuenta atrás
leader-countdown-title = Empezar con cuenta atrás
leader-countdown-text = Así los equipos tienen tiempo de esconder su bandera. Los teléfonos que ahora están conectados empezarán la ronda solos.
leader-countdown-choice =
    { $minutes ->
        [one] En { $minutes } minuto
       *[other] En { $minutes } minutos
    }
leader-start-now = Empezar ya
leader-cancel-start = Cancelar la cuenta atrás
leader-sent-start-cancelled = Cuenta atrás cancelada
leader-change-round = Cambiar esta ronda
leader-call-in = Parar y llamar a todos
leader-sent-called-in = Se ha llamado a todos
leader-change-clock = Cambiar el reloj
leader-pause = Pausar
leader-sent-paused = En pausa
leader-resume = Seguir
leader-sent-resumed = Ronda reanudada
leader-end-round = Terminar la ronda
leader-end-round-title = ¿Terminar ya la ronda { $round }?
leader-end-round-text = Los avisos que sigan en los teléfonos de los ayudantes contarán cuando lleguen.
leader-end-round-flag = Si un equipo tiene una bandera, lo apuntas en su recuento.
leader-sent-ended = Ronda terminada
leader-add-round = Añadir una ronda
leader-add-round-title = ¿Jugar una ronda más?
leader-add-round-text = La partida sigue y el ganador puede cambiar. Puedes volver atrás hasta que empiece la ronda.
leader-add-round-late = La ronda { $round } no tiene cartas sorpresa, salvo que las elijas en «Cambiar esta ronda».
leader-add-round-confirm = Añadir la ronda { $round }
leader-drop-round = No jugar la ronda { $round }
leader-drop-round-title = ¿Terminar sin la ronda { $round }?
leader-sent-round-added = Ronda añadida
leader-finish-early = Terminar antes
leader-finish-title = ¿Terminar aquí la partida?
leader-finish-text = Las rondas jugadas deciden el ganador.
leader-finish-kept =
    { $count ->
        [one] Ya hay { $count } aviso de esta ronda. No contará si terminas ahora.
       *[other] Ya hay { $count } avisos de esta ronda. No contarán si terminas ahora.
    }
leader-finish-adjusted = Los puntos extra y las sanciones de esta ronda pasan a la ronda { $round }.
leader-finish = Terminar
leader-finish-hiding = Terminar y dejar el ganador para el gran final
leader-sent-finished = Partida terminada
leader-show-finale = Mostrar el gran final

leader-floor-start = Empezar la partida
leader-sent-floor-started = Partida iniciada
leader-floor-place = Colocar por un equipo
leader-floor-move = Mover por un equipo
leader-floor-take-back = Anular la última jugada
leader-sent-taken-back = Jugada anulada
leader-floor-draw = Declarar empate
leader-floor-draw-title = ¿Terminar la partida en empate?
leader-sent-draw = Terminó en empate
leader-floor-armies = Mostrar ejércitos
leader-floor-armies-title = ¿Mostrar los dos ejércitos?
leader-floor-armies-text = Después ya no se podrá anular nada.
leader-floor-armies-confirm = Mostrarlos
leader-sent-armies-shown = Ejércitos a la vista
leader-floor-again = Otra partida
leader-sent-new-game = Nueva partida

leader-plan-late-card =
    { $minutes ->
        [one] { $card } en el último minuto
       *[other] { $card } en los últimos { $minutes } minutos
    }
leader-sent-plan = Ronda { $round } cambiada
leader-sent-clock = Reloj puesto en { $time }
leader-clock-ends-round = Esto termina la ronda
leader-clock-releases =
    { $cards_kind ->
        [card] Esto pone en juego { $cards_definite }
       *[other] Esto pone en juego: { $cards }
    }
leader-clock-releases-text = Una carta sorpresa se queda en juego el resto de la ronda.
leader-clock-set = Poner ese tiempo
leader-clock-nudge = { $change } min
leader-plan-minutes = Minutos
leader-plan-flag = Puntos por bandera
leader-plan-last = Es la última ronda
leader-clock-title = Cambiar el reloj
leader-clock-minutes = Minutos restantes
leader-clock-seconds = Segundos

leader-count-not-accepted =
    { $team_kind ->
        [colour] El recuento del equipo { $team_adjective } no se ha aceptado.
       *[other] El recuento del equipo { $team } no se ha aceptado.
    }
leader-count-missing =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Falta contar los prisioneros en poder del equipo { $team_adjective }, así que sus puntos son estimados.
               *[other] Falta contar los prisioneros en poder del equipo { $team }, así que sus puntos son estimados.
            }
       *[no]
            { $team_kind ->
                [colour] Falta contar las cartas capturadas por el equipo { $team_adjective }, así que sus puntos son estimados.
               *[other] Falta contar las cartas capturadas por el equipo { $team }, así que sus puntos son estimados.
            }
    }
leader-review-open =
    { $count ->
        [one] Aún tienes { $count } cosa que decidir.
       *[other] Aún tienes { $count } cosas que decidir.
    }
leader-confirm-outright =
    { $team_kind ->
        [colour] La ronda es para el equipo { $team_adjective }, sin importar los puntos.
       *[other] La ronda es para el equipo { $team }, sin importar los puntos.
    }
leader-confirm =
    { $how ->
        [estimate] Confirmar como estimación
        [anyway] Confirmar igualmente
       *[plain] Confirmar
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Confirmar como estimación y dejar el ganador para el gran final
        [anyway] Confirmar igualmente y dejar el ganador para el gran final
       *[plain] Confirmar y dejar el ganador para el gran final
    }
leader-sent-confirmed = Ronda { $round } confirmada
leader-confirm-changed = Los puntos acaban de cambiar
leader-confirm-title = ¿Confirmar la ronda { $round }?
leader-confirm-text = Podrás volver a contar una ronda después de confirmarla.
leader-confirm-not-yet = Aún no
leader-reopen-undoes = Se deshace la bandera o la captura que la terminó.
leader-reopen-counts = Habrá que volver a contar las cartas.
leader-reopen-runs = El reloj sigue desde donde se paró.
leader-reopen-waits = La ronda queda en pausa hasta que añadas tiempo al reloj.
leader-sent-reopened = Ronda { $round } reabierta
leader-reopen-title = ¿Reabrir la ronda { $round }?
leader-reopen = Reabrir la ronda
leader-count-check =
    { $team_kind ->
        [colour] Revisar el recuento de los { $team_plural }
       *[other] Revisar el recuento de { $team }
    }
leader-count-accept =
    { $team_kind ->
        [colour] Aceptar el recuento de los { $team_plural }: { haul-summary }
       *[other] Aceptar el recuento de { $team }: { haul-summary }
    }
leader-count-accept-hidden =
    { $team_kind ->
        [colour] Aceptar el recuento de los { $team_plural }
       *[other] Aceptar el recuento de { $team }
    }
leader-count =
    { $team_kind ->
        [colour] Contar para los { $team_plural }
       *[other] Contar para { $team }
    }
leader-confirm-round = Confirmar la ronda { $round }
leader-skip-count = Saltar el recuento
leader-skip-count-title = ¿Seguir sin contar?
leader-device-unsent =
    { $count ->
        [one] { $role } ({ $device }) aún tenía { $count } aviso por enviar.
       *[other] { $role } ({ $device }) aún tenía { $count } avisos por enviar.
    }
leader-device-silent = { $role } ({ $device }) no da señales desde el pitido.

leader-task-late-card =
    { $card_kind ->
        [card] Explicar { $card_definite }
       *[other] Explicar la carta { $card }
    }
leader-task-reveal = Mostrar el resultado de la ronda { $round }
leader-task-reveal-note = El marcador lo desvela carta a carta.
leader-task-report = Imprimir el informe
leader-task-report-field = Incluye el gráfico, las rondas y todo lo que anotaron los ayudantes.
leader-task-report-floor = Muestra quién ganó cada partida.
leader-task-results = Guardar los resultados
leader-task-results-note = Se descarga una hoja de cálculo para Excel.
leader-task-export = Exportar la partida
leader-task-export-note = Se descarga un archivo que puede abrir cualquier servidor de Human Stratego.
leader-task-erase = Borrar los nombres
leader-task-erase-note = Los puntos se conservan.
leader-task-erase-done = Ya están borrados.
leader-erase-title = ¿Borrar los nombres?
leader-erase-text = Los nombres de jugadores y dispositivos, los motivos de los ajustes y tus líneas de la explicación se borran para siempre de este servidor, de sus copias de seguridad y de cada teléfono que se conecte. Quedan los puntos y los nombres de la partida y de los equipos. Los archivos que hayas guardado no cambian.
leader-erase-others = Para volver a jugar con estos jugadores, crea antes esa partida. Guarda su propia copia de los nombres hasta que los borres allí.
leader-erase = Borrar
leader-sent-erased = Nombres borrados

leader-keep-link = Guarda tu enlace
leader-keep-link-text = Es la única forma de volver si este teléfono se apaga u olvida la partida. Quien lo tenga puede dirigirla, así que envíalo solo a ti y a otro monitor.
leader-own-link = Tu enlace a esta partida
leader-own-link-note = Guárdalo en un lugar seguro.
leader-send-link = Enviármelo
leader-copy-link = Copiar enlace
leader-link-copied = Copiado
leader-link-kept = Ya he guardado mi enlace
leader-expires = Si no hay cambios, esta partida se eliminará el { $date }, con sus nombres.
