helpers-job-captain = Teilt Karten aus
helpers-job-captain-floor = Stellt die Figuren auf und zieht
helpers-job-referee = Optional. Tippt Abschläge ein
helpers-job-scorekeeper = Optional. Prüft Zählungen und Punkte
helpers-job-scoreboard = Für den Beamer
helpers-job-leader = Diese Seite auf deinem Handy
helpers-joined = { $count } verbunden
helpers-show-code = Code zeigen
helpers-replace-title = Diesen Code ersetzen?
helpers-replace-text = Alle Geräte mit diesem Code sind sofort draußen, und Ausdrucke gelten nicht mehr. Wer den neuen Code scannt, behält seine ungesendeten Meldungen.
helpers-replace-confirm = Ersetzen
helpers-type-code = Öffne am Beamer-Computer { $address } und gib { $code } ein
helpers-qr = Zugangscode
helpers-scan = Mit der Handykamera scannen und in diesem WLAN bleiben.
helpers-scan-anywhere = Mit der Handykamera scannen. Jedes WLAN geht, mobile Daten auch.
helpers-share = Link teilen
helpers-share-text = Deine Seite für { $game }: { $role }. Gib den Link nicht weiter.
helpers-share-failed = Teilen ging auf diesem Gerät nicht. Kopiere den Link unten.
helpers-no-code = Noch kein Code, weil dieser Computer in keinem Netzwerk ist.
helpers-link = Oder schick den Link
helpers-open-here = Auf diesem Gerät öffnen
helpers-replace = Code ersetzen

helpers-devices = Geräte
helpers-this-device = { $device } (dieses)
helpers-in-touch = Verbunden
helpers-last-heard = Zuletzt vor { $time }
helpers-forget = Nicht mehr darauf warten
helpers-reports-waiting =
    { $count ->
        [one] { $count } Meldung wartet
       *[other] { $count } Meldungen warten
    }

helpers-reached =
    Mit { $count ->
        [one] { $count } Handy
       *[other] { $count } Handys
    } klappt es.
helpers-moved-text = Handys, die über { $address } beigetreten sind, erreichen diesen Computer nicht. Geh wenn möglich zurück in dieses Netzwerk. Sonst lies ihre wartenden Meldungen vom Display ab und lass neu scannen.
helpers-connection = Verbindung
helpers-no-network = Dieser Computer ist in keinem Netzwerk. Geh in ein WLAN oder einen Handy-Hotspot, dann erscheinen die Codes von selbst. Du kannst auch das ganze Spiel von hier leiten.
helpers-moved = Die Adresse dieses Computers hat sich geändert.
helpers-moved-accept = Neue Adresse nutzen
helpers-addresses = Die Adresse in den Zugangscodes
helpers-not-reached = Noch hat sich kein Handy verbunden.
helpers-advice = Wenn ein Code nicht geht:
helpers-advice-same-wifi = Bring das Handy ins selbe WLAN wie diesen Computer.
helpers-advice-no-internet = Meldet es, dass das WLAN kein Internet hat, bleib verbunden oder schalte mobile Daten aus.
helpers-advice-nearby-devices = Gib unter Android dem Browser in den Einstellungen die Berechtigung „Geräte in der Nähe“.
helpers-advice-scanner = Wenn eine Scanner- oder Chat-App den Link selbst öffnet, öffne ihn stattdessen in Safari oder Chrome.
helpers-advice-address = Wähle oben eine andere Adresse und schalte jedes VPN aus.
helpers-advice-firewall = Erlaube human-stratego in der Firewall dieses Computers. Windows fragt nur einmal.
helpers-advice-guest-wifi = Ein Gäste-WLAN trennt die Geräte voneinander. Nimm lieber einen Handy-Hotspot.
