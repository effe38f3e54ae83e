rulebook-faults =
    { $count ->
        [one] El reglamento tiene { $count } error. { $faults }
       *[other] El reglamento tiene { $count } errores. { $faults }
    }
rulebook-not-saved = Algo no está bien. { rulebook-faults } No cambió nada.
rulebook-cannot-fit = El mazo se puede adaptar a equipos de { $least } a { $most } jugadores.

rulebook-effect-redeal =
    { $team_kind ->
        [colour] El equipo { $team_adjective } debe repartir de nuevo a { $players }, porque el mazo nuevo no tiene sus cartas.
       *[other] El equipo { $team } debe repartir de nuevo a { $players }, porque el mazo nuevo no tiene sus cartas.
    }
rulebook-effect-plan = Se pierde lo que pusiste en «Cambiar esta ronda»: la ronda { $round } tendrá los minutos, los puntos por bandera y las cartas sorpresa de estas reglas.
rulebook-effect-rounds = El número de rondas pasa a ser { $rounds }, en vez de { $planned }, como tenías previsto.
rulebook-effect-placing =
    { $team_kind ->
        [colour] El equipo { $team_adjective } debe volver a colocar sus piezas.
       *[other] El equipo { $team } debe volver a colocar sus piezas.
    }

rulebook-not-text = No es un archivo de texto. Elige el archivo .toml que se descargó.
rulebook-syntax = Línea { $line }: { $detail }.
rulebook-code-fence = La línea { $line } es una marca de bloque de código, como las que pone un chat. Bórrala, y también lo que quede fuera de las marcas.
rulebook-odd-space =
    { $count ->
        [one] La línea { $lines } tiene
       *[other] Las líneas { $lines } tienen
    } un espacio de no separación u otro carácter invisible, como pasa al copiar de una web o un correo. Escribe ahí espacios normales.
rulebook-curly-quotes =
    { $count ->
        [one] La línea { $lines } tiene
       *[other] Las líneas { $lines } tienen
    } comillas curvas, como las de un procesador de textos. Escríbelas rectas: ".
rulebook-more-lines = { $count } más
rulebook-no-cards-to-start = El mazo no tiene cartas para empezar una ronda. Dale a alguna un `count` mayor que 0.

rulebook-place-settings = Opciones
rulebook-place-card = Carta { $label }
rulebook-place-card-and-id = Carta { $name } ({ $id })
rulebook-place-unlock = { $card }, `unlock`
rulebook-place-exception = Excepción { $number } ([[duels]])

rulebook-missing = { $place }: falta `{ $key }`.
rulebook-unknown-key = { $place }: no existe la opción `{ $key }`.
rulebook-misspelt-key = { rulebook-unknown-key } La más parecida es `{ $nearest }`.
rulebook-wrong-value = { $place }: `{ $key }` no está bien: { $detail }.
rulebook-unknown-choice = { $place }: `{ $key }` no está bien: no existe el valor `{ $choice }`. Los valores posibles son { $choices }.
rulebook-empty = { $place }: `{ $key }` no está bien: no puede quedar vacío.
rulebook-too-long = { $place }: `{ $key }` no está bien: tiene { $length } caracteres y solo caben { $most }.
rulebook-out-of-range = { $place }: `{ $key }` debe ser un número entero de { $least } a { $most }.
rulebook-quoted-number = { $place }: `{ $key }` tiene un número entre comillas. Quítalas.
rulebook-quoted-switch = { $place }: `{ $key }` tiene `true` o `false` entre comillas. Quítalas.
rulebook-too-many-tables = { $place }: hay { $count } [[{ $key }]] y el máximo es { $most }.
rulebook-no-cards = { $place }: no hay cartas. Añade al menos una sección [[cards]].
rulebook-flag-wins-without-flag = { $place }: `flag_wins` necesita una bandera. Añade `flag_points`, que puede ser 0.
rulebook-flag-carried-without-flag = { $place }: `flag_carried` necesita una bandera. Añade `flag_points`, que puede ser 0.
rulebook-not-one-emoji = { $place }: el símbolo tiene que ser un solo emoji, como 🦊.
rulebook-lives-without-losing = { $place }: una carta solo puede tener `lives` con `on_loss = "life"`.
rulebook-flag-wins-without-ending = { $place }: una bandera solo puede ganar la ronda si también la termina.
rulebook-flags-without-points = { $place }: `flags` y `flag_ends_round` necesitan `flag_points`. Añádelo, aunque sea 0.
rulebook-needs-all-without-capture = { $place }: `capture_needs` no hace nada por sí solo. Añade `capture` para decir si capturarlas todas termina la ronda o la gana.
rulebook-duplicate-id = { $place }: una carta anterior tiene el mismo `id`. Dale a cada una el suyo.
rulebook-duplicate-name = { $place }: una carta anterior tiene el mismo `name`, y los jugadores no podrían distinguirlas.
rulebook-required-not-in-play = { $place }: una carta `required` está en juego desde el inicio, así que necesita `count` y no puede tener `unlock`.
rulebook-no-such-round = { $place }: las rondas de `rounds` van de 1 a { $most }.
rulebook-unknown-card = { $place }: ninguna carta tiene el id `{ $id }`.
rulebook-misspelt-card = { rulebook-unknown-card } El más parecido es `{ $nearest }`.
rulebook-against-nobody = { $place }: `against` no nombra ninguna carta. Pon alguna, o quítalo para que valga contra todas las demás.

rulebook-form-field =
    { $key ->
        [name] el nombre
        [rounds] el número de rondas
        [round_minutes] la duración de la ronda
        [flag_points] el valor de la bandera
        [count] la cantidad
        [points] el valor en puntos
        [strength] la fuerza
        [last_minutes] el tiempo antes del final
       *[other] { $key }
    }
rulebook-form-place-exception = Excepción { $number }
rulebook-form-out-of-range = { $place }: { rulebook-form-field } debe ser un entero de { $least } a { $most }.
rulebook-form-empty = { $place }: falta { rulebook-form-field }.
rulebook-form-duplicate-name = { $place }: una carta anterior se llama igual, y los jugadores no podrían distinguirlas.
rulebook-form-required-not-in-play = { $place }: una carta que debe estar en juego necesita una cantidad mayor que 0 y no puede ser carta sorpresa.
rulebook-form-no-such-round = { $place }: las rondas van de 1 a { $most }.
rulebook-form-against-nobody = { $place }: elige al menos una carta a la que aplicarla.
rulebook-form-no-cards-to-start = El mazo no tiene cartas para empezar una ronda. Dale a alguna una cantidad mayor que 0.
