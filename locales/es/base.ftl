base-captain = Jefe
base-title = Base
base-ways = Cómo llevar la base
base-by-name =
    { $jail ->
        [yes] Mi equipo
       *[no] Por nombre
    }
base-by-pile =
    { $jail ->
        [yes] Mi cárcel
       *[no] El montón
    }
base-more = Más
base-more-title = Más opciones de la base
base-pool = Por repartir
base-watch-screen = Mira la pantalla grande
base-thanks = ¡Gracias por llevar la base!

base-deal-all = Repartir a todos
base-dealt =
    { $players ->
        [one] Repartido a { $players } jugador
       *[other] Repartido a { $players } jugadores
    }
base-ready = Bandera revisada
base-ready-sent = Bandera escondida y revisada
base-count =
    { $jail ->
        [yes] Contar prisioneros
       *[no] Contar cartas capturadas
    }
base-stop-tracking = Seguir sin nombres esta ronda
base-stop-tracking-sent =
    { $jail ->
        [yes] Esta ronda, sin nombres
       *[no] Esta ronda, con el montón
    }
base-track-again = Volver a usar nombres
base-track-again-sent = Otra vez por nombre: revisa cada carta
base-claim-flag =
    { $carried ->
        [yes] Trajimos su bandera
       *[no] Tenemos su bandera
    }
base-claim-flag-sent =
    { $carried ->
        [yes] Trajimos su bandera
       *[no] Tenemos su bandera
    }
base-own-captured = Perdimos: { $card }
base-own-captured-any = Perdimos una carta que termina la ronda
base-get-word = Avisa al director
base-get-word-reason = Este teléfono no sabe quién tenía la carta { $card } y no puede terminar la ronda. Manda a alguien a avisar al director o a un árbitro.

base-pick-first = Elegir { $cards }
base-pick-first-many = Elegir cartas especiales
base-pick-done = Dejar de elegir
base-move = Pasar { $card }
base-move-cancel = Dejarla con { $player }
base-moved = { $card } pasa a { $player }

base-take-over = Relevar a otro teléfono
base-take-needs-connection = Necesitas conexión para tomar el relevo
base-take-back = Recuperar la base
base-take-question = ¿Tomar el relevo en esta base?
base-take-warning = Hazlo si el otro teléfono ya no se usa. Lo que envíe después le llegará al anotador, pero no contará.
base-take-confirm = Relevar
base-take-sent = Relevo en la base

base-hint-taken-over = Otro teléfono lleva ahora esta base.
base-hint-taken-over-away = Necesitas conexión para recuperar esta base.
base-hint-roll-call = Marca a cada jugador cuando llegue.
base-hint-head-count = Marca a quienes estén, o a todos a la vez.
base-hint-count-heads = Cuenta a tu equipo y avisa al director.
base-hint-word-flag =
    { $carried ->
        [yes] Avisa al director: habéis traído la bandera rival.
       *[no] Avisa al director: tenéis la bandera rival.
    }
base-hint-word-lost =
    { $jail ->
        [yes] Avisa al director: tu { $card } está en la cárcel.
       *[no] Avisa al director: han capturado a tu { $card }.
    }
base-hint-word-taken = Avisa al director: tenéis a su { $card }.
base-hint-word-all-lost =
    { $jail ->
        [yes] Avisa al director: todas tus cartas { $card } están en la cárcel.
       *[no] Avisa al director: perdiste todas tus cartas { $card }.
    }
base-hint-word-all-taken = Avisa al director: tenéis todas sus cartas { $card }.
base-hint-word-maybe-all-taken = Si ahora tenéis todas sus cartas { $card }, avisa al director.
base-hint-word-maybe-all-lost = Si todas vuestras cartas { $card } están presas, avisa al director.
base-hint-pick = ¿Quién será { $card }? Pulsa un nombre.
base-hint-by-rank = Van por rango. Reparte las cartas en este orden.
base-hint-bag = Cada uno saca una carta. Pulsa su nombre y la carta.
base-hint-deal = Reparte a todos o pulsa un nombre para elegir.
base-hint-finished =
    { $cardless ->
        [yes] Fin de la partida.
       *[no] Fin de la partida. Recoge todas las cartas.
    }
base-hint-count-sent = Ya has contado. Falta que lo acepten.
base-rounds-won-unit =
    { $count ->
        [one] Ronda ganada
       *[other] Rondas ganadas
    }
base-hint-count-refused = Tu recuento no se aceptó. Pregunta al anotador.
base-hint-count-settled = El recuento está cerrado.
base-hint-pile-set-up = Reparte las cartas. Aún no hay nada que pulsar.
base-hint-pile = Pulsa cada carta capturada que te traigan.
base-hint-untracked = Las cartas quizá no estén al día. Valdrá el recuento.
base-hint-counting =
    { $cardless ->
        [yes] Puntúan los toques que anota el árbitro.
       *[no] ¿Quién más vuelve sin carta? Pulsa su nombre.
    }
base-hint-no-names =
    { $jail ->
        [yes] Aún no hay nombres. La cárcel no los necesita.
       *[no] Aún no hay nombres. El montón no los necesita.
    }
base-hint-required = Alguien tiene que ser { $card }.
base-hint-running =
    { $cardless ->
        [yes] ¿Vuelve alguien? Pulsa su nombre y un rango.
       *[no] ¿Vuelve alguien? Pulsa su nombre y una carta.
    }
base-hint-only-pile-scores = Anota cada carta capturada. Solo esas suman ahora en el marcador.
base-hint-set-up =
    { $cardless ->
        [yes] Pulsa cada nombre para enseñarle su rango.
       *[no] Pulsa un nombre para cambiar su carta.
    }

