report-player-numbered = Jugador { $number }
report-dealt =
    { $card_kind ->
        [card] { $player } recibe { $card_definite }
       *[other] { $player } recibe la carta { $card }
    }
report-dealt-again =
    { $lost_kind ->
        [card]
            { $card_kind ->
                [card] { $player } pierde { $lost_definite } y recibe { $card_definite }
               *[other] { $player } pierde { $lost_definite } y recibe la carta { $card }
            }
       *[other]
            { $card_kind ->
                [card] { $player } pierde la carta { $lost } y recibe { $card_definite }
               *[other] { $player } pierde la carta { $lost } y recibe la carta { $card }
            }
    }
report-swapped =
    { $card_kind ->
        [card] { $player } cambia su carta por { $card_definite }
       *[other] { $player } cambia su carta por la carta { $card }
    }
report-lost =
    { $card_kind ->
        [card] { $player } pierde { $card_definite }
       *[other] { $player } pierde la carta { $card }
    }
report-lost-nothing = { $player } vuelve sin carta
report-hand-back = Vuelve al mazo, sin puntuar, cualquier carta de { $players }
report-many-hand-back = { $players } jugadores devuelven su carta, si tienen
report-passed = { $from } pasa su carta a { $to }
report-ready =
    { $team_kind ->
        [colour] La bandera del equipo { $team_adjective } está escondida y revisada
       *[other] La bandera del equipo { $team } está escondida y revisada
    }
report-stopped-tracking =
    { $team_kind ->
        [colour] El equipo { $team_adjective } deja de seguir a los jugadores
       *[other] El equipo { $team } deja de seguir a los jugadores
    }
report-side-held-by = { $player } con { $side }
report-flag =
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
report-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } dice que llevó la bandera a su base
               *[other] El equipo { $team } dice que llevó la bandera a su base
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } dice que tiene la bandera
               *[other] El equipo { $team } dice que tiene la bandera
            }
    }
report-exchanged =
    { $to_initial ->
        [i] { $from } e { $to } intercambian sus cartas
       *[other] { $from } y { $to } intercambian sus cartas
    }
report-count =
    { $team_kind ->
        [colour] Recuento del equipo { $team_adjective }: { $haul }
       *[other] Recuento de { $team }: { $haul }
    }
report-handed-in =
    { $team_kind ->
        [colour] El equipo { $team_adjective } entrega una carta capturada: { $card }
       *[other] El equipo { $team } entrega una carta capturada: { $card }
    }
report-jailed = { $player } va a la cárcel
report-brought-in =
    { $team_kind ->
        [colour]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] El equipo { $team_adjective } mete en la cárcel a un { $card }
                        [feminine] El equipo { $team_adjective } mete en la cárcel a una { $card }
                       *[unknown] El equipo { $team_adjective } mete en la cárcel a un rival ({ $card })
                    }
               *[other] El equipo { $team_adjective } mete en la cárcel a un rival ({ $card })
            }
       *[other]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] El equipo { $team } mete en la cárcel a un { $card }
                        [feminine] El equipo { $team } mete en la cárcel a una { $card }
                       *[unknown] El equipo { $team } mete en la cárcel a un rival ({ $card })
                    }
               *[other] El equipo { $team } mete en la cárcel a un rival ({ $card })
            }
    }
report-freed-all =
    { $team_kind ->
        [colour] Quedan libres todos los prisioneros del equipo { $team_adjective }
       *[other] Quedan libres todos los prisioneros del equipo { $team }
    }
report-freed-card = { $card } ({ $team }) queda libre
report-freed-player = { $player } ({ $team }) queda libre
report-upheld = Vale la carta del árbitro en «{ $report }»
report-undo = Deshacer «{ $report }»
report-earlier = un aviso anterior
report-late-accepted = Se aceptan los avisos tardíos: { $worth }
report-adjusted = { $worth }: { $reason }
report-worth =
    { $team_kind ->
        [colour] { $points } para el equipo { $team_adjective }
       *[other] { $points } para { $team }
    }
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
trace-flags =
    { $flags ->
        [one] { $flags } bandera
       *[other] { $flags } banderas
    }
