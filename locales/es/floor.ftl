floor-game = Tablero gigante
floor-board = El tablero. Cambia de casilla con las flechas
floor-losses = piezas perdidas
floor-losses-none = Ninguna
floor-square-lake = { $square }, lago
floor-square-empty = { $square }, vacía
floor-square-card = { $square }, { $card } ({ $team })
floor-square-piece = { $square }, pieza de { $team }
floor-square-target =
    { $attack ->
        [yes] { $description }, atacar aquí
       *[no] { $description }, mover aquí
    }

floor-set-up-saved = Tu formación está guardada
floor-set-up-saved-for = Formación de { $team } guardada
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
floor-everyone-in = ¡Todos aquí! La partida espera al director.
floor-play-on = Seguir
floor-your-move = Tu turno
floor-move-hint = Pulsa una pieza para ver adónde puede ir.
floor-move-to = { $card } en { $square }: pulsa su destino.
floor-cannot-move = { $card } en { $square } no puede moverse.
floor-out-of-range = Sin señal. Las jugadas no pueden esperar: busca señal.
floor-call-and-result = { $call }. { $result }
floor-sent-move = De { $from } a { $to }
floor-resign = Rendirse
floor-resign-title = ¿Se rinde el equipo { $team }?
floor-sent-resigned = Rendición de { $team }
floor-call-attack = { $team }: { $from } ataca a { $to }
floor-call-walk = { $team }: { $from } va a { $to }
floor-both-stay = { $tagger } y { $tagged } se quedan donde están

floor-call-back = { $team }: { $to } vuelve a { $from }
floor-call-attack-back = { $team }: se anula el ataque a { $to }
floor-back-defender = La pieza caída de { $other } vuelve a { $to }
floor-back-attacker = La pieza caída de { $team } vuelve a { $from }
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
