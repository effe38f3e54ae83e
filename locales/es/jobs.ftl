job-open = Tu puesto y las reglas
job-begin = Ir a mi página
job-back = Volver a mi página
job-read-rules = Leer las reglas del juego
reading-not-here = Este dispositivo aún no ha recibido las reglas. Aparecerán en cuanto se conecte.
rules-change = Cambiar las reglas

job-captain-title =
    { $team_kind ->
        [colour] Eres el jefe del equipo { $team_adjective }
       *[other] Eres el jefe del equipo { $team }
    }
job-captain-before =
    { $cardless ->
        [yes] Quédate en la base de tu equipo y, antes de cada ronda, enseña a cada niño su rango secreto en tu teléfono.
       *[no] Quédate en la base con las cartas de tu equipo, y da una a cada niño antes de que empiece la ronda.
    }
job-captain-flag = Tu equipo también esconde su bandera, y tú compruebas que se ve y se alcanza.
job-captain-flags = Tu equipo también esconde sus { $flags } banderas, y tú compruebas que todas se ven y se alcanzan.
job-captain-during =
    { $play ->
        [cardless] Cuando un niño pierda un duelo y vuelva, pulsa su nombre y dale un rango nuevo.
        [jail] Vigila la cárcel, anota a cada prisionero que te traigan y avisa cuando los liberen.
        [drawn] Deja que quien haya perdido su carta saque otra sin mirar, y guarda aparte las cartas que capture tu equipo.
       *[cards] Da a quien haya perdido su carta otra que tú elijas, y guarda aparte las cartas que capture tu equipo.
    }
job-captain-after =
    { $play ->
        [cardless] Tras el pitido final, reúne a tu equipo. No hay nada que contar.
        [jail] Tras el pitido final, cuenta a tus prisioneros y envía el recuento desde tu teléfono.
       *[cards] Tras el pitido final, cuenta las cartas capturadas y envía el recuento desde tu teléfono.
    }
job-which-way = ¿Cómo quieres usar tu teléfono?
job-by-pile-note = Es lo más fácil. Solo anotas las cartas que captura tu equipo.
job-by-name-note = También anotas cada carta que repartes, y así ves cuál lleva cada uno.

job-referee-title = Eres árbitro
job-referee-where = Muévete por donde juegan los niños, y resuelve cualquier discusión sobre un toque.
job-referee-tag =
    { $cardless ->
        [yes] Cuando vengan dos niños tras un toque, pulsa el nombre del que ha tocado, luego el del otro, y di quién gana.
       *[no] Cuando veas un toque, pulsa la carta del que ha tocado, luego la del otro, y di quién gana.
    }
job-referee-missed =
    { $cardless ->
        [yes] Los puntos salen de lo que tú anotas, así que atiende los duelos de uno en uno.
       *[no] No pasa nada si se te escapa alguno, porque los puntos los decide el recuento de cada ronda.
    }

job-scorekeeper-title = Eres el anotador
job-scorekeeper-where = Quédate donde tu teléfono o tu portátil tenga señal, y vigila los puntos.
job-scorekeeper-count =
    { $cardless ->
        [yes] Si te cuentan un toque que no ha anotado ningún árbitro, añádelo tú.
       *[no] Después de cada ronda, revisa el recuento de cada jefe y acéptalo, o vuelve a contar tú.
    }
job-scorekeeper-review = Cuando un aviso parece equivocado, tu página te pregunta, y tú eliges qué ha pasado de verdad.

job-floor-before = Intercambia las piezas de tu equipo en el teléfono hasta que te guste la formación, y guárdala.
job-floor-during = En tu turno, pulsa una pieza y luego su destino, y el marcador anuncia la jugada.
job-floor-after = No dejes que el otro equipo vea tu teléfono, porque muestra vuestros rangos.
job-floor-official = Esta partida la arbitra el programa, y tu página muestra el tablero.
