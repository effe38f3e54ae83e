### In a game with lives, these replace the messages with the same id.

base-by-pile = Solo contar vidas
base-count = Contar vidas ganadas
base-stop-tracking-sent = Esta ronda solo cuentas vidas
base-own-captured = Nuestra carta { $card } ya no tiene vidas
base-own-captured-any = Hemos perdido una vida que termina la ronda
base-hint-word-lost = Avisa al director: tu { $card } ya no tiene vidas.
base-hint-word-taken = Avisa al director: tenéis la última vida de su { $card }.
base-hint-word-all-lost =
    Avisa al director: tus { $card_kind ->
        [card] { $card_plural }
       *[other] cartas { $card }
    } ya no tienen vidas.
base-hint-word-all-taken =
    Avisa al director: tenéis todas las vidas de sus { $card_kind ->
        [card] { $card_plural }
       *[other] cartas { $card }
    }.
base-hint-word-maybe-all-taken =
    Si ahora tenéis todas las vidas de sus { $card_kind ->
        [card] { $card_plural }
       *[other] cartas { $card }
    }, avisa al director.
base-hint-finished =
    { $cardless ->
        [yes] Fin de la partida.
       *[no] Fin de la partida. Recoge todas las cartas y las vidas.
    }
base-hint-count-settled = Las vidas que ha ganado tu equipo ya están contadas.
base-hint-pile-set-up = Da a cada niño una carta con sus vidas.
base-hint-pile = Cuando un niño te traiga una vida ganada, anótala aquí.
base-hint-counting = La ronda ha terminado. Cuenta las vidas ganadas y envía tu recuento.
base-hint-untracked = Las vidas quizá no estén al día. Valdrá el recuento.
base-hint-no-names = Aún no hay nombres, pero puedes limitarte a contar vidas.
base-hint-running =
    { $cardless ->
        [yes] Cuando un niño te diga que ha perdido una vida, pulsa su nombre.
       *[no] Cuando un niño haya entregado una vida, pulsa su nombre.
    }
base-hint-only-pile-scores = Anota cada vida ganada. Solo esas suman ahora en el marcador.
base-seen-lost = Un árbitro vio a su { $card } perder una vida
base-mode-lost = Vida perdida
base-was-captured = Quitar una vida ({ $card })
base-came-in-without = Ha perdido una vida
base-lost-only = Ha perdido una vida
base-loses = { $player } pierde una vida
base-captured-question = ¿Ha perdido tu { $card } su última vida?
base-captured-scores = Puntúa para el equipo que ganó esta vida.
base-captured-confirm = Sí, su última vida
base-pile-size =
    { $cards ->
        [one] { $cards } vida ganada
       *[other] { $cards } vidas ganadas
    }
base-hand-in-question = ¿Habéis ganado la última vida de su { $card }?
base-hand-in-last-question = ¿Es la última vida de su última carta { $card }?
base-hand-in = Añadir vida ganada
base-hand-in-title = ¿Qué carta pone en la vida?
base-hand-in-sent = Vida ganada: { $card }
topic-aim-tag =
    { $cardless ->
        [yes] Toca a los de otro equipo. Cada duelo que ganes les cuesta una vida y te da puntos.
       *[no] Toca a los de otro equipo y gana sus vidas: dan puntos.
    }
topic-aim-all-alike = Cada vida que ganes vale { points-amount }.
topic-tagging-carry = Cada uno lleva una carta secreta y unas fichas, que son sus vidas.
topic-tagging-hand-over = Quien tiene la carta más baja entrega una vida.
topic-base = Tus vidas
topic-base-lost =
    { $cardless ->
        [yes] ¿Has perdido? Tienes una vida menos: díselo a tu jefe. Sigue jugando mientras te queden vidas.
       *[no] ¿Has perdido? Quédate tu carta y sigue jugando mientras te queden vidas.
    }
topic-base-captured = Lleva a tu jefe las vidas que ganes. Solo sirven para dar puntos.
topic-base-empty = ¿No te quedan vidas? Espera en la base hasta que acabe la ronda.
topic-after-hand-in = Entrega tu carta y tus vidas. Da aparte las que hayas ganado.
topic-aim-prizes =
    { $wins ->
        [yes] Ganas la ronda si le quitas la última vida a su { $cards }.
       *[no] La ronda termina si le quitas la última vida a su { $cards }.
    }
