teams-sent-evened = Teams ausgeglichen
teams-even-title = Neue Teams bilden?
teams-even-text = Wer das Team wechselt, gibt die Karte zurück.
teams-even-confirm = Mischen
teams-size = { $count } Spieler
teams-edit = Name und Farbe von { $team }
teams-sent-saved = Team { $team } gespeichert
teams-even = Faire Teams mischen
teams-sent-number = Es gibt jetzt { $count } Teams
teams-number = Anzahl der Teams
teams-edit-title = Name und Farbe
teams-team-name = Teamname
teams-colour = Farbe

teams-tick = Abhaken, wer da ist
teams-tick-done = Fertig
teams-tick-note = Wer keinen Haken hat, bekommt keine Karte und wird beim Appell nicht erwartet, bleibt aber fürs nächste Mal auf der Liste.
teams-untick-all = Alle Haken entfernen
teams-untick-all-question = Alle Haken entfernen und jeden abhaken, der ankommt?
teams-here = { $here } von { $count } da
teams-not-here = Nicht da
teams-sent-unticked = Alle Haken entfernt
teams-sent-ticked =
    { $player } ist { $here ->
        [yes] da
       *[no] nicht da
    }

teams-starred = Mit Stern
teams-player-name = Name
teams-rename = Umbenennen
teams-status-playing = Spielt mit
teams-status-sitting-out = Setzt aus
teams-status-captain = Teamchef
teams-status-gone-home = Gegangen oder nicht da
teams-sent-status =
    { $player }: { $status ->
        [sitting_out] setzt aus
        [captain] Teamchef
        [gone_home] nicht da
       *[playing] spielt mit
    }
teams-status-note = Wer aufhört oder das Team wechselt, gibt die Karte zurück. Punkte gibt es dafür nicht.
teams-sent-renamed = { $player } heißt jetzt { $name }
teams-move = Zu { $team } wechseln
teams-move-any = In ein anderes Team…
teams-sent-moved = { $player } wechselt zu { $team }
teams-swap = Team tauschen mit…
teams-swap-title = Wer tauscht mit { $player }?
teams-sent-swapped = { $player } und { $partner } tauschen die Teams
teams-star = Stern für schnell oder clever
teams-unstar = Stern entfernen
teams-sent-starred =
    { $player } hat { $starred ->
        [yes] einen
       *[no] keinen
    } Stern
teams-pass = Karte weitergeben an…
teams-pass-title = Wer übernimmt die Karte von { $player }?
teams-pass-text = Niemand bekommt Punkte. Wer übernimmt, gibt die eigene Karte zurück.
teams-sent-passed = { $player } gibt die Karte an { $mate } weiter
teams-remove = Von der Liste streichen
teams-remove-title = { $player } von der Liste streichen?
teams-remove-text = Das ist für Namen, die nicht auf die Liste gehören. Ist jemand gegangen, wähle „Gegangen oder nicht da“.
teams-remove-confirm = Streichen
teams-sent-removed = { $player } von der Liste gestrichen

teams-names = Namen: tippen oder Liste einfügen
teams-add = Hinzufügen
teams-choose-file = Datei wählen
teams-add-note = Eine Tabelle geht auch. Nachzügler kommen ins kleinste Team.
teams-use-nothing = Weglassen
teams-use-name = Name
teams-use-first-name = Vorname
teams-use-last-name = Nachname
teams-use-team = Team
teams-use-team-list = Namen eines Teams
teams-column = Spalte { $number }
teams-found =
    { $count ->
        [one] { $count } Name
       *[other] { $count } Namen
    } gefunden
teams-found-new =
    { $count ->
        [0] Niemand Neues
        [one] { $count } neuer Name gefunden
       *[other] { $count } neue Namen gefunden
    }
teams-preview-columns = Spalten ändern
teams-preview-groups = Gruppen zusammenlassen
teams-own = Jeder Gruppe ein eigenes Team geben
teams-own-uneven = Die Teams werden ungleich groß. Das kleinste hat { $fewest }, das größte { $most }.
teams-preview-group = { $group } ({ $count })
teams-preview-group-mixed = Gemischt
teams-preview-left-out = Weggelassen. Zum Zurückholen antippen.
teams-preview-row = Zeile { $row }: { $why }
teams-preview-sheet-row = { $sheet }, Zeile { $row }: { $why }
teams-preview-show-all = Alle { $count } zeigen
teams-preview-answer-first = Beantworte erst die Frage
teams-preview-leave-out = Tippe auf einen Namen, um ihn wegzulassen.
teams-preview-shared-out = Alle ohne Team werden gleichmäßig verteilt.
teams-preview-kept = Nur Namen und Teams werden gespeichert.
teams-add-found = { $count } Spieler hinzufügen
teams-sent-added = { $count } Spieler hinzugefügt
