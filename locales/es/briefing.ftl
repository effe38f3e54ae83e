topic-aim = El objetivo
topic-aim-tag =
    { $cardless ->
        [yes] Toca a los de otro equipo. Cada duelo que ganes da puntos.
       *[no] Toca a los de otro equipo y gana sus cartas: dan puntos.
    }
topic-aim-jail = Atrapa a los rivales. Puntúan los que estén en tu cárcel al final.
topic-aim-all-alike = Cada carta que ganes vale { points-amount }.

topic-tagging = Tocar
topic-tagging-carry = Cada uno lleva una carta secreta.
topic-tagging-lives =
    { $lives ->
        [one] Empiezas con { $lives } vida.
       *[other] Empiezas con { $lives } vidas.
    }
topic-tagging-show = Si tocas o te tocan, parad los dos y enseñad las cartas. Eso es un duelo.
topic-tagging-hand-over =
    { $jail ->
        [yes] Quien tiene la carta más baja va a la cárcel con ella.
       *[no] Quien tiene la carta más baja la entrega.
    }
topic-tagging-rank = Tu jefe te enseña un rango. Es secreto.
topic-tagging-go = Si tocas o te tocan, hay duelo: id los dos al árbitro.
topic-tagging-referee = El árbitro dice quién gana: el de más rango.

topic-base = Vuelta a la base
topic-base-lost =
    { $cardless ->
        [yes] ¿Has perdido? Ve directo a tu jefe y pide otro rango.
       *[no] ¿Has perdido? Ve directo a tu jefe y pide otra carta.
    }
topic-base-random =
    { $cardless ->
        [yes] No puedes elegir tu rango.
       *[no] No puedes elegir tu carta.
    }
topic-base-captured = Lleva a tu jefe las cartas que ganes. No puedes usarlas.
topic-base-empty =
    { $cardless ->
        [yes] Si no quedan rangos, espera en la base.
       *[no] Si no quedan cartas, espera en la base.
    }

topic-own = Dónde jugamos

topic-jail = La cárcel
topic-jail-go =
    { $cardless ->
        [yes] ¿Te pillan? Ve andando a la cárcel de la base rival y dile tu rango a su jefe.
       *[no] ¿Te pillan? Ve andando a la cárcel de la base rival y enseña tu carta a su jefe.
    }
topic-jail-chain = Los prisioneros esperan allí de la mano, en cadena.
topic-jail-rescue =
    { $anyone ->
        [yes] Si alguien de tu equipo toca la cadena, libera a todos.
       *[no] Si tu { $cards } toca la cadena, quedáis todos libres.
    }
topic-jail-freed =
    { $cardless ->
        [yes] ¿Libre? Ve andando a tu base y sigue con el mismo rango.
       *[no] ¿Libre? Ve andando a tu base y sigue con la misma carta.
    }

topic-flag = La bandera
topic-flag-hide = Escondedla en vuestra zona, al alcance de la mano.
topic-flag-show = Debe verse bien al menos una cuarta parte.
topic-flag-guard = No vale quedarse a vigilarla.
topic-flag-take = ¿Has encontrado su bandera? Cógela y avisa a un adulto. Tienes que estar en juego.
topic-flag-several = Tu equipo tiene { $flags } banderas numeradas. Estas reglas valen para cada una.
topic-flag-carry = Solo puedes llevar una bandera si estás en juego. Vale al llegar a tu base.
topic-flag-dropped = Si pierdes un duelo por el camino, la devuelves.

topic-safe = Seguridad
topic-safe-touch = Basta un toque. No vale empujar ni agarrar.
topic-safe-boundary = No salgas de la zona de juego. Aléjate de carreteras, muros y agua.
topic-safe-walk = A oscuras o en mal terreno, no corras.
topic-safe-hurt = ¿Alguien se hace daño? Para, quédate a su lado y llama a un adulto.

topic-whistles = El silbato
topic-whistles-one = Con un pitido empieza la ronda y con otro termina.
topic-whistles-many = Si oís muchos pitidos, dejad de jugar y volved enseguida.

topic-after = Tras el pitido final
topic-after-back = Ya no vale tocar. Volved enseguida.
topic-after-hand-in = Entrega todas las cartas: la tuya y las ganadas.
topic-after-jail = ¿En la cárcel? Espera a que te cuenten los carceleros.
topic-after-stay = No te vayas hasta que pasen lista.

topic-floor-aim = El objetivo
topic-floor-aim-piece = Eres una pieza. Tu rango es secreto.
topic-floor-aim-stuck = Pierde el equipo que no puede mover.

topic-attacking = Atacar
topic-attacking-show = Ir a la casilla de un rival es atacar. Los dos enseñáis el rango.
topic-attacking-leave = El de menor rango sale. Si gana el atacante, ocupa la casilla.

