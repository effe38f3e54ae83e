base-captain = Jefe
base-title = Base
base-ways = Cómo llevar la base
base-by-name =
    { $jail ->
        [yes] Mi equipo
       *[no] Seguir jugadores
    }
base-by-pile =
    { $jail ->
        [yes] Mi cárcel
       *[no] Solo contar cartas
    }
base-more = Más
base-more-title = Más opciones de la base
base-undo-last = Deshacer su último cambio
base-undo-earlier = Deshacer algo anterior
base-pool = Cartas por repartir
base-watch-screen = Mira la pantalla grande
base-thanks = ¡Gracias por llevar la base!
base-score-so-far = El marcador hasta ahora

base-deal-all = Repartir a todos
base-dealt =
    { $players ->
        [one] Repartido a { $players } jugador
       *[other] Repartido a { $players } jugadores
    }
base-ready = He revisado la bandera
base-ready-sent = Bandera escondida y revisada
base-count =
    { $jail ->
        [yes] Contar prisioneros
       *[no] Contar cartas capturadas
    }
base-change-count = Cambiar mi recuento
base-stop-tracking = No seguir a los jugadores esta ronda
base-stop-tracking-sent =
    { $jail ->
        [yes] Esta ronda no sigues a los jugadores
       *[no] Esta ronda solo cuentas cartas
    }
base-track-again = Volver a seguir a los jugadores
base-track-again-sent = Desde ahora sigues a cada jugador
base-claim-flag =
    { $carried ->
        [yes] Hemos traído una bandera
       *[no] Tenemos una bandera
    }
base-claim-flag-sent =
    { $carried ->
        [yes] Hemos traído una bandera
       *[no] Tenemos una bandera
    }
base-own-captured =
    { $card_kind ->
        [card] Nos han quitado { $card_definite }
       *[other] Nos han quitado la carta { $card }
    }
base-own-captured-any = Hemos perdido una carta que termina la ronda
base-get-word = Avisa al director
base-get-word-reason =
    { $card_kind ->
        [card] Este teléfono no sabe quién tenía { $card_definite } y no puede terminar la ronda. Manda a alguien a avisar al director o a un árbitro.
       *[other] Este teléfono no sabe quién tenía la carta { $card } y no puede terminar la ronda. Manda a alguien a avisar al director o a un árbitro.
    }

base-pick-first =
    { $cards_kind ->
        [card] Asignar { $cards_definite }
       *[other] Asignar { $cards }
    }
base-pick-first-many = Asignar las cartas especiales
base-pick-done = Dejar de elegir
base-move =
    { $card_kind ->
        [card] Reasignar { $card_definite }
       *[other] Reasignar { $card }
    }
base-move-cancel = Dejársela a { $player }
base-moved =
    { $card_kind ->
        [card] { $player } recibe { $card_definite }
       *[other] { $player } recibe la carta { $card }
    }

base-take-over = Relevar a otro teléfono
base-take-needs-connection = Necesitas conexión para tomar el relevo
base-take-back = Recuperar la base
base-take-question = ¿Tomar el relevo en esta base?
base-take-warning = Hazlo cuando el otro teléfono ya no se use. Lo que envíe después solo contará si el director lo acepta.
base-take-confirm = Relevar
base-take-sent = Relevo en la base

base-hint-taken-over = Otro teléfono lleva ahora esta base.
base-hint-taken-over-away = Necesitas conexión para recuperar esta base.
base-hint-roll-call = Marca a cada jugador cuando llegue.
base-hint-head-count = Marca a quienes estén, o a todos a la vez.
base-hint-count-heads = Cuenta a tu equipo y avisa al director.
base-hint-word-flag = Si no suena el silbato, manda a un niño a avisar al director.
base-hint-word-flag-away = Manda a un niño a avisar de la bandera al director.
base-hint-word-lost =
    { $jail ->
        [yes] Avisa al director: tu { $card } está en la cárcel.
       *[no] Avisa al director: han capturado a tu { $card }.
    }
base-hint-word-taken = Avisa al director: tenéis a su { $card }.
base-hint-word-all-lost =
    { $jail ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Avisa al director: todos tus { $card_plural } están en la cárcel.
                        [feminine] Avisa al director: todas tus { $card_plural } están en la cárcel.
                       *[unknown] Avisa al director: todas tus cartas { $card } están en la cárcel.
                    }
               *[other] Avisa al director: todas tus cartas { $card } están en la cárcel.
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Avisa al director: has perdido todos tus { $card_plural }.
                        [feminine] Avisa al director: has perdido todas tus { $card_plural }.
                       *[unknown] Avisa al director: has perdido todas tus cartas { $card }.
                    }
               *[other] Avisa al director: has perdido todas tus cartas { $card }.
            }
    }
base-hint-word-all-taken =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Avisa al director: tenéis todos sus { $card_plural }.
                [feminine] Avisa al director: tenéis todas sus { $card_plural }.
               *[unknown] Avisa al director: tenéis todas sus cartas { $card }.
            }
       *[other] Avisa al director: tenéis todas sus cartas { $card }.
    }
