leader-tab-round = Runde
leader-tab-teams = Teams
leader-tab-rules = Regeln
leader-tab-helpers = Helfer
leader-to-screen = Anzeigetafel steuern
leader-to-screen-note = Zeig Folien und wähle, was alle im Raum sehen.
leader-to-score = Punkte genauer ansehen
leader-to-score-note = Sieh dir alle Runden und Meldungen an, oder gib Bonus- oder Strafpunkte.
leader-cover = Punkte und Meldungen zeigen
leader-cover-note = Sie verraten geheime Karten, also zeig diese Seite nicht auf dem Beamer.

leader-whistle-end = Einmal pfeifen · { $reason }
leader-whistle-start-soon = Anpfiff in { $time }
leader-whistle-release = Dreimal pfeifen · { $cards }
leader-whistle-start = Einmal pfeifen · Los!
leader-whistle-release-soon = Drei Pfiffe in { $time } · { $card }
leader-whistle-end-soon = Abpfiff in { $time }

leader-game-over = Spielende
leader-review =
    Du musst { $count ->
        [one] { $count } Sache
       *[other] { $count } Sachen
    } entscheiden
leader-ready-to-reveal = Der Sieger ist noch geheim
leader-after-rounds =
    Nach { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
leader-paused = Pause
leader-until-start = Bis zum Start
leader-flag-worth = Eine Fahne bringt { points-amount }
leader-flag-wins =
    Wer die Fahne { $carried ->
        [yes] ins Lager bringt
       *[no] erobert
    }, gewinnt die Runde
leader-card-released =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } ist im Spiel
leader-card-due =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } kommt { $time } vor Schluss ins Spiel
leader-card-from-start =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } ist von Anfang an im Spiel
leader-check-done = Erledigt
leader-check-to-do = Offen
leader-games-won =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
leader-pieces-lost =
    { $count ->
        [one] { $count } Figur
       *[other] { $count } Figuren
    } verloren
leader-score-hidden = Die Punkte sind verdeckt
leader-rounds-won =
    { $count ->
        [one] { $count } Rundensieg
       *[other] { $count } Rundensiege
    }
leader-points-this-round =
    { $points } in dieser Runde{ $estimate ->
        [yes] {" "}(geschätzt)
       *[no] {""}
    }
leader-uncounted =
    { $count ->
        [one] Runde { $rounds } wurde nicht gezählt
       *[other] Die Runden { $rounds } wurden nicht gezählt
    }
leader-prisoners =
    hat { $count ->
        [one] { $count } Gefangenen
       *[other] { $count } Gefangene
    }
leader-flag-claimed =
    Team { $team } sagt, es hat die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }

leader-awaiting = Wir warten noch auf: { $roles }
leader-phones-away = Offline: { $roles }
leader-phones-here = Die angemeldeten Handys sind verbunden
leader-phones-checking = Es wird geprüft, welche Handys verbunden sind…
leader-phones-holding =
    { $count ->
        [one] { $count } Meldung fehlt noch von: { $roles }
       *[other] { $count } Meldungen fehlen noch von: { $roles }
    }
leader-this-phone-away = Du hast keinen Empfang. Mach weiter, aber lade diese Seite nicht neu. Was du hier tust, wird gespeichert und später gesendet.
leader-as-last-heard = Das stimmt vielleicht nicht mehr
leader-maybe-not-ready = Sind alle bereit?
leader-maybe-not-ready-text = Das ist der letzte Stand, den dein Handy kennt. Er kann sich inzwischen geändert haben.

leader-interrupted-date = Der Server ist mit zurückgestelltem Datum neu gestartet.
leader-interrupted-gap = Der Server war { $time } lang aus oder im Ruhezustand.
leader-interrupted-countdown = Der Countdown wurde abgebrochen.
leader-interrupted-paused = Die Runde ist beim letzten Stand pausiert. Setze sie fort, stell die Uhr oder beende sie.
leader-interrupted-harmless = Die Uhr lief weiter, und nichts ging verloren.
leader-sent-notice-read = Hinweis gelesen

leader-sent-present =
    { $player } { $present ->
        [yes] ist da
       *[no] fehlt noch
    }
leader-count-heads = Durchzählen
leader-roll-call-complete = Alle { $present } sind da
leader-roll-call-progress = { $present } von { $expected } sind da
leader-sent-roll-call-closed = Appell beendet
leader-sent-head-count = Durchzählen
leader-head-count-close = Fertig
leader-all-here = Alle { $count } abhaken
leader-sent-all-here = Alle von { $team } sind da
leader-roll-call = Appell
leader-roll-call-close = Appell beenden
leader-roll-call-missing = Noch nicht abgehakt: { $players }.
leader-roll-call-nobody = Es ist noch niemand abgehakt. Bist du sicher, dass alle zurück sind?
leader-roll-call-anyway = Appell trotzdem beenden

