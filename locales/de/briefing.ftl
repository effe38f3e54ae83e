topic-aim = Das Ziel
topic-aim-tag =
    { $cardless ->
        [yes] Schlagt die Gegner ab. Jedes gewonnene Duell gibt Punkte.
       *[no] Schlagt die Gegner ab. Eroberte Karten geben Punkte.
    }
topic-aim-jail = Fangt die Gegner. Es zählt, wer am Ende in eurem Gefängnis sitzt.

topic-tagging = Abschlagen
topic-tagging-carry = Alle tragen eine Karte und halten sie geheim.
topic-tagging-show = Abschlag heißt Duell: stehen bleiben, Karten zeigen.
topic-tagging-hand-over =
    Der niedrigere Rang { $jail ->
        [yes] ist gefangen und behält die Karte.
       *[no] gibt seine Karte ab.
    }
topic-tagging-rank = Dein Teamchef zeigt dir deinen geheimen Rang.
topic-tagging-go = Abschlag heißt Duell: Geht zusammen zum Schiri.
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
topic-base-captured = Eroberte Karten geben nur Punkte. Du spielst nicht damit.
topic-base-empty =
    Keine { $cardless ->
        [yes] Ränge
       *[no] Karten
    } mehr übrig? Warte im Lager.

topic-own = Wo wir spielen

topic-jail = Das Gefängnis
topic-jail-go =
    Gefangen? Geh ins Gefängnis der Gegner und { $cardless ->
        [yes] sag ihrem Teamchef deinen Rang.
       *[no] zeig ihrem Teamchef deine Karte.
    }
topic-jail-chain = Gefangene bleiben dort, Hand in Hand als Kette.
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
topic-flag-guard = Niemand bewacht sie.
topic-flag-take = Nur wer im Spiel ist, darf die Gegnerfahne holen. Dann zum Schiri.
topic-flag-carry = Die Gegnerfahne trägt nur, wer im Spiel ist. Sie zählt erst im Lager.
topic-flag-dropped = Unterwegs ein Duell verloren? Gib sie zurück.

topic-safe = Sicherheit
topic-safe-touch = Nur leicht berühren. Nicht schubsen, nicht festhalten.
topic-safe-boundary = Bleibt im Spielgebiet, weg von Straßen, Mauern und Wasser.
topic-safe-walk = Im Dunkeln und auf unebenem Boden nicht rennen.
topic-safe-hurt = Jemand verletzt? Stopp! Bleib da und ruf einen Erwachsenen.

topic-whistles = Die Pfiffe
topic-whistles-one = Ein Pfiff startet die Runde, einer beendet sie.
topic-whistles-many = Viele Pfiffe: aufhören und sofort zurückkommen.

topic-after = Nach dem Abpfiff
topic-after-back = Kein Abschlagen mehr. Kommt direkt zurück.
topic-after-hand-in = Gib alle Karten ab: deine und die eroberten.
topic-after-jail = Im Gefängnis? Warte dort, bis du gezählt bist.
topic-after-stay = Bleib da, bis du gezählt bist.

topic-floor-aim = Das Ziel
topic-floor-aim-piece = Du bist eine Figur. Halte deinen Rang geheim.
topic-floor-aim-stuck = Ein Team, das nicht ziehen kann, verliert.

topic-attacking = Angreifen
topic-attacking-show = Wer auf ein Gegnerfeld zieht, greift an. Beide zeigen den Rang.
topic-attacking-leave = Der niedrigere Rang geht raus. Siegt der Angreifer, rückt er aufs Feld.

topic-moving = Ziehen
topic-moving-step = Ein Feld: vor, zurück oder zur Seite.
topic-moving-never = Nie diagonal, in einen See oder auf eigene Figuren.
topic-moving-called = Zieh erst, wenn dein Feld aufgerufen wird.

topic-floor-safe = Sicherheit
topic-floor-safe-walk = Nicht rennen, und bleib auf deinem Feld.
topic-floor-safe-tap = Angreifen heißt: auf die Schulter tippen.
topic-floor-safe-out = Bist du raus, gib die Karte ab und setz dich an den Rand.

topic-aim-prizes =
    { $cards } erobert? Dann ist die Runde { $wins ->
        [yes] gewonnen
       *[no] vorbei
    }.
