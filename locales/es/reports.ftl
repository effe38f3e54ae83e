report-player-numbered = Jugador { $number }
report-dealt = { $player } recibe la carta { $card }
report-dealt-again = { $player } pierde su { $lost } y pasa a ser { $card }
report-swapped = { $player } cambia a { $card }
report-lost = { $player } pierde su { $card }
report-lost-nothing = { $player } vuelve sin carta
report-hand-back = Vuelve al mazo, sin puntuar, cualquier carta de { $players }
report-many-hand-back = { $players } jugadores devuelven su carta, si tienen
report-passed = { $from } pasa su carta a { $to }
report-ready = La bandera de { $team } está escondida y revisada
report-stopped-tracking = El equipo { $team } deja de anotar las cartas
report-side-held-by = { $player } con { $side }
report-flag =
    { $carried ->
        [yes] El equipo { $team } lleva la bandera a su base
       *[no] El equipo { $team } captura la bandera
    }
report-flag-claimed =
    { $carried ->
        [yes] El equipo { $team } dice que llevó la bandera a su base
       *[no] El equipo { $team } dice que tiene la bandera
    }
report-exchanged = { $from } y { $to } intercambian cartas
report-count = Recuento de { $team }: { $haul }
report-handed-in = { $card } va al montón de { $team }
report-jailed = { $player } va a la cárcel
report-brought-in = { $card } va a la cárcel de { $team }
report-freed-all = Quedan libres todos los prisioneros del equipo { $team }
report-freed-card = { $card } ({ $team }) queda libre
report-freed-player = { $player } ({ $team }) queda libre
report-upheld = Vale la carta del árbitro en «{ $report }»
report-undo = Deshacer «{ $report }»
report-earlier = un aviso anterior
report-late-accepted = Se aceptan los avisos tardíos: { $worth }
report-adjusted = { $worth }: { $reason }
report-worth = { $points } para { $team }
report-worth-nothing = ningún punto

trace-set-up = Preparación
trace-cards = { $count } × { $card }
trace-unsorted =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
trace-prisoners =
    { $count ->
        [one] { $count } prisionero
       *[other] { $count } prisioneros
    }
trace-flag = La bandera
trace-flag-home = La bandera, llevada a la base
trace-adjustment = Ajuste

review-twins = Dos teléfonos enviaron «{ $report }» con { $time } de diferencia.
review-quick-deals = Hubo dos repartos en 5 segundos: «{ $first }» y luego «{ $second }».
review-deal-after-whistle = Se repartió una carta tras el pitido final: «{ $report }».
review-contradicted =
    { $jail ->
        [yes] Un árbitro vio «{ $tag }», pero quien perdió estaba luego en su base: «{ $swap }».
       *[no] Un árbitro vio «{ $tag }», pero quien perdió seguía con carta: «{ $swap }».
    }
review-cards-differ = Un árbitro vio «{ $tag }», pero la base dice «{ $base }». Puntúa la carta de la base.
review-both-cards-score = Un árbitro vio «{ $tag }» justo después de que la base dijera «{ $base }». Puntúan las dos.
review-both-flags = Los dos equipos dicen tener la bandera.
review-after-whistle = «{ $report }» se anotó { $time } después del pitido final.
review-after-rescue = Se avisó de «{ $tag }» { $time } después de «{ $rescue }». ¿Atraparon a ese jugador antes o después del rescate?
review-before-start = «{ $report }» se anotó como parte del juego { $time } antes de empezar.
review-flag-claimed =
    { $carried ->
        [yes] El jefe de { $team } dice que llevaron la bandera a su base. Solo cuenta si tú lo confirmas.
       *[no] El jefe de { $team } dice que tienen la bandera. Solo puntúa si tú lo confirmas.
    }
review-count-needed =
    { $jail ->
        [yes] El equipo { $team } dejó de anotar las cartas: hay que contar los prisioneros en poder de { $captors }.
       *[no] El equipo { $team } dejó de anotar las cartas: hay que contar las capturadas por { $captors }.
    }
review-out-of-play = Un jugador de { $team } se ha ido con la carta { $card }. Haz que se la den a otra persona.
review-count-differs = { $who } contó { $counted }. En los puntos figura: { $scored }.
review-lowered-by-undo = { $who } deshizo «{ $report }», lo que restó { $points } a { $team }.
review-lowered-by-report = { $who } envió «{ $report }» con hora anterior a otros avisos, lo que restó { $points } a { $team }.
review-ending-undone = Se deshizo «{ $report }», y la ronda sigue terminada.
review-ending-gone = Se deshizo lo que terminó la ronda, y la ronda sigue terminada.
review-leader-can-reopen = El director puede reabrirla.
review-refused = { $who }: se rechazó el aviso «{ $report }». { $why }
review-refused-unread = { $who }: se rechazó un aviso. { $why }
review-repeats = El teléfono nuevo ya envió «{ $report }», así que podría contar doble.
review-left-out = En el recuento de { $team } falta algo de lo que se avisó.
review-left-out-card = { $card }: { $counted } en el recuento, { $reported } en los avisos
review-left-out-cards =
    { $jail ->
        [yes] Prisioneros: { $counted } en el recuento, { $reported } en los avisos
       *[no] Cartas: { $counted } en el recuento, { $reported } en los avisos
    }
