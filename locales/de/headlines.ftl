# No article before the card: a weak noun would need an ending („den Soldaten“).
headlines-captured =
    { $team } { $jail ->
        [yes] fängt
       *[no] erobert
    } { $card }
headlines-captured-every =
    { $jail ->
        [yes] { $team } hat alle mit der Karte { $card } gefangen
       *[no] { $team } hat jede Karte { $card } erobert
    }
headlines-took-flag =
    { $team } hat die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }
headlines-time-up = Die Zeit ist um
headlines-leader-ended = Die Spielleitung hat abgepfiffen
headlines-round-over = Die Runde ist vorbei
headlines-wins = Sieg für { $team }
headlines-draw = Unentschieden

headlines-ends-round = Das beendet die Runde.
headlines-confirm-end = Ja, Runde beenden

headlines-to-move = { $team } am Zug
headlines-setting-up = Aufstellen
headlines-resigned = { $team } hat aufgegeben
headlines-cannot-move = { $team } kann nicht ziehen
headlines-neither-moves = Keine Seite kann ziehen
headlines-last-attack = Der letzte Angriff hat entschieden
headlines-called-draw = Die Spielleitung wertet unentschieden
