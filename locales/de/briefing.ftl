topic-aim = Das Ziel
topic-aim-tag =
    { $cardless ->
        [yes] Schlagt Kinder aus einem anderen Team ab. Jedes gewonnene Duell bringt Punkte.
       *[no] Schlagt Kinder aus einem anderen Team ab und gewinnt ihre Karten. Das bringt Punkte.
    }
topic-aim-jail = Fangt die Gegner. Es zählt, wer am Ende in eurem Gefängnis sitzt.
topic-aim-all-alike = Jede gewonnene Karte bringt { points-amount }.

topic-tagging = Abschlagen
topic-tagging-carry = Alle tragen eine Karte und halten sie geheim.
topic-tagging-lives = Du beginnst mit { $lives } Leben.
topic-tagging-show = Schlägst du jemanden ab oder wirst abgeschlagen, bleibt ihr stehen und zeigt eure Karten. Das ist ein Duell.
topic-tagging-hand-over =
    { $jail ->
        [yes] Wer die niedrigere Karte hat, ist gefangen und behält sie.
       *[no] Wer die niedrigere Karte hat, gibt sie ab.
    }
topic-tagging-rank = Dein Teamchef zeigt dir deinen geheimen Rang.
topic-tagging-go = Nach dem Abschlagen gibt es ein Duell: Geht zusammen zum Schiri.
topic-tagging-referee = Der Schiri sagt, wer gewinnt: der höhere Rang.

topic-base = Zurück ins Lager
topic-base-lost =
    Duell verloren? Hol sofort beim Teamchef { $cardless ->
        [yes] einen neuen Rang.
       *[no] eine neue Karte.
    }
topic-base-random =
    { $cardless ->
        [yes] Den Rang
       *[no] Die Karte
    } suchst du nicht selbst aus.
topic-base-captured = Bring gewonnene Karten zu deinem Teamchef. Du spielst nicht damit.
topic-base-empty =
    Hat dein Team keine { $cardless ->
        [yes] Ränge
       *[no] Karten
    } mehr, warte im Lager.

topic-own = Wo wir spielen

topic-jail = Das Gefängnis
topic-jail-go =
    Gefangen? Geh ins Gefängnis der Gegner und { $cardless ->
        [yes] sag ihrem Teamchef deinen Rang.
       *[no] zeig ihrem Teamchef deine Karte.
    }
topic-jail-chain = Gefangene bleiben dort und bilden Hand in Hand eine Kette.
topic-jail-rescue =
    { $anyone ->
        [yes] Berührt jemand aus eurem Team die Kette, sind alle frei.
       *[no] Berührt jemand von euch als { $cards } die Kette, sind alle frei.
    }
topic-jail-freed =
    Befreit? Geh erst ins Lager, dann spiel mit { $cardless ->
        [yes] demselben Rang
       *[no] derselben Karte
    } weiter.

topic-flag = Die Fahne
topic-flag-hide = Versteckt sie gut erreichbar in eurem Gebiet.
topic-flag-show = Mindestens ein Viertel muss zu sehen sein.
topic-flag-guard = Niemand darf daneben stehen bleiben und aufpassen.
topic-flag-take = Ihre Fahne gefunden? Nimm sie und sag es einem Erwachsenen. Wer raus ist, darf das nicht.
topic-flag-several = Euer Team hat { $flags } nummerierte Fahnen. Diese Regeln gelten für jede.
topic-flag-carry = Nur wer im Spiel ist, darf eine Fahne tragen. Sie zählt erst in eurem Lager.
topic-flag-dropped = Verlierst du unterwegs ein Duell, gibst du sie zurück.

topic-safe = Sicherheit
topic-safe-touch = Zum Abschlagen reicht eine leichte Berührung. Nicht schubsen, nicht festhalten.
topic-safe-boundary = Bleibt im Spielgebiet, weg von Straßen, Mauern und Wasser.
topic-safe-walk = Rennt nicht im Dunkeln oder auf unebenem Boden.
topic-safe-hurt = Ist jemand verletzt? Hör auf, bleib dabei und ruf einen Erwachsenen.

