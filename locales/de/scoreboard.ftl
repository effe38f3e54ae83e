scoreboard-demo = Demo
scoreboard-full-screen = Vollbild
scoreboard-go-bright = Heller Raum
scoreboard-go-dark = Dunkler Raum
scoreboard-final-score = Endstand
scoreboard-round-n-over = Runde { $round } ist vorbei
scoreboard-sound-off = Ton aus
scoreboard-sound-on = Ton an und testen

scoreboard-go = Los!
scoreboard-one-minute = Noch 1 Minute
scoreboard-three-whistles = Drei Pfiffe
scoreboard-stop-playing = Spielstopp
scoreboard-everyone-in = Kommt alle zurück!
scoreboard-game-over = Spielende
scoreboard-round-over = Runde vorbei

scoreboard-come-in = Kommt alle zurück
scoreboard-roll-call = { $present } von { $expected } sind da
scoreboard-head-count = Durchzählen
scoreboard-head-count-progress = Durchzählen: { $present } von { $expected }
scoreboard-awaited = Punkte folgen, wenn alle zurück sind
scoreboard-drumroll = Gewonnen hat…
scoreboard-after-rounds =
    Nach { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
scoreboard-come-back = Kommt alle zurück
scoreboard-bring-cards =
    { $jail ->
        [yes] Bringt eure Gefangenen zum Zählen
       *[no] Bringt alle eroberten Karten mit
    }
scoreboard-paused = Pause
scoreboard-until-start = Ab ins Lager!
scoreboard-set-up =
    Hol { $cardless ->
        [yes] deinen Rang
       *[no] deine Karte
    } beim Teamchef
scoreboard-set-up-flag =
    { $cardless ->
        [yes] Rang
       *[no] Karte
    } holen, Fahne verstecken
scoreboard-in-play = { $cards } im Spiel
scoreboard-card-due = { $card } in { $time }
scoreboard-rounds-won =
    { $count ->
        [one] { $count } Rundensieg
       *[other] { $count } Rundensiege
    }
scoreboard-rounds-won-label = Gewonnene Runden
scoreboard-gain =
    { $gain } { $basis ->
        [estimate] geschätzt
        [reported] bisher
       *[counted] gezählt
    }
scoreboard-basis =
    { $basis ->
        [estimate] geschätzt
        [reported] bisher
       *[counted] gezählt
    }
scoreboard-hidden = Noch geheim
scoreboard-table-round = Runde

scoreboard-feed-players-card =
    { $known ->
        [yes] { $card } ({ $player })
       *[no] Karte von { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] { $card }
       *[no] Eine Karte
    }
scoreboard-feed-players-card-taken =
    Team { $team } erobert { $known ->
        [yes]
            { $card_kind ->
                [card] { $card_definite }
               *[other] die Karte { $card }
            }
       *[no] die Karte
    } von { $player }
scoreboard-feed-card-taken =
    Team { $team } erobert { $known ->
        [yes]
            { $card_kind ->
                [card] { $card_definite }
               *[other] die Karte { $card }
            }
       *[no] eine Karte
    }
scoreboard-feed = Zuletzt erobert
scoreboard-feed-takes =
    { $jail ->
        [yes] fängt
       *[no] holt
    }

scoreboard-feed-named-prisoner =
    { $known ->
        [yes] { $player }, { $card }
       *[no] { $player }
    }
scoreboard-feed-prisoner =
    { $known ->
        [yes] { $card }
       *[no] Jemanden
    }
scoreboard-feed-named-prisoner-taken =
    Team { $team } fängt { $known ->
        [yes] { $player } ({ $card })
       *[no] { $player }
    }
scoreboard-feed-prisoner-taken =
    Team { $team } fängt { $known ->
        [yes]
            { $card_kind ->
                [card] { $card_definite }
               *[other] jemanden mit der Karte { $card }
            }
       *[no] jemanden
    }
scoreboard-feed-frees = befreit
scoreboard-feed-freed =
    { $all ->
        [yes] Alle
       *[no] Eine Person
    }
scoreboard-rescue = Befreit!
scoreboard-freed =
    { $all ->
        [yes] Alle von { $team } sind frei
       *[no] Jemand von { $team } ist frei
    }
scoreboard-prisoners-held =
    { $count ->
        [one] Gefangener
       *[other] Gefangene
    }

scoreboard-waiting-for = Warten auf { $team }
scoreboard-both-ready = Beide sind bereit
scoreboard-place-pieces = Teamchefs, stellt eure Figuren auf
scoreboard-take-squares = Ab auf eure Felder
scoreboard-board = Das Spielfeld

scoreboard-teams =
    { $pages ->
        [1] Finde dein Team
       *[other] Finde dein Team ({ $page } von { $pages })
    }
scoreboard-no-names = Stell dich zu deinem Team
scoreboard-captain = Teamchef

scoreboard-race =
    { $deciding ->
        [yes] Die letzte Runde entscheidet
       *[no] Wer hat Runde { $round } gewonnen?
    }
scoreboard-race-outright = Runde { $round } geht an { $team }, unabhängig von den Punkten
scoreboard-race-corrected = Spielstand gerade korrigiert
scoreboard-race-total = Gesamt: { $points }
scoreboard-race-estimate = Noch nicht gezählt
scoreboard-race-leads = In Führung
scoreboard-race-card =
    { $jail ->
        [yes] Gefangen
       *[no] Karte
    }
scoreboard-race-flag = Die Fahne!
scoreboard-race-bonus = Bonus
scoreboard-race-penalty = Abzug

scoreboard-quiz = Wer gewinnt?
scoreboard-haul =
    Team { $team } hat { $count ->
        [0] keine Karte
        [one] { $count } Karte
       *[other] { $count } Karten
    } erobert
scoreboard-haul-jail =
    Team { $team } hat { $count ->
        [0] keine Gefangenen
        [one] { $count } Gefangenen
       *[other] { $count } Gefangene
    }
scoreboard-haul-estimate =
    Etwa { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
scoreboard-extras = Fahne, Bonus- und Strafpunkte
scoreboard-round-drawn = Runde { $round } endet unentschieden
scoreboard-round-won = Runde { $round } geht an { $team }
scoreboard-round-gain =
    { $gain } diese Runde{ $estimate ->
        [yes] {" "}· geschätzt
       *[no] {""}
    }
scoreboard-chart = So lief der Abend
scoreboard-chart-by-rounds = Die Punkte (es zählen die Rundensiege)
scoreboard-awards = Ehrungen
scoreboard-chart-description = Der Spielstand im Lauf des Abends
