scoreboard-demo = Demo
scoreboard-full-screen = Pantalla completa
scoreboard-go-bright = Sala con luz
scoreboard-go-dark = Sala oscura
scoreboard-final-score = Resultado final
scoreboard-round-n-over = Fin de la ronda { $round }
scoreboard-sound-off = Silenciar
scoreboard-sound-on = Activar y probar sonido

scoreboard-go = ¡Ya!
scoreboard-one-minute = Queda un minuto
scoreboard-three-whistles = Tres pitidos
scoreboard-stop-playing = Dejad de jugar
scoreboard-everyone-in = ¡Volved todos!
scoreboard-game-over = Fin del juego
scoreboard-round-over = Fin de ronda

scoreboard-come-in = Volved todos
scoreboard-roll-call = Presentes: { $present } de { $expected }
scoreboard-head-count = Pasando lista
scoreboard-head-count-progress = Pasando lista: { $present } de { $expected }
scoreboard-awaited = Los puntos llegan con los equipos
scoreboard-drumroll = Y el ganador es…
scoreboard-after-rounds =
    { $count ->
        [one] Tras { $count } ronda
       *[other] Tras { $count } rondas
    }
scoreboard-come-back = Volved a la sala
scoreboard-bring-cards =
    { $jail ->
        [yes] Traed a los prisioneros para contarlos
       *[no] Traed las cartas ganadas
    }
scoreboard-paused = Pausa
scoreboard-until-start = ¡A las bases!
scoreboard-set-up =
    { $cardless ->
        [yes] Pide tu rango a tu jefe
       *[no] Pide tu carta a tu jefe
    }
scoreboard-set-up-flag =
    { $cardless ->
        [yes] Pedid rango y esconded la bandera
       *[no] Pedid carta y esconded la bandera
    }
scoreboard-in-play = { $cards } en juego
scoreboard-card-due = { $card } en { $time }
scoreboard-rounds-won =
    { $count ->
        [one] { $count } ronda ganada
       *[other] { $count } rondas ganadas
    }
scoreboard-rounds-won-label = Rondas ganadas
scoreboard-gain =
    { $basis ->
        [estimate] { $gain } estimado
        [reported] { $gain } por ahora
       *[counted] { $gain } contado
    }
scoreboard-basis =
    { $basis ->
        [estimate] estimado
        [reported] por ahora
       *[counted] contado
    }
scoreboard-hidden = Aún es secreto
scoreboard-table-round = Ronda

scoreboard-feed-players-card =
    { $known ->
        [yes] { $player } ({ $card })
       *[no] Carta de { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] { $card }
       *[no] Una carta
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } captura la carta { $card } de { $player }
               *[other] El equipo { $team } captura la carta { $card } de { $player }
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } captura la carta de { $player }
               *[other] El equipo { $team } captura la carta de { $player }
            }
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour]
                    { $card_kind ->
                        [card] El equipo { $team_adjective } captura { $card_definite }
                       *[other] El equipo { $team_adjective } captura la carta { $card }
                    }
               *[other]
                    { $card_kind ->
                        [card] El equipo { $team } captura { $card_definite }
                       *[other] El equipo { $team } captura la carta { $card }
                    }
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } captura una carta
               *[other] El equipo { $team } captura una carta
            }
    }
scoreboard-feed = Últimas capturas
scoreboard-feed-takes =
    { $jail ->
        [yes] atrapa a
       *[no] captura
    }

scoreboard-feed-named-prisoner =
    { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner =
    { $known ->
        [yes] { $card }
       *[no] Un rival
    }
scoreboard-feed-named-prisoner-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } atrapa a { $player }, { $card }
               *[other] El equipo { $team } atrapa a { $player }, { $card }
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } atrapa a { $player }
               *[other] El equipo { $team } atrapa a { $player }
            }
    }
scoreboard-feed-prisoner-taken =
    { $known ->
        [yes]
            { $team_kind ->
                [colour] El equipo { $team_adjective } atrapa a un rival: { $card }
               *[other] El equipo { $team } atrapa a un rival: { $card }
            }
       *[no]
            { $team_kind ->
                [colour] El equipo { $team_adjective } atrapa a un rival
               *[other] El equipo { $team } atrapa a un rival
            }
    }
