slide-teams =
    { $pages ->
        [1] Die Teams
       *[other] Die Teams, Teil { $page } von { $pages }
    }
slide-ranks = Wer ist am stärksten?
slide-ranks-note = Hoch schlägt niedrig
slide-ranks-heading = Wer ist am stärksten? Hoch schlägt niedrig
slide-late-card = Überraschungskarte: { $card }
slide-late-card-heading = Überraschungskarte
slide-late-card-note = Nach drei Pfiffen gibt es sie beim Teamchef.
slide-quiz = Quiz: { $tagger } oder { $tagged }?
# „Abschlagen“ would split around the second card, and „schlägt“ alone would give an answer.
slide-quiz-verb =
    { $on_floor ->
        [yes] attackiert
       *[no] berührt
    }
slide-answer = Die Antwort
slide-ended = Warum Runde { $round } endete
slide-haul =
    { $jail ->
        [yes] Gefangene bei { $team }
       *[no] Was Team { $team } gewonnen hat
    }
slide-extras = Fahne, Bonus- und Strafpunkte
slide-totals = Der Gesamtstand
slide-race = Das Ergebnis von Runde { $round }
slide-drumroll = Gewonnen hat…
slide-winner = Der Sieger
slide-chart = So lief der Abend
slide-awards = Ehrungen: { $names }

award-finisher = Großer Fang
award-finisher-deed =
    Hat in Runde { $round } { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } erobert
award-upset = Klein, aber oho
award-upset-deed =
    Hat als { $own } { $taken_kind ->
        [card] { $taken_definite }
       *[other] die Karte { $taken }
    } besiegt
award-points = Schatzjäger
award-points-deed = Hat Karten für { points-amount } erobert
award-duels = Duell-Champion
award-duels-deed =
    Hat { $duels ->
        [one] { $duels } Duell
       *[other] { $duels } Duelle
    } gewonnen
award-keeper = Sichere Bank
award-keeper-deed =
    Hat { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    } als { $card } überstanden
award-survivor = Nicht zu fassen
award-survivor-deed =
    Hat die Karte { $rounds ->
        [one] { $rounds } ganze Runde
       *[other] { $rounds } ganze Runden
    } behalten
award-free-deed =
    Blieb { $rounds ->
        [one] { $rounds } ganze Runde
       *[other] { $rounds } ganze Runden
    } in Freiheit

demo-game-name = Demo-Abend
