### Glosario
### captain: jefe (de equipo), porque Capitán es un rango · leader: director · scorekeeper: anotador · referee: árbitro
### helper: ayudante · host: anfitrión · scoreboard: marcador · game: partida · round: ronda · floor game: tablero gigante
### base: base · jail: cárcel · deck: mazo · captured cards: cartas capturadas · count: recuento · deal: repartir · duel: duelo
### tag: tocar, toque · tap (en pantalla): pulsar · walk away: tablas · both lose: pierden los dos · whistle: pitido
### report: aviso (el impreso es el informe) · review list: «Tienes que decidir» · roll call: pase de lista
### surprise card: carta sorpresa · release: entrar en juego · offline, out of range: sin señal · briefing: explicación
### track players: seguir a los jugadores · tap in: anotar · bonus: extra · penalty: sanción · award: premio · finale: gran final
###
### Español de España: «tú» a uno, «vosotros» al grupo, y sin «coger».
### Un color es «el equipo rojo», o «los rojos» si falta sitio. Una carta incluida es «el Espía» o «tus Espías».
### Con un nombre libre, «el equipo X» y «la carta X» evitan la concordancia.

product-name = Human Stratego
list-of =
    { $last_initial ->
        [i] { $others } e { $last }
       *[other] { $others } y { $last }
    }
list-either =
    { $last_initial ->
        [o] { $others } u { $last }
       *[other] { $others } o { $last }
    }
action-close = Cerrar
action-cancel = Cancelar
action-ok = Aceptar
action-save = Guardar
action-undo = Deshacer
round-numbered = Ronda { $round }
round-of-rounds = Ronda { $round } de { $rounds }
game-numbered = Partida { $round }
points-amount =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }

colour-red = Rojo
    .adjective = rojo
    .plural = rojos
colour-blue = Azul
    .adjective = azul
    .plural = azules
colour-green = Verde
    .adjective = verde
    .plural = verdes
colour-yellow = Amarillo
    .adjective = amarillo
    .plural = amarillos
colour-orange = Naranja
    .adjective = naranja
    .plural = naranjas
colour-purple = Morado
    .adjective = morado
    .plural = morados

role-leader = Director
role-scorekeeper = Anotador
role-referee = Árbitro
role-scoreboard = Marcador
role-captain =
    { $team_kind ->
        [colour] Jefe del equipo { $team_adjective }
       *[other] Jefe de { $team }
    }

haul-summary =
    { $jail ->
        [yes]
            { $cards ->
                [one] { $cards } prisionero
               *[other] { $cards } prisioneros
            }
       *[no]
            { $cards ->
                [one] { $cards } carta
               *[other] { $cards } cartas
            }
    }{ $flags ->
        [0] {""}
        [1] {" "}y la bandera
       *[other] {" "}y { trace-flags }
    }, { points-amount }

verdict-side-team = { $card } ({ $team })
verdict-side-player = { $player } ({ $card })
verdict-takes = { $winner } gana a { $loser }
verdict-both-lose =
    { $tagged_initial ->
        [i] Pierden { $tagger } e { $tagged }
       *[other] Pierden { $tagger } y { $tagged }
    }
verdict-jails = { $winner } encarcela a { $loser }
verdict-both-jailed =
    { $tagged_initial ->
        [i] { $tagger } e { $tagged } van a la cárcel
       *[other] { $tagger } y { $tagged } van a la cárcel
    }
verdict-walk-away =
    { $tagged_initial ->
        [i] Tablas entre { $tagger } e { $tagged }
       *[other] Tablas entre { $tagger } y { $tagged }
    }

# «Pierde» y «tablas» no caben en cinco letras.
mark-tagger-wins = gana
mark-tagged-wins = cae
mark-both-lose = ambos
mark-walk-away = nada
mark-referee-decides = árb.
mark-cannot-tag = no
