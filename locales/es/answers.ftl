verdict-sentence = { $verdict }.

refusal-id-reused = Otra orden ya tiene este id. Envíala con uno nuevo.
refusal-withdrawn = Esto se deshizo.
refusal-not-in-set-up-yet = La ronda { $round } aún no está preparada.
refusal-kept-for-unplanned-round = La ronda { $round } no está prevista. Esto se guarda, y contará si se añade esa ronda.
refusal-round-not-started = Ahora no se puede, porque la ronda { $round } no ha empezado.
refusal-round-running = Ahora no se puede, porque se está jugando la ronda { $round }.
refusal-round-paused = Ahora no se puede, porque la ronda { $round } está en pausa.
refusal-round-over = Ahora no se puede, porque la ronda { $round } ha terminado y falta confirmarla.
refusal-game-finished = Ya no se puede, porque la partida ha terminado.
refusal-everyone-called-in = Se ha llamado a todos. Nadie mueve hasta que el director cierre el pase de lista.
refusal-whistle-contradicted = Dos dispositivos del director hicieron cosas que no encajan, y un paso no tuvo efecto. Comprueba el reloj y la ronda.
refusal-exchange-in-play = Dos jugadores solo pueden intercambiar cartas antes de empezar.
refusal-roll-call-over = Ya se ha pasado lista.
refusal-floor-takes-no-reports = En el tablero gigante hay jugadas, no avisos.
refusal-floor-has-no-clock = En el tablero gigante no hay reloj.
refusal-only-on-floor = Eso es del tablero gigante, y esta partida es de correr.
refusal-too-many-reports = Esta ronda tiene { $most } avisos y ya no puedes enviar más.
refusal-too-many-rounds = Una partida tiene como máximo { $most } rondas. Empieza otra.
refusal-too-many-players = En una partida caben { $most } jugadores. Divide el grupo en dos partidas.
refusal-too-many-whistles = El reloj de esta ronda se ha cambiado { $most } veces. Ya solo se puede terminar la ronda.
refusal-too-many-moves = Esta partida lleva { $most } jugadas. Termínala en empate o ríndete.
refusal-game-full = En esta partida no cabe más. Empieza otra con los mismos jugadores.
refusal-duplicate-player = Dos jugadores tendrían el mismo id. Dale a cada uno el suyo.
refusal-colour-taken = Otro equipo ya tiene ese color. Elige otro.
refusal-too-many-flags =
    { $most ->
        [one] Un equipo solo puede capturar una bandera.
       *[other] Un equipo puede capturar { $most } banderas como mucho.
    }
refusal-own-flag = Un equipo no puede capturar su propia bandera.
refusal-out-of-lives = A ese jugador no le quedan vidas y espera a la siguiente ronda.
refusal-no-such-flag =
    { $most ->
        [one] Cada equipo tiene una sola bandera.
       *[other] Las banderas van numeradas del 1 al { $most }.
    }
refusal-whose-flag = Indica de qué equipo era la bandera.
refusal-unknown-team = Ese equipo no está en esta partida.
refusal-teams-fixed = El número de equipos no se puede cambiar una vez empezada la primera ronda.
refusal-needs-two-teams = El tablero gigante y los juegos con cárcel necesitan exactamente dos equipos.
refusal-team-name-taken = Otro equipo ya tiene ese nombre. Elige otro.
refusal-played-since = Ya se ha jugado desde entonces. Cambia a los jugadores uno a uno en «Equipos».
refusal-shuffled-since = Los equipos se volvieron a sortear. Deshaz eso primero.
refusal-no-roster-change = Así solo puedes deshacer un sorteo de equipos o quitar a los jugadores añadidos.
refusal-unknown-player = Ese jugador no está en la lista. Añádelo primero.
refusal-unknown-card = Esa carta no existe en esta partida. Elige una del mazo.
refusal-not-on-team = Ese jugador es del otro equipo. Revisa la lista.
refusal-not-playing = Ese jugador no está en juego. El director puede volver a incluirlo.
refusal-base-taken-over = Otro teléfono lleva ahora esta base, así que esto no cuenta.
refusal-same-team = No vale tocar a un compañero. Elige a uno de cada equipo.
refusal-cannot-tag =
    { $card_kind ->
        [card] No se puede tocar a nadie con { $card_definite }. Cada uno conserva su carta.
       *[other] No se puede tocar a nadie con la carta { $card }. Cada uno conserva su carta.
    }
refusal-outcome-needed = Estas cartas empatan. El árbitro decide quién gana.
refusal-no-swaps = Estas reglas no permiten cambios durante la ronda.
refusal-never-swapped =
    { $card_kind ->
        [card] Nunca se cambia { $card_definite }. Si han capturado esa carta, márcala como perdida.
       *[other] La carta { $card } nunca se cambia. Si la han capturado, márcala como perdida.
    }
refusal-pool-empty =
    { $card_kind ->
        [card] No quedan { $card_plural } por repartir. Elige otra carta.
       *[other] No quedan cartas { $card } por repartir. Elige otra carta.
    }
refusal-card-locked =
    { $card_kind ->
        [card] Aún no estaba en juego { $card_definite }. Espera a los tres pitidos.
       *[other] Aún no estaba en juego la carta { $card }. Espera a los tres pitidos.
    }
