rules-form-download = Regeln exportieren
rules-form-upload = Regeln laden
rules-form-file = { $game } Regeln
rules-form-discard = Änderungen verwerfen
rules-form-discard-question = Deine Änderungen an den Regeln verwerfen?
rules-form-save = Regeln speichern
rules-form-bad-file = Die Datei ist nicht verwendbar
rules-form-sent-saved = Hausregeln gespeichert
rules-form-unsaved = Deine Änderungen sind noch nicht gespeichert
rules-form-between-rounds = Die Regeln kannst du zwischen den Runden speichern
rules-form-saving = Speichert…
rules-form-out-of-range = Bleibt auf diesem Gerät, bis du speichern kannst
rules-form-faulty = Behebe das erst unter „{ rules-change }“
rules-form-effects-title = Vor dem Speichern
rules-form-save-anyway = Trotzdem speichern
rules-form-overtaken-note = Die Regeln wurden auch auf einem anderen Gerät geändert
rules-form-overtaken = Die Regeln wurden auf einem anderen Gerät geändert
rules-form-overtaken-text = Deine Änderungen können dazukommen. Wo ihr beide dasselbe geändert habt, gilt deine Einstellung.
rules-form-keep-both = Meine Änderungen ergänzen
rules-form-keep-theirs = Meine Änderungen verwerfen
rules-form-replace-title = Deine Änderungen ersetzen?
rules-form-replace-text = Sie sind nicht gespeichert und werden durch die Datei ersetzt.
rules-form-replace = Datei verwenden

rules-form-before-printing = Vor dem Drucken
rules-form-before-starting = Vor dem Start
rules-form-print-anyway = Trotzdem drucken
rules-form-ready = Die Regeln sind gespeichert
rules-form-caution-unsaved = Deine Regeländerungen sind nicht gespeichert und gelten noch nicht.
rules-form-caution-deck =
    Der Kartensatz ist zu klein: { $cards ->
        [one] { $cards } Karte
       *[other] { $cards } Karten
    } für { $players } Spieler pro Team. { $cardless ->
        [yes] Einige Kinder bekämen keinen Rang.
       *[no] Wenn du mehr Karten machst, drucke sie auch aus.
    }
rules-form-caution-spare = Mit Gefängnis brauchen alle nur eine Karte, und der Kartensatz hat { $cards } für { $players } Spieler pro Team.
rules-form-caution-spare-needed =
    { rules-form-caution-spare } Alle { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } müssen ausgeteilt werden, sonst lassen sich nie alle fangen.
rules-form-caution-late =
    { $count ->
        [one] Die Karte { $cards } kommt
       *[other] Die Karten { $cards } kommen
    } nie ins Spiel, weil es mit Runde { $round } endet.
rules-form-release-in = In Runde { $round } ins Spiel bringen

rules-form-sent-with-cards = Spiel mit Karten
rules-form-sent-cardless = Spiel ohne Karten
rules-form-language = Sprache
rules-form-sent-language = Sprache geändert
rules-form-cardless = Ohne Karten spielen
rules-form-evening = Der Abend
rules-form-name = Name dieser Regeln
rules-form-tie = Wenn zwei Karten gleich stark sind
rules-form-tie-both-lose = Beide verlieren
rules-form-tie-walk-away = Beide spielen weiter
rules-form-tie-referee-decides = Der Schiri entscheidet
rules-form-rounds = Runden
rules-form-minutes = Minuten pro Runde
rules-form-winner = Es gewinnt das Team mit
rules-form-winner-points = Den meisten Punkten
rules-form-winner-rounds = Den meisten Rundensiegen
rules-form-dealing = Wer sucht die Karte für ein Kind aus?
rules-form-dealing-chosen = Der Teamchef wählt sie
rules-form-dealing-random = Sie wird blind gezogen
rules-form-on-loss = Wer ein Duell verliert
rules-form-on-loss-new-card = Holt eine neue Karte
rules-form-on-loss-jail = Muss ins Gefängnis
rules-form-jail-note = Gefangene behalten ihre Karte und zählen bis zur Befreiung für das andere Team.
rules-form-flag-ends = Eine Fahne beendet die Runde
rules-form-flags = Fahnen pro Team
rules-form-symbol = Oder ein Emoji statt des Bildes
rules-form-lives = Leben für diese Karte
rules-form-lives-note = Alle behalten ihre Karte und setzen aus, wenn ihre Leben weg sind. Drücke auf das Bild einer Karte, um ihre Leben zu ändern.
rules-form-on-loss-life = Gibt ein Leben ab
rules-form-swaps = Die Kinder dürfen ihre Karte im Lager tauschen
rules-form-flag = Es gibt eine Fahne zu finden
rules-form-flag-points = Punkte für die Fahne
rules-form-flag-carried = Die Fahne muss ins eigene Lager
rules-form-flag-wins = Wer die Fahne erobert, gewinnt die Runde

