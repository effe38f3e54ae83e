headlines-captured =
    Team { $team } hat { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } { $jail ->
        [yes] gefangen
       *[no] erobert
    }
headlines-captured-every =
    Team { $team } hat alle { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } { $jail ->
        [yes] gefangen
       *[no] erobert
    }
headlines-took-flag =
    Team { $team } hat die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }
headlines-time-up = Die Zeit ist um
headlines-card-lost = Eine Karte, die die Runde beendet, wurde erobert
headlines-leader-ended = Die Spielleitung hat abgepfiffen
headlines-round-over = Die Runde ist vorbei
headlines-wins =
    { $team_kind ->
        [colour] { $team } gewinnt
       *[other] Sieg für { $team }
    }
headlines-draw = Unentschieden
headlines-estimated = { $result } (geschätzt)
headlines-estimate-key = ≈ steht für eine Schätzung: Diese Karten hat niemand gezählt.

headlines-ends-round = Das beendet die Runde.
headlines-confirm-end = Ja, Runde beenden

headlines-to-move =
    { $team_kind ->
        [colour] { $team } ist am Zug
       *[other] { $team } am Zug
    }
headlines-setting-up = Aufstellen
headlines-resigned = Team { $team } hat aufgegeben
headlines-cannot-move = Team { $team } kann nicht mehr ziehen
headlines-neither-moves = Keine Seite kann ziehen
headlines-last-attack = Der letzte Angriff hat entschieden
headlines-called-draw = Die Spielleitung wertet unentschieden
headlines-wins-game =
    { $team_kind ->
        [colour] { $team } gewinnt Partie { $round }
       *[other] Partie { $round } geht an { $team }
    }
headlines-game-drawn = Partie { $round } endet unentschieden
headlines-wins-series =
    { $team_kind ->
        [colour] { $team } gewinnt { $won }:{ $lost }
       *[other] Sieg für { $team } mit { $won }:{ $lost }
    }
headlines-series-level = Es steht { $won }:{ $won }
