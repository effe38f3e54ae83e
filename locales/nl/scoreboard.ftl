scoreboard-demo = Demo
scoreboard-full-screen = Volledig scherm
scoreboard-go-bright = Lichte zaal
scoreboard-go-dark = Donkere zaal
scoreboard-final-score = Eindstand
scoreboard-round-n-over = Einde ronde { $round }
scoreboard-sound-off = Geluid uit
scoreboard-sound-on = Geluid aan en testen
scoreboard-go = Start!
scoreboard-one-minute = Nog één minuut
scoreboard-three-whistles = Drie signalen
scoreboard-stop-playing = Stop met spelen
scoreboard-everyone-in = Kom allemaal terug!
scoreboard-game-over = Einde spel
scoreboard-round-over = Einde ronde
scoreboard-come-in = Kom allemaal terug
scoreboard-roll-call = { $present } van { $expected } binnen
scoreboard-head-count = Koppen tellen
scoreboard-head-count-progress = Koppen tellen: { $present } van { $expected }
scoreboard-awaited = De score volgt als de teams terug zijn
scoreboard-drumroll = En de winnaar is…
scoreboard-after-rounds =
    Na { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
scoreboard-come-back = Kom terug naar de zaal
scoreboard-bring-cards =
    { $jail ->
        [yes] Laat je gevangenen tellen
       *[no] Lever je veroverde kaartjes in
    }
scoreboard-paused = Pauze
scoreboard-until-start = Naar je basis!
scoreboard-set-up =
    Haal je { $cardless ->
        [yes] rang
       *[no] kaartje
    } bij je aanvoerder
scoreboard-set-up-flag =
    Haal je { $cardless ->
        [yes] rang
       *[no] kaartje
    } en verstop de vlag
scoreboard-in-play = { $cards } in het spel
scoreboard-card-due = { $card } over { $time }
scoreboard-rounds-won =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    } gewonnen
scoreboard-rounds-won-label = Gewonnen rondes
scoreboard-gain =
    { $gain } { $basis ->
        [estimate] geschat
        [reported] tot nu
       *[counted] geteld
    }
scoreboard-basis =
    { $basis ->
        [estimate] geschat
        [reported] tot nu
       *[counted] geteld
    }
scoreboard-hidden = Nog geheim
scoreboard-table-round = Ronde
scoreboard-feed-players-card =
    { $known ->
        [yes] { $card }
       *[no] Kaartje
    } van { $player }
scoreboard-feed-card =
    { $known ->
        [yes] { $card }
       *[no] Een kaartje
    }
scoreboard-feed-players-card-taken =
    Team { $team } pakt { $known ->
        [yes]
            { $card_kind ->
                [card] de { $card }
               *[other] { $card }
            }
       *[no] het kaartje
    } van { $player }
scoreboard-feed-card-taken =
    Team { $team } pakt { $known ->
        [yes] een { $card }
       *[no] een kaartje
    }
scoreboard-feed = Laatste vangsten
scoreboard-feed-takes =
    { $jail ->
        [yes] vangt
       *[no] pakt
    }
scoreboard-feed-named-prisoner =
    { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner =
    { $known ->
        [yes] { $card }
       *[no] Een speler
    }
scoreboard-feed-named-prisoner-taken =
    Team { $team } vangt { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner-taken =
    Team { $team } vangt { $known ->
        [yes] een { $card }
       *[no] een speler
    }
scoreboard-feed-frees = bevrijdt
scoreboard-feed-freed =
    { $all ->
        [yes] Iedereen
       *[no] Eén speler
    }
scoreboard-rescue = Bevrijd!
scoreboard-freed =
    { $all ->
        [yes] Iedereen
       *[no] Eén speler
    } van { $team } is vrij
scoreboard-prisoners-held =
    { $count ->
        [one] gevangene
       *[other] gevangenen
    }
scoreboard-waiting-for = Wachten op { $team }
scoreboard-both-ready = Beide teams zijn klaar
scoreboard-place-pieces = Aanvoerders, stel je stukken op
scoreboard-take-squares = Ga op je vak staan
scoreboard-board = Het bord
scoreboard-teams =
    { $pages ->
        [1] Zoek je team
       *[other] Zoek je team ({ $page } van { $pages })
    }
scoreboard-no-names = Ga bij je team staan
scoreboard-captain = Aanvoerder
scoreboard-race =
    { $deciding ->
        [yes] De laatste ronde beslist
       *[no] Wie won ronde { $round }?
    }
scoreboard-race-outright = Ronde { $round } is voor { $team }, ongeacht de punten
scoreboard-race-corrected = De score is net gecorrigeerd
scoreboard-race-total = Totaal: { $points }
scoreboard-race-estimate = Nog niet geteld
scoreboard-race-leads = Op kop
scoreboard-race-card =
    { $jail ->
        [yes] Gevangene
       *[no] Kaartje
    }
scoreboard-race-flag = De vlag!
scoreboard-race-bonus = Bonus
scoreboard-race-penalty = Straf
scoreboard-quiz = Wie wint?
scoreboard-haul =
    Team { $team } heeft { $count ->
        [0] geen kaartjes
        [one] { $count } kaartje
       *[other] { $count } kaartjes
    } veroverd
scoreboard-haul-jail =
    Team { $team } heeft { $count ->
        [0] geen gevangenen
        [one] { $count } gevangene
       *[other] { $count } gevangenen
    }
scoreboard-haul-estimate =
    Ongeveer { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
scoreboard-extras = Vlag, bonus- en strafpunten
scoreboard-round-drawn = Ronde { $round } eindigt gelijk
scoreboard-round-won = Ronde { $round } is voor { $team }
scoreboard-round-gain =
    { $estimate ->
        [yes] { $gain } deze ronde · geschat
       *[no] { $gain } deze ronde
    }
scoreboard-chart = Zo verliep de avond
scoreboard-chart-by-rounds = De punten (de gewonnen rondes beslissen)
scoreboard-awards = Prijzen
scoreboard-chart-description = Het scoreverloop van de avond
