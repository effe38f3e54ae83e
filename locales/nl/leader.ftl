leader-tab-round = Ronde
leader-tab-teams = Teams
leader-tab-rules = Regels
leader-tab-helpers = Helpers
leader-to-screen = Bedien het scorebord
leader-to-screen-note = Laat dia’s zien en kies wat de zaal te zien krijgt.
leader-to-score = Bekijk de score
leader-to-score-note = Bekijk alle rondes en meldingen, of geef bonus- of strafpunten.
leader-cover = Toon de score en de meldingen
leader-cover-note = Ze verraden geheime kaartjes, dus laat deze pagina niet op de beamer zien.
leader-whistle-end = Fluit één keer · { $reason }
leader-whistle-start-soon = Fluit over { $time } voor de start
leader-whistle-release = Fluit drie keer · { $cards }
leader-whistle-start = Fluit één keer · Start!
leader-whistle-release-soon = Drie keer fluiten over { $time } · { $card }
leader-whistle-end-soon = Eindsignaal over { $time }
leader-game-over = Einde spel
leader-review =
    Je moet over { $count ->
        [one] { $count } ding
       *[other] { $count } dingen
    } beslissen
leader-ready-to-reveal = De winnaar is nog geheim
leader-after-rounds =
    Na { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
leader-paused = Pauze
leader-until-start = Tot de start
leader-flag-worth = Een vlag is { points-amount } waard
leader-flag-wins =
    Wie de vlag { $carried ->
        [yes] binnenbrengt
       *[no] pakt
    }, wint de ronde
leader-card-released =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } is in het spel
leader-card-due =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } komt { $time } voor het einde in het spel
leader-card-from-start =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } doet vanaf het begin mee
leader-check-done = Klaar
leader-check-to-do = Te doen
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
leader-score-hidden = De score is verborgen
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
leader-flag-claimed =
    Team { $team } zegt dat het de vlag { $carried ->
        [yes] heeft binnengebracht
       *[no] heeft
    }
leader-awaiting = We wachten op bericht van { $roles }
leader-phones-away = Offline: { $roles }
leader-phones-here = De aangemelde telefoons zijn verbonden
leader-phones-checking = Even kijken welke telefoons verbonden zijn…
leader-phones-holding =
    { $count ->
        [one] { $count } melding van { $roles } is nog niet binnen
       *[other] { $count } meldingen van { $roles } zijn nog niet binnen
    }
leader-this-phone-away = Je bent buiten bereik. Ga gewoon door, maar herlaad deze pagina niet. Wat je hier doet, wordt bewaard en later verstuurd.
leader-as-last-heard = Dit klopt misschien niet meer
leader-maybe-not-ready = Is iedereen klaar?
leader-maybe-not-ready-text = Dit is het laatste wat je telefoon weet. Er kan intussen iets veranderd zijn.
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
leader-roll-call-anyway = Stop toch met afvinken
leader-roll-call = Wie is er?
leader-roll-call-close = Stop met afvinken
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
leader-start-later = Tel af tot de start
leader-countdown-title = Starten na aftellen
leader-countdown-text = Zo hebben de teams tijd om hun vlag te verstoppen. Telefoons die nu verbonden zijn, starten de ronde vanzelf.
leader-countdown-choice =
    Over { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
leader-start-now = Start nu
leader-cancel-start = Stop het aftellen
leader-sent-start-cancelled = Aftellen gestopt
leader-change-round = Ronde aanpassen
leader-call-in = Stop en roep iedereen terug
leader-sent-called-in = Iedereen is teruggeroepen
leader-change-clock = Pas de klok aan
leader-pause = Pauze
leader-sent-paused = Op pauze
leader-resume = Ga verder
leader-sent-resumed = Hervat
leader-end-round = Stop de ronde
leader-end-round-title = Ronde { $round } nu stoppen?
leader-end-round-text = Meldingen die nog in de telefoons van helpers staan, tellen mee zodra ze binnenkomen.
leader-end-round-flag = Heeft een team een vlag, dan vul je dat in bij de telling.
leader-sent-ended = Ronde gestopt
leader-add-round = Voeg een ronde toe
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
leader-finish = Beëindig het spel
leader-finish-hiding = Beëindig, en bewaar de winnaar voor de finale
leader-sent-finished = Spel beëindigd
leader-show-finale = Toon de finale
leader-floor-start = Start de partij
leader-sent-floor-started = Partij gestart
leader-floor-place = Stel op voor een team
leader-floor-move = Doe een zet voor een team
leader-floor-take-back = Neem de laatste zet terug
leader-sent-taken-back = Teruggenomen
leader-floor-draw = Eindig in gelijkspel
leader-floor-draw-title = De partij in gelijkspel laten eindigen?
leader-sent-draw = Geëindigd in gelijkspel
leader-floor-armies = Toon beide legers
leader-floor-armies-title = Beide legers tonen?
leader-floor-armies-text = Daarna kun je niets meer terugnemen.
leader-floor-armies-confirm = Toon ze
leader-sent-armies-shown = Legers getoond
leader-floor-again = Speel nog een keer
leader-sent-new-game = Een nieuwe partij
leader-plan-late-card =
    { $card } in de laatste { $minutes ->
        [one] minuut
       *[other] { $minutes } minuten
    }
leader-sent-plan = Ronde { $round } aangepast
leader-sent-clock = Klok op { $time } gezet
leader-clock-ends-round = Hiermee stopt de ronde
leader-clock-releases =
    Dit brengt { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } in het spel
leader-clock-releases-text = Een verrassingskaartje blijft dan de rest van de ronde in het spel.
leader-clock-set = Stel de klok in
leader-clock-nudge = { $change } min
leader-plan-minutes = Minuten
leader-plan-flag = Punten voor de vlag
leader-plan-last = Dit is de laatste ronde
leader-clock-title = De klok aanpassen
leader-clock-minutes = Minuten over
leader-clock-seconds = Seconden
leader-count-not-accepted = De telling van { $team } is niet goedgekeurd.
leader-count-missing =
    { $jail ->
        [yes] De gevangenen bij { $team }
       *[no] De veroverde kaartjes van { $team }
    } zijn niet geteld, dus de score is een schatting.
leader-review-open =
    Je moet nog over { $count ->
        [one] { $count } ding
       *[other] { $count } dingen
    } beslissen.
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
leader-reopen-waits = De ronde blijft op pauze tot je tijd op de klok zet.
leader-sent-reopened = Ronde { $round } heropend
leader-reopen-title = Ronde { $round } heropenen?
leader-reopen = Heropen de ronde
leader-count-check = Controleer de telling van { $team }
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
leader-task-late-card =
    Leg { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } uit
leader-task-reveal = Toon de uitslag van ronde { $round }
leader-task-reveal-note = Het scorebord onthult die kaartje voor kaartje.
leader-task-report = Print het verslag
leader-task-report-field = Daarin staan de grafiek, de rondes en alles wat de helpers hebben gemeld.
leader-task-report-floor = Daarin staat wie elke partij heeft gewonnen.
leader-task-results = Sla de uitslag op
leader-task-results-note = Je krijgt een spreadsheet voor Excel.
leader-task-export = Exporteer het spel
leader-task-export-note = Je krijgt één bestand, dat elke server met Human Stratego kan openen.
leader-task-erase = Wis de namen
leader-task-erase-note = De scores blijven bewaard.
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
leader-link-kept = Ik heb mijn link bewaard
leader-expires = Als er niets verandert, wordt dit spel op { $date } verwijderd, met namen en al.