base-no-card =
    { $cardless ->
        [yes] Sin rango
       *[no] Sin carta
    }
base-sitting-out = Descansa
base-at-base = En la base
base-gone-home = No está
base-no-strong-card = Aún sin carta fuerte
base-no-strong-card-key = Aún no ha tenido carta fuerte
base-add-latecomer = Añadir a alguien
base-latecomer-name = Nombre
base-latecomer-save = Añadir al equipo
base-latecomer-sent = { $player } se apunta

base-head-count = Presentes: { $present } de { $expected }
base-roll-call = Pase de lista: { $present } de { $expected }
base-all-here =
    { $players ->
        [one] Marcar a { $players } jugador
       *[other] Marcar a los { $players }
    }
base-all-here-sent =
    { $players ->
        [one] { $players } jugador presente
       *[other] Los { $players } presentes
    }
base-present = Presente
base-absent = Falta
base-presence-sent =
    { $present ->
        [yes] { $player } ya está
       *[no] Falta { $player }
    }

base-holds = Su carta: { $card }
base-choose-new = Tenía: { $card }. Elige ahora su nueva carta.
base-holds-nothing =
    { $cardless ->
        [yes] No tiene rango
       *[no] No tiene carta
    }
base-seen-lost = Un árbitro vio caer a su { $card }
base-mode-lost =
    { $jail ->
        [yes] Cayó
       *[no] Perdió
    }
base-mode-swap = Cambiar
base-card-left = { $card }, { $left } por repartir
base-card-locked = { $card }, aún no entra en juego
base-draw = Sortear un rango
base-which-drawn = Pulsa la carta que ha sacado.
base-never-swapped = La carta { $card } sigue en juego y nunca se cambia.
base-was-captured = Capturaron a su { $card }
base-came-in-without =
    { $cardless ->
        [yes] Volvió sin rango
       *[no] Volvió sin carta
    }
base-lost-only =
    { $cardless ->
        [yes] Perdió, sin rango nuevo
       *[no] Perdió, sin carta nueva
    }
base-gets = { $card } para { $player }
base-swaps = { $player } cambia a { $card }
base-loses = { $card }: { $player } pierde su carta
base-loses-and-gets = { $card } para { $player }, que perdió su { $lost }
base-undo-opening = ¿Deshacer un reparto previo al pitido?
base-undo-required = ¿Sacar del juego la carta { $card }?
base-undo-to-nothing = Será como si { $player } nunca hubiera sido { $card }. Nadie gana puntos por esa carta.
base-undo-to-card = { $player } vuelve a ser { $before }, como si nunca hubiera sido { $card }.
base-undo-confirm = Sí, deshacer
base-change-undone = Deshecho: el último cambio de { $player }
base-captured-question =
    { $jail ->
        [yes] ¿Han atrapado a tu { $card }?
       *[no] ¿Han capturado a tu { $card }?
    }
base-captured-scores = Puntúa para el otro equipo.
base-captured-confirm =
    { $jail ->
        [yes] Sí, ha caído
       *[no] Sí, ha caído
    }
base-none-left = No quedan cartas { $card }
base-none-left-reason = Según los avisos, todas están repartidas o perdidas.
base-none-left-confirm = La tengo en la mano
base-pool-empty = No queda nada por repartir
base-pool-empty-result = { $player } descansa el resto de la ronda.
base-show-rank = Enseñarle su rango
base-shown-title = Solo para { $player }
base-shown-close = Entendido

base-pile-size =
    { $cards ->
        [one] { $cards } carta en el montón
       *[other] { $cards } cartas en el montón
    }
base-pile-card =
    { $jail ->
        [yes] { $card }, { $copies } en la cárcel
       *[no] { $card }, { $copies } en el montón
    }
base-hand-in-question =
    { $jail ->
        [yes] ¿Habéis atrapado a su { $card }?
       *[no] ¿Habéis capturado a su { $card }?
    }
base-hand-in-last-question = ¿Es su última carta { $card }?
base-hand-in-maybe-last-question = ¿Traen otra carta { $card } a la cárcel?
base-may-end-round = Si con esto todas las cartas { $card } están presas, la ronda termina. Tu teléfono no tiene señal y puede haberse perdido un rescate.
base-hand-in-add-prisoner = Sí, añadir al prisionero
base-hand-in =
    { $jail ->
        [yes] Traen un prisionero
       *[no] Traen una carta
    }
base-hand-in-title =
    { $jail ->
        [yes] ¿A quién traen?
       *[no] ¿Qué carta traen?
    }
base-hand-in-sent =
    { $jail ->
        [yes] { $card } a la cárcel
       *[no] { $card } al montón
    }

base-jail-size =
    { $prisoners ->
        [0] Tu cárcel está vacía
        [one] { $prisoners } prisionero en tu cárcel
       *[other] { $prisoners } prisioneros en tu cárcel
    }
base-free-all = Todos libres
base-freed-all-sent = Todos los prisioneros libres
base-free-one = Uno libre
base-free-one-title = ¿Quién queda libre?
base-freed-one-sent = { $card } queda libre
base-hint-jail = Marca a cada prisionero que traigan.
base-hint-jail-set-up = Al empezar, marca aquí a cada prisionero.
base-hint-jail-counting = Mantén juntos a los prisioneros hasta contarlos.
base-hint-jail-names = ¿Alguno de los tuyos está preso? Pulsa su nombre.
base-in-jail = En la cárcel
base-holds-in-jail = En la cárcel, como { $card }
base-until-freed = Vuelve al juego cuando los carceleros o un árbitro avisen del rescate.
base-goes-to-jail = Está en la cárcel
base-back-in-jail = Quedó libre y volvió a la cárcel
base-jailed-sent = { $player } está en la cárcel