topic-moving = Moverse
topic-moving-step = Te mueves una casilla adelante, atrás o a un lado.
topic-moving-never = Nunca vas en diagonal, a un lago ni a la casilla de un compañero.
topic-moving-called = Muévete solo cuando la pantalla diga tu casilla.

topic-floor-safe = Seguridad
topic-floor-safe-walk = No corras y quédate en tu casilla.
topic-floor-safe-tap = Atacar es dar un toque en el hombro.
topic-floor-safe-out = Si te eliminan, entrega tu carta y siéntate a un lado.

topic-aim-prizes =
    { $wins ->
        [yes] Ganas la ronda si capturas a su { $cards }.
       *[no] La ronda termina si capturas a su { $cards }.
    }
topic-aim-every =
    { $jail ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si tienes a la vez en la cárcel a todos sus { $card_plural },
                        [feminine] Si tienes a la vez en la cárcel a todas sus { $card_plural },
                       *[unknown] Si tienes a la vez en la cárcel a cada { $card } rival,
                    }
               *[other] Si tienes a la vez en la cárcel a cada { $card } rival,
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si capturas a todos sus { $card_plural },
                        [feminine] Si capturas todas sus { $card_plural },
                       *[unknown] Si capturas todas sus cartas { $card },
                    }
               *[other] Si capturas todas sus cartas { $card },
            }
    } { $wins ->
        [yes] ganas la ronda.
       *[no] termina la ronda.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Gana la ronda el primer equipo que capture { $count } cartas { $card }.
       *[no] La ronda termina cuando un equipo captura { $count } cartas { $card }.
    }
topic-aim-flag-card =
    { $card_kind ->
        [card] Un jugador es { $card_definite } en secreto.
       *[other] Alguien lleva en secreto la carta «{ $card }».
    }
topic-aim-length =
    { $rounds ->
        [one] { $rounds } ronda
       *[other] { $rounds } rondas
    } de { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }.
topic-aim-winner =
    { $by_points ->
        [yes] Gana el equipo con más puntos.
       *[no] La mejor puntuación se lleva la ronda, y gana el equipo con más rondas.
    }
topic-aim-flag =
    { $wins ->
        [yes] Consigue la bandera de otro equipo y ganas la ronda.
       *[no] Conseguir la bandera de otro equipo da { points-amount } y termina la ronda.
    }
topic-aim-flags =
    { $carried ->
        [yes] Cada bandera que lleves a tu base da { points-amount }, y el juego sigue.
       *[no] Cada bandera que captures da { points-amount }, y el juego sigue.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Lleva la bandera de otro equipo a tu base y ganas la ronda.
       *[no] Llevar la bandera de otro equipo a tu base da { points-amount } y termina la ronda.
    }
topic-base-swap =
    { $anyone ->
        [yes] Cualquiera puede pedir un cambio en la base.
       *[no]
            { $cards_kind ->
                [card] Puedes pedir un cambio en la base, salvo si eres { $cards_definite }.
               *[other] Puedes pedir un cambio en la base, salvo si eres { $cards }.
            }
    }
topic-whistles-three =
    { $cards_kind ->
        [card] Tres pitidos ponen en juego { $cards_definite }.
       *[other] Tres pitidos ponen en juego: { $cards }.
    }
topic-floor-aim-prizes = Para ganar, captura a su { $cards }.
topic-moving-first =
    { $team_kind ->
        [colour] Empieza el equipo { $team_adjective }, y luego vais por turnos.
       *[other] Empieza el equipo { $team }, y luego vais por turnos.
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] ¿Mismo rango? Pierden los dos: cada uno da su carta al otro.
       *[no] ¿Mismo rango? Pierden los dos.
    }
topic-tie-walk-away = ¿Sois iguales? Daos la mano y seguid vuestro camino.
topic-tie-referee = ¿Mismo rango? Decide un árbitro.

card-beats = Gana a:
card-also-beats = También gana a:
card-beats-all-except = Gana a todos menos a:
card-loses-to = Pierde con:
card-also-loses-to = También pierde con:
card-both-lose = Caen ambos:
card-walk-away = Tablas:
card-ask-referee = Al árbitro:
card-every-other = todas las demás
card-if-you-tag =
    { $on_floor ->
        [yes] { $card } (si atacas)
       *[no] { $card } (si tocas tú)
    }
card-if-it-tags =
    { $on_floor ->
        [yes] { $card } (si te ataca)
       *[no] { $card } (si te toca)
    }
card-see-grid = ¡Reglas especiales! Mira «{ print-grid }».

