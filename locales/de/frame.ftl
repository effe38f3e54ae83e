frame-not-started = Die Seite ist nicht gestartet. Geh in Reichweite und lade sie neu.
frame-too-old = Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm ein anderes Handy.
frame-needs-browser = Nötig sind JavaScript und mindestens iOS 15.4, Chrome 90, Samsung Internet 15 oder Firefox 98.
frame-demo = Demo
frame-tabs = Bereiche dieser Seite

frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } h

frame-live = Live
frame-connecting = Verbinde
frame-away = Offline
frame-away-for = Offline { $time }
frame-waiting-count = { $count } offen
frame-not-saving = Speichert nicht
frame-disk-full = Speichert nicht: Schaff Platz auf dem Server
frame-no-answer = Der Server ist nicht erreichbar. Prüfe die Verbindung und versuch es noch mal.
frame-failed = Das hat nicht geklappt

frame-bad-link = Dieser Link funktioniert nicht
frame-joining = Spiel wird geöffnet
frame-looking = Spiel wird gesucht
frame-looking-advice = Geh ins selbe WLAN wie der Computer der Spielleitung. Die Seite versucht es weiter.
frame-unsent = Noch nicht gesendet

frame-come-in = Alle sofort sammeln
frame-head-count = Durchzählen
frame-game-over = Spielende
frame-round-over = Runde aus
frame-move = Zug { $move }
frame-set-up = Aufbau
frame-about-to-start = Startet gleich
frame-running = Läuft
frame-paused = Pause
frame-release-in = { $card } in { $time }
frame-released = { $cards } im Spiel

frame-assumed-set-up = Wohl Aufbau
frame-assumed-running = Läuft wohl
frame-assumed-round-over = Runde wohl aus
frame-assumed-release-in = { $card } in ca. { $time }
frame-assumed-released = { $cards } wohl im Spiel

frame-waiting = Wartet
frame-saved = Gespeichert
frame-refused = Abgelehnt
frame-refusal =
    Abgelehnt: { $label }{ $others ->
        [0] {""}
       *[other] {" "}und { $others } weitere
    }
frame-dismiss = Schließen
frame-undone = Zurückgenommen: { $label }
frame-timed-out = Der Server hat nicht rechtzeitig geantwortet. Schau, ob es geklappt hat, und versuch es sonst noch mal.

frame-undo-title = „{ $label }“ zurücknehmen?
frame-undo-before-start = Das war vor dem Start der Runde.
frame-undo-before-end = Das war vor dem Ende der Runde. Der Spielstand kann sich dadurch ändern.
frame-undo-required = Das nimmt die Karte { $card } aus dem Spiel.
frame-undo-import-cards = Einige dieser Spieler haben eine Karte. Sie geht zurück.
frame-undo-import-edits = Du hast die Liste seitdem geändert. Diese Spieler werden trotzdem entfernt.
frame-undo-shuffle-cards = Wurde seit dem Mischen ausgeteilt, geben alle ihre Karte zurück, die das Team wechseln.
frame-undo-confirm = Ja, zurücknehmen
frame-undo-keep = So lassen

frame-list-title = Von diesem Gerät
frame-list-empty = Noch nichts. Ohne Empfang warten deine Eingaben hier und werden später von selbst gesendet.
frame-no-storage = Dieser Browser speichert nichts. Lass die Seite offen, bis alles gespeichert ist.
frame-sound = Töne abspielen
frame-device-name = Die Spielleitung sieht dieses Gerät als
frame-device-example = Kims Handy
frame-device-named = Dieses Gerät heißt „{ $name }“

frame-heard-start = Anpfiff gehört
frame-heard-end = Abpfiff gehört
frame-heard-release = Drei Pfiffe gehört: { $card }
frame-heard-pause = Das Spiel ist unterbrochen
frame-heard-resume = Es geht weiter
frame-heard-call-over = Der Appell ist vorbei
frame-heard-overtime = Es wird noch gespielt
frame-heard-next-round = Weiter zu Runde { $round }
frame-heard-extra-round = Es gibt eine Extrarunde
frame-heard-which = Anderen Pfiff gehört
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
frame-heard-so-soon = Jetzt schon?
frame-heard-so-soon-advice = Du hast gerade erst „{ $label }“ getippt.
frame-take-back = „{ $label }“ zurücknehmen

frame-erased-label = Eine Meldung
frame-erased-name = Nachzügler
frame-erased-device = Ein Handy
frame-erased-reason = Gelöscht
