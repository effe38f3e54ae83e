# No article before the card: a weak noun would need an ending („den Soldaten“).
headlines-captured =
    Team { $team } { $jail ->
        [yes] fängt
       *[no] erobert
    } { $card }
headlines-captured-every =
    { $jail ->
        [yes] Team { $team } hat alle mit der Karte { $card } gefangen
       *[no] Team { $team } hat jede Karte { $card } erobert
    }
headlines-took-flag =
    Team { $team } { $carried ->
        [yes] bringt die Fahne ins Lager
       *[no] erobert die Fahne
    }
headlines-time-up = Die Zeit ist um
headlines-leader-ended = Die Spielleitung hat abgepfiffen
headlines-round-over = Die Runde ist vorbei
headlines-wins = Sieg für { $team }
headlines-draw = Unentschieden
headlines-estimated = { $result } (geschätzt)
headlines-estimate-key = ≈ steht für eine Schätzung: Diese Karten hat niemand gezählt.

headlines-ends-round = Das beendet die Runde.
headlines-confirm-end = Ja, Runde beenden

headlines-to-move = { $team } am Zug
headlines-setting-up = Aufstellen
headlines-resigned = Team { $team } gibt auf
headlines-cannot-move = { $team }: kein Zug möglich
headlines-neither-moves = Keine Seite kann ziehen
headlines-last-attack = Der letzte Angriff hat entschieden
headlines-called-draw = Die Spielleitung wertet unentschieden
headlines-wins-game = { $team } gewinnt Partie { $round }
headlines-game-drawn = Partie { $round } endet remis
headlines-wins-series = { $team } gewinnt { $won }:{ $lost }
headlines-series-level = Es steht { $won }:{ $won }