topic-whistles = Die Pfiffe
topic-whistles-one = Ein Pfiff startet die Runde, einer beendet sie.
topic-whistles-many = Hörst du viele Pfiffe, hör auf zu spielen und komm sofort zurück.

topic-after = Nach dem Abpfiff
topic-after-back = Jetzt wird nicht mehr abgeschlagen. Kommt direkt zurück.
topic-after-hand-in = Gib alle Karten ab: deine und die gewonnenen.
topic-after-jail = Im Gefängnis? Warte dort, bis du gezählt bist.
topic-after-stay = Bleib da, bis du gezählt bist.

topic-floor-aim = Das Ziel
topic-floor-aim-piece = Du bist eine Figur. Halte deinen Rang geheim.
topic-floor-aim-stuck = Ein Team, das nicht ziehen kann, verliert.

topic-attacking = Angreifen
topic-attacking-show = Wer auf ein Gegnerfeld zieht, greift an. Beide zeigen den Rang.
topic-attacking-leave = Der niedrigere Rang geht raus. Siegt der Angreifer, rückt er aufs Feld.

topic-moving = Ziehen
topic-moving-step = Du gehst ein Feld vor, zurück oder zur Seite.
topic-moving-never = Du gehst nie schräg, in einen See oder auf ein Feld deines Teams.
topic-moving-called = Zieh erst, wenn dein Feld aufgerufen wird.

topic-floor-safe = Sicherheit
topic-floor-safe-walk = Renn nicht, und bleib auf deinem Feld.
topic-floor-safe-tap = Angreifen heißt: auf die Schulter tippen.
topic-floor-safe-out = Bist du raus, gib die Karte ab und setz dich an den Rand.

topic-aim-prizes =
    Erobert ihr { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } der Gegner, { $wins ->
        [yes] gewinnt ihr die Runde.
       *[no] endet die Runde.
    }
topic-aim-every =
    { $jail ->
        [yes]
            Sitzen alle gegnerischen { $card_kind ->
                [card] { $card_plural }
               *[other] Karten „{ $card }“
            } zugleich im Gefängnis,
       *[no]
            Erobert ihr alle gegnerischen { $card_kind ->
                [card] { $card_plural }
               *[other] Karten „{ $card }“
            },
    } { $wins ->
        [yes] gewinnt ihr die Runde.
       *[no] endet die Runde.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Wer als Erstes { $count }-mal die Karte „{ $card }“ erobert, gewinnt die Runde.
       *[no] Die Runde endet, wenn ein Team { $count }-mal die Karte „{ $card }“ erobert hat.
    }
topic-aim-flag-card =
    Jemand von euch { $card_gender ->
        [masculine] ist heimlich der { $card }.
        [feminine] ist heimlich die { $card }.
        [neuter] ist heimlich das { $card }.
       *[unknown] hat heimlich die Karte „{ $card }“.
    }