topic-aim-every =
    { $jail ->
        [yes] Sitzen alle Gegner mit der Karte { $card } zugleich im Gefängnis,
       *[no] Erobert ihr jede Karte { $card },
    } { $wins ->
        [yes] gewinnt ihr die Runde.
       *[no] endet die Runde.
    }
topic-aim-flag-card = Jemand hat heimlich die Karte „{ $card }“.
topic-aim-length =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } à { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
topic-aim-winner =
    Das Team mit den meisten { $by_points ->
        [yes] Punkten
       *[no] Rundensiegen
    } gewinnt.
topic-aim-flag =
    { $wins ->
        [yes] Holt die Gegnerfahne, und ihr gewinnt die Runde.
       *[no] Die Gegnerfahne gibt { points-amount } und beendet die Runde.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Holt die Gegnerfahne ins Lager, und ihr gewinnt die Runde.
       *[no] Die Gegnerfahne im Lager gibt { points-amount } und beendet die Runde.
    }
topic-base-swap =
    { $anyone ->
        [yes] Alle dürfen im Lager tauschen.
       *[no] Alle außer { $cards } dürfen im Lager tauschen.
    }
topic-whistles-three = Drei Pfiffe bringen { $cards } ins Spiel.
topic-floor-aim-prizes = Wer { $cards } erobert, gewinnt.
topic-moving-first = Team { $team } beginnt, dann geht es abwechselnd.
topic-tie-both-lose =
    { $exchange ->
        [yes] Gleicher Rang? Beide verlieren und geben einander ihre Karte.
       *[no] Gleicher Rang? Beide verlieren.
    }
topic-tie-walk-away = Gleicher Rang? Niemand verliert.
topic-tie-referee = Gleicher Rang? Der Schiri entscheidet.

card-beats = Schlägt:
card-beats-all-except = Schlägt alle außer:
card-loses-to = Verliert gegen:
card-both-lose = Beide raus:
card-walk-away = Remis:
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

card-beats-all-but = Schlägt alle außer: { $cards }.
card-beats-all =
    { $when ->
        [tagging] Schlägt im Angriff alle anderen.
        [tagged] Schlägt alle anderen, wenn sie angreifen.
       *[always] Schlägt alle anderen.
    }
card-walks-from-all =
    { $when ->
        [tagging] Im Angriff remis gegen alle anderen.
        [tagged] Remis gegen alle anderen, wenn sie angreifen.
       *[always] Remis gegen alle anderen.
    }
card-falls-with-all =
    { $when ->
        [tagging] Im Angriff auf alle anderen verlieren beide.
        [tagged] In der Abwehr gegen alle anderen verlieren beide.
       *[always] Gegen alle anderen verlieren beide.
    }
card-beats-these =
    { $when ->
        [tagging] Schlägt im Angriff: { $cards }.
        [tagged] Schlägt in der Abwehr: { $cards }.
       *[always] Schlägt: { $cards }.
    }
card-walks-from-these =
    { $when ->
        [tagging] Im Angriff remis gegen: { $cards }.
        [tagged] In der Abwehr remis gegen: { $cards }.
       *[always] Remis gegen: { $cards }.
    }
card-falls-with-these =
    { $when ->
        [tagging] Im Angriff verlieren beide gegen: { $cards }.
        [tagged] In der Abwehr verlieren beide gegen: { $cards }.
       *[always] Beide verlieren gegen: { $cards }.
    }

card-never-swapped = Nicht tauschbar.
card-ends-round = Verlust beendet die Runde.
card-wins-round = Verlust kostet euch die Runde.
card-every-one =
    Ist jede Karte { $card } weg, { $wins ->
        [yes] verliert ihr die Runde.
       *[no] endet die Runde.
    }
card-frees = Kann Gefangene befreien.
card-wins-game = Verlust kostet euch das Spiel.
card-cannot-tag = Schlägt nicht ab.
card-never-moves = Zieht nie.
card-moves-in-line = Zieht gerade, beliebig weit.
card-released =
    Nur { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } am Ende { $count ->
        [0] einer Runde, auf Ansage
        [one] von Runde { $rounds }
       *[other] der Runden { $rounds }
    }.
