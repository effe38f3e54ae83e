base-captain = Teamchef
base-title = Lager
base-ways = So führst du das Lager
base-by-name =
    { $jail ->
        [yes] Unser Team
       *[no] Kinder eintragen
    }
base-by-pile =
    { $jail ->
        [yes] Gefängnis
       *[no] Nur Karten zählen
    }
base-more = Mehr
base-more-title = Mehr für dieses Lager
base-undo-last = Letzte Änderung zurücknehmen
base-undo-earlier = Eine frühere Eingabe zurücknehmen
base-pool = Karten, die noch übrig sind
base-watch-screen = Schau zur Leinwand
base-thanks = Danke, Teamchef!
base-score-so-far = Der Stand bisher

base-deal-all = An alle austeilen
base-dealt = An { $players } Spieler ausgeteilt
base-ready = Ich habe unsere Fahne geprüft
base-ready-sent = Fahne versteckt und geprüft
base-count =
    { $jail ->
        [yes] Gefangene zählen
       *[no] Eroberte Karten zählen
    }
base-change-count = Meine Zählung ändern
base-stop-tracking = Diese Runde keine Kinder eintragen
base-stop-tracking-sent =
    { $jail ->
        [yes] Diese Runde trägst du keine Kinder ein
       *[no] Diese Runde zählst du nur Karten
    }
base-track-again = Wieder jedes Kind eintragen
base-track-again-sent = Ab jetzt trägst du jedes Kind ein
base-claim-flag =
    { $carried ->
        [yes] Wir haben eine Fahne im Lager
       *[no] Wir haben eine Fahne
    }
base-claim-flag-sent =
    { $carried ->
        [yes] Wir haben eine Fahne im Lager
       *[no] Wir haben eine Fahne
    }
base-own-captured =
    { $card_gender ->
        [masculine] Unser
        [feminine] Unsere
        [neuter] Unser
       *[unknown] Unsere Karte
    } { $card } wurde erobert
base-own-captured-any = Wir haben eine Karte verloren, die die Runde beendet
base-get-word = Sag es der Spielleitung
base-get-word-reason =
    Dieses Handy weiß nicht, wer { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } hatte, und kann die Runde deshalb nicht beenden. Schick jemanden zur Spielleitung oder zu einem Schiri.

base-pick-first = { $cards } vergeben
base-pick-first-many = Sonderkarten vergeben
base-pick-done = Auswahl beenden
base-move = { $card } neu vergeben
base-move-cancel = Bei { $player } lassen
base-moved = { $card } geht an { $player }

base-take-over = Von einem anderen Handy übernehmen
base-take-needs-connection = Zum Übernehmen brauchst du Empfang
base-take-back = Lager zurückholen
base-take-question = Dieses Lager übernehmen?
base-take-warning = Tu das, wenn das andere Handy nicht mehr benutzt wird. Was es später noch sendet, zählt nur, wenn die Spielleitung zustimmt.
base-take-confirm = Übernehmen
base-take-sent = Du übernimmst das Lager

base-hint-taken-over = Ein anderes Handy hat dieses Lager übernommen.
base-hint-taken-over-away = Du brauchst Empfang, um das Lager zurückzuholen.
base-hint-roll-call = Tippe alle an, die zurückkommen.
base-hint-head-count = Tippe an, wer da ist, oder alle auf einmal.
base-hint-count-heads = Zähl dein Team und sag es der Spielleitung.
base-hint-word-flag = Kommt kein Pfiff, schick ein Kind wegen der Fahne zur Spielleitung.
base-hint-word-flag-away = Schick ein Kind wegen der Fahne zur Spielleitung.
base-hint-word-lost =
    Sag der Spielleitung: { $card_gender ->
        [masculine] Euer
        [feminine] Eure
        [neuter] Euer
       *[unknown] Eure Karte
    } { $card } { $jail ->
        [yes] ist im Gefängnis.
       *[no] wurde erobert.
    }
base-hint-word-taken =
    Sag der Spielleitung: Ihr habt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } der Gegner.
base-hint-word-all-lost =
    Sag der Spielleitung: { $jail ->
        [yes]
            Alle eure { $card_kind ->
                [card] { $card_plural }
               *[other] Karten „{ $card }“
            } sind im Gefängnis.
       *[no]
            Ihr habt alle eure { $card_kind ->
                [card] { $card_plural }
               *[other] Karten „{ $card }“
            } verloren.
    }
base-hint-word-all-taken =
    Sag der Spielleitung: Ihr habt alle gegnerischen { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    }.
base-hint-word-maybe-all-taken =
    Wenn ihr jetzt alle ihre { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } habt, sag es der Spielleitung.
base-hint-word-maybe-all-lost =
    Sind jetzt alle eure { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } gefangen? Sag es der Spielleitung.
