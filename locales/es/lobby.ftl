lobby-games = Partidas
lobby-pitch-title = En qué consiste el juego
lobby-pitch = Dos o más equipos se persiguen al aire libre. Cada niño lleva una carta secreta y, cuando uno toca a otro, gana la carta más alta. Estas páginas imprimen las cartas, explican las reglas y llevan los puntos.
lobby-pitch-picture = Una carta roja gana a una azul, entre las banderas de los dos equipos.
lobby-pitch-winner = Gana
lobby-pitch-loser = Pierde
lobby-fact-age = Desde los { $age } años
lobby-fact-group = De { $fewest } a { $most } niños
lobby-fact-place =
    { $indoors ->
        [yes] Una sala
       *[no] Un bosque o un parque
    }
lobby-fact-time = De { $shortest } a { $longest } minutos
lobby-locked = Esta página es para quien administra el servidor
lobby-locked-text = Al arrancar, el servidor muestra un enlace de anfitrión. Ábrelo o pégalo aquí.
lobby-host-key = Enlace o clave de anfitrión
lobby-unlock = Abrir
lobby-new-game = Nueva partida
lobby-ask-players = ¿Cuántos niños van a jugar?
lobby-ask-helpers = ¿Cuántos adultos te van a ayudar?
lobby-ask-minutes = ¿Cuántos minutos tienes?
lobby-ask-teams = ¿Cuántos equipos?
lobby-other-ways = Otras formas de jugar
lobby-other-ways-note = ¿Niños más pequeños, nada de soldados o una tarde de lluvia? Hay un juego para eso.
lobby-game-name = ¿Cómo se llama la partida?
lobby-default-game-name = Noche de juego
lobby-rules = Reglas
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Cada equipo esconde una bandera, y cada carta capturada da puntos.
lobby-rules-classic = Rangos clásicos
lobby-rules-classic-note = Se usan las piezas del juego de mesa, y un jugador es la Bandera.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = En este juego neerlandés, ganas si llevas la bandera rival a tu base.
lobby-rules-scout-chits = Papelitos
lobby-rules-scout-chits-note = Los jugadores sacan su rango de una bolsa, y cada papelito capturado vale un punto.
lobby-rules-prisoners = Prisioneros
lobby-rules-prisoners-note = Quien pierde un duelo espera en la cárcel a que lo libere un compañero.
lobby-rules-life-points = Puntos de vida
lobby-rules-life-points-note = Las cartas son solo números. Quien pierde conserva su carta y entrega una de sus tres vidas.
lobby-rules-woodland = Animales del bosque
lobby-rules-woodland-note = Animales para los más pequeños. El Oso es el más fuerte, pero la Abeja le gana.
lobby-rules-floor = Tablero gigante
lobby-rules-floor-note = Es el propio juego de mesa, marcado en el suelo. Cada bando tiene 40 piezas, y los conos sustituyen a los niños que falten.
lobby-rules-same = Las mismas reglas
lobby-rules-same-note = Están como las dejaste en la partida anterior.
lobby-like = Basarse en una partida anterior
lobby-take-players =
    { $count ->
        [one] Traer a su único jugador
       *[other] Traer a sus { $count } jugadores
    }
lobby-no-players = Esa partida no tiene nombres que traer.
lobby-like-none = Ninguna
lobby-create = Crear la partida
lobby-your-games = Tus partidas
lobby-no-games = Aún no tienes partidas. Cada una se guarda en este ordenador hasta que la elimines.
lobby-none-yet = Aún no tienes partidas.
lobby-try = Ver una demo
lobby-try-note = La demo juega sola una partida entera en unos minutos.
lobby-import = Importar partida
lobby-wrong-key = Esa no es la clave de anfitrión de este servidor.
lobby-finished = Terminada
lobby-won =
    { $team_kind ->
        [colour] Ganó el equipo { $team_adjective }
       *[other] Victoria de { $team }
    }
lobby-drawn = Empate
lobby-erased = Nombres borrados
lobby-not-started = Sin empezar
lobby-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
lobby-rename = Renombrar { $game }
lobby-rename-title = Renombrar la partida
lobby-new-name = Nuevo nombre
lobby-export = Exportar { $game }
lobby-expires = Se guarda hasta el { $date }
lobby-kept-for =
    { $days ->
        [one] Cada partida se elimina, con sus nombres, un día después del último cambio.
       *[other] Cada partida se elimina, con sus nombres, { $days } días después del último cambio.
    }
lobby-delete = Eliminar { $game }
lobby-delete-title = ¿Eliminar { $game }?
lobby-delete-text = Sus puntos, nombres y códigos de acceso se borran para siempre de este servidor y de cada teléfono que se conecte.
lobby-delete-confirm = Eliminar

lobby-have-code = Tengo un código
lobby-paste-link = Pega el enlace de una partida
lobby-not-a-link = Ese no es el enlace completo de una partida. Cópialo otra vez.
lobby-link-elsewhere = Ese enlace es de otra dirección. Pégalo en la barra de direcciones del navegador.
lobby-no-own-games = Este navegador aún no tiene partidas. Para traer una de otro teléfono, abre aquí su enlace de director.
lobby-no-longer-yours = Esa partida se eliminó, o su enlace de director cambió.
lobby-own-games-note = Solo este navegador las recuerda, y puede olvidarlas. Abre cada partida y guarda su enlace.
lobby-unchecked = El servidor no ha respondido, pero puedes abrir esta partida igualmente.
lobby-unnamed-game = Una de tus partidas

lobby-join = Entrar
lobby-join-title = Mostrar el marcador
lobby-join-code = El código de la página del director
lobby-join-note = Los jefes, árbitros y anotadores escanean su código QR.
lobby-to-games = Ir a tus partidas
lobby-all-games = Todas las partidas
lobby-to-host = Administro este servidor

lobby-demo = Demo
lobby-demo-title = Una partida que se juega sola
lobby-demo-text = Son las páginas reales, con jugadores simulados. Pulsa un teléfono para ocupar ese puesto, y el juego irá más despacio. Si lo dejas, sigue solo.
lobby-demo-back = Volver a tus partidas
lobby-demo-phone = Puesto del teléfono { $number }
lobby-demo-over = Esta demo ha terminado.
lobby-demo-ended = Y hasta aquí la partida.
lobby-demo-again = Otra vez
lobby-demo-visitor = Visitante

lobby-print = Imprimir
lobby-print-note =
    { $backs ->
        [yes] Sirve papel A4 o tamaño carta, y no necesita color. Imprime a doble cara, girando por el borde largo, sin encabezados ni pies de página. Recorta por las líneas de delante.
       *[no] Sirve papel A4 o tamaño carta, y no necesita color. Imprime a una cara, sin encabezados ni pies de página.
    }
lobby-print-size = Tamaño de las cartas
lobby-print-large = Cartas grandes
lobby-print-small = Cartas pequeñas
lobby-print-sheets =
    { $sheets ->
        [one] { $sheets } hoja
       *[other] { $sheets } hojas
    }
lobby-print-backs = Imprimir reversos, para que no se transparente el rango
lobby-print-back = Volver a la partida
lobby-print-pages = Las páginas
lobby-print-kit = El kit impreso
lobby-print-report = El informe
