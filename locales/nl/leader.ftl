leader-tab-round = Ronde
leader-tab-teams = Teams
leader-tab-rules = Regels
leader-tab-helpers = Helpers
leader-tab-screen = Scherm
leader-tab-score = Score
leader-tab-field = Taken
leader-cover = Toon de score en de meldingen
leader-cover-note = Ze verraden geheime kaartjes, dus zet dit niet op de beamer.
leader-whistle-end = Fluit één keer · { $reason }
leader-whistle-start-soon = Fluit over { $time } voor de start
leader-whistle-release = Fluit drie keer · { $cards }
leader-whistle-start = Fluit één keer · Start!
leader-whistle-release-soon = Drie keer fluiten over { $time } · { $card }
leader-whistle-end-soon = Eindsignaal over { $time }
leader-game-over = Einde spel
leader-review =
    { $count ->
        [one] { $count } ding
       *[other] { $count } dingen
    } na te kijken
leader-ready-to-reveal = Klaar om te onthullen
leader-after-rounds =
    Na { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
leader-paused = Pauze
leader-until-start = Tot de start
leader-flag-worth = Vlag: { points-amount }
leader-flag-wins =
    { $carried ->
        [yes] Wie de vlag binnenbrengt, wint
       *[no] De vlag wint de ronde
    }
leader-card-released = { $card } in het spel
leader-card-due = { $card } in de laatste { $time }
leader-card-from-start = { $card } vanaf het begin
leader-check-done = Klaar
leader-check-to-do = Te doen
leader-sent-flag-checked = De vlag van { $team } is gekeurd
leader-games-won =
    { $count ->
        [one] { $count } partij
       *[other] { $count } partijen
    } gewonnen
leader-pieces-lost =
    { $count ->
        [one] { $count } stuk
       *[other] { $count } stukken
    } kwijt
leader-score-hidden = Score verborgen
leader-rounds-won =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    } gewonnen
leader-points-this-round =
    { $estimate ->
        [yes] { $points } deze ronde (schatting)
       *[no] { $points } deze ronde
    }
leader-uncounted =
    { $count ->
        [one] Ronde { $rounds } is niet geteld
       *[other] Rondes { $rounds } zijn niet geteld
    }
leader-prisoners =
    heeft { $count ->
        [one] { $count } gevangene
       *[other] { $count } gevangenen
    }
leader-check-flag = Vlag gekeurd
leader-flag-claimed =
    Team { $team } zegt: { $carried ->
        [yes] de vlag is op onze basis
       *[no] we hebben de vlag
    }
leader-awaiting = Wacht op bericht van { $roles }
leader-phones-away = Buiten bereik: { $roles }
leader-phones-here = Elke telefoon heeft bereik
leader-phones-checking = Even kijken welke telefoons bereik hebben…
leader-phones-holding =
    { $count ->
        [one] { $count } melding van { $roles } is nog niet binnen
       *[other] { $count } meldingen van { $roles } zijn nog niet binnen
    }
leader-this-phone-away = Je bent buiten bereik. Ga gewoon door: wat je hier doet, wordt later verstuurd.
leader-as-last-heard = Misschien verouderd
leader-maybe-not-ready = Is iedereen klaar?
leader-maybe-not-ready-text = Dit is het laatste bericht. Er kan intussen iets veranderd zijn.
leader-interrupted-date = De server is herstart met een eerdere datum.
leader-interrupted-gap = De server stond { $time } uit of in slaapstand.
leader-interrupted-countdown = Het aftellen is afgebroken.
leader-interrupted-paused = De ronde staat op pauze, op de laatst bekende tijd. Ga verder, pas de klok aan of stop de ronde.
leader-interrupted-harmless = De klok liep door en er is niets verloren.
leader-sent-notice-read = Bericht gelezen
leader-sent-present =
    { $present ->
        [yes] { $player } is binnen
       *[no] { $player } is nog niet binnen
    }