refusal-no-card = Ese jugador no tiene carta. Dale una.
refusal-no-flag = Con estas reglas no hay bandera que buscar.
refusal-no-jail = En esta partida no hay cárcel ni nadie a quien liberar.
refusal-not-in-jail = No hay nadie así en la cárcel, así que no se ha liberado a nadie.
refusal-before-the-start = La ronda no había empezado. Espera el pitido.
refusal-too-many-of-card = { $counted } × { $card } son demasiadas: el mazo tiene { $most }. Vuelve a contarlas.
refusal-too-many-cards = Son más cartas de las que tiene un mazo. Vuelve a contarlas.
refusal-ranks-needed = No todas estas cartas valen lo mismo. Cuéntalas por rango.
refusal-round-closed = La ronda { $round } ya estaba cerrada.
refusal-kept-as-late = La ronda { $round } ya estaba confirmada. El anotador ha recibido tu aviso, y aún puede contarlo.
refusal-only-adjustable = La ronda { $round } está confirmada. Vuelve a contarla o ajusta sus puntos.
refusal-nothing-to-undo = No existe el aviso que quieres deshacer.
refusal-nothing-to-restore = No hay ningún aviso deshecho o rechazado con ese id.
refusal-no-such-tag = Ese toque no existe en esta ronda.
refusal-still-ended = La bandera o la captura que terminó la ronda sigue valiendo. Deshaz primero ese aviso.
refusal-score-changed = Los puntos acaban de cambiar. Revísalos y confirma.
refusal-rules-changed = Las reglas se cambiaron en otro dispositivo. Revísalas y guarda.
refusal-wrong-army-size = El tablero gigante necesita { $needed } piezas por equipo y ninguna carta sorpresa, y estas reglas tienen { $size }.
refusal-ties-unsettled = En el tablero gigante, las reglas deben resolver los empates. Elige «Pierden los dos» o «Tablas».
refusal-set-up-misshapen = Una formación son 4 filas de 10 piezas.
refusal-set-up-has-stranger = Esa formación tiene una pieza que no es de esta partida.
refusal-no-piece = No hay ninguna pieza en { $square }.
refusal-other-sides-piece = La pieza de { $square } es del rival.
refusal-cannot-move =
    { $card_kind ->
        [card] No se puede mover { $card_definite }.
       *[other] No se puede mover la pieza { $card }.
    }
refusal-must-leave-square = La pieza tiene que salir de su casilla.
refusal-not-straight = Las piezas van en línea recta, nunca en diagonal.
refusal-one-square-only =
    { $card_kind ->
        [card] Con { $card_definite } solo se avanza una casilla cada vez.
       *[other] Con la pieza { $card } solo se avanza una casilla cada vez.
    }
refusal-cannot-jump =
    { $card_kind ->
        [card] No se puede saltar por encima de { $square } con { $card_definite }.
       *[other] No se puede saltar por encima de { $square } con la pieza { $card }.
    }
refusal-lake = En { $square } hay un lago.
refusal-own-side = En { $square } hay una pieza del mismo equipo.
refusal-cannot-attack =
    { $card_kind ->
        [card] No se puede atacar con { $card_definite }.
       *[other] No se puede atacar con la pieza { $card }.
    }
refusal-board-changed = El tablero cambió desde que elegiste esa jugada. Míralo de nuevo.
refusal-nothing-to-take-back = No hay ninguna jugada que anular.
refusal-armies-shown = Ya se mostraron los dos ejércitos, así que el resultado se queda. Empieza otra partida.
refusal-not-your-turn =
    { $team_kind ->
        [colour] Es el turno del equipo { $team_adjective }.
       *[other] Es el turno del equipo { $team }.
    }
refusal-not-ready =
    { $can_be_forced ->
        [yes] { $reasons } Espera o empieza igualmente.
       *[no] { $reasons }
    }
refusal-set-up-miscounted = Esa formación tiene { $miscounts }.
refusal-miscount = { $placed } × { $card } en vez de { $needed }

form-out-of-range = `{ $field }` debe estar entre { $least } y { $most }.
form-age-needs-round = `age_ms` necesita `round`, la ronda en la que se pulsó el botón.
form-too-many-lines = En una diapositiva caben { $most } líneas. Junta o quita algunas.
form-needs-device = `{ $kind }` necesita `device`.

export-foreign = Eso no es una partida exportada de Human Stratego.
export-too-new = Esa partida es de un Human Stratego más nuevo. Actualiza este.
export-too-large = El archivo está dañado: tiene un número o un texto demasiado grande.
export-excess = { $of ->
    [rounds] El archivo tiene más rondas de las que caben en una partida.
    [players] El archivo tiene más jugadores de los que caben en una partida.
    [reports] El archivo tiene más avisos de los que caben en una ronda.
    [whistles] El archivo tiene más pitidos de los que caben en una ronda.
    [moves] El archivo tiene más jugadas de las que caben en una partida.
   *[history] El archivo tiene un historial demasiado largo para una partida.
}
export-no-game = El archivo está dañado: su historial no forma una partida.
export-unreadable = El archivo está dañado: { $detail }.
