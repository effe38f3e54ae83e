frame-not-started = Die Seite ist nicht gestartet. Geh dorthin, wo du Empfang hast, und lade sie neu.
frame-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm ein anderes Handy.
frame-needs-browser = Nötig sind JavaScript und mindestens iOS 15.4, Chrome 90, Samsung Internet 15 oder Firefox 98.
frame-demo = Demo
frame-tabs = Bereiche dieser Seite

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

frame-live = Verbunden
frame-connecting = Verbinde
frame-away = Offline
frame-away-for = { $time } offline
frame-waiting-count = { $count } offen
frame-not-saving = Speichert nicht
frame-disk-full = Speichert nicht: Schaff Platz auf dem Server
frame-no-answer = Der Server ist nicht erreichbar. Prüfe die Verbindung und versuch es noch mal.
frame-failed = Das hat nicht geklappt

frame-bad-link = Dieser Link funktioniert nicht
frame-joining = Spiel wird geöffnet
frame-looking = Spiel wird gesucht
frame-looking-advice = Geh ins selbe WLAN wie der Computer der Spielleitung. Die Seite versucht es weiter.
frame-unsent = Diese Eingaben wurden noch nicht gesendet

frame-come-in = Kommt sofort alle zurück
frame-head-count = Durchzählen
frame-game-over = Spielende
frame-round-over = Runde vorbei
frame-move = Zug { $move }
frame-set-up = Vorbereitung
frame-about-to-start = Startet gleich
frame-running = Läuft
frame-paused = Pause
frame-release-in = { $card } in { $time }
frame-released = { $cards } im Spiel

frame-assumed-set-up = Vermutlich Vorbereitung
frame-assumed-running = Läuft vermutlich
frame-assumed-round-over = Die Runde ist vermutlich vorbei
frame-assumed-release-in = { $card } in ca. { $time }
frame-assumed-released = { $cards } vermutlich im Spiel

frame-waiting = Wartet
frame-saved = Gespeichert
frame-refused = Nicht gespeichert
frame-refusal =
    Das hat nicht geklappt: „{ $label }“{ $others ->
        [0] {""}
        [one] , und { $others } weitere Eingabe auch nicht
       *[other] , und { $others } weitere Eingaben auch nicht
    }
frame-dismiss = OK
frame-undone = Zurückgenommen: { $label }
frame-timed-out = Der Server hat nicht rechtzeitig geantwortet. Schau, ob es geklappt hat, und versuch es sonst noch mal.

frame-undo-title = „{ $label }“ zurücknehmen?
frame-undo-before-start = Das war vor dem Start der Runde.
frame-undo-before-end = Das war vor dem Ende der Runde. Der Spielstand kann sich dadurch ändern.
frame-undo-required =
    Das nimmt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } aus dem Spiel.
frame-undo-import-cards = Einige dieser Spieler haben eine Karte. Sie geht zurück.
frame-undo-import-edits = Du hast die Liste seitdem geändert. Diese Spieler werden entfernt, mit allem, was du bei ihnen geändert hast.
frame-undo-shuffle-cards = Wurde seit dem Mischen ausgeteilt, geben alle ihre Karte zurück, die das Team wechseln.
frame-undo-confirm = Ja, zurücknehmen
frame-undo-keep = So lassen

frame-list-title = Was du auf diesem Gerät getan hast
frame-list-empty = Du hast noch nichts eingegeben. Ohne Verbindung warten deine Eingaben hier und werden später gesendet.
frame-no-storage = Dieser Browser speichert nichts. Lass die Seite offen, bis alles gespeichert ist.
frame-sound = Töne abspielen
frame-device-name = Die Spielleitung sieht dieses Gerät als
frame-device-example = Kims Handy
frame-device-named = Dieses Gerät heißt „{ $name }“

frame-heard-start = Ich habe den Anpfiff gehört
frame-heard-end = Ich habe den Abpfiff gehört
frame-heard-release = Drei Pfiffe gehört: { $card }
frame-heard-pause = Das Spiel ist unterbrochen
frame-heard-resume = Es geht weiter
frame-heard-call-over = Der Appell ist vorbei
frame-heard-overtime = Es wird noch gespielt
frame-heard-next-round = Weiter zu Runde { $round }
frame-heard-extra-round = Es gibt eine Extrarunde
frame-heard-which = Ich habe einen Pfiff gehört
frame-heard-which-title = Welcher Pfiff war es?
frame-heard-what-next = Weiter oder neue Runde?
frame-heard-what-next-title = Die Uhr dieses Handys ist abgelaufen
frame-heard-what-next-advice = Vielleicht hat es eine Pause verpasst. Es gilt der Pfiff der Spielleitung.
frame-heard-next-round-title = Wird Runde { $round } vorbereitet?
frame-heard-next-round-advice =
    { $jail ->
        [yes] Zähl erst die Gefangenen dieser Runde. Die nächste beginnt mit leeren Gefängnissen und vollem Kartensatz.
       *[no] Zähl erst die Karten dieser Runde. Die nächste beginnt mit vollem Kartensatz.
    }
frame-take-back = „{ $label }“ zurücknehmen

frame-erased-label = Eine Meldung
frame-erased-name = Nachzügler
frame-erased-device = Ein Handy
frame-erased-reason = Gelöscht
