count-title =
    { $jail ->
        [yes] Prisioneros en poder de { $team }
       *[no] Cartas capturadas por { $team }
    }
count-reported = Los ayudantes anotaron { haul-summary }.
count-flag =
    { $carried ->
        [yes] Bandera en su base: vale { $points }
       *[no] Bandera capturada: vale { $points }
    }
count-flag-no-points =
    { $carried ->
        [yes] Bandera rival en su base
       *[no] Bandera capturada
    }

count-from-draft = Con cambios sin enviar
count-from-captain = Según el recuento del jefe
count-from-last = Según el último recuento
count-from-estimate = Estas cifras son solo una estimación. Compruébalas con las cartas.
count-from-pile =
    { $jail ->
        [yes] Según la cárcel
       *[no] Según el montón
    }
count-from-nothing =
    { $jail ->
        [yes] Cuenta a los de la cárcel
       *[no] Cuéntalas a mano
    }

count-any-card =
    { $jail ->
        [yes] Prisionero
       *[no] Carta
    }
count-other-card =
    { $jail ->
        [yes] Otro prisionero
       *[no] Otra carta
    }
count-points-each = Vale { $points }
count-deck-limit = El mazo solo tiene { $most }
count-fewer = { $card }: restar 1
count-more = { $card }: sumar 1

count-check =
    { $cards ->
        [one] Total: { $cards } carta
       *[other] Total: { $cards } cartas
    }
count-check-jail =
    { $cards ->
        [one] Total: { $cards } prisionero
       *[other] Total: { $cards } prisioneros
    }
count-too-many = Sobran: { $card }
count-missing = Sin { $cards }, pese a los avisos
count-lacks-title = Falta en el recuento: { $cards }
count-lacks-text = Se avisó de esa captura, y termina la ronda. Si la dejas fuera, no cuenta.
count-lacks-add = Sí pasó: añadirla
count-lacks-leave = No pasó: dejarla fuera
count-save-empty = Guardar un recuento vacío
count-empty-title =
    { $jail ->
        [yes] ¿De verdad está vacía la cárcel de { $team }?
       *[no] ¿De verdad { $team } no capturó ninguna carta?
    }
count-go-back = Volver para contar
count-send = Enviar recuento
count-save = Guardar recuento
count-sent = Recuento de { $team }: { haul-summary }
count-sent-hidden = Recuento de { $team }
count-again = Volver a contar una ronda
count-again-note = Corrige un recuento o una bandera equivocados.
count-again-round = ¿Qué ronda quieres volver a contar?
count-again-team = ¿De qué equipo, en la ronda { $round }?
count-again-choice =
    { $estimate ->
        [yes] { $name } (sin recuento)
       *[no] { $name }
    }
