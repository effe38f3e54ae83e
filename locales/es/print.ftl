print-briefing = Las reglas
print-grid = Quién gana a quién
print-taping = Plano del tablero
print-team-lists = Listas de equipos
print-slips = Fichas para los ayudantes
print-score-sheet = Hoja de puntos
print-deck =
    { $team_kind ->
        [colour] Cartas del equipo { $team_adjective }
       *[other] Cartas del equipo { $team }
    }
print-life = Vida
print-flags = { $team }: banderas
print-lives = { $team }: vidas

print-how-to-play = Cómo se juega
print-special-cards =
    { $cardless ->
        [yes] Rangos especiales
       *[no] Cartas especiales
    }
print-supplies = Material

print-grid-how = A la izquierda está quien ataca; arriba, su rival.

print-score-sheet-how =
    { $jail ->
        [yes] Anota cuántos prisioneros de cada rango tiene cada equipo al final.
       *[no] Anota cuántas cartas de cada rango capturó cada equipo.
    } Para pasar luego las cifras, empieza la ronda, termínala e introduce el recuento de cada equipo.
print-flag-wins = gana
print-adjustments = Ajustes
print-round-points = Puntos de la ronda
print-points-so-far =
    { $rounds ->
        [yes] Rondas ganadas
       *[no] Puntos acumulados
    }

print-slip-code = Código de acceso
print-slip-type = O abre { $address } y escribe { $code }.
print-slip-leader = Este código controla toda la partida, así que llévalo en el bolsillo.
print-slip-scan = Escanea este código con la cámara del teléfono, y no dejes que lo vean los niños.
print-slip-wifi = No salgas de este wifi, aunque no tenga internet:
print-slip-none = Aún no hay código, porque el ordenador del director no está en ninguna red. Conéctalo al wifi y vuelve a imprimir.

print-taping-how = Con casillas de 75 cm, el tablero mide 7,5 m. Pega 11 líneas de cinta en cada sentido, tacha las ocho casillas de lago y escribe las letras y los números en los bordes.
print-taping-rows =
    { $team_kind ->
        [colour] El equipo { $team_adjective } ocupa las filas { $from } a { $to }
       *[other] El equipo { $team } ocupa las filas { $from } a { $to }
    }
print-taping-board = El tablero
print-taping-lake = lago

print-teams = Equipos
print-teams-out = Salió
print-teams-back = Volvió
print-teams-captain = jefe

results-title = Resultados
results-demo = (demo)
results-round = Ronda
results-game = Partida
results-ended-by = Terminó por
results-won-by = Ganador
results-total = Total
results-place = Puesto
results-rounds-won = Rondas ganadas
results-jail-points = Cada equipo puntúa por los prisioneros que tiene en su cárcel al terminar la ronda.
results-chart = Los puntos a lo largo de la partida
results-awards = Premios
results-every-report = Todos los avisos
results-every-report-note = Esto es lo que se anotó en su momento. Si se hizo el recuento de un equipo, vale el último.
results-reports-of = Avisos de la ronda { $round }
results-undone = (deshecho)
results-came-late = (llegó tras confirmar)
results-winner =
    { $team_kind ->
        [colour] Victoria del equipo { $team_adjective }
       *[other] Victoria de { $team }
    }
results-draw = Empate
results-so-far = Los puntos hasta ahora
results-round-drawn = Empate
results-estimate = Estimado: sin recuento
results-not-confirmed = Sin confirmar
results-by-time = Tiempo
results-by-flag =
    { $carried ->
        [yes] Bandera llevada a la base
       *[no] Bandera
    }
results-by-capture = Captura
results-by-leader = Director
results-by-resignation = Rendición
results-by-no-move = Sin jugadas

spreadsheet-game = Partida
spreadsheet-team = Equipo
spreadsheet-cards-taken =
    { $jail ->
        [yes] Prisioneros
       *[no] Cartas capturadas
    }
spreadsheet-card-points =
    { $jail ->
        [yes] Puntos por prisioneros
       *[no] Puntos por cartas
    }
spreadsheet-flag-points = Puntos por bandera
spreadsheet-adjustments = Ajustes
spreadsheet-points = Puntos
spreadsheet-result = Resultado
spreadsheet-reasons = Motivos de los ajustes
spreadsheet-note = Nota
spreadsheet-won = Victoria
spreadsheet-lost = Derrota
spreadsheet-not-settled = Sin decidir
spreadsheet-late-reports = Avisos tardíos

supply-decks =
    { $cards ->
        [one] { $teams } mazos de { $cards } carta
       *[other] { $teams } mazos de { $cards } cartas
    }
supply-bags = { $teams } bolsas para sortear
supply-jails = Cuerda o conos para cada cárcel
supply-whistle = Un buen silbato
supply-bibs = Petos o brazaletes
supply-markers = Señales para bases y límites
supply-torches = Linternas
supply-first-aid = Un botiquín
supply-pens = Bolígrafos
supply-tape = 180 m de cinta para el suelo
supply-measure = Una cinta métrica
supply-cones = Conos por si faltan jugadores
