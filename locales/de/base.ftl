base-captain = Teamchef
base-title = Lager
base-ways = So führst du das Lager
base-by-name =
    { $jail ->
        [yes] Unser Team
       *[no] Namen
    }
base-by-pile =
    { $jail ->
        [yes] Gefängnis
       *[no] Stapel
    }
base-more = Mehr
base-more-title = Mehr für dieses Lager
base-pool = Noch übrig
base-watch-screen = Schau zur Leinwand
base-thanks = Danke, Teamchef!

base-deal-all = An alle austeilen
base-dealt = An { $players } Spieler ausgeteilt
base-ready = Fahne ist geprüft
base-ready-sent = Fahne versteckt und geprüft
base-count =
    { $jail ->
        [yes] Gefangene zählen
       *[no] Eroberte Karten zählen
    }
base-stop-tracking = Diese Runde ohne Namen
base-stop-tracking-sent =
    { $jail ->
        [yes] Diese Runde ohne Namen
       *[no] Diese Runde per Stapel
    }
base-track-again = Wieder mit Namen
base-track-again-sent = Wieder mit Namen: Prüfe jede Karte
base-claim-flag =
    { $carried ->
        [yes] Gegnerfahne im Lager
       *[no] Wir haben ihre Fahne
    }
base-claim-flag-sent =
    { $carried ->
        [yes] Gegnerfahne in unserem Lager
       *[no] Wir haben ihre Fahne
    }
base-own-captured =
    { $card_gender ->
        [masculine] Unser { $card } wurde geschlagen
        [feminine] Unsere { $card } wurde geschlagen
        [neuter] Unser { $card } wurde geschlagen
       *[unknown] Unsere Karte { $card } wurde geschlagen
    }
base-own-captured-any = Karte verloren, die die Runde beendet
base-get-word = Sag es der Spielleitung
base-get-word-reason = Dieses Handy weiß nicht, wer die Karte { $card } hatte, und kann die Runde nicht beenden. Schick jemanden zur Spielleitung oder zu einem Schiri.

base-pick-first = { $cards } vergeben
base-pick-first-many = Sonderkarten vergeben
base-pick-done = Auswahl beenden
base-move = { $card } neu vergeben
base-move-cancel = Bei { $player } lassen
base-moved = { $card } geht an { $player }

base-take-over = Von anderem Handy übernehmen
base-take-needs-connection = Zum Übernehmen brauchst du Empfang
base-take-back = Lager zurückholen
base-take-question = Dieses Lager übernehmen?
base-take-warning = Tu das, wenn das andere Handy nicht mehr benutzt wird. Was es später sendet, geht ungezählt an den Punktewart.
base-take-confirm = Übernehmen
base-take-sent = Lager übernehmen

base-hint-taken-over = Ein anderes Handy hat dieses Lager übernommen.
base-hint-taken-over-away = Du brauchst Empfang, um das Lager zurückzuholen.
base-hint-roll-call = Tippe alle an, die zurückkommen.
base-hint-head-count = Tippe an, wer da ist, oder alle auf einmal.
base-hint-count-heads = Zähl dein Team und sag es der Spielleitung.
base-hint-word-flag =
    Sag der Spielleitung: { $carried ->
        [yes] Die Gegnerfahne ist im Lager.
       *[no] Ihr habt ihre Fahne.
    }
base-hint-word-lost =
    Sag der Spielleitung: { $jail ->
        [yes] { $card } aus eurem Team ist gefangen.
       *[no] Ihr habt die Karte { $card } verloren.
    }
base-hint-word-taken = Sag der Spielleitung: Ihr habt ihre Karte { $card }.
base-hint-word-all-lost =
    Sag der Spielleitung: { $jail ->
        [yes] Bei euch sind alle mit der Karte { $card } gefangen.
       *[no] Ihr habt jede Karte { $card } verloren.
    }
base-hint-word-all-taken = Sag der Spielleitung: Ihr habt jede gegnerische Karte { $card }.
base-hint-word-maybe-all-taken = Falls ihr jetzt jede Karte { $card } habt, sag es der Spielleitung.
base-hint-word-maybe-all-lost = Falls ihr keine freie Karte { $card } mehr habt, sag es der Spielleitung.
base-hint-pick = Wer wird { $card }? Tippe auf einen Namen.
base-hint-by-rank = Nach Rang sortiert. Teile in dieser Reihenfolge aus.
base-hint-bag = Alle ziehen. Tippe auf den Namen, dann auf die Karte.
base-hint-deal = Teile an alle aus oder tippe auf einen Namen.
base-hint-finished =
    { $cardless ->
        [yes] Das Spiel ist aus.
       *[no] Das Spiel ist aus. Sammle alle Karten ein.
    }
base-hint-count-sent = Du hast gezählt. Das muss noch bestätigt werden.
base-rounds-won-unit =
    { $count ->
        [one] Rundensieg
       *[other] Rundensiege
    }