base-hint-word-maybe-all-taken =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si ahora tenéis todos sus { $card_plural }, avisa al director.
                [feminine] Si ahora tenéis todas sus { $card_plural }, avisa al director.
               *[unknown] Si ahora tenéis todas sus cartas { $card }, avisa al director.
            }
       *[other] Si ahora tenéis todas sus cartas { $card }, avisa al director.
    }
base-hint-word-maybe-all-lost =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si todos tus { $card_plural } están presos, avisa al director.
                [feminine] Si todas tus { $card_plural } están presas, avisa al director.
               *[unknown] Si todas tus cartas { $card } están presas, avisa al director.
            }
       *[other] Si todas tus cartas { $card } están presas, avisa al director.
    }
base-hint-pick =
    { $card_kind ->
        [card] ¿Quién recibe { $card_definite }? Pulsa un nombre.
       *[other] ¿Quién recibe la carta { $card }? Pulsa un nombre.
    }
base-hint-pick-another = Queda otra carta { $card }. ¿Quién la recibe?
base-hint-by-rank = Los nombres van por rango. Reparte las cartas en este orden.
base-hint-bag = Cada uno saca una carta. Pulsa su nombre y la carta.
base-hint-deal = Reparte a todos o pulsa un nombre para elegir.
base-hint-finished =
    { $cardless ->
        [yes] Fin de la partida.
       *[no] Fin de la partida. Recoge todas las cartas.
    }
base-hint-count-sent = Tu recuento está enviado. Falta que lo acepte el director.
base-rounds-won-unit =
    { $count ->
        [one] Ronda ganada
       *[other] Rondas ganadas
    }
base-hint-count-refused = No han aceptado tu recuento. Pregunta al director por qué.
base-hint-count-settled = Las cartas de tu equipo ya están contadas.
base-hint-pile-set-up = Da una carta cualquiera a cada niño.
base-hint-pile = Cuando un niño te traiga una carta capturada, anótala aquí.
base-hint-counting = La ronda ha terminado. Cuenta las cartas capturadas y envía tu recuento.
base-hint-nothing-to-count = Puntúan los toques que anota el árbitro.
base-hint-ready = Cuando cada niño tenga su carta, espera al silbato.
base-hint-untracked = Las cartas quizá no estén al día. Valdrá el recuento.
base-hint-no-names =
    { $jail ->
        [yes] Aún no hay nombres, pero la cárcel funciona sin ellos.
       *[no] Aún no hay nombres, pero puedes limitarte a contar cartas.
    }
base-hint-required =
    { $card_kind ->
        [card] Alguien tiene que llevar { $card_definite }.
       *[other] Alguien tiene que llevar la carta { $card }.
    }
base-hint-running =
    { $cardless ->
        [yes] Cuando vuelva un niño, pulsa su nombre y su nuevo rango.
       *[no] Cuando vuelva un niño, pulsa su nombre y su nueva carta.
    }
base-hint-only-pile-scores = Apunta cada carta que capture tu equipo. Solo esas cuentan en el marcador provisional.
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

base-holds =
    { $card_kind ->
        [card] Tiene { $card_definite }
       *[other] Tiene la carta { $card }
    }
lives-holds =
    { $lives ->
        [0] Tiene la carta { $card } y ya no le quedan vidas en esta ronda.
        [one] Tiene la carta { $card } y le queda { $lives } vida.
       *[other] Tiene la carta { $card } y le quedan { $lives } vidas.
    }
lives-none = Sin vidas
base-choose-new =
    { $card_kind ->
        [card] Tenía { $card_definite }. Elige ahora su nueva carta.
       *[other] Tenía la carta { $card }. Elige ahora su nueva carta.
    }
base-holds-nothing =
    { $cardless ->
        [yes] No tiene rango
       *[no] No tiene carta
    }
base-seen-lost = Un árbitro vio caer a su { $card }
base-mode-lost =
    { $jail ->
        [yes] Ha caído
       *[no] Ha perdido
    }
base-mode-swap = Cambiar
base-card-left = { $card }, { $left } por repartir
base-card-locked = { $card }, aún no entra en juego
base-draw = Sortear un rango
base-which-drawn = Pulsa la carta que ha sacado.
base-never-swapped =
    { $card_kind ->
        [card] Nunca se cambia { $card_definite }: tiene que seguir en juego.
       *[other] La carta { $card } sigue en juego y nunca se cambia.
    }
base-was-captured =
    { $card_kind ->
        [card] Le han quitado { $card_definite }
       *[other] Le han quitado la carta { $card }
    }
base-came-in-without =
    { $cardless ->
        [yes] Ha vuelto sin rango
       *[no] Ha vuelto sin carta
    }
base-lost-only =
    { $cardless ->
        [yes] Ha perdido, sin rango nuevo
       *[no] Ha perdido, sin carta nueva
    }