scoreboard-feed-frees = libera a
scoreboard-feed-freed =
    { $all ->
        [yes] Todos
       *[no] Un prisionero
    }
scoreboard-rescue = ¡Rescate!
scoreboard-freed =
    { $all ->
        [yes]
            { $team_kind ->
                [colour] Todos los { $team_plural } quedan libres
               *[other] { $team }: todos libres
            }
       *[no]
            { $team_kind ->
                [colour] Un jugador { $team_adjective } queda libre
               *[other] { $team }: uno queda libre
            }
    }
scoreboard-prisoners-held =
    { $count ->
        [one] prisionero
       *[other] prisioneros
    }

scoreboard-waiting-for =
    { $team_kind ->
        [colour] Esperando al equipo { $team_adjective }
       *[other] Esperando a { $team }
    }
scoreboard-both-ready = Los dos equipos están listos
scoreboard-place-pieces = Jefes, a colocar las piezas
scoreboard-take-squares = Cada uno a su casilla
scoreboard-board = El tablero

scoreboard-teams =
    { $pages ->
        [1] Busca tu equipo
       *[other] Busca tu equipo ({ $page } de { $pages })
    }
scoreboard-no-names = Ve con tu equipo
scoreboard-captain = Jefe

scoreboard-race =
    { $deciding ->
        [yes] La última ronda decide
       *[no] ¿Quién gana la ronda { $round }?
    }
scoreboard-race-outright =
    { $team_kind ->
        [colour] Ronda { $round } para los { $team_plural }, sin importar los puntos
       *[other] Ronda { $round } para { $team }, sin importar los puntos
    }
scoreboard-race-corrected = Puntos recién corregidos
scoreboard-race-total = Total: { $points }
scoreboard-race-estimate = Aún sin contar
scoreboard-race-leads = En cabeza
scoreboard-race-card =
    { $jail ->
        [yes] Prisionero
       *[no] Carta
    }
scoreboard-race-flag = ¡Bandera!
scoreboard-race-bonus = Extra
scoreboard-race-penalty = Sanción

scoreboard-quiz = ¿Quién gana?
scoreboard-haul =
    { $count ->
        [0]
            { $team_kind ->
                [colour] Ninguna carta para los { $team_plural }
               *[other] Ninguna carta para { $team }
            }
        [one]
            { $team_kind ->
                [colour] { $count } carta para los { $team_plural }
               *[other] { $count } carta para { $team }
            }
       *[other]
            { $team_kind ->
                [colour] { $count } cartas para los { $team_plural }
               *[other] { $count } cartas para { $team }
            }
    }
scoreboard-haul-jail =
    { $count ->
        [0]
            { $team_kind ->
                [colour] Los { $team_plural } no tienen prisioneros
               *[other] Ningún prisionero para { $team }
            }
        [one]
            { $team_kind ->
                [colour] Los { $team_plural } tienen { $count } prisionero
               *[other] { $count } prisionero para { $team }
            }
       *[other]
            { $team_kind ->
                [colour] Los { $team_plural } tienen { $count } prisioneros
               *[other] { $count } prisioneros para { $team }
            }
    }
scoreboard-haul-estimate =
    { $points ->
        [one] { $points } punto aprox.
       *[other] Unos { $points } puntos
    }
scoreboard-extras = Bandera, extras y sanciones
scoreboard-round-drawn = Empate en la ronda { $round }
scoreboard-round-won =
    { $team_kind ->
        [colour] Ronda { $round } para los { $team_plural }
       *[other] Ronda { $round } para { $team }
    }
scoreboard-round-gain =
    { $estimate ->
        [yes] { $gain } esta ronda · estimado
       *[no] { $gain } esta ronda
    }
scoreboard-chart = Así fue la partida
scoreboard-chart-by-rounds = Los puntos, aunque deciden las rondas
scoreboard-awards = Premios
scoreboard-chart-description = Los puntos a lo largo de la partida
