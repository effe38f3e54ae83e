floor-game = Tablero gigante
floor-board = El tablero. Cambia de casilla con las flechas
floor-losses = piezas perdidas
floor-losses-none = Ninguna
floor-square-lake = { $square }, lago
floor-square-empty = { $square }, vacía
floor-square-card = { $square }, { $card } ({ $team })
floor-square-piece =
    { $team_kind ->
        [colour] { $square }, pieza del equipo { $team_adjective }
       *[other] { $square }, pieza del equipo { $team }
    }
floor-square-target =
    { $attack ->
        [yes] { $description }, atacar aquí
       *[no] { $description }, mover aquí
    }

floor-set-up-saved = Tu formación está guardada
floor-set-up-saved-for =
    { $team_kind ->
        [colour] La formación del equipo { $team_adjective } está guardada
       *[other] La formación del equipo { $team } está guardada
    }
floor-set-up-saving = Guardando la formación…
floor-set-up-saving-hint = Solo vale una vez guardada. No pierdas la señal.
floor-set-up-unsaved = Formación sin guardar
floor-set-up-unsaved-hint = Si no la guardas, se usará la anterior.
floor-set-up-missed-title = Tus últimos cambios no se guardaron
floor-set-up-missed-text = La partida empezó con la formación guardada antes. Mira el tablero y coloca tus piezas como indica.
floor-set-up = Coloca tus piezas
floor-swap-with = { $card } en { $square }: pulsa otra pieza para intercambiarlas.
floor-set-up-saved-hint = Hasta empezar, cada cambio se guarda al momento.
floor-set-up-hint = Pulsa dos piezas para intercambiarlas.
floor-shuffle = Mezclar
floor-shuffle-title = ¿Mezclar todas las piezas?
floor-shuffle-text = Se reemplaza la formación del tablero.
floor-place = Usar esta formación
floor-sent-placed = Formación colocada
floor-sent-swapped = Cambio entre { $from } y { $to }
floor-sent-shuffled = Formación mezclada

floor-waiting = Esperando el inicio
floor-nobody-moves = Nadie mueve
floor-everyone-in = Se ha llamado a todos. La partida espera al director.
floor-play-on = Seguir
floor-your-move = Tu turno
floor-move-hint = Pulsa una pieza para ver adónde puede ir.
floor-move-to = { $card } en { $square }: pulsa su destino.
floor-cannot-move =
    { $card_kind ->
        [card] No puedes mover { $card_definite } de { $square }.
       *[other] No puedes mover la pieza { $card } de { $square }.
    }
floor-out-of-range = No tienes señal. Una jugada no puede esperar, así que vuelve a donde haya.
floor-call-and-result = { $call }. { $result }
floor-sent-move = De { $from } a { $to }
floor-resign = Rendirse
floor-resign-title =
    { $team_kind ->
        [colour] ¿Se rinde el equipo { $team_adjective }?
       *[other] ¿Se rinde el equipo { $team }?
    }
floor-sent-resigned =
    { $team_kind ->
        [colour] El equipo { $team_adjective } se rinde
       *[other] El equipo { $team } se rinde
    }
floor-call-attack = { $team }: { $from } ataca a { $to }
floor-call-walk = { $team }: { $from } va a { $to }
floor-both-stay = { $tagger } y { $tagged } se quedan donde están

floor-call-back = { $team }: { $to } vuelve a { $from }
floor-call-attack-back = { $team }: se anula el ataque a { $to }
floor-back-defender =
    { $other_kind ->
        [colour] La pieza caída de los { $other_plural } vuelve a { $to }
       *[other] La pieza caída de { $other } vuelve a { $to }
    }
floor-back-attacker =
    { $team_kind ->
        [colour] La pieza caída de los { $team_plural } vuelve a { $from }
       *[other] La pieza caída de { $team } vuelve a { $from }
    }
floor-back-both = Vuelven las dos piezas: { $team } a { $from }, { $other } a { $to }
floor-back-neither = Las dos piezas se quedan donde están

floor-again-title = ¿Jugar otra partida?
floor-again-text = Se vacía el tablero y los dos equipos colocan de nuevo. Este resultado se conserva.
floor-again-confirm = Preparar partida { $round }
floor-back-out = Volver a la anterior
floor-back-out-title = ¿No jugar la partida { $round }?
floor-back-out-text = Se descartan sus formaciones y todas las pantallas vuelven al resultado anterior.
floor-back-out-confirm = Quitar partida { $round }
floor-back-out-cancel = Seguir colocando
floor-sent-backed-out = Partida { $round } descartada
