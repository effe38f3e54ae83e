lobby-games = Partidas
lobby-locked = Para el anfitrión
lobby-locked-text = Al arrancar, el servidor muestra un enlace de anfitrión. Ábrelo o pégalo aquí.
lobby-host-key = Enlace o clave de anfitrión
lobby-unlock = Abrir
lobby-new-game = Nueva partida
lobby-game-name = Nombre
lobby-default-game-name = Noche de juego
lobby-rules = Reglas
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Esconde la bandera y toca para puntuar. Cuatro rondas.
lobby-rules-classic = Rangos clásicos
lobby-rules-classic-note = Las piezas del juego de mesa, y un jugador es la Bandera.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = El juego neerlandés: lleva su bandera a tu base y ganas.
lobby-rules-scout-chits = Papelitos
lobby-rules-scout-chits-note = Saca rangos de una bolsa. Cada papelito vale un punto.
lobby-rules-prisoners = Prisioneros
lobby-rules-prisoners-note = Conserva tu carta y espera el rescate en la cárcel.
lobby-rules-floor = Tablero gigante
lobby-rules-floor-note = El juego de mesa, a cubierto, con casillas de cinta en el suelo.
lobby-rules-same = Las mismas reglas
lobby-rules-same-note = Como en la partida anterior, con tus cambios.
lobby-like = Basarse en una partida anterior
lobby-take-players =
    { $count ->
        [one] Traer a su único jugador
       *[other] Traer a sus { $count } jugadores
    }
lobby-no-players = No tiene nombres que traer.
lobby-like-none = Ninguna
lobby-create = Crear la partida
lobby-your-games = Tus partidas
lobby-no-games = Aún no hay. Cada partida se guarda en este ordenador hasta que la elimines.
lobby-none-yet = Aún no hay.
lobby-try = Probar
lobby-try-note = Con «Probar», una partida entera se juega sola en unos minutos.
lobby-import = Importar partida
lobby-wrong-key = Esa no es la clave de anfitrión de este servidor.
lobby-finished = Terminada
lobby-won = Victoria de { $team }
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

lobby-welcome = Arbitra el Stratego de campamento desde el teléfono, sin cuenta ni app.
lobby-try-demo = Probar la demo
lobby-have-code = Tengo un código
lobby-paste-link = Pega el enlace de una partida
lobby-not-a-link = Ese no es el enlace completo de una partida. Cópialo otra vez.
lobby-link-elsewhere = Ese enlace es de otra dirección. Pégalo en la barra de direcciones del navegador.
lobby-no-own-games = Aún no hay en este navegador. Para traer una de otro teléfono, abre aquí su enlace de director.
lobby-no-longer-yours = Esa partida se eliminó, o su enlace de director cambió.
lobby-own-games-note = Solo este navegador las recuerda, y puede olvidarlas. Abre cada partida y guarda su enlace.
lobby-unchecked = Sin comprobar con el servidor. Aun así puedes abrirla.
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