base-gets = { $card } para { $player }
base-swaps = { $card } para { $player }, en un cambio
base-loses = { $card }: { $player } pierde su carta
base-loses-and-gets = { $card } para { $player }, que ha perdido su { $lost }
base-undo-opening = ¿Deshacer un reparto previo al pitido?
base-undo-required =
    { $card_kind ->
        [card] ¿Sacar del juego { $card_definite }?
       *[other] ¿Sacar del juego la carta { $card }?
    }
base-undo-to-nothing = Será como si { $player } nunca hubiera sido { $card }. Nadie gana puntos por esa carta.
base-undo-to-card = { $player } vuelve a ser { $before }, como si nunca hubiera sido { $card }.
base-undo-confirm = Sí, deshacer
base-change-undone = Deshecho: el último cambio de { $player }
base-captured-question =
    { $jail ->
        [yes] ¿Han atrapado a tu { $card }?
       *[no] ¿Han capturado a tu { $card }?
    }
base-captured-scores = Puntúa para el equipo que la capturó.
base-captured-confirm =
    { $jail ->
        [yes] Sí, ha caído
       *[no] Sí, ha caído
    }
base-none-left =
    { $card_kind ->
        [card] No quedan { $card_plural }
       *[other] No quedan cartas { $card }
    }
base-none-left-reason = Según lo anotado hasta ahora, esas cartas están todas repartidas o perdidas.
base-none-left-confirm = La tengo en la mano
base-pool-empty = No queda nada por repartir
base-pool-empty-result = { $player } descansa el resto de la ronda.
base-show-rank = Enseñarle su rango
base-shown-title = Solo para { $player }
base-shown-close = Entendido

base-pile-size =
    { $cards ->
        [one] { $cards } carta capturada
       *[other] { $cards } cartas capturadas
    }
base-pile-card =
    { $jail ->
        [yes] { $card }, { $copies } en la cárcel
       *[no] { $card }, ya van { $copies }
    }
base-hand-in-question =
    { $jail ->
        [yes] ¿Habéis atrapado a su { $card }?
       *[no] ¿Habéis capturado a su { $card }?
    }
base-hand-in-last-question =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] ¿Es su último { $card }?
                [feminine] ¿Es su última { $card }?
               *[unknown] ¿Es su última carta { $card }?
            }
       *[other] ¿Es su última carta { $card }?
    }
base-hand-in-maybe-last-question =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] ¿Traen a otro { $card } a la cárcel?
                [feminine] ¿Traen a otra { $card } a la cárcel?
               *[unknown] ¿Traen a alguien más con la carta { $card } a la cárcel?
            }
       *[other] ¿Traen a alguien más con la carta { $card } a la cárcel?
    }
base-may-end-round =
    { $card_kind ->
        [card]
            { $card_gender ->
                [masculine] Si con esto todos los { $card_plural } están en la cárcel, la ronda termina. Tu teléfono no tiene señal y puede haberse perdido un rescate.
                [feminine] Si con esto todas las { $card_plural } están en la cárcel, la ronda termina. Tu teléfono no tiene señal y puede haberse perdido un rescate.
               *[unknown] Si con esto todas las cartas { $card } están en la cárcel, la ronda termina. Tu teléfono no tiene señal y puede haberse perdido un rescate.
            }
       *[other] Si con esto todas las cartas { $card } están en la cárcel, la ronda termina. Tu teléfono no tiene señal y puede haberse perdido un rescate.
    }
base-hand-in-add-prisoner = Sí, añadir al prisionero
base-hand-in =
    { $jail ->
        [yes] Añadir un prisionero
       *[no] Añadir carta capturada
    }
base-hand-in-title =
    { $jail ->
        [yes] ¿Qué carta tiene el prisionero?
       *[no] ¿Qué carta ha capturado tu equipo?
    }
base-hand-in-sent =
    { $jail ->
        [yes] { $card } a la cárcel
       *[no] Carta capturada: { $card }
    }

base-jail-size =
    { $prisoners ->
        [0] Tu cárcel está vacía
        [one] { $prisoners } prisionero en tu cárcel
       *[other] { $prisoners } prisioneros en tu cárcel
    }
base-free-all = Han liberado a todos
base-freed-all-sent = Todos los prisioneros libres
base-free-one = Han liberado a uno
base-free-one-title = ¿Quién queda libre?
base-freed-one-sent = { $card } queda libre
base-hint-jail = Marca a cada prisionero que traigan.
base-hint-jail-set-up = Al empezar, marca aquí a cada prisionero.
base-hint-jail-counting = Mantén juntos a los prisioneros hasta contarlos.
base-hint-jail-names = ¿Alguno de los tuyos está preso? Pulsa su nombre.
base-in-jail = En la cárcel
base-holds-in-jail =
    { $card_kind ->
        [card] En la cárcel, con { $card_definite }
       *[other] En la cárcel, con la carta { $card }
    }
base-until-freed = Vuelve al juego cuando los carceleros o un árbitro avisen del rescate.
base-goes-to-jail = Mandar a la cárcel
base-back-in-jail = Quedó libre y volvió a la cárcel
base-jailed-sent = { $player } está en la cárcel