leader-sent-countdown =
    Runde { $round } startet in { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
leader-sent-started = Runde { $round } gestartet
leader-not-ready = Es sind noch nicht alle bereit
leader-start-anyway = Trotzdem starten
leader-wait = Warten
leader-start = Runde { $round } starten
leader-start-countdown = Countdown starten
leader-start-later = Mit Countdown starten
leader-countdown-title = Start mit Countdown
leader-countdown-text = So haben die Teams Zeit, ihre Fahnen zu verstecken. Handys, die jetzt verbunden sind, starten die Runde von selbst.
leader-countdown-choice =
    In { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
leader-start-now = Jetzt starten
leader-cancel-start = Countdown abbrechen
leader-sent-start-cancelled = Countdown abgebrochen
leader-change-round = Runde anpassen
leader-call-in = Stoppen und alle zurückrufen
leader-sent-called-in = Alle zurückgerufen
leader-change-clock = Uhr stellen
leader-pause = Pause
leader-sent-paused = Pausiert
leader-resume = Weiter
leader-sent-resumed = Fortgesetzt
leader-end-round = Runde beenden
leader-end-round-title = Runde { $round } jetzt beenden?
leader-end-round-text = Meldungen, die noch auf den Handys der Helfer liegen, zählen, sobald sie ankommen.
leader-end-round-flag = Hat ein Team eine Fahne, trägst du das bei der Zählung ein.
leader-sent-ended = Runde beendet
leader-add-round = Runde anhängen
leader-add-round-title = Noch eine Runde spielen?
leader-add-round-text = Das Spiel geht dann weiter, und der Sieger kann sich ändern. Bis zum Start der Runde kannst du zurück.
leader-add-round-late = Runde { $round } hat keine Überraschungskarten, außer du wählst sie unter „Runde anpassen“.
leader-add-round-confirm = Runde { $round } anhängen
leader-drop-round = Runde { $round } streichen
leader-drop-round-title = Ohne Runde { $round } aufhören?
leader-sent-round-added = Runde angehängt
leader-finish-early = Früher aufhören
leader-finish-title = Das Spiel hier beenden?
leader-finish-text = Die bisherigen Runden entscheiden.
leader-finish-kept =
    { $count ->
        [one] Aus dieser Runde gibt es schon { $count } Meldung. Sie zählt nicht, wenn du jetzt aufhörst.
       *[other] Aus dieser Runde gibt es schon { $count } Meldungen. Sie zählen nicht, wenn du jetzt aufhörst.
    }
leader-finish-adjusted = Die Bonus- und Strafpunkte dieser Runde wandern in Runde { $round }.
leader-finish = Beenden
leader-finish-hiding = Beenden, Sieger erst im Finale zeigen
leader-sent-finished = Spiel beendet
leader-show-finale = Finale zeigen

leader-floor-start = Partie starten
leader-sent-floor-started = Partie gestartet
leader-floor-place = Für ein Team aufstellen
leader-floor-move = Für ein Team ziehen
leader-floor-take-back = Letzten Zug zurücknehmen
leader-sent-taken-back = Zurückgenommen
leader-floor-draw = Unentschieden beenden
leader-floor-draw-title = Die Partie unentschieden beenden?
leader-sent-draw = Unentschieden beendet
leader-floor-armies = Armeen aufdecken
leader-floor-armies-title = Beide Armeen aufdecken?
leader-floor-armies-text = Danach lässt sich nichts mehr zurücknehmen.
leader-floor-armies-confirm = Aufdecken
leader-sent-armies-shown = Armeen aufgedeckt
leader-floor-again = Neue Partie
leader-sent-new-game = Neue Partie

leader-plan-late-card =
    { $card } ab { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } vor Schluss
leader-sent-plan = Runde { $round } angepasst
leader-sent-clock = Uhr auf { $time } gestellt
leader-clock-ends-round = Das beendet die Runde
leader-clock-releases =
    Das bringt { $cards_kind ->
        [card] { $cards_definite }
       *[other] { $cards }
    } ins Spiel
leader-clock-releases-text = Eine Überraschungskarte bleibt dann bis zum Ende der Runde im Spiel.
leader-clock-set = Uhr stellen
leader-clock-nudge = { $change } min
leader-plan-minutes = Minuten
leader-plan-flag = Punkte für die Fahne
leader-plan-last = Das ist die letzte Runde
leader-clock-title = Uhr stellen
leader-clock-minutes = Restminuten
leader-clock-seconds = Sekunden

leader-count-not-accepted = Die Zählung von { $team } ist noch nicht angenommen.
leader-count-missing =
    { $jail ->
        [yes] Die Gefangenen bei { $team }
       *[no] Die von { $team } eroberten Karten
    } wurden nicht gezählt, deshalb sind die Punkte nur geschätzt.
leader-review-open =
    Du musst noch { $count ->
        [one] { $count } Sache
       *[other] { $count } Sachen
    } entscheiden.
leader-confirm-outright = Die Runde geht an { $team }, unabhängig von den Punkten.
leader-confirm =
    { $how ->
        [estimate] Als Schätzung bestätigen
        [anyway] Trotzdem bestätigen
       *[plain] Bestätigen
    }
leader-confirm-hiding =
    { $how ->
        [estimate] Als Schätzung bestätigen und den Sieger fürs Finale aufheben
        [anyway] Trotzdem bestätigen und den Sieger fürs Finale aufheben
       *[plain] Bestätigen und den Sieger fürs Finale aufheben
    }
leader-sent-confirmed = Runde { $round } bestätigt
leader-confirm-changed = Der Spielstand hat sich gerade geändert
leader-confirm-title = Runde { $round } bestätigen?
leader-confirm-text = Auch nach dem Bestätigen kannst du eine Runde neu zählen.
leader-confirm-not-yet = Noch nicht
leader-reopen-undoes = Die Fahne oder Eroberung, die sie beendet hat, wird zurückgenommen.
leader-reopen-counts = Die Karten müssen neu gezählt werden.
leader-reopen-runs = Die Uhr läuft weiter, wo sie stehen blieb.
leader-reopen-waits = Die Runde bleibt unterbrochen, bis du wieder Zeit auf die Uhr stellst.
leader-sent-reopened = Runde { $round } wieder geöffnet
leader-reopen-title = Runde { $round } wieder öffnen?
leader-reopen = Runde wieder öffnen
leader-count-check = Zählung von { $team } prüfen
leader-count-accept = Zählung von { $team } annehmen: { haul-summary }
leader-count-accept-hidden = Zählung von { $team } annehmen
leader-count = Für { $team } zählen
leader-confirm-round = Runde { $round } bestätigen
leader-skip-count = Zählen überspringen
leader-skip-count-title = Ohne Zählen weitermachen?
leader-device-unsent =
    { $role } ({ $device }) hatte noch { $count ->
        [one] { $count } Meldung
       *[other] { $count } Meldungen
    } zu senden.
leader-device-silent = { $role } ({ $device }) hat sich seit dem Abpfiff nicht gemeldet.

leader-task-late-card =
    Erkläre { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
leader-task-reveal = Ergebnis von Runde { $round } zeigen
leader-task-reveal-note = Die Anzeigetafel deckt es Karte für Karte auf.
leader-task-report = Bericht drucken
leader-task-report-field = Darin stehen das Diagramm, die Runden und alles, was die Helfer gemeldet haben.
leader-task-report-floor = Darin steht, wer welche Partie gewonnen hat.
leader-task-results = Ergebnisse speichern
leader-task-results-note = Du bekommst eine Tabelle für Excel.
leader-task-export = Spiel exportieren
leader-task-export-note = Du bekommst eine Datei, die jeder Server mit Human Stratego öffnen kann.
leader-task-erase = Namen löschen
leader-task-erase-note = Die Punkte bleiben erhalten.
leader-task-erase-done = Sie sind schon gelöscht.
leader-erase-title = Namen löschen?
leader-erase-text = Spielernamen, Gründe für Korrekturen, deine eigenen Zeilen in der Erklärung und Gerätenamen verschwinden endgültig von diesem Server, aus seinen Sicherungen und von jedem Handy, das sich verbindet. Die Punkte und die Namen von Spiel und Teams bleiben. Dateien, die du gespeichert hast, bleiben unberührt.
leader-erase-others = Willst du noch einmal mit diesen Spielern spielen, leg das Spiel vorher an. Es behält eine eigene Kopie der Namen, bis du sie dort löschst.
leader-erase = Löschen
leader-sent-erased = Namen gelöscht

leader-keep-link = Sichere deinen Link
leader-keep-link-text = Nur damit kommst du zurück, falls dieses Handy ausfällt oder das Spiel vergisst. Wer ihn hat, kann das Spiel leiten, also schick ihn nur dir und jemandem aus der Leitung.
leader-own-link = Dein Link zu diesem Spiel
leader-own-link-note = Bewahre ihn gut auf.
leader-send-link = An mich senden
leader-copy-link = Link kopieren
leader-link-copied = Kopiert
leader-link-kept = Ich habe meinen Link gesichert
leader-expires = Ohne Änderung wird dieses Spiel am { $date } samt Namen gelöscht.