topic-aim-every =
    Si les quitas todas las vidas a sus { $card_kind ->
        [card] { $card_plural }
       *[other] cartas { $card }
    }, { $wins ->
        [yes] ganas la ronda.
       *[no] termina la ronda.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Gana la ronda el primer equipo que consiga todas las vidas de { $count } cartas «{ $card }».
       *[no] La ronda termina cuando un equipo consigue todas las vidas de { $count } cartas «{ $card }».
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] ¿Sois iguales? Perdéis los dos: cada uno da una vida al otro.
       *[no] ¿Sois iguales? Cada uno pierde una vida.
    }
card-ends-round = Si pierde su última vida, acaba la ronda.
card-wins-round = Si pierde su última vida, tu equipo pierde la ronda.
card-every-one =
    Si tus { $card_kind ->
        [card] { $card_plural }
       *[other] cartas { $card }
    } se quedan sin vidas, { $wins ->
        [yes] tu equipo pierde la ronda.
       *[no] acaba la ronda.
    }
count-title =
    Vidas ganadas por el equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    }
count-from-estimate = Estas cifras son solo una estimación. Compruébalas con las vidas del montón.
count-from-pile = Estas son las vidas anotadas. Compáralas con las del montón.
count-from-nothing = Añade cada vida ganada.
count-any-card = Vida
count-other-card = Otra vida
count-deck-limit = Solo hay { $most } en juego
count-check =
    { $cards ->
        [one] Total: { $cards } vida
       *[other] Total: { $cards } vidas
    }
count-missing = Falta una vida que anotó un ayudante ({ $cards }).
count-lacks-title = En este recuento falta una vida ({ $cards })
count-empty-title =
    ¿De verdad el equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } no ha ganado ninguna vida?
slide-haul =
    { $team_kind ->
        [colour] Vidas ganadas por el equipo { $team_adjective }
       *[other] Vidas ganadas por { $team }
    }
award-finisher-deed = Ganó una vida de la carta { $card } en la ronda { $round }
award-upset-deed =
    Ganó a la carta { $taken } con { $own_kind ->
        [card] { $own_definite }
       *[other] la carta { $own }
    }
award-points-deed = Ganó vidas por valor de { points-amount }
award-survivor-deed =
    { $rounds ->
        [one] Conservó todas sus vidas { $rounds } ronda entera
       *[other] Conservó todas sus vidas { $rounds } rondas enteras
    }
haul-summary =
    { $cards ->
        [one] { $cards } vida
       *[other] { $cards } vidas
    }{ $flags ->
        [0] {""}
        [1] {" "}y la bandera
       *[other] {" "}y { trace-flags }
    }, { points-amount }
verdict-takes = { $winner } gana a { $loser }
referee-then-one-loses =
    { $team_kind ->
        [colour] Jugador { $team_adjective }
       *[other] Jugador de { $team }
    }: { $cardless ->
        [yes] pierdes una vida. Díselo a tu jefe.
       *[no] quédate tu carta y entrega una vida.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Cada uno pierde una vida. Decídselo a vuestros jefes.
       *[no] Perdéis los dos: cada uno entrega una vida al otro.
    }
referee-why-ask-card =
    { $why ->
        [phone] No tienes señal
        [base]
            La base del equipo { $team_kind ->
                [colour] { $team_adjective }
               *[other] { $team }
            } no tiene señal
       *[pile]
            El equipo { $team_kind ->
                [colour] { $team_adjective }
               *[other] { $team }
            } solo cuenta vidas
    }, así que pide ver la carta.
report-lost = { $player } pierde una vida (carta { $card })
report-lost-nothing = { $player } pierde una vida
report-handed-in =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } entrega una vida ganada (carta { $card })
trace-unsorted =
    { $count ->
        [one] { $count } vida
       *[other] { $count } vidas
    }
review-contradicted = Un árbitro vio «{ $tag }», pero quien perdió seguía con esa vida: «{ $swap }».
review-cards-differ = Un árbitro vio «{ $tag }», pero la base dice «{ $base }». Puntúa la vida que anotó la base.
review-captors-unknown =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } ha perdido la última vida de la carta { $card }, y eso termina la ronda. ¿Qué equipo ganó esa vida?
review-count-needed =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } dejó de seguir a los jugadores: hay que contar las vidas ganadas por el equipo { $captors_kind ->
        [colour] { $captors_adjective }
       *[other] { $captors }
    }.
review-left-out-cards = Vidas: { $counted } en el recuento, { $reported } en los avisos
scoreboard-bring-cards = Traed las vidas ganadas
scoreboard-feed-players-card =
    { $known ->
        [yes] Vida de { $player } ({ $card })
       *[no] Vida de { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] Una vida ({ $card })
       *[no] Una vida
    }
