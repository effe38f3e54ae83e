slide-teams =
    { $pages ->
        [1] Los equipos
       *[other] Los equipos, parte { $page } de { $pages }
    }
slide-ranks = ¿Quién es más fuerte?
slide-ranks-note = El mayor gana al menor
slide-ranks-heading = ¿Quién es más fuerte? El mayor gana al menor
slide-late-card = Carta sorpresa: { $card }
slide-late-card-heading = Una carta sorpresa
slide-late-card-note = Tras los tres pitidos, pídesela a tu jefe.
slide-quiz = Pregunta: ¿{ $tagger } o { $tagged }?
slide-quiz-verb =
    { $on_floor ->
        [yes] ataca a
       *[no] toca a
    }
slide-answer = La respuesta
slide-ended = Por qué terminó la ronda { $round }
slide-haul =
    { $jail ->
        [yes]
            { $team_kind ->
                [colour] La cárcel del equipo { $team_adjective }
               *[other] La cárcel de { $team }
            }
       *[no]
            { $team_kind ->
                [colour] Lo que ha ganado el equipo { $team_adjective }
               *[other] Lo que ha ganado el equipo { $team }
            }
    }
slide-extras = Bandera, extras y sanciones
slide-totals = Los totales
slide-race = El resultado de la ronda { $round }
slide-drumroll = Y el ganador es…
slide-winner = El ganador
slide-chart = Así fue la partida
slide-awards = Premios: { $names }

award-finisher = Gran captura
award-finisher-deed =
    Capturó { $card_gender ->
        [masculine] al
        [feminine] la
       *[unknown] la carta
    } { $card } en la ronda { $round }
award-upset = Pequeño pero valiente
award-upset-deed =
    { $taken_kind ->
        [card]
            { $own_kind ->
                [card] Capturó { $taken_definite } con { $own_definite }
               *[other] Capturó { $taken_definite } con la carta { $own }
            }
       *[other]
            { $own_kind ->
                [card] Capturó la carta { $taken } con { $own_definite }
               *[other] Capturó la carta { $taken } con la carta { $own }
            }
    }
award-points = Cazatesoros
award-points-deed = Capturó cartas por valor de { points-amount }
award-duels = As del duelo
award-duels-deed =
    { $duels ->
        [one] Ganó { $duels } duelo
       *[other] Ganó { $duels } duelos
    }
award-keeper = Intocable
award-keeper-deed =
    { $rounds ->
        [one] Aguantó { $rounds } ronda como { $card }
       *[other] Aguantó { $rounds } rondas como { $card }
    }
award-survivor = Difícil de pillar
award-survivor-deed =
    { $rounds ->
        [one] Conservó su carta { $rounds } ronda entera
       *[other] Conservó su carta { $rounds } rondas enteras
    }
award-free-deed =
    { $rounds ->
        [one] No pisó la cárcel en { $rounds } ronda entera
       *[other] No pisó la cárcel en { $rounds } rondas enteras
    }

demo-game-name = Partida de prueba
