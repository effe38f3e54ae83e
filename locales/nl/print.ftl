print-briefing = Speluitleg
print-grid = Wie wint van wie
print-taping = Tapeplan
print-team-lists = Teamlijsten
print-slips = Briefjes voor de helpers
print-score-sheet = Scoreblad
print-deck = Kaartjes voor { $team }
print-life = Leven
print-flags = { $team }: vlaggen
print-lives = { $team }: levens
print-how-to-play = Zo speel je
print-special-cards =
    Speciale { $cardless ->
        [yes] rangen
       *[no] kaartjes
    }
print-supplies = Materiaal
print-grid-how = Zoek de aanvaller links en de ander bovenaan.
print-score-sheet-how =
    Noteer per rang hoeveel { $jail ->
        [yes] gevangenen een team bij het eindsignaal heeft.
       *[no] kaartjes een team heeft veroverd.
    } Wil je de aantallen later invoeren? Start dan de ronde, stop hem en vul de telling van elk team in.
print-flag-wins = wint
print-adjustments = Correcties
print-round-points = Punten deze ronde
print-points-so-far =
    { $rounds ->
        [yes] Rondes gewonnen
       *[no] Punten tot nu toe
    }
print-slip-code = Toegangscode
print-slip-type = Of ga naar { $address } en typ { $code }.
print-slip-leader = Met deze code leid je het hele spel, dus hou hem in je zak.
print-slip-scan = Scan deze code met de camera van je telefoon, en laat hem niet aan de kinderen zien.
print-slip-wifi = Blijf op deze wifi, ook als die geen internet heeft:
print-slip-none = Er is nog geen toegangscode, want de computer van de spelleider heeft geen netwerk. Verbind met de wifi en print dit opnieuw.
print-taping-how = Vakken van 75 cm geven een bord van 7,5 m. Plak 11 lijnen in elke richting, zet een kruis in de acht meervakken en schrijf de letters en cijfers langs de rand.
print-taping-rows = { $team }: rij { $from } tot en met { $to }
print-taping-board = Het bord
print-taping-lake = meer
print-teams = Teams
print-teams-out = Weg
print-teams-back = Terug
print-teams-captain = aanvoerder
results-title = Uitslag
results-demo = (demo)
results-round = Ronde
results-game = Partij
results-ended-by = Einde door
results-won-by = Winnaar
results-total = Totaal
results-place = Plaats
results-rounds-won = Rondes gewonnen
results-jail-points = Een team scoort voor de gevangenen die het aan het einde van de ronde heeft.
results-chart = Het scoreverloop
results-awards = Prijzen
results-every-report = Alle meldingen
results-every-report-note = Dit is wat er op dat moment is gemeld. Is een team geteld, dan beslist de laatste telling.
results-reports-of = Meldingen van ronde { $round }
results-undone = (ongedaan gemaakt)
results-came-late = (kwam na het bevestigen)
results-winner = Overwinning voor { $team }
results-draw = Gelijkspel
results-so-far = De tussenstand
results-round-drawn = Gelijk
results-estimate = Schatting: niet geteld
results-not-confirmed = Niet bevestigd
results-by-time = Tijd
results-by-flag =
    { $carried ->
        [yes] Vlag binnengebracht
       *[no] Vlag
    }
results-by-capture = Vangst
results-by-leader = Spelleider
results-by-resignation = Opgave
results-by-no-move = Geen zet
spreadsheet-game = Spel
spreadsheet-team = Team
spreadsheet-cards-taken =
    { $jail ->
        [yes] Gevangenen
       *[no] Veroverde kaartjes
    }
spreadsheet-card-points =
    Punten voor { $jail ->
        [yes] gevangenen
       *[no] kaartjes
    }
spreadsheet-flag-points = Punten voor de vlag
spreadsheet-adjustments = Correcties
spreadsheet-points = Punten
spreadsheet-result = Uitslag
spreadsheet-reasons = Redenen voor correcties
spreadsheet-note = Opmerking
spreadsheet-won = Gewonnen
spreadsheet-lost = Verloren
spreadsheet-not-settled = Niet definitief
spreadsheet-late-reports = Late meldingen
supply-decks =
    { $teams } sets van { $cards ->
        [one] { $cards } kaartje
       *[other] { $cards } kaartjes
    }
supply-bags = { $teams } grabbelzakken
supply-jails = Touw of kegels voor een gevangenis per basis
supply-whistle = Een luid fluitje
supply-bibs = Hesjes of lintjes
supply-markers = Lint voor de bases en de grens
supply-torches = Zaklampen
supply-first-aid = Een EHBO-doos
supply-pens = Pennen
supply-tape = 180 m vloertape
supply-measure = Een meetlint
supply-cones = Kegels voor ontbrekende spelers
