count-title =
    { $jail ->
        [yes] Prisioneros en poder de { $team }
       *[no] Cartas capturadas por { $team }
    }
count-reported = Según los avisos: { haul-summary }.
count-use-reported = Usar esto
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
        [0] ¿Ninguna carta?
        [one] ¿Tienes { $cards } carta?
       *[other] ¿Tienes { $cards } cartas?
    }
count-check-jail =
    { $cards ->
        [0] ¿Nadie en la cárcel?
        [one] ¿{ $cards } prisionero en la cárcel?
       *[other] ¿{ $cards } prisioneros en la cárcel?
    }
count-too-many = Sobran: { $card }
count-missing = Sin { $cards }, pese a los avisos
count-lacks-title = Falta en el recuento: { $cards }
count-lacks-text = Se avisó de esa captura, y termina la ronda. Si la dejas fuera, no cuenta.
count-lacks-add = Sí pasó: añadirla
count-lacks-leave = No pasó: dejarla fuera
count-save-empty = Guardar un recuento vacío
count-send = Enviar recuento
count-save = Guardar recuento
count-sent = Recuento de { $team }: { haul-summary }