# $cards no trae género. Para elegir entre «al» y «a la» sirve la inicial: las cartas incluidas femeninas son las que empiezan por B.
card-beats-all-but =
    { $cards_kind ->
        [card]
            { $cards_initial ->
                [b] Gana a todos menos a la { $cards }.
               *[other] Gana a todos menos al { $cards }.
            }
       *[other] Gana a todos menos a { $cards }.
    }
card-beats-all =
    { $when ->
        [tagging] Si ataca, gana a todos los demás.
        [tagged] Si ataca el rival, gana a todos los demás.
       *[always] Gana a todos los demás.
    }
card-walks-from-all =
    { $when ->
        [tagging] Si ataca, hace tablas con todos los demás.
        [tagged] Si ataca el rival, hace tablas con todos los demás.
       *[always] Hace tablas con todos los demás.
    }
card-falls-with-all =
    { $when ->
        [tagging] Si ataca, pierden los dos, sea quien sea el rival.
        [tagged] Si ataca el rival, sea quien sea, pierden los dos.
       *[always] Con cualquier otro, pierden los dos.
    }
card-beats-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card]
                    { $cards_initial ->
                        [b] Si ataca, gana a la { $cards }.
                       *[other] Si ataca, gana al { $cards }.
                    }
               *[other] Si ataca, gana a { $cards }.
            }
        [tagged]
            { $cards_kind ->
                [card]
                    { $cards_initial ->
                        [b] Si ataca el rival, gana a la { $cards }.
                       *[other] Si ataca el rival, gana al { $cards }.
                    }
               *[other] Si ataca el rival, gana a { $cards }.
            }
       *[always]
            { $cards_kind ->
                [card]
                    { $cards_initial ->
                        [b] Gana incluso a la { $cards }.
                       *[other] Gana incluso al { $cards }.
                    }
               *[other] Gana incluso a { $cards }.
            }
    }
card-walks-from-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card] Si ataca, hace tablas con { $cards_definite }.
               *[other] Si ataca, hace tablas con { $cards }.
            }
        [tagged]
            { $cards_kind ->
                [card] Si ataca el rival, hace tablas con { $cards_definite }.
               *[other] Si ataca el rival, hace tablas con { $cards }.
            }
       *[always]
            { $cards_kind ->
                [card] Contra { $cards_definite }, nadie pierde.
               *[other] Contra { $cards }, nadie pierde.
            }
    }
card-falls-with-these =
    { $when ->
        [tagging]
            { $cards_kind ->
                [card] Contra { $cards_definite }, si ataca primero, pierden los dos.
               *[other] Contra { $cards }, si ataca primero, pierden los dos.
            }
        [tagged]
            { $cards_kind ->
                [card] Contra { $cards_definite }, si ataca el rival, pierden los dos.
               *[other] Contra { $cards }, si ataca el rival, pierden los dos.
            }
       *[always]
            { $cards_kind ->
                [card] Contra { $cards_definite }, pierden los dos.
               *[other] Contra { $cards }, pierden los dos.
            }
    }

card-never-swapped = No se puede cambiar.
card-ends-round = Si cae, acaba la ronda.
card-wins-round = Si cae, tu equipo pierde la ronda.
card-every-one =
    { $wins ->
        [yes]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si caen todos tus { $card_plural }, tu equipo pierde la ronda.
                        [feminine] Si caen todas tus { $card_plural }, tu equipo pierde la ronda.
                       *[unknown] Si caen todas tus cartas { $card }, tu equipo pierde la ronda.
                    }
               *[other] Si caen todas tus cartas { $card }, tu equipo pierde la ronda.
            }
       *[no]
            { $card_kind ->
                [card]
                    { $card_gender ->
                        [masculine] Si caen todos tus { $card_plural }, acaba la ronda.
                        [feminine] Si caen todas tus { $card_plural }, acaba la ronda.
                       *[unknown] Si caen todas tus cartas { $card }, acaba la ronda.
                    }
               *[other] Si caen todas tus cartas { $card }, acaba la ronda.
            }
    }
card-frees = Puede sacar a tu equipo de la cárcel.
card-wins-game = Si cae, tu equipo pierde la partida.
card-cannot-tag = No puede tocar a nadie.
card-lives =
    { $lives ->
        [one] Lleva { $lives } vida.
       *[other] Lleva { $lives } vidas.
    }
card-never-moves = Nunca se mueve.
card-moves-in-line = Avanza lo que quiera en línea recta.
card-released =
    Solo { $minutes ->
        [one] en el último minuto
       *[other] en los últimos { $minutes } minutos
    } de { $count ->
        [0] una ronda, si lo dice el director
        [one] la ronda { $rounds }
       *[other] las rondas { $rounds }
    }.
