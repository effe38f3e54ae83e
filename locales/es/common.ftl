### Glosario
### captain: jefe (de equipo), porque Capitán es un rango · leader: director · scorekeeper: anotador · referee: árbitro
### helper: ayudante · host: anfitrión · scoreboard: marcador · game: partida · round: ronda · floor game: tablero gigante
### base: base · jail: cárcel · deck: mazo · pile: montón · count: recuento · deal: repartir · duel: duelo
### tag: tocar, toque · tap (en pantalla): pulsar · walk away: tablas · both lose: pierden los dos · whistle: pitido
### report: aviso (el impreso es el informe) · review list: «Por revisar» · roll call: pase de lista
### surprise card: carta sorpresa · release: entrar en juego · out of range: sin señal · briefing: explicación
###
### Español de España: «tú» a uno, «vosotros» al grupo, y sin «coger». «El equipo X» y «la carta X» evitan concordar con un nombre libre.

product-name = Human Stratego
list-of = { $others } y { $last }
list-either = { $others } o { $last }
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
colour-blue = Azul
colour-green = Verde
colour-yellow = Amarillo
colour-orange = Naranja
colour-purple = Morado

role-leader = Director
role-scorekeeper = Anotador
role-referee = Árbitro
role-scoreboard = Marcador
role-captain = Jefe de { $team }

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
    }{ $flag ->
        [yes] {" "}y la bandera
       *[no] {""}
    }, { points-amount }

verdict-side-team = { $card } ({ $team })
verdict-side-player = { $player } ({ $card })
verdict-takes = { $winner } gana a { $loser }
verdict-both-lose = Pierden { $tagger } y { $tagged }
verdict-jails = { $winner } encarcela a { $loser }
verdict-both-jailed = { $tagger } y { $tagged } van a la cárcel
verdict-walk-away = Tablas entre { $tagger } y { $tagged }

# «Pierde» y «tablas» no caben en cinco letras.
mark-tagger-wins = gana
mark-tagged-wins = cae
mark-both-lose = ambos
mark-walk-away = nada
mark-referee-decides = árb.
mark-cannot-tag = no
