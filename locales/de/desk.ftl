desk-tab-score = Punkte
desk-tab-called-in = Für Helfer einspringen
desk-print-report = Bericht
desk-spreadsheet = Tabelle
desk-spreadsheet-file = { $game } Ergebnisse

desk-counted = Gezählt
desk-counted-unsent = Gezählt, nicht gesendet
desk-estimate = Geschätzt
desk-so-far = Bisher
desk-count = Zählen
desk-accept = Annehmen
desk-proposal = Laut Teamchef: { haul-summary }
desk-proposal-turned-down = Die Zählung des Teamchefs wurde abgelehnt.
desk-no-proposal = Es gibt keine neue Zählung vom Teamchef.

desk-rounds = Runden
desk-round = Runde
desk-round-unfinished = bisher
desk-total = Gesamt
desk-rounds-won = Rundensiege

desk-review = Das musst du entscheiden
desk-review-empty = Alles sieht gut aus.
desk-reports = Meldungen
desk-reports-all = Alle zeigen
desk-reports-empty = Neue Meldungen erscheinen hier.
desk-undo-report = Rückgängig: { $report }
desk-restore = Doch werten
desk-restore-report = Doch werten: { $report }
desk-restore-sent = Zählt wieder: { $report }

desk-adjust = Ändern
desk-adjust-title = Punkte von { $team } korrigieren
desk-adjust-purpose = Das ist für Bonus- und Strafpunkte. Um eine falsche Zählung oder Fahne zu berichtigen, zähle die Runde neu.
desk-adjust-direction = Plus oder minus
desk-adjust-give = Punkte geben
desk-adjust-take = Punkte abziehen
desk-adjust-points = Punkte
desk-adjust-round = Für welche Runde?
desk-adjust-reason = Grund
desk-adjust-save = Punkte korrigieren
desk-adjust-sent = { $points } für { $team }: { $reason }

desk-trace-title = Runde { $round }, Meldung für Meldung
desk-trace-line = { $sender }: { $report }
desk-trace-late = Kam nach der Bestätigung
desk-trace-all = Alle Meldungen

desk-stand-in = Für wen einspringen?
desk-stand-in-advice = Hier springst du als Schiri oder Teamchef ein. Man sieht dabei geheime Karten, also zeig das nicht auf dem Beamer.
desk-stand-in-base = Lager { $team }
desk-stand-in-side = Seite { $team }