rules-form-deck = Der Kartensatz
rules-form-players = Spieler pro Team
rules-form-fit = Passend viele Karten machen
rules-form-column-more = Mehr
rules-form-column-name = Name
rules-form-column-points = Punkte
rules-form-column-count = Anzahl
rules-form-add-card = Karte hinzufügen
rules-form-deck-size =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    } pro Team, { $total } insgesamt
rules-form-card-more = Mehr zu { $card }
rules-form-card-name =
    Name { $named ->
        [yes] der Karte { $card }
       *[no] dieser Karte
    }
rules-form-card-points =
    Punkte { $named ->
        [yes] der Karte { $card }
       *[no] dieser Karte
    }
rules-form-card-count =
    Anzahl { $named ->
        [yes] der Karte { $card }
       *[no] dieser Karte
    }
rules-form-card-late =
    Überraschung: letzte { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } { $count ->
        [one] von Runde { $rounds }
       *[other] der Runden { $rounds }
    }
rules-form-card-left-out = Entfällt bei so wenigen Spielern
rules-form-new-card = Karte { $number }

rules-form-insignia = Symbol
rules-form-strength = Stärke im Duell
rules-form-capture = Wenn sie erobert wird
rules-form-capture-nothing = Es geht weiter
rules-form-capture-ends-round = Die Runde endet
rules-form-capture-wins-round = Die Eroberer gewinnen die Runde
rules-form-capture-needs = Wie viele müssen erobert werden
rules-form-capture-needs-one = Eine
rules-form-capture-needs-all = Alle
rules-form-late-rounds = Runden, in denen sie eine Überraschungskarte ist
rules-form-late-rounds-none = Keine
rules-form-late-minutes = Wie viele Minuten vor Schluss sie ins Spiel kommt
rules-form-moves = Im Hallenspiel zieht sie
rules-form-moves-step = Ein Feld
rules-form-moves-line = Beliebig weit
rules-form-moves-none = Nie
rules-form-place = Platz im Kartensatz
rules-form-place-first = Ganz oben
rules-form-place-after = Nach { $card }
rules-form-frees = Befreit die Gefangenen
rules-form-can-tag = Darf abschlagen
rules-form-required = Muss im Spiel sein, wird nie getauscht
rules-form-remove = Entfernen
rules-form-done = Fertig
rules-form-insignia-crown = Krone
rules-form-insignia-stars = Sterne
rules-form-insignia-star = Stern
rules-form-insignia-three-chevrons = drei Winkel
rules-form-insignia-two-chevrons = zwei Winkel
rules-form-insignia-chevron = Winkel
rules-form-insignia-shield = Schild
rules-form-insignia-binoculars = Fernglas
rules-form-insignia-mask = Maske
rules-form-insignia-cutters = Zange
rules-form-insignia-bomb = Bombe
rules-form-insignia-atom = Atom
rules-form-insignia-blast = Explosion
rules-form-insignia-flag = Fahne

rules-form-result-wins = schlägt
rules-form-exception-wins =
    { $card } schlägt { $all ->
        [yes] alle anderen
       *[no] { $against }
    }{ $tagging ->
        [yes] , nur im Angriff
       *[no] {""}
    }
rules-form-result-walk-away = spielt unentschieden gegen
rules-form-exception-walk-away =
    { $card } spielt unentschieden gegen { $all ->
        [yes] alle anderen
       *[no] { $against }
    }{ $tagging ->
        [yes] , nur im Angriff
       *[no] {""}
    }
rules-form-result-both-lose = verliert zusammen mit
rules-form-exception-both-lose =
    { $card } verliert zusammen mit { $all ->
        [yes] jeder anderen Karte
       *[no] { $against }
    }{ $tagging ->
        [yes] , nur im Angriff
       *[no] {""}
    }
rules-form-exceptions = Ausnahmen
rules-form-exceptions-note = Passen zwei Ausnahmen zu einem Duell, gilt die obere. Passt keine, gewinnt die stärkere Karte.
rules-form-add-exception = Ausnahme hinzufügen
rules-form-exception = Ausnahme
rules-form-exception-card = Diese Karte
rules-form-exception-result = Ergebnis
rules-form-exception-against = Gegner (ohne Auswahl: alle anderen Karten)
rules-form-exception-tagging = Nur wenn sie abschlägt
rules-form-exception-raise = Nach oben

rules-form-grid = Wer schlägt wen
rules-form-grid-axes = Links steht, wer abschlägt, oben, wer abgeschlagen wird
rules-form-key-tagger-wins = links gewinnt
rules-form-key-tagged-wins = oben gewinnt
rules-form-key-both-lose = beide verlieren
rules-form-key-walk-away = beide spielen weiter
rules-form-key-referee-decides = der Schiri entscheidet
rules-form-key-cannot-tag = darf kein Duell beginnen
