lobby-games = Spellen
lobby-pitch-title = Over het spel
lobby-pitch = Twee of meer teams zitten elkaar buiten achterna. Elk kind heeft een geheim kaartje, en als de een de ander tikt, wint het hoogste kaartje. Deze pagina’s printen de kaartjes, leggen de regels uit en houden de score bij.
lobby-pitch-picture = Een rood kaartje wint van een blauw kaartje, tussen de vlaggen van de twee teams.
lobby-pitch-winner = Wint
lobby-pitch-loser = Verliest
lobby-fact-age = Vanaf { $age } jaar
lobby-fact-group = { $fewest } tot { $most } kinderen
lobby-fact-place =
    { $indoors ->
        [yes] Een zaal
       *[no] Een bos of een park
    }
lobby-fact-time = { $shortest } tot { $longest } minuten
lobby-locked = Deze pagina is voor wie de server beheert
lobby-locked-text = De server toont bij het starten een beheerlink. Open die, of plak hem hier.
lobby-host-key = Beheerlink of sleutel
lobby-unlock = Open
lobby-new-game = Nieuw spel
lobby-ask-players = Hoeveel kinderen doen er mee?
lobby-ask-helpers = Hoeveel volwassenen helpen je?
lobby-ask-minutes = Hoeveel minuten heb je?
lobby-ask-teams = Hoeveel teams?
lobby-other-ways = Andere manieren om te spelen
lobby-other-ways-note = Jongere kinderen, geen soldaten of een regenavond? Daar is ook een spel voor.
lobby-game-name = Hoe heet de avond?
lobby-default-game-name = Spelavond
lobby-rules = Regels
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Elk team verstopt een vlag, en elk veroverd kaartje levert punten op.
lobby-rules-classic = Klassieke rangen
lobby-rules-classic-note = Je speelt met de stukken van het bordspel, en één speler is de Vlag.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = In het bekende bosspel win je door hun vlag naar je basis te brengen.
lobby-rules-scout-chits = Lootjes
lobby-rules-scout-chits-note = Spelers trekken hun rang uit een zak, en elk veroverd lootje is een punt.
lobby-rules-prisoners = Gevangenen
lobby-rules-prisoners-note = Wie een duel verliest, wacht in de gevangenis op bevrijding door een teamgenoot.
lobby-rules-life-points = Levenspunten
lobby-rules-life-points-note = Op de kaartjes staan alleen getallen. Wie verliest, houdt het kaartje en geeft een van drie levens af.
lobby-rules-woodland = Bosdieren
lobby-rules-woodland-note = Bosdieren voor jonge kinderen. De Beer is het sterkst, maar de Bij wint van hem.
lobby-rules-floor = Op de vloer
lobby-rules-floor-note = Dit is het bordspel zelf, op een afgeplakte vloer. Elke kant heeft 40 stukken, en pionnen vervangen ontbrekende kinderen.
lobby-rules-same = Dezelfde regels
lobby-rules-same-note = Ze zijn zoals je ze in het eerdere spel hebt achtergelaten.
lobby-like = Ga uit van een eerder spel
lobby-take-players =
    Neem { $count ->
        [one] { $count } speler
       *[other] de { $count } spelers
    } mee
lobby-no-players = Dat spel heeft geen namen om mee te nemen.
lobby-like-none = Geen eerder spel
lobby-create = Maak het spel
lobby-your-games = Je spellen
lobby-no-games = Je hebt nog geen spellen. Elk spel blijft op deze computer tot je het verwijdert.
lobby-none-yet = Je hebt nog geen spellen.
lobby-try = Bekijk een demo
lobby-try-note = De demo speelt in een paar minuten vanzelf een hele avond.
lobby-import = Spel importeren
lobby-wrong-key = Dat is niet de beheersleutel van deze server.
lobby-finished = Afgelopen
lobby-won = Winst voor { $team }
lobby-drawn = Gelijkspel
lobby-erased = Namen gewist
lobby-not-started = Niet begonnen
lobby-players =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
lobby-rename = { $game } hernoemen
lobby-rename-title = Spel hernoemen
lobby-new-name = Nieuwe naam
lobby-export = { $game } exporteren
lobby-expires = Bewaard tot { $date }
lobby-kept-for =
    Een spel wordt { $days ->
        [one] een dag
       *[other] { $days } dagen
    } na de laatste wijziging verwijderd, met namen en al.
lobby-delete = { $game } verwijderen
lobby-delete-title = { $game } verwijderen?
lobby-delete-text = De scores, namen en toegangscodes verdwijnen voorgoed van deze server en van elke telefoon die verbinding maakt.
lobby-delete-confirm = Verwijder
lobby-have-code = Ik heb een code
lobby-paste-link = Plak de link van een spel
lobby-not-a-link = Dat is niet de hele link van een spel. Kopieer hem opnieuw.
lobby-link-elsewhere = Die link hoort bij een ander adres. Plak hem in de adresbalk van je browser.
lobby-no-own-games = In deze browser staan nog geen spellen. Staat er een op een andere telefoon? Open dan hier de link van de spelleider.
lobby-no-longer-yours = Dat spel is verwijderd, of de link van de spelleider is vervangen.
lobby-own-games-note = Alleen deze browser onthoudt ze, en die kan ze vergeten. Open elk spel en bewaar de link.
lobby-unchecked = De server gaf geen antwoord, maar je kunt dit spel wel openen.
lobby-unnamed-game = Een van je spellen
lobby-join = Verbind
lobby-join-title = Toon het scorebord
lobby-join-code = De code op de pagina van de spelleider
lobby-join-note = Aanvoerders, scheidsrechters en puntentellers scannen hun QR-code.
lobby-to-games = Naar je spellen
lobby-all-games = Alle spellen
lobby-to-host = Ik beheer deze server
lobby-demo = Demo
lobby-demo-title = Een avond die zichzelf speelt
lobby-demo-text = Dit zijn de echte pagina’s, met gesimuleerde kinderen. Raak een telefoon aan om die taak over te nemen. De avond gaat dan langzamer. Laat hem met rust en hij gaat vanzelf verder.
lobby-demo-back = Terug naar je spellen
lobby-demo-phone = Taak op telefoon { $number }
lobby-demo-over = Deze demo is afgelopen.
lobby-demo-ended = Dat was de hele avond.
lobby-demo-again = Nog een keer
lobby-demo-visitor = Bezoeker
lobby-print = Print
lobby-print-note =
    Past op A4 en Letter, en kan in zwart-wit. { $backs ->
        [yes] Print dubbelzijdig, over de lange zijde, zonder kop- en voetteksten. Knip vanaf de voorkant.
       *[no] Print enkelzijdig, zonder kop- en voetteksten.
    }
lobby-print-size = Formaat van de kaartjes
lobby-print-large = Grote kaartjes
lobby-print-small = Kleine kaartjes
lobby-print-sheets =
    { $sheets ->
        [one] { $sheets } vel
       *[other] { $sheets } vellen
    } papier
lobby-print-backs = Print achterkanten, zodat rangen niet doorschijnen
lobby-print-back = Terug naar het spel
lobby-print-pages = De pagina’s
lobby-print-kit = Het spelpakket
lobby-print-report = Het verslag
