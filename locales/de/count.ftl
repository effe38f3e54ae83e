count-title =
    { $jail ->
        [yes] Gefangene bei { $team }
       *[no] Von { $team } eroberte Karten
    }
count-reported = Laut Meldungen: { haul-summary }.
count-use-reported = So eintragen
count-flag =
    Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }: { $points }
count-flag-no-points =
    Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }

count-from-draft = Geändert, noch nicht gesendet
count-from-captain = Aus der Zählung des Teamchefs
count-from-last = Aus der letzten Zählung
count-from-pile =
    Aus dem { $jail ->
        [yes] Gefängnis
       *[no] Stapel
    } übernommen
count-from-nothing =
    { $jail ->
        [yes] Zähl, wer im Gefängnis sitzt
       *[no] Zähl sie von Hand
    }

count-any-card =
    { $jail ->
        [yes] Gefangene
       *[no] Karte
    }
count-other-card =
    { $jail ->
        [yes] Andere Gefangene
       *[no] Andere Karte
    }
count-points-each = je { $points }
count-deck-limit = Ein Kartensatz hat nur { $most }
count-fewer = { $card }: eins weniger
count-more = { $card }: eins mehr

count-check =
    { $cards ->
        [0] Gar keine Karten?
        [one] { $cards } Karte in der Hand?
       *[other] { $cards } Karten in der Hand?
    }
count-check-jail =
    { $cards ->
        [0] Niemand
        [one] { $cards } Person
       *[other] { $cards } Gefangene
    } im Gefängnis?
count-too-many = Zu viele: { $card }
count-missing = Gemeldet, fehlt aber: { $cards }
count-lacks-title = Nicht mitgezählt: { $cards }
count-lacks-text = Dieser Fang wurde gemeldet und beendet die Runde. Lässt du ihn weg, zählt er nicht.
count-lacks-add = Stimmt: mitzählen
count-lacks-leave = Stimmt nicht: weglassen
count-save-empty = Leere Zählung speichern
count-send = Zählung senden
count-save = Zählung speichern
count-sent = Zählung für { $team }: { haul-summary }