review-left-out-flag = La bandera: avisada, pero no contada
review-late =
    { $reports ->
        [one] { $who } anotó esto después de confirmarse la ronda { $round }, así que todavía no cuenta.
       *[other] { $who } anotó estos { $reports } avisos después de confirmarse la ronda { $round }, así que todavía no cuentan.
    }
review-more = Y { $reports } más.
review-unplayed =
    { $reports ->
        [one] Este aviso es de la ronda { $round }, que no se juega, así que no cuenta.
       *[other] Estos { $reports } avisos son de la ronda { $round }, que no se juega, así que no cuentan.
    }
review-score-changed = La ronda { $round } se confirmó con { $before }. Ahora queda { $now }.
review-team-points = { $team } { $points }
review-now-won = Ahora la ronda es para { $team }.
review-now-drawn = Ahora la ronda es un empate.
review-came-back = Han llegado avisos anteriores de: { $who }.
review-leader-was-away = El móvil del director aún no había recibido todos los avisos.
review-sender = { $role } ({ $device })
review-in-round = Ronda { $round }: { $item }

remedy-once = Pasó una vez
remedy-twice = Pasó dos veces
remedy-undo = Deshacerlo
remedy-keep = Dejarlo
remedy-undo-first = Deshacer el primero
remedy-undo-second = Deshacer el segundo
remedy-undo-tag = Deshacer el toque
remedy-undo-swap = Deshacer el cambio
remedy-keep-both = Dejar los dos
remedy-referee-is-right = El árbitro tiene razón
remedy-base-is-right = La base tiene razón
remedy-was-freed = Quedó libre
remedy-still-prisoner = Cayó después
remedy-one-loss =
    { $jail ->
        [yes] Fue un prisionero
       *[no] Fue una carta
    }
remedy-two-losses =
    { $jail ->
        [yes] Fueron dos prisioneros
       *[no] Fueron dos cartas
    }
remedy-only-one-flag =
    { $carried ->
        [yes] Solo la llevó el equipo { $team }
       *[no] Solo la capturó el equipo { $team }
    }
remedy-both-flags =
    { $carried ->
        [yes] Los dos la llevaron
       *[no] Los dos la capturaron
    }
remedy-has-flag =
    { $carried ->
        [yes] Sí la llevaron
       *[no] Sí la tienen
    }
remedy-has-no-flag =
    { $carried ->
        [yes] No la llevaron
       *[no] No la tienen
    }
remedy-too-late = Fue tarde: deshacer
remedy-in-time = Fue a tiempo
remedy-go-by-reports = Usar los avisos
remedy-play-on = Seguir sin esa carta
remedy-accept-count = Aceptar su recuento
remedy-keep-score = Dejar los puntos
remedy-change-count = Cambiar el recuento
remedy-keep-count = Dejar el recuento
remedy-count-again = Que vuelva a valer
remedy-leave-undone = Dejarlo deshecho
remedy-reopen = Reabrir la ronda
remedy-did-happen = Sí pasó
remedy-leave-over = Dejarla terminada
remedy-count-anyway = Que cuente
remedy-leave-out = No contarlo
remedy-count-them = Contarlos en esa ronda
remedy-leave-them-out = No contarlos
remedy-fine = Está bien
remedy-effect-none = Los puntos no cambian
remedy-effect-wins = { $worth }, y la ronda es para { $team }
remedy-effect-no-winner = { $worth }, y no hay victoria directa en la ronda

readiness-dealt =
    { $cardless ->
        [yes] { $dealt } de { $players } con rango
       *[no] { $dealt } de { $players } con carta
    }
readiness-redeal = Reparte de nuevo a { $players }
readiness-wants-redeal = El mazo cambió y el equipo { $team } no ha vuelto a repartir a { $players }.
readiness-card =
    { $done ->
        [yes] Ya hay { $card }
       *[no] Falta repartir { $card }
    }
readiness-flag =
    { $done ->
        [yes] Bandera escondida y revisada
       *[no] Bandera sin revisar
    }
readiness-placed =
    { $done ->
        [yes] Piezas colocadas
       *[no] Piezas sin colocar
    }
readiness-wants-card = El equipo { $team } no ha repartido su { $card }.
readiness-wants-flag = Falta revisar la bandera de { $team }.
readiness-wants-placing = El equipo { $team } no ha colocado sus piezas.