base-hint-pick =
    Wer bekommt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }? Tippe auf einen Namen.
base-hint-pick-another = Die Karte { $card } gibt es noch einmal. Wer bekommt sie?
base-hint-by-rank = Die Namen sind nach Rang sortiert. Teile in dieser Reihenfolge aus.
base-hint-bag = Jedes Kind zieht. Tippe auf den Namen, dann auf die gezogene Karte.
base-hint-deal = Teile an alle aus, oder tippe auf einen Namen und wähle selbst.
base-hint-finished =
    { $cardless ->
        [yes] Das Spiel ist aus.
       *[no] Das Spiel ist aus. Sammle alle Karten ein.
    }
base-hint-count-sent = Deine Zählung ist da. Die Spielleitung muss sie noch annehmen.
base-rounds-won-unit =
    { $count ->
        [one] Rundensieg
       *[other] Rundensiege
    }
base-hint-count-refused = Deine Zählung wurde nicht angenommen. Frag die Spielleitung, warum.
base-hint-count-settled = Die Karten deines Teams sind gezählt.
base-hint-pile-set-up = Gib jedem Kind eine beliebige Karte.
base-hint-pile = Wenn dir ein Kind eine eroberte Karte bringt, tippe sie hier an.
base-hint-counting = Die Runde ist vorbei. Zähl die eroberten Karten und schick das Ergebnis ab.
base-hint-nothing-to-count = Die Punkte ergeben sich aus den Duellen beim Schiri.
base-hint-ready = Wenn jedes Kind eine Karte hat, warte auf den Anpfiff.
base-hint-untracked = Diese Karten stimmen vielleicht nicht mehr. Am Ende gilt die Zählung.
base-hint-no-names =
    Es gibt noch keine Namen, aber { $jail ->
        [yes] das Gefängnis geht auch ohne.
       *[no] du kannst einfach Karten zählen.
    }
base-hint-required =
    Jemand muss { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } bekommen.
base-hint-running =
    Kommt ein Kind zurück, tippe auf den Namen und { $cardless ->
        [yes] den neuen Rang
       *[no] die neue Karte
    }.
base-hint-only-pile-scores = Tippe jede Karte ein, die dein Team erobert. Nur sie zählen für den Zwischenstand.
base-hint-set-up =
    { $cardless ->
        [yes] Tippe jeden Namen an und zeig dem Kind den Rang.
       *[no] Tippe auf einen Namen, um die Karte zu ändern.
    }

base-no-card =
    { $cardless ->
        [yes] Kein Rang
       *[no] Keine Karte
    }
base-sitting-out = Setzt aus
base-at-base = Im Lager
base-gone-home = Nicht da
base-no-strong-card = Noch keine starke Karte
base-no-strong-card-key = Hatte noch keine starke Karte
base-add-latecomer = Nachzügler eintragen
base-latecomer-name = Name
base-latecomer-save = Ins Team aufnehmen
base-latecomer-sent = { $player } kommt dazu

base-head-count = Durchzählen: { $present } von { $expected }
base-roll-call = Appell: { $present } von { $expected } da
base-all-here =
    { $players ->
        [one] { $players } Spieler abhaken
       *[other] Alle { $players } abhaken
    }
base-all-here-sent =
    { $players ->
        [one] { $players } Spieler abgehakt
       *[other] Alle { $players } abgehakt
    }
base-present = Ist da
base-absent = Fehlt noch
base-presence-sent =
    { $player } { $present ->
        [yes] ist da
       *[no] fehlt noch
    }

base-holds =
    Hat { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
lives-holds =
    { $lives ->
        [0] Hat die Karte „{ $card }“ und in dieser Runde keine Leben mehr.
        [one] Hat die Karte „{ $card }“ und noch { $lives } Leben.
       *[other] Hat die Karte „{ $card }“ und noch { $lives } Leben.
    }
lives-none = Keine Leben
base-choose-new =
    Hatte { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }. Wähle jetzt die neue Karte.
base-holds-nothing =
    { $cardless ->
        [yes] Hat keinen Rang
       *[no] Hat keine Karte
    }
base-seen-lost =
    Hat laut Schiri { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } verloren
base-mode-lost =
    { $jail ->
        [yes] Gefangen
       *[no] Verloren
    }
base-mode-swap = Tauschen
base-card-left = { $card }, noch { $left }
base-card-locked = { $card }, noch nicht im Spiel
base-draw = Rang ziehen
base-which-drawn = Tippe auf die gezogene Karte.
base-never-swapped =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } bleibt im Spiel und wird nie getauscht.
base-was-captured =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } wurde erobert
base-came-in-without =
    Kam ohne { $cardless ->
        [yes] Rang
       *[no] Karte
    } zurück