base-hint-count-refused = Deine Zählung wurde abgelehnt. Frag den Punktewart.
base-hint-count-settled = Die Zählung steht.
base-hint-pile-set-up = Teile die Karten aus. Noch gibt es nichts zu tippen.
base-hint-pile = Tippe jede eroberte Karte an, die du bekommst.
base-hint-untracked = Die Karten sind evtl. veraltet. Es gilt die Zählung.
base-hint-counting =
    { $cardless ->
        [yes] Die Punkte kommen vom Schiri.
       *[no] Wer kam noch ohne Karte zurück? Antippen.
    }
base-hint-no-names =
    Noch keine Namen. { $jail ->
        [yes] Das Gefängnis
       *[no] Der Stapel
    } braucht keine.
base-hint-required = Jemand muss die Karte { $card } tragen.
base-hint-running =
    Jemand zurück? Erst Name, dann { $cardless ->
        [yes] Rang
       *[no] Karte
    }.
base-hint-only-pile-scores = Trage jede eroberte Karte ein. Nur sie zählen jetzt im Zwischenstand.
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

base-holds = Ist { $card }
base-choose-new = War { $card }. Wähle jetzt die neue Karte.
base-holds-nothing =
    { $cardless ->
        [yes] Hat keinen Rang
       *[no] Hat keine Karte
    }
base-seen-lost = Laut Schiri verloren: { $card }
base-mode-lost =
    { $jail ->
        [yes] Gefangen
       *[no] Verloren
    }
base-mode-swap = Tauschen
base-card-left = { $card }, noch { $left }
base-card-locked = { $card }, nicht freigegeben
base-draw = Rang ziehen
base-which-drawn = Tippe auf die gezogene Karte.
base-never-swapped = { $card } bleibt im Spiel und wird nie getauscht.
base-was-captured = { $card } wurde geschlagen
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
base-loses = { $card } verloren: { $player }
base-loses-and-gets = { $card } für { $player }, { $lost } verloren
base-undo-opening = Kartenausgabe von vor dem Anpfiff zurücknehmen?
base-undo-required = Die Karte { $card } aus dem Spiel nehmen?
base-undo-to-nothing = Dann ist es, als hätte { $player } die Karte { $card } nie gehabt. Niemand bekommt dafür Punkte.
base-undo-to-card = { $player } ist wieder { $before }, als wäre die Karte { $card } nie ausgeteilt worden.
base-undo-confirm = Ja, zurücknehmen
base-change-undone = Zurückgenommen: letzte Änderung bei { $player }
base-captured-question =
    { $jail ->
        [yes] { $card } wurde gefangen?
       *[no] Wurde die Karte { $card } erobert?
    }
base-captured-scores = Die Punkte gehen ans andere Team.
base-captured-confirm =
    Ja, { $jail ->
        [yes] gefangen
       *[no] erobert
    }
base-none-left = { $card } ist nicht mehr übrig
base-none-left-reason = Laut den Meldungen sind alle ausgeteilt oder verloren.
base-none-left-confirm = Ich habe sie hier
base-pool-empty = Nichts mehr zum Austeilen
base-pool-empty-result = { $player } setzt den Rest der Runde aus.
base-show-rank = Rang zeigen
base-shown-title = Nur für { $player }
base-shown-close = Alles klar

base-pile-size =
    { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } im Stapel
base-pile-card =
    { $card }, { $copies } { $jail ->
        [yes] im Gefängnis
       *[no] abgegeben
    }
base-hand-in-question =
    { $jail ->
        [yes] { $card } der Gegner gefangen?
       *[no] Habt ihr die Karte { $card } erobert?
    }
base-hand-in-last-question = Ist das ihre letzte Karte { $card }?
base-hand-in-maybe-last-question = Wird noch eine Karte { $card } ins Gefängnis gebracht?
base-may-end-round = Wenn dann keine Karte { $card } mehr frei ist, endet die Runde. Dein Handy hat keinen Empfang und hat vielleicht eine Befreiung verpasst.
base-hand-in-add-prisoner = Ja, Gefangenen eintragen
base-hand-in =
    { $jail ->
        [yes] Neuer Gefangener
       *[no] Karte wird abgegeben
    }
base-hand-in-title =
    { $jail ->
        [yes] Wer wird gebracht?
       *[no] Welche Karte wird abgegeben?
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
base-free-all = Alle befreit
base-freed-all-sent = Alle Gefangenen befreit
base-free-one = Einer befreit
base-free-one-title = Wer wurde befreit?
base-freed-one-sent = { $card } befreit
base-hint-jail = Tippe jeden neuen Gefangenen an.
base-hint-jail-set-up = Nach dem Anpfiff tippst du hier die Gefangenen ein.
base-hint-jail-counting = Halte die Gefangenen zusammen, bis sie gezählt sind.
base-hint-jail-names = Jemand von euch gefangen? Tippe auf den Namen.
base-in-jail = Gefangen
base-holds-in-jail = Im Gefängnis, als { $card }
base-until-freed = Wieder im Spiel, sobald die Wärter oder ein Schiri die Befreiung melden.
base-goes-to-jail = Ist im Gefängnis
base-back-in-jail = War frei, ist wieder gefangen
base-jailed-sent = { $player } ist im Gefängnis
