print-briefing = Spielerklärung
print-grid = Wer schlägt wen
print-taping = Klebeplan
print-team-lists = Teamlisten
print-slips = Zettel für die Helfer
print-score-sheet = Punktezettel
print-deck = Karten für { $team }
print-life = Leben
print-flags = { $team }: Fahnen
print-lives = { $team }: Leben

print-how-to-play = So wird gespielt
print-special-cards =
    { $cardless ->
        [yes] Sonderränge
       *[no] Sonderkarten
    }
print-supplies = Material

print-grid-how = Links steht, wer angreift, oben der Gegner.

print-score-sheet-how =
    { $jail ->
        [yes] Trag ein, wie viele Gefangene jedes Rangs ein Team beim Abpfiff hat.
       *[no] Trag ein, wie viele Karten jedes Rangs ein Team erobert hat.
    } Um die Zahlen später einzutippen, starte die Runde, beende sie und gib für jedes Team die Zählung ein.
print-flag-wins = Sieg
print-adjustments = Korrekturen
print-round-points = Punkte dieser Runde
print-points-so-far =
    { $rounds ->
        [yes] Rundensiege
       *[no] Punkte
    } bisher

print-slip-code = Zugangscode
print-slip-type = Oder öffne { $address } und gib { $code } ein.
print-slip-leader = Mit diesem Code steuerst du das ganze Spiel, also steck ihn gut weg.
print-slip-scan = Scanne diesen Code mit der Handykamera und zeig ihn nicht den Kindern.
print-slip-wifi = Bleib in diesem WLAN, auch ohne Internet:
print-slip-none = Es gibt noch keinen Zugangscode, weil der Computer der Spielleitung in keinem Netzwerk ist. Geh ins WLAN und drucke das noch einmal.

print-taping-how = Felder von 75 cm ergeben ein Spielfeld von 7,5 m. Klebe 11 Linien je Richtung, kreuze die acht Seefelder aus und schreib Buchstaben und Zahlen an den Rand.
print-taping-rows = { $team }: Reihen { $from } bis { $to }
print-taping-board = Das Spielfeld
print-taping-lake = See

print-teams = Teams
print-teams-out = Start
print-teams-back = Zurück
print-teams-captain = Teamchef

results-title = Ergebnisse
results-demo = (Demo)
results-round = Runde
results-game = Partie
results-ended-by = Ende durch
results-won-by = Sieg für
results-total = Gesamt
results-place = Platz
results-rounds-won = Rundensiege
results-jail-points = Ein Team punktet für alle, die am Ende der Runde in seinem Gefängnis sitzen.
results-chart = Der Spielstand im Lauf des Abends
results-awards = Ehrungen
results-every-report = Alle Meldungen
results-every-report-note = Das wurde damals gemeldet. Wurde ein Team gezählt, entscheidet die letzte Zählung.
results-reports-of = Meldungen aus Runde { $round }
results-undone = (zurückgenommen)
results-came-late = (kam nach der Bestätigung)
results-winner = Sieg für { $team }
results-draw = Unentschieden
results-so-far = Zwischenstand
results-round-drawn = Unentschieden
results-estimate = Geschätzt, nicht gezählt
results-not-confirmed = Nicht bestätigt
results-by-time = Zeit
results-by-flag =
    { $carried ->
        [yes] Fahne im Lager
       *[no] Fahne
    }
results-by-capture = Eroberung
results-by-leader = Spielleitung
results-by-resignation = Aufgabe
results-by-no-move = Kein Zug

spreadsheet-game = Spiel
spreadsheet-team = Team
spreadsheet-cards-taken =
    { $jail ->
        [yes] Gefangene
       *[no] Eroberte Karten
    }
spreadsheet-card-points =
    Punkte für { $jail ->
        [yes] Gefangene
       *[no] Karten
    }
spreadsheet-flag-points = Punkte für die Fahne
spreadsheet-adjustments = Korrekturen
spreadsheet-points = Punkte
spreadsheet-result = Ergebnis
spreadsheet-reasons = Gründe für Korrekturen
spreadsheet-note = Hinweis
spreadsheet-won = Gewonnen
spreadsheet-lost = Verloren
spreadsheet-not-settled = Offen
spreadsheet-late-reports = Späte Meldungen

supply-decks =
    { $teams } Sätze à { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    }
supply-bags = { $teams } Beutel zum Ziehen
supply-jails = Seil oder Hütchen für beide Gefängnisse
supply-whistle = Trillerpfeife
supply-bibs = Leibchen oder Bänder
supply-markers = Markierung für Lager und Grenze
supply-torches = Taschenlampen
supply-first-aid = Erste-Hilfe-Set
supply-pens = Stifte
supply-tape = 180 m Klebeband
supply-measure = Maßband
supply-cones = Hütchen für fehlende Spieler
