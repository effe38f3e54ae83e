count-title =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] Prisioneros en poder del equipo { $team_adjective }
               *[other] Prisioneros en poder del equipo { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Cartas capturadas por el equipo { $team_adjective }
               *[other] Cartas capturadas por el equipo { $team }
            }
    }
count-reported = Los ayudantes han anotado { haul-summary }.
count-flag =
    { $carried ->
        [yes] Bandera en su base: vale { $points }
       *[no] Bandera capturada: vale { $points }
    }
count-flags = Bandera
count-flag-no-points =
    { $carried ->
        [yes] Bandera rival en su base
       *[no] Bandera capturada
    }

count-from-draft = Has cambiado este recuento y aún no lo has guardado.
count-from-captain = Este es el recuento del jefe de equipo.
count-from-last = Este es el último recuento que se hizo.
count-from-estimate = Estas cifras son solo una estimación. Compruébalas con las cartas.
count-from-pile =
    { $jail ->
        [yes] Estos son los prisioneros anotados. Comprueba que están en la cárcel.
       *[no] Estas son las cartas anotadas. Compáralas con las de verdad.
    }
count-from-nothing =
    { $jail ->
        [yes] Añade a cada prisionero que esté en la cárcel.
       *[no] Añade cada carta capturada.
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
count-missing =
    { $cards_kind ->
        [card] Falta una captura que anotó un ayudante: { $cards_definite }.
       *[other] Falta una captura que anotó un ayudante: { $cards }.
    }
count-lacks-title =
    { $cards_kind ->
        [card] En este recuento falta { $cards_definite }
       *[other] En este recuento falta: { $cards }
    }
count-lacks-text = Se avisó de esa captura, y termina la ronda. Si la dejas fuera, no cuenta.
count-lacks-add = Sí pasó: añadirla
count-lacks-leave = No pasó: dejarla fuera
count-save-empty = Guardar un recuento vacío
count-empty-title =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] ¿De verdad está vacía la cárcel del equipo { $team_adjective }?
               *[other] ¿De verdad está vacía la cárcel del equipo { $team }?
            }
       *[no]
            { $team_kind ->
                [colour] ¿De verdad el equipo { $team_adjective } no ha capturado ninguna carta?
               *[other] ¿De verdad el equipo { $team } no ha capturado ninguna carta?
            }
    }
count-go-back = Volver para contar
count-send = Enviar recuento
count-save = Guardar recuento
count-sent =
    { $team_kind ->
        [colour] Recuento del equipo { $team_adjective }: { haul-summary }
       *[other] Recuento de { $team }: { haul-summary }
    }
count-sent-hidden =
    { $team_kind ->
        [colour] Recuento del equipo { $team_adjective }
       *[other] Recuento de { $team }
    }
count-again = Volver a contar una ronda
count-again-note = Aquí puedes corregir un error en un recuento o con la bandera.
count-again-round = ¿Qué ronda quieres volver a contar?
count-again-team = ¿Qué hay que corregir en la ronda { $round }?
count-again-team-note = Elige un equipo para repetir su recuento.
count-move-sent =
    { $team_kind ->
        [colour] { $prize }, en la ronda { $round }: ahora cuenta para el equipo { $team_adjective }
       *[other] { $prize }, en la ronda { $round }: ahora cuenta para el equipo { $team }
    }
count-move-who = ¿Qué equipo la capturó de verdad?
count-move-card = La carta { $card } se anotó al equipo equivocado
count-move-flag = La bandera se anotó al equipo equivocado
count-again-choice =
    { $estimate ->
        [yes] { $name } (sin recuento)
       *[no] { $name }
    }
