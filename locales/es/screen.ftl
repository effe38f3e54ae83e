screen-live = Reloj y puntos
screen-teams = Quién va en cada equipo
screen-briefing = Explicación
screen-reveal = Revelar ronda
screen-finale = Gran final
screen-sent-shown =
    { $screen ->
        [teams] En pantalla: los equipos
        [short_briefing] En pantalla: explicación
        [briefing] En pantalla: explicación completa
        [race] En pantalla: resultado de la ronda
        [reveal] En pantalla: cada montón
        [finale] En pantalla: gran final
       *[live] En pantalla: reloj y puntos
    }
screen-board = El tablero
screen-slide-number = { $number } de { $count }
screen-done = Listo
screen-next = Siguiente
screen-back = Atrás
screen-programmes = En el marcador
screen-slides = Diapositivas
screen-to-full-briefing = Ver la explicación completa
screen-to-short-briefing = Ver la explicación corta
screen-to-piles = Mostrar cada montón
screen-to-race = Mostrar la carrera
screen-awards-off = Para dar premios, activa «Mostrar nombres y premios».
screen-race-saved = El ganador es secreto, así que las cartas de esta ronda se destapan en el gran final.
screen-none-open = No hay ningún marcador abierto, así que nadie ve esto aún.
screen-none-open-hint = El código del proyector está en «Accesos».
screen-open-here = Abrir el marcador en este dispositivo
screen-shown-here = No hay ningún marcador abierto, así que las diapositivas se ven aquí.

screen-task-teams = Mostrar los equipos
screen-task-teams-note = Pone todos los nombres en el marcador.
screen-keep-secret = Ocultar quién gana
screen-drop-secret = Volver a mostrar los puntos
screen-sent-secret = Puntos ocultos hasta el gran final
screen-sent-no-secret = Puntos visibles otra vez

screen-own = Añadir tus normas a la explicación
screen-own-title = Tu explicación
screen-own-how = Una regla por línea. Salen en las diapositivas y en el kit impreso.
screen-own-example =
    No crucéis el arroyo.
    La base roja es el roble grande.
    Nos reunimos en la entrada.
screen-own-flag = La bandera (vacío para las reglas de siempre)
screen-own-too-long = «{ $start }…» no cabe en una diapositiva. Divídelo en líneas de hasta { $most } caracteres.
screen-own-too-many = En una diapositiva caben { $most } líneas. Junta o quita algunas.
screen-own-sent = Explicación cambiada

screen-hide-scores = Ocultar los puntos hasta revelarlos
screen-show-ranks = Mostrar rangos capturados
screen-show-names = Mostrar nombres y premios
screen-sound = Sonido en este dispositivo
screen-sent-switched =
    { $on ->
        [yes] { $option }: sí
       *[no] { $option }: no
    }
