screen-live = Reloj y puntos
screen-teams = Quién va en cada equipo
screen-briefing = Explicación
screen-reveal = Resultado de la ronda
screen-finale = Gran final
screen-sent-shown =
    { $screen ->
        [teams] Se muestran los equipos
        [short_briefing] Se muestra la explicación
        [briefing] Se muestra la explicación completa
        [race] Se muestra el resultado de la ronda
        [reveal] Se muestran las capturas de cada equipo
        [finale] Se muestra el gran final
       *[live] Se muestran el reloj y los puntos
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
screen-to-piles = Mostrarlo equipo por equipo
screen-to-race = Mostrarlo carta a carta
screen-awards-off = Para dar premios, activa «Mostrar nombres y premios».
screen-race-saved = El ganador es secreto, así que las cartas de esta ronda se destapan en el gran final.
screen-none-open = No hay ningún marcador abierto, así que nadie ve esto aún.
screen-none-open-hint = El código del proyector está en «Ayudantes».
screen-open-here = Abrir el marcador en este dispositivo
screen-shown-here = No hay ningún marcador abierto, así que las diapositivas se ven aquí.

screen-keep-secret = Ocultar quién gana
screen-drop-secret = Volver a mostrar los puntos
screen-sent-secret = Puntos ocultos hasta el gran final
screen-sent-no-secret = Puntos visibles otra vez

screen-own = Describir los límites y las bases
screen-own-title = Dónde jugáis
screen-own-how = Escribe una frase en cada línea. Saldrán en una diapositiva y en las reglas impresas.
screen-own-example =
    No crucéis el arroyo.
    La base roja es el roble grande.
    Nos reunimos en la entrada.
screen-own-flag = Tus reglas para la bandera. Déjalo vacío para usar las de siempre.
screen-own-too-long = «{ $start }…» no cabe en una diapositiva. Divídelo en líneas de hasta { $most } caracteres.
screen-own-too-many = En una diapositiva caben { $most } líneas. Junta o quita algunas.
screen-own-sent = Tu descripción de dónde jugáis

screen-hide-scores = Ocultar los puntos hasta mostrar un resultado
screen-show-ranks = Mostrar qué cartas se han capturado
screen-show-names = Mostrar nombres y premios
screen-sound = Hacer sonar los pitidos en este dispositivo
screen-sent-switched =
    { $on ->
        [yes] { $option }: sí
       *[no] { $option }: no
    }