topic-aim-length =
    Wir spielen { $rounds ->
        [one] { $rounds } Runde von
       *[other] { $rounds } Runden von je
    } { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
topic-aim-winner =
    { $by_points ->
        [yes] Das Team mit den meisten Punkten gewinnt.
       *[no] Wer mehr Punkte hat, holt die Runde, und wer die meisten Runden holt, gewinnt.
    }
topic-aim-flag =
    { $wins ->
        [yes] Holt die Fahne eines anderen Teams, dann gewinnt ihr die Runde.
       *[no] Holt die Fahne eines anderen Teams. Das bringt { points-amount } und beendet die Runde.
    }
topic-aim-flags =
    { $carried ->
        [yes] Jede Fahne, die ihr ins Lager bringt, gibt { points-amount }, und das Spiel geht weiter.
       *[no] Jede Fahne, die ihr holt, gibt { points-amount }, und das Spiel geht weiter.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Bringt die Fahne eines anderen Teams in euer Lager, dann gewinnt ihr die Runde.
       *[no] Bringt die Fahne eines anderen Teams in euer Lager. Das gibt { points-amount } und beendet die Runde.
    }
topic-base-swap =
    { $anyone ->
        [yes] Alle dürfen ins Lager zurückgehen und tauschen.
       *[no]
            Alle bis auf { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } dürfen im Lager tauschen.
    }
topic-whistles-three =
    Drei Pfiffe bringen { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } ins Spiel.
topic-floor-aim-prizes =
    Wer { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } der Gegner erobert, gewinnt.
topic-moving-first = Team { $team } beginnt, dann zieht ihr abwechselnd.
topic-tie-both-lose =
    { $exchange ->
        [yes] Gleicher Rang? Beide verlieren und geben einander ihre Karte.
       *[no] Gleicher Rang? Beide verlieren.
    }
topic-tie-walk-away = Beide gleich? Gebt euch die Hand und geht weiter.
topic-tie-referee = Gleicher Rang? Der Schiri entscheidet.

card-beats = Schlägt:
card-also-beats = Schlägt auch:
card-beats-all-except = Schlägt alle außer:
card-loses-to = Verliert gegen:
card-also-loses-to = Verliert auch gegen:
card-both-lose = Beide raus:
card-walk-away = Keiner verliert:
card-ask-referee = Schiri fragen:
card-every-other = alle anderen
card-if-you-tag =
    { $card } ({ $on_floor ->
        [yes] du greifst an
       *[no] du schlägst ab
    })
card-if-it-tags =
    { $card } ({ $on_floor ->
        [yes] greift dich an
       *[no] schlägt dich ab
    })
card-see-grid = Sonderregeln! Siehe „{ print-grid }“.

card-beats-all-but =
    Schlägt alle bis auf { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    }.
card-beats-all =
    { $when ->
        [tagging] Schlägt alle anderen, aber nur beim eigenen Angriff.
        [tagged] Schlägt alle anderen, wenn sie angreifen.
       *[always] Schlägt alle anderen.
    }
card-walks-from-all =
    { $when ->
        [tagging] Beim eigenen Angriff auf alle anderen verliert niemand.
        [tagged] Greift jemand anderes an, verliert niemand.
       *[always] Im Duell mit allen anderen verliert niemand.
    }
card-falls-with-all =
    { $when ->
        [tagging] Beim eigenen Angriff auf alle anderen verlieren beide.
        [tagged] Greift jemand anderes an, verlieren beide.
       *[always] Im Duell mit allen anderen verlieren beide.
    }
card-beats-these =
    { $when ->
        [tagging]
            Schlägt { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            }, aber nur beim eigenen Angriff.
        [tagged]
            Schlägt { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            }, aber nur, wenn der Gegner angreift.
       *[always]
            Schlägt sogar { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            }.
    }
card-walks-from-these =
    { $when ->
        [tagging]
            Beim eigenen Angriff auf { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verliert niemand.
        [tagged]
            Bei einem Angriff durch { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verliert niemand.
       *[always]
            Im Duell gegen { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verliert niemand.
    }
card-falls-with-these =
    { $when ->
        [tagging]
            Beim eigenen Angriff auf { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verlieren beide.
        [tagged]
            Bei einem Angriff durch { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verlieren beide.
       *[always]
            Im Duell gegen { $cards_kind ->
                [card] { $cards_definite }
               *[other] { $cards }
            } verlieren beide.
    }

card-never-swapped = Darf nicht getauscht werden.
card-ends-round = Geht dieser Rang verloren, endet die Runde.
card-wins-round = Geht dieser Rang verloren, verliert ihr die Runde.
card-every-one =
    Sind alle eure { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } weg, { $wins ->
        [yes] verliert ihr die Runde.
       *[no] endet die Runde.
    }
card-frees = Kann dein Team befreien.
card-wins-game = Geht dieser Rang verloren, verliert ihr die Partie.
card-cannot-tag = Darf nicht abschlagen.
card-lives =
    { $lives ->
        [one] Dazu gehört { $lives } Leben.
       *[other] Dazu gehören { $lives } Leben.
    }
card-never-moves = Bleibt immer stehen.
card-moves-in-line = Zieht geradeaus beliebig weit.
card-released =
    Nur { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } am Ende { $count ->
        [0] einer Runde, auf Ansage
        [one] von Runde { $rounds }
       *[other] der Runden { $rounds }
    }.