scoreboard-feed-players-card-taken =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } gana una vida de { $known ->
        [yes] { $player } ({ $card })
       *[no] { $player }
    }
scoreboard-feed-card-taken =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } gana { $known ->
        [yes] una vida ({ $card })
       *[no] una vida
    }
scoreboard-feed-takes = gana
scoreboard-race-card = Vida
scoreboard-haul =
    { $count ->
        [0] Ninguna vida
        [one] { $count } vida
       *[other] { $count } vidas
    } para { $team_kind ->
        [colour] los { $team_plural }
       *[other] { $team }
    }
headlines-captured =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } tiene la última vida de la carta { $card }
headlines-captured-every =
    El equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } tiene todas las vidas de cada { $card }
headlines-card-lost = Una carta que termina la ronda se ha quedado sin vidas
headlines-estimate-key = ≈ indica una estimación: nadie contó esas vidas.
job-captain-before =
    { $cardless ->
        [yes] Quédate en la base de tu equipo y, antes de cada ronda, enseña a cada niño su rango secreto en tu teléfono.
       *[no] Quédate en la base de tu equipo, y da a cada niño una carta con sus vidas antes de que empiece la ronda.
    }
job-captain-during =
    { $play ->
        [cardless] Cuando un niño pierda un duelo, pulsa su nombre y anota la vida perdida. Quien se quede sin vidas espera en la base.
       *[cards] Guarda aparte las vidas que gane tu equipo, y haz que quien se quede sin vidas espere en la base.
    }
job-captain-after =
    { $play ->
        [cardless] Tras el pitido final, reúne a tu equipo. No hay nada que contar.
       *[cards] Tras el pitido final, cuenta las vidas ganadas y envía el recuento desde tu teléfono.
    }
job-by-pile-note = Es lo más fácil. Solo anotas las vidas que gana tu equipo.
job-by-name-note = También anotas cada carta que repartes y cada vida perdida, y así ves quién sigue en juego.
print-score-sheet-how = Anota cuántas vidas de cada carta ganó cada equipo. Para pasar luego las cifras, empieza la ronda, termínala e introduce el recuento de cada equipo.
results-by-capture = Última vida
spreadsheet-cards-taken = Vidas ganadas
spreadsheet-card-points = Puntos por vidas
supply-decks =
    { $cards ->
        [one] { $teams } mazos de { $cards } carta, con sus vidas
       *[other] { $teams } mazos de { $cards } cartas, con sus vidas
    }
refusal-cannot-tag =
    No se puede tocar a nadie con { $card_kind ->
        [card] { $card_definite }
       *[other] la carta { $card }
    }. Nadie pierde una vida.
refusal-never-swapped =
    Nunca se cambia { $card_kind ->
        [card] { $card_definite }
       *[other] la carta { $card }
    }. Si ha perdido una vida, anótalo.
refusal-no-card = Ese jugador aún no tiene carta, o ya no le quedan vidas.
refusal-too-many-of-card = { $counted } vidas de la carta { $card } son demasiadas: solo hay { $most } en juego. Vuelve a contarlas.
refusal-too-many-cards = Son más vidas de las que se pueden ganar. Vuelve a contarlas.
refusal-ranks-needed = No todas estas vidas valen lo mismo. Cuéntalas según la carta que pone en ellas.
step-count-hint =
    Cuenta las vidas que el equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    } le ha ganado al rival.
step-confirm-race-hint = Después, el marcador desvela el resultado vida a vida.
run-sheet-deal =
    { $cardless ->
        [yes] Cada jefe enseña un rango secreto a cada niño de su equipo.
       *[no] Cada jefe da a cada niño de su equipo una carta secreta y las vidas que le corresponden.
    }
run-sheet-count = Cuenta las vidas que ha ganado cada equipo, o acepta el recuento de su jefe. Luego devuelve a cada equipo las suyas.
frame-heard-next-round-advice = Cuenta antes las vidas de esta ronda. La siguiente empieza con el mazo completo y todas las vidas.
leader-count-missing =
    Falta contar las vidas ganadas por el equipo { $team_kind ->
        [colour] { $team_adjective }
       *[other] { $team }
    }, así que sus puntos son estimados.
leader-reopen-counts = Habrá que volver a contar las vidas.
leader-task-reveal-note = El marcador lo desvela vida a vida.
screen-to-race = Mostrarlo vida a vida
screen-race-saved = El ganador es secreto, así que las vidas de esta ronda se destapan en el gran final.
screen-show-ranks = Mostrar qué cartas han perdido una vida
remedy-one-loss = Fue una vida
remedy-two-losses = Fueron dos vidas