leader-count-heads = Koppen tellen
leader-roll-call-complete = Alle { $present } zijn binnen
leader-roll-call-progress = { $present } van { $expected } binnen
leader-sent-roll-call-closed = Afvinken gestopt
leader-sent-head-count = Koppen tellen
leader-head-count-close = Klaar
leader-all-here = Vink alle { $count } af
leader-sent-all-here = Iedereen van { $team } is er
leader-roll-call-missing = Nog niet afgevinkt: { $players }.
leader-roll-call-nobody = Er is nog niemand afgevinkt. Weet je zeker dat iedereen terug is?
leader-roll-call-anyway = Doorgaan en de lijst sluiten
leader-roll-call = Wie is er?
leader-roll-call-close = Stop afvinken
leader-sent-countdown =
    Ronde { $round } start over { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
leader-sent-started = Ronde { $round } gestart
leader-not-ready = Niet iedereen is klaar
leader-start-anyway = Toch starten
leader-wait = Wachten
leader-start = Start ronde { $round }
leader-start-countdown = Start het aftellen
leader-start-later = Start later
leader-countdown-title = Starten na aftellen
leader-countdown-text = Zo is er tijd om de vlaggen te verstoppen. Telefoons die nu bereik hebben, starten vanzelf.
leader-countdown-choice = Over { $minutes } min
leader-start-now = Start nu
leader-cancel-start = Start afbreken
leader-sent-start-cancelled = Start afgebroken
leader-change-round = Ronde aanpassen
leader-call-in = Verzamelen
leader-sent-called-in = Iedereen moet verzamelen
leader-change-clock = Tijd wijzigen
leader-pause = Pauze
leader-sent-paused = Op pauze
leader-resume = Verder
leader-sent-resumed = Hervat
leader-end-round = Stop de ronde
leader-end-round-title = Ronde { $round } nu stoppen?
leader-end-round-text = Meldingen die nog in de telefoons van helpers staan, tellen mee zodra ze binnenkomen.
leader-sent-ended = Ronde gestopt
leader-add-round = Extra ronde
leader-add-round-title = Nog een ronde spelen?
leader-add-round-text = Het spel gaat dan door en de winnaar kan veranderen. Tot de ronde start, kun je nog terug.
leader-add-round-late = Ronde { $round } heeft geen verrassingskaartjes, tenzij je ze kiest bij ‘Ronde aanpassen’.
leader-add-round-confirm = Voeg ronde { $round } toe
leader-drop-round = Ronde { $round } niet spelen
leader-drop-round-title = Eindigen zonder ronde { $round }?
leader-sent-round-added = Ronde toegevoegd
leader-finish-early = Eerder stoppen
leader-finish-title = Het spel hier beëindigen?
leader-finish-text = De gespeelde rondes bepalen de winnaar.
leader-finish-kept =
    { $count ->
        [one] Er is al { $count } melding uit deze ronde. Die telt niet mee als je nu stopt.
       *[other] Er zijn al { $count } meldingen uit deze ronde. Die tellen niet mee als je nu stopt.
    }
leader-finish-adjusted = De bonus- en strafpunten van deze ronde gaan naar ronde { $round }.
leader-finish = Beëindig
leader-finish-hiding = Beëindig, en bewaar de winnaar voor de finale
leader-sent-finished = Spel beëindigd
leader-show-finale = Toon de finale
leader-floor-start = Start de partij
leader-sent-floor-started = Partij gestart
leader-floor-place = Stel op voor een team
leader-floor-move = Zet voor een team
leader-floor-take-back = Zet terug
leader-sent-taken-back = Teruggenomen
leader-floor-draw = Gelijkspel
leader-floor-draw-title = Er gelijkspel van maken?
leader-sent-draw = Geëindigd in gelijkspel
leader-floor-armies = Toon beide legers
leader-floor-armies-title = Beide legers tonen?
leader-floor-armies-text = Daarna kun je niets meer terugnemen.
leader-floor-armies-confirm = Toon ze
leader-sent-armies-shown = Legers getoond
leader-floor-again = Nog een keer
leader-sent-new-game = Een nieuwe partij
leader-plan-late-card =
    { $card } in de laatste { $minutes ->
        [one] minuut
       *[other] { $minutes } minuten
    }
leader-sent-plan = Ronde { $round } aangepast
leader-sent-clock = Klok op { $time } gezet
leader-clock-ends-round = Hiermee stopt de ronde
leader-clock-releases = Dit brengt { $cards } in het spel
leader-clock-releases-text = Zo’n kaartje blijft de rest van de ronde in het spel.
leader-clock-set = Tijd instellen
leader-clock-nudge = { $change } min
leader-plan-minutes = Minuten
leader-plan-flag = Vlagpunten
leader-plan-last = Dit is de laatste ronde
leader-clock-title = De tijd wijzigen
leader-clock-minutes = Minuten over
leader-clock-seconds = Seconden
leader-count-not-accepted = De telling van { $team } is niet goedgekeurd.
leader-count-missing =
    { $jail ->
        [yes] De gevangenen bij { $team }
       *[no] De veroverde kaartjes van { $team }
    } zijn niet geteld, dus de score is een schatting.
leader-review-open =
    Er { $count ->
        [one] staat { $count } ding
       *[other] staan { $count } dingen
    } op de controlelijst.
leader-confirm-score = { $red } { $red_points }, { $blue } { $blue_points }.
leader-confirm-outright = Team { $team } wint de ronde, ongeacht de punten.
leader-confirm =
    { $how ->
        [estimate] Bevestig als schatting
        [anyway] Toch bevestigen
       *[plain] Bevestigen
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Bevestig als schatting, en bewaar de winnaar voor de finale
        [anyway] Toch bevestigen, en bewaar de winnaar voor de finale
       *[plain] Bevestigen, en bewaar de winnaar voor de finale
    }
leader-sent-confirmed = Ronde { $round } bevestigd
leader-confirm-changed = De score is net veranderd
leader-confirm-title = Ronde { $round } bevestigen?
leader-confirm-text = Ook na het bevestigen kun je een ronde opnieuw tellen.
leader-confirm-not-yet = Nog niet
leader-reopen-undoes = De vlag of vangst waarmee de ronde eindigde, wordt ongedaan gemaakt.
leader-reopen-counts = De kaartjes moeten opnieuw geteld worden.
leader-reopen-runs = De klok loopt verder waar hij stopte.
leader-reopen-waits = De ronde staat op pauze tot je er tijd bij doet.
leader-sent-reopened = Ronde { $round } heropend
leader-reopen-title = Ronde { $round } heropenen?
leader-reopen = Heropen
leader-count-check = Check telling { $team }
leader-count-accept = Keur de telling van { $team } goed: { haul-summary }
leader-count-accept-hidden = Keur de telling van { $team } goed
leader-count = Tel voor { $team }
leader-confirm-round = Bevestig ronde { $round }
leader-skip-count = Sla het tellen over
leader-skip-count-title = Doorgaan zonder te tellen?
leader-device-unsent =
    { $role } ({ $device }) moest nog { $count ->
        [one] { $count } melding
       *[other] { $count } meldingen
    } versturen.
leader-device-silent = Van { $role } ({ $device }) is sinds het fluitsignaal niets gehoord.
leader-task-names = Namen toevoegen
leader-task-names-note = Plak een lijst en krijg eerlijke teams. Overslaan mag.
leader-task-helpers = Helpers toelaten
leader-task-helpers-note = Aanvoerders, scheidsrechters en de beamer.
leader-task-kit = Print het spelpakket
leader-task-kit-field = Kaartjes, regels, toegangscodes en een scoreblad.
leader-task-kit-floor = Stukken, regels en het tapeplan.
leader-task-briefing = Leg het spel uit
leader-task-briefing-note = Dia’s en een quiz op het scorebord.
leader-task-late-card = Leg uit: { $card }
leader-task-late-card-note = Dit kaartje komt deze ronde in het spel. Toon de dia.
leader-task-reveal = Onthul de ronde
leader-task-reveal-earlier = Onthul ronde { $round }
leader-task-reveal-note = Stap voor stap op het scorebord.
leader-task-report = Print het verslag
leader-task-report-field = De grafiek, de rondes en alle meldingen.
leader-task-report-floor = Wie elke partij won.
leader-task-results = Uitslag opslaan
leader-task-results-note = Een spreadsheet voor Excel.
leader-task-export = Spel exporteren
leader-task-export-note = Eén bestand, dat elke server met Human Stratego kan openen.
leader-task-erase = Wis de namen
leader-task-erase-note = De scores blijven.
leader-task-erase-done = Ze zijn gewist.
leader-erase-title = De namen wissen?
leader-erase-text = Spelersnamen, redenen voor correcties, je eigen regels in de uitleg en toestelnamen verdwijnen voorgoed van deze server, uit de back-ups en van elke telefoon die verbinding maakt. De scores en de namen van het spel en de teams blijven. Bestanden die je zelf hebt opgeslagen, veranderen niet.
leader-erase-others = Wil je nog eens met deze spelers spelen, maak dat spel dan eerst. Het houdt zijn eigen kopie van de namen, tot je ze daar wist.
leader-erase = Wissen
leader-sent-erased = Namen gewist
leader-keep-link = Bewaar je link
leader-keep-link-text = Alleen zo kom je terug als deze telefoon uitvalt of het spel vergeet. Wie de link heeft, kan het spel leiden, dus stuur hem alleen naar jezelf en een medeleider.
leader-own-link = Jouw link naar dit spel
leader-own-link-note = Bewaar hem goed.
leader-send-link = Stuur naar mezelf
leader-copy-link = Kopieer de link
leader-link-copied = Gekopieerd
leader-link-kept = Ik heb hem bewaard
leader-expires = Als er niets verandert, wordt dit spel op { $date } verwijderd, met namen en al.