flag-named = { $words } ({ $flag })
flag-of-team =
    { $team_kind ->
        [colour] La bandera del equipo { $team_adjective }
       *[other] La bandera del equipo { $team }
    }
flag-numbered-of-team = { $team }, bandera { $number }
flag-numbered = Bandera { $number }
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
review-captors-unknown =
    { $team_kind ->
        [colour] El equipo { $team_adjective } ha perdido la carta { $card }, y eso termina la ronda. ¿Qué equipo la capturó?
       *[other] El equipo { $team } ha perdido la carta { $card }, y eso termina la ronda. ¿Qué equipo la capturó?
    }
review-flag-taken-twice = Dos avisos hablan de la misma bandera: «{ $first }» y después «{ $second }». Solo puntúa el primero.
review-several-flags = Varios equipos dicen tener una bandera, aunque la primera termina la ronda.
review-after-whistle = «{ $report }» se anotó { $time } después del pitido final.
review-after-rescue = Se avisó de «{ $tag }» { $time } después de «{ $rescue }». ¿Atraparon a ese jugador antes o después del rescate?
review-before-start = «{ $report }» se anotó como parte del juego { $time } antes de empezar.
review-flag-claimed =
    { $carried ->
        [yes]
            { $team_kind ->
                [colour] El jefe del equipo { $team_adjective } dice que han llevado la bandera a su base. Solo cuenta si tú lo confirmas.
               *[other] El jefe del equipo { $team } dice que han llevado la bandera a su base. Solo cuenta si tú lo confirmas.
            }
       *[no]
            { $team_kind ->
                [colour] El jefe del equipo { $team_adjective } dice que tienen la bandera. Solo puntúa si tú lo confirmas.
               *[other] El jefe del equipo { $team } dice que tienen la bandera. Solo puntúa si tú lo confirmas.
            }
    }
review-count-needed =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour]
                    { $captors_kind ->
                        [colour] El equipo { $team_adjective } dejó de seguir a los jugadores: hay que contar los prisioneros en poder del equipo { $captors_adjective }.
                       *[other] El equipo { $team_adjective } dejó de seguir a los jugadores: hay que contar los prisioneros en poder del equipo { $captors }.
                    }
               *[other]
                    { $captors_kind ->
                        [colour] El equipo { $team } dejó de seguir a los jugadores: hay que contar los prisioneros en poder del equipo { $captors_adjective }.
                       *[other] El equipo { $team } dejó de seguir a los jugadores: hay que contar los prisioneros en poder del equipo { $captors }.
                    }
            }
       *[no]
            { $team_kind ->
                [colour]
                    { $captors_kind ->
                        [colour] El equipo { $team_adjective } dejó de seguir a los jugadores: hay que contar las cartas capturadas por el equipo { $captors_adjective }.
                       *[other] El equipo { $team_adjective } dejó de seguir a los jugadores: hay que contar las cartas capturadas por el equipo { $captors }.
                    }
               *[other]
                    { $captors_kind ->
                        [colour] El equipo { $team } dejó de seguir a los jugadores: hay que contar las cartas capturadas por el equipo { $captors_adjective }.
                       *[other] El equipo { $team } dejó de seguir a los jugadores: hay que contar las cartas capturadas por el equipo { $captors }.
                    }
            }
    }
review-out-of-play =
    { $team_kind ->
        [colour]
            { $card_kind ->
                [card] Un jugador del equipo { $team_adjective } se ha ido con { $card_definite }. Haz que le den esa carta a otra persona.
               *[other] Un jugador del equipo { $team_adjective } se ha ido con la carta { $card }. Haz que le den esa carta a otra persona.
            }
       *[other]
            { $card_kind ->
                [card] Un jugador del equipo { $team } se ha ido con { $card_definite }. Haz que le den esa carta a otra persona.
               *[other] Un jugador del equipo { $team } se ha ido con la carta { $card }. Haz que le den esa carta a otra persona.
            }
    }
review-count-differs = { $who } contó { $counted }. En los puntos figura: { $scored }.
review-lowered-by-undo =
    { $team_kind ->
        [colour] { $who } deshizo «{ $report }», lo que restó { $points } al equipo { $team_adjective }.
       *[other] { $who } deshizo «{ $report }», lo que restó { $points } al equipo { $team }.
    }
