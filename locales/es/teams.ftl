teams-sent-evened = Equipos equilibrados
teams-even-title = ¿Hacer equipos nuevos?
teams-even-text = Quienes cambien de equipo devuelven su carta.
teams-even-confirm = Sortear
teams-size =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
teams-edit = Nombre y color de { $team }
teams-sent-saved = Equipo { $team } guardado
teams-even = Sortear equipos equilibrados
teams-sent-number = Ahora hay { $count } equipos
teams-number = Número de equipos
teams-edit-title = Nombre y color
teams-team-name = Nombre del equipo
teams-colour = Color

teams-tick = Marcar quién está
teams-tick-done = Listo
teams-tick-note = Quien no esté marcado no recibe carta ni cuenta al pasar lista. Su nombre se guarda para la próxima vez.
teams-untick-all = Desmarcar a todos
teams-untick-all-question = ¿Desmarcar a todos y marcarlos según vayan llegando?
teams-here = Presentes: { $here } de { $count }
teams-not-here = No está
teams-sent-unticked = Todos desmarcados
teams-sent-ticked =
    { $here ->
        [yes] { $player } está aquí
       *[no] { $player } no está
    }

teams-starred = Con estrella
teams-player-name = Nombre
teams-rename = Renombrar
teams-status-playing = Juega
teams-status-sitting-out = Descansa
teams-status-captain = Jefe de equipo
teams-status-gone-home = Ausente
teams-sent-status =
    { $status ->
        [sitting_out] { $player }: descansa
        [captain] { $player }: jefe de equipo
        [gone_home] { $player }: no está
       *[playing] { $player }: juega
    }
teams-status-note = Si deja de jugar o cambia de equipo, su carta vuelve al mazo y nadie puntúa.
teams-sent-renamed = { $player } ahora se llama { $name }
teams-move = Pasar a { $team }
teams-move-any = Cambiar de equipo…
teams-sent-moved = { $player } pasa al equipo { $team }
teams-swap = Cambiar de equipo con…
teams-swap-title = ¿Quién se cambia con { $player }?
teams-sent-swapped = { $player } y { $partner } cambian de equipo
teams-star = Estrella: juega muy bien
teams-unstar = Quitar la estrella
teams-sent-starred =
    { $starred ->
        [yes] { $player } tiene estrella
       *[no] { $player } no tiene estrella
    }
teams-pass = Pasar su carta a…
teams-pass-title = ¿Quién recibe la carta de { $player }?
teams-pass-text = Nadie puntúa, y quien la recibe devuelve la suya.
teams-sent-passed = { $player } pasa su carta a { $mate }
teams-remove = Quitar de la lista
teams-remove-title = ¿Quitar a { $player } de la lista?
teams-remove-text = Esto es para un nombre que no debería estar. Si alguien se ha ido, elige «Ausente».
teams-remove-confirm = Quitar
teams-sent-removed = { $player } ya no está en la lista

teams-names = Nombres: escribe o pega una lista
teams-add = Añadir jugadores
teams-choose-file = Elegir archivo
teams-add-note = También vale una hoja de cálculo. Quien llega tarde va al equipo más pequeño.
teams-use-nothing = Omitir
teams-use-name = Nombre completo
teams-use-first-name = Nombre
teams-use-last-name = Apellidos
teams-use-team = Equipo
teams-use-team-list = Nombres de un equipo
teams-column = Columna { $number }
teams-found =
    { $count ->
        [one] { $count } nombre encontrado
       *[other] { $count } nombres encontrados
    }
teams-found-new =
    { $count ->
        [0] Nadie nuevo
        [one] { $count } nombre nuevo
       *[other] { $count } nombres nuevos
    }
teams-preview-columns = Cambiar las columnas
teams-preview-groups = No separar los grupos
teams-own = Dar a cada grupo su propio equipo
teams-own-uneven = Los equipos quedarán desiguales. El más pequeño tiene { $fewest } y el más grande, { $most }.
teams-preview-group = { $group } ({ $count })
teams-preview-group-mixed = Mezclado
teams-preview-left-out = Omitidos. Pulsa uno para recuperarlo.
teams-preview-row = Fila { $row }: { $why }
teams-preview-sheet-row = { $sheet }, fila { $row }: { $why }
teams-preview-show-all = Ver los { $count }
teams-preview-answer-first = Responde antes a la pregunta
teams-preview-leave-out = Pulsa un nombre para omitirlo.
teams-preview-shared-out = Los que no tienen equipo se reparten por igual.
teams-preview-kept = Solo se guardan nombres y equipos.
teams-add-found =
    { $count ->
        [one] Añadir { $count } jugador
       *[other] Añadir { $count } jugadores
    }
teams-sent-added =
    { $count ->
        [one] { $count } jugador añadido
       *[other] { $count } jugadores añadidos
    }
