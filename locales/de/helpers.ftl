helpers-job-captain = Teilt im Lager die Karten aus
helpers-job-captain-floor = Stellt die Figuren auf und zieht
helpers-job-referee = Optional. Trägt ein, wer wen abschlägt
helpers-job-scorekeeper = Optional. Prüft die Zählungen für dich
helpers-job-scoreboard = Optional. Zeigt das Spiel auf dem Beamer
helpers-job-leader = Öffnet diese Seite auf einem anderen Handy
helpers-stand-in = Selbst für einen Helfer einspringen
helpers-stand-in-note = Hier kannst du die Seite eines Teamchefs oder Schiris benutzen.
helpers-trouble = Ein Code lässt sich nicht öffnen
helpers-joined = { $count } verbunden
helpers-show-code = Code zeigen
helpers-replace-title = Diesen Code ersetzen?
helpers-replace-text = Alle Geräte, die mit diesem Code beigetreten sind, verlieren sofort den Zugang, und Ausdrucke gelten nicht mehr. Wer den neuen Code scannt, behält seine ungesendeten Meldungen.
helpers-replace-confirm = Ersetzen
helpers-type-code = Öffne am Beamer-Computer { $address } und gib { $code } ein
helpers-qr = Zugangscode
helpers-scan = Scanne den Code mit der Handykamera und bleib in diesem WLAN.
helpers-scan-anywhere = Scanne den Code mit der Handykamera. Jedes WLAN geht, mobile Daten auch.
helpers-share = Link teilen
helpers-share-text = Deine Seite für { $game }: { $role }. Gib den Link nicht weiter.
helpers-share-failed = Teilen ging auf diesem Gerät nicht. Kopiere den Link unten.
helpers-no-code = Es gibt noch keinen Code, weil dieser Computer in keinem Netzwerk ist.
helpers-link = Oder schick den Link
helpers-open-here = Auf diesem Gerät öffnen
helpers-replace = Code ersetzen

helpers-devices = Geräte
helpers-this-device = { $device } (dieses)
helpers-in-touch = Verbunden
helpers-last-heard = Seit { $time } offline
helpers-forget = Nicht mehr darauf warten
helpers-reports-waiting =
    { $count ->
        [one] { $count } Meldung wartet
       *[other] { $count } Meldungen warten
    }

helpers-reached =
    { $count ->
        [one] { $count } Handy hat
       *[other] { $count } Handys haben
    } sich verbunden.
helpers-moved-text = Handys, die über { $address } beigetreten sind, erreichen diesen Computer nicht. Geh wenn möglich zurück in dieses Netzwerk. Sonst lies ihre wartenden Meldungen vom Display ab und lass neu scannen.
helpers-connection = Verbindung
helpers-no-network = Dieser Computer ist in keinem Netzwerk. Geh in ein WLAN oder einen Handy-Hotspot, dann erscheinen die Codes von selbst. Du kannst auch das ganze Spiel von hier leiten.
helpers-moved = Die Adresse dieses Computers hat sich geändert.
helpers-moved-accept = Neue Adresse nutzen
helpers-addresses = Die Adresse in den Zugangscodes
helpers-not-reached = Noch hat sich kein Handy verbunden.
helpers-advice = Wenn sich ein Code nicht öffnen lässt, probiere der Reihe nach diese Tipps.
helpers-advice-same-wifi = Bring das Handy ins selbe WLAN wie diesen Computer.
helpers-advice-no-internet = Meldet es, dass das WLAN kein Internet hat, bleib verbunden oder schalte mobile Daten aus.
helpers-advice-nearby-devices = Gib unter Android dem Browser in den Einstellungen die Berechtigung „Geräte in der Nähe“.
helpers-advice-scanner = Wenn eine Scanner- oder Chat-App den Link selbst öffnet, öffne ihn stattdessen in Safari oder Chrome.
helpers-advice-address = Wähle oben eine andere Adresse und schalte jedes VPN aus.
helpers-advice-firewall = Erlaube human-stratego in der Firewall dieses Computers. Windows fragt nur einmal.
helpers-advice-guest-wifi = Ein Gäste-WLAN trennt die Geräte voneinander. Nimm lieber einen Handy-Hotspot.