review-lowered-by-report =
    { $team_kind ->
        [colour] { $who } envió «{ $report }» con hora anterior a otros avisos, lo que restó { $points } al equipo { $team_adjective }.
       *[other] { $who } envió «{ $report }» con hora anterior a otros avisos, lo que restó { $points } al equipo { $team }.
    }
review-ending-undone = Se deshizo «{ $report }», y la ronda sigue terminada.
review-ending-gone = Se deshizo lo que terminó la ronda, y la ronda sigue terminada.
review-leader-can-reopen = El director puede reabrirla.
review-refused = { $who }: se rechazó el aviso «{ $report }». { $why }
review-refused-unread = { $who }: se rechazó un aviso. { $why }
review-repeats = El teléfono nuevo ya envió «{ $report }», así que podría contar doble.
review-left-out =
    { $team_kind ->
        [colour] En el recuento del equipo { $team_adjective } falta algo que se había anotado.
       *[other] En el recuento del equipo { $team } falta algo que se había anotado.
    }
review-left-out-card = { $card }: { $counted } en el recuento, { $reported } en los avisos
review-left-out-cards =
    { $jail ->
        [yes] Prisioneros: { $counted } en el recuento, { $reported } en los avisos
       *[no] Cartas: { $counted } en el recuento, { $reported } en los avisos
    }
review-left-out-flag = La bandera: está en los avisos, pero no en el recuento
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
review-now-won =
    { $team_kind ->
        [colour] Ahora la ronda es para el equipo { $team_adjective }.
       *[other] Ahora la ronda es para el equipo { $team }.
    }
review-now-drawn = Ahora la ronda es un empate.
review-came-back = Han llegado avisos anteriores de: { $who }.
review-leader-was-away = El teléfono del director aún no había recibido todos los avisos.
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
        [yes]
            { $team_kind ->
                [colour] Solo la llevó el equipo { $team_adjective }
               *[other] Solo la llevó el equipo { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Solo la capturó el equipo { $team_adjective }
               *[other] Solo la capturó el equipo { $team }
            }
    }
remedy-all-flags = Todas cuentan
remedy-no-flag-for =
    { $team_kind ->
        [colour] Quitar la bandera al equipo { $team_adjective }
       *[other] Quitar la bandera al equipo { $team }
    }
remedy-nobody-scores = Nadie lo sabe
remedy-taken-by =
    { $team_kind ->
        [colour] La capturó el equipo { $team_adjective }
       *[other] La capturó el equipo { $team }
    }
remedy-first-is-right = El primero es correcto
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
remedy-effect-wins =
    { $team_kind ->
        [colour] { $worth }, y el equipo { $team_adjective } gana la ronda
       *[other] { $worth }, y el equipo { $team } gana la ronda
    }
remedy-effect-no-winner = { $worth }, y no hay victoria directa en la ronda

readiness-dealt =
    { $cardless ->
        [yes] { $dealt } de { $players } con rango
       *[no] { $dealt } de { $players } con carta
    }
readiness-redeal = Reparte de nuevo a { $players }
readiness-wants-redeal =
    { $team_kind ->
        [colour] El mazo cambió y el equipo { $team_adjective } no ha vuelto a repartir a { $players }.
       *[other] El mazo cambió y el equipo { $team } no ha vuelto a repartir a { $players }.
    }
readiness-card =
    { $done ->
        [yes]
            { $card_kind ->
                [card] Ya se ha repartido { $card_definite }
               *[other] Ya se ha repartido la carta { $card }
            }
       *[no]
            { $card_kind ->
                [card] Falta repartir { $card_definite }
               *[other] Falta repartir la carta { $card }
            }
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
readiness-wants-card =
    { $team_kind ->
        [colour] El equipo { $team_adjective } no ha repartido su { $card }.
       *[other] El equipo { $team } no ha repartido su { $card }.
    }
readiness-wants-flag =
    { $team_kind ->
        [colour] Falta revisar la bandera del equipo { $team_adjective }.
       *[other] Falta revisar la bandera del equipo { $team }.
    }
readiness-wants-placing =
    { $team_kind ->
        [colour] El equipo { $team_adjective } no ha colocado sus piezas.
       *[other] El equipo { $team } no ha colocado sus piezas.
    }
