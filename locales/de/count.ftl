count-title =
    { $jail ->
        [yes] Gefangene bei { $team }
       *[no] Von { $team } eroberte Karten
    }
count-reported = Die Helfer haben gemeldet: { haul-summary }.
count-flag =
    Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }: { $points }
count-flags = Fahne
count-flag-no-points =
    Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }

count-from-draft = Du hast diese Zählung geändert und noch nicht gespeichert.
count-from-captain = Das ist die Zählung des Teamchefs.
count-from-last = Das ist die letzte Zählung.
count-from-estimate = Diese Zahlen sind nur geschätzt. Vergleiche sie mit den Karten.
count-from-pile =
    { $jail ->
        [yes] Diese Gefangenen wurden eingetragen. Schau im Gefängnis nach, ob das stimmt.
       *[no] Diese Karten wurden eingetragen. Vergleiche sie mit den echten.
    }
count-from-nothing =
    { $jail ->
        [yes] Trag alle ein, die im Gefängnis sitzen.
       *[no] Trag jede eroberte Karte ein.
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
        [one] Insgesamt: { $cards } Karte
       *[other] Insgesamt: { $cards } Karten
    }
count-check-jail =
    { $cards ->
        [one] Insgesamt: { $cards } Gefangener
       *[other] Insgesamt: { $cards } Gefangene
    }
count-too-many = Zu viele: { $card }
count-missing =
    Ein Helfer hat { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } gemeldet, aber das fehlt in dieser Zählung.
count-lacks-title =
    Du hast { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } nicht mitgezählt
count-lacks-text = Dieser Fang wurde gemeldet und beendet die Runde. Lässt du ihn weg, zählt er nicht.
count-lacks-add = Stimmt: mitzählen
count-lacks-leave = Stimmt nicht: weglassen
count-save-empty = Leere Zählung speichern
count-empty-title =
    { $jail ->
        [yes] Ist das Gefängnis von { $team } wirklich leer?
       *[no] Hat Team { $team } wirklich keine Karte erobert?
    }
count-go-back = Zurück zum Zählen
count-send = Zählung senden
count-save = Zählung speichern
count-sent = Zählung für { $team }: { haul-summary }
count-sent-hidden = Zählung für { $team }
count-again = Eine Runde neu zählen
count-again-note = Damit berichtigst du eine falsche Zählung oder eine falsch gemeldete Fahne.
count-again-round = Welche Runde möchtest du neu zählen?
count-again-team = Was möchtest du in Runde { $round } korrigieren?
count-again-team-note = Wähle ein Team, um seine Zählung neu einzugeben.
count-move-sent = { $prize }, in Runde { $round }: zählt jetzt für Team { $team }
count-move-who = Welches Team war es wirklich?
count-move-card = Die Karte { $card } steht beim falschen Team
count-move-flag = Die Fahne steht beim falschen Team
count-again-choice =
    { $estimate ->
        [yes] { $name } (noch nicht gezählt)
       *[no] { $name }
    }