base-lost-only =
    Verloren, { $cardless ->
        [yes] kein neuer Rang
       *[no] keine neue Karte
    }
base-gets = { $card } für { $player }
base-swaps = { $card } für { $player }, im Tausch
base-loses = { $card } von { $player } verloren
base-loses-and-gets = { $card } für { $player }, { $lost } verloren
base-undo-opening = Das wurde vor dem Anpfiff ausgeteilt. Trotzdem zurücknehmen?
base-undo-required =
    Willst du { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } aus dem Spiel nehmen?
base-undo-to-nothing =
    Dann ist es, als hätte { $player } { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } nie gehabt. Niemand bekommt dafür Punkte.
base-undo-to-card =
    { $player } bekommt { $before_kind ->
        [card] { $before_definite }
       *[other] die Karte { $before }
    } zurück, als hätte niemand { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } ausgeteilt.
base-undo-confirm = Ja, zurücknehmen
base-change-undone = Zurückgenommen: letzte Änderung bei { $player }
base-captured-question =
    Wurde { $card_gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[unknown] die Karte
    } { $card } { $jail ->
        [yes] gefangen
       *[no] erobert
    }?
base-captured-scores = Die Punkte bekommt das Team, das sie erobert hat.
base-captured-confirm =
    Ja, { $jail ->
        [yes] gefangen
       *[no] erobert
    }
base-none-left =
    Es ist { $card_gender ->
        [masculine] kein
        [feminine] keine
        [neuter] kein
       *[unknown] keine Karte
    } { $card } mehr übrig
base-none-left-reason = Nach dem, was bisher eingetragen ist, sind alle ausgeteilt oder verloren.
base-none-left-confirm = Ich habe die Karte hier
base-pool-empty = Es gibt nichts mehr auszuteilen
base-pool-empty-result = { $player } setzt den Rest der Runde aus.
base-show-rank = Rang zeigen
base-shown-title = Nur für { $player }
base-shown-close = Alles klar

base-pile-size =
    { $cards ->
        [one] { $cards } eroberte Karte
       *[other] { $cards } eroberte Karten
    }
base-pile-card =
    { $card }, { $copies } { $jail ->
        [yes] im Gefängnis
       *[no] abgegeben
    }
base-hand-in-question =
    Habt ihr { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } der Gegner { $jail ->
        [yes] gefangen
       *[no] erobert
    }?
base-hand-in-last-question =
    Ist das { $card_gender ->
        [masculine] ihr letzter
        [feminine] ihre letzte
        [neuter] ihr letztes
       *[unknown] ihre letzte Karte
    } { $card }?
base-hand-in-maybe-last-question =
    Wird gerade noch { $card_gender ->
        [masculine] ein
        [feminine] eine
        [neuter] ein
       *[unknown] eine Karte
    } { $card } ins Gefängnis gebracht?
base-may-end-round =
    Wenn dann alle { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } im Gefängnis sind, endet die Runde. Dein Handy hat keinen Empfang und hat vielleicht eine Befreiung verpasst.
base-hand-in-add-prisoner = Ja, Gefangenen eintragen
base-hand-in =
    { $jail ->
        [yes] Gefangenen eintragen
       *[no] Eroberte Karte eintragen
    }
base-hand-in-title =
    { $jail ->
        [yes] Welche Karte hat der Gefangene?
       *[no] Welche Karte hat dein Team erobert?
    }
base-hand-in-sent =
    { $card } { $jail ->
        [yes] eingesperrt
       *[no] abgegeben
    }

base-jail-size =
    { $prisoners ->
        [0] Euer Gefängnis ist leer
        [one] { $prisoners } Gefangener bei euch
       *[other] { $prisoners } Gefangene bei euch
    }
base-free-all = Alle wurden befreit
base-freed-all-sent = Alle Gefangenen befreit
base-free-one = Einer wurde befreit
base-free-one-title = Wer wurde befreit?
base-freed-one-sent = { $card } befreit
base-hint-jail = Tippe jeden neuen Gefangenen an.
base-hint-jail-set-up = Nach dem Anpfiff tippst du hier die Gefangenen ein.
base-hint-jail-counting = Halte die Gefangenen zusammen, bis sie gezählt sind.
base-hint-jail-names = Ist jemand von euch gefangen? Tippe auf den Namen.
base-in-jail = Gefangen
base-holds-in-jail = Im Gefängnis, als { $card }
base-until-freed = Das Kind ist wieder im Spiel, sobald die Wärter oder ein Schiri die Befreiung melden.
base-goes-to-jail = Als gefangen eintragen
base-back-in-jail = War frei, ist wieder gefangen
base-jailed-sent = { $player } ist im Gefängnis
