report-player-numbered = Spieler { $number }
report-dealt =
    { $player } bekommt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
report-dealt-again =
    { $player } verliert { $lost_kind ->
        [card] { $lost_definite }
       *[other] die Karte { $lost }
    } und bekommt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
report-swapped =
    { $player } tauscht und bekommt { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
report-lost =
    { $player } verliert { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }
report-lost-nothing = { $player } ist ohne Karte zurück
report-hand-back = Karten von { $players } gehen ungewertet zurück
report-many-hand-back = { $players } Spieler geben ihre Karten zurück
report-passed = { $from } gibt die Karte an { $to } weiter
report-ready = Die Fahne von { $team } ist versteckt und geprüft
report-stopped-tracking = Team { $team } notiert keine Karten mehr
report-side-held-by = { $player } als { $side }
report-flag =
    Team { $team } { $carried ->
        [yes] bringt die Fahne ins Lager
       *[no] erobert die Fahne
    }
report-flag-claimed =
    Team { $team } sagt, es hat die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }
report-exchanged = { $from } und { $to } tauschen Karten
report-count = Zählung für { $team }: { $haul }
report-handed-in =
    Team { $team } hat { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } erobert und gibt die Karte ab
report-jailed = { $player } muss ins Gefängnis
report-brought-in =
    Team { $team } sperrt { $card_kind ->
        [card] { $card_definite }
       *[other] jemanden mit der Karte { $card }
    } ein
report-freed-all = Alle aus Team { $team } sind frei
report-freed-card =
    { $card_gender ->
        [masculine] Ein
        [feminine] Eine
        [neuter] Ein
       *[unknown] Eine Karte
    } { $card } aus Team { $team } ist frei
report-freed-player = { $player } ({ $team }) ist frei
report-upheld = Bei „{ $report }“ gilt die Karte des Schiris
report-undo = „{ $report }“ zurücknehmen
report-earlier = eine frühere Meldung
report-late-accepted = Späte Meldungen angenommen: { $worth }
report-adjusted = { $worth }: { $reason }
report-worth = { $points } für { $team }
report-worth-nothing = keine Punkte

trace-set-up = Vorbereitung
trace-cards = { $count } × { $card }
trace-unsorted =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
trace-prisoners =
    { $count ->
        [one] { $count } Gefangener
       *[other] { $count } Gefangene
    }
trace-flag = Die Fahne
trace-flags =
    { $flags ->
        [one] { $flags } Fahne
       *[other] { $flags } Fahnen
    }
flag-named = { $words } ({ $flag })
flag-of-team = Die Fahne von { $team }
flag-numbered-of-team = { $team }, Fahne { $number }
flag-numbered = Fahne { $number }
trace-flag-home = Die Fahne, ins Lager gebracht
trace-adjustment = Korrektur

review-twins = Zwei Handys haben „{ $report }“ gemeldet, im Abstand von { $time }.
review-quick-deals = In 5 Sekunden wurde zweimal ausgeteilt: „{ $first }“, dann „{ $second }“.
review-deal-after-whistle = Nach dem Abpfiff wurde eine Karte ausgeteilt: „{ $report }“.
review-contradicted =
    Ein Schiri sah „{ $tag }“, aber der Verlierer { $jail ->
        [yes] war später im Lager
       *[no] hatte später noch eine Karte
    }: „{ $swap }“.
review-cards-differ = Ein Schiri sah „{ $tag }“, aber das Lager meldet „{ $base }“. Es zählt die Karte des Lagers.
review-both-cards-score = Ein Schiri sah „{ $tag }“, kurz nachdem das Lager „{ $base }“ gemeldet hat. Beides zählt.
review-both-flags = Beide Teams sagen, dass sie eine Fahne haben.
review-captors-unknown = Team { $team } hat die Karte „{ $card }“ verloren, und das beendet die Runde. Welches Team hat sie erobert?
review-flag-taken-twice = Zwei Meldungen betreffen dieselbe Fahne: „{ $first }“, dann „{ $second }“. Nur die erste zählt.
review-several-flags = Mehrere Teams sagen, dass sie eine Fahne haben, obwohl die erste Fahne die Runde beendet.
review-after-whistle = „{ $report }“ wurde { $time } nach dem Abpfiff gemeldet.
review-after-rescue = „{ $tag }“ wurde { $time } nach „{ $rescue }“ gemeldet. Wurde die Person vor oder nach der Befreiung gefangen?
review-before-start = „{ $report }“ wurde als Spielgeschehen gemeldet, { $time } vor dem Start.
review-flag-claimed =
    Der Teamchef von { $team } sagt, sein Team hat die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }. Das zählt nur, wenn du zustimmst.
review-count-needed =
    Team { $team } notiert keine Karten mehr, daher müssen { $jail ->
        [yes] die Gefangenen bei { $captors }
       *[no] die von { $captors } eroberten Karten
    } gezählt werden.
review-out-of-play = Jemand aus Team { $team } ist mit der Karte { $card } gegangen. Lass die Karte an jemand anderen austeilen.
review-count-differs = { $who } hat gezählt: { $counted }. Im Spielstand: { $scored }.
review-lowered-by-undo = { $who } hat „{ $report }“ zurückgenommen. Abzug für { $team }: { $points }.
review-lowered-by-report = { $who } hat „{ $report }“ gesendet, datiert vor anderen Meldungen. Abzug für { $team }: { $points }.
review-ending-undone = „{ $report }“ wurde zurückgenommen, aber die Runde ist noch beendet.
review-ending-gone = Was die Runde beendet hat, wurde zurückgenommen, aber sie ist noch beendet.
review-leader-can-reopen = Die Spielleitung kann sie wieder öffnen.
review-refused = { $who }: Die Meldung „{ $report }“ wurde abgelehnt. { $why }
review-refused-unread = { $who }: Eine Meldung wurde abgelehnt. { $why }
review-repeats = Das neue Handy hat „{ $report }“ schon gemeldet. Das könnte also doppelt zählen.
review-left-out = In der Zählung für { $team } fehlt etwas, das gemeldet wurde.
review-left-out-card = { $card }: { $counted } gezählt, { $reported } gemeldet
review-left-out-cards =
    { $jail ->
        [yes] Gefangene
       *[no] Karten
    }: { $counted } gezählt, { $reported } gemeldet
review-left-out-flag = Die Fahne: gemeldet, aber nicht gezählt
review-late =
    { $reports ->
        [one] { $who } hat das eingetippt, als Runde { $round } schon bestätigt war. Es zählt deshalb noch nicht.
       *[other] { $who } hat diese { $reports } Meldungen eingetippt, als Runde { $round } schon bestätigt war. Sie zählen deshalb noch nicht.
    }
review-more = Und { $reports } weitere.
review-unplayed =
    { $reports ->
        [one] Diese Meldung stammt aus Runde { $round }. Die wird nicht gespielt, also zählt sie nicht.
       *[other] Diese { $reports } Meldungen stammen aus Runde { $round }. Die wird nicht gespielt, also zählen sie nicht.
    }
review-score-changed = Runde { $round } wurde mit { $before } bestätigt. Jetzt steht es { $now }.
review-team-points = { $team } { $points }
review-now-won = Die Runde geht jetzt an { $team }.
review-now-drawn = Die Runde ist jetzt unentschieden.
review-came-back = Frühere Meldungen sind angekommen von: { $who }.
review-leader-was-away = Das Handy der Spielleitung hatte noch nicht alle Meldungen bekommen.
review-sender = { $role } ({ $device })
review-in-round = Runde { $round }: { $item }

remedy-once = Nur einmal passiert
remedy-twice = Zweimal passiert
remedy-undo = Zurücknehmen
remedy-keep = So lassen
remedy-undo-first = Erste zurücknehmen
remedy-undo-second = Zweite zurücknehmen
remedy-undo-tag = Abschlag zurücknehmen
remedy-undo-swap = Tausch zurücknehmen
remedy-keep-both = Beide behalten
remedy-referee-is-right = Der Schiri hat recht
remedy-base-is-right = Das Lager hat recht
remedy-was-freed = Wurde befreit
remedy-still-prisoner = Wurde danach gefangen
remedy-one-loss =
    Es war ein { $jail ->
        [yes] Gefangener
       *[no] Verlust
    }
remedy-two-losses =
    Es waren zwei { $jail ->
        [yes] Gefangene
       *[no] Verluste
    }
remedy-only-one-flag =
    Nur Team { $team } hat sie { $carried ->
        [yes] im Lager
       *[no] erobert
    }
remedy-all-flags = Alle zählen
remedy-no-flag-for = Für Team { $team } zählt keine Fahne
remedy-nobody-scores = Das weiß niemand
remedy-taken-by = Team { $team } hat sie
remedy-first-is-right = Die erste stimmt
remedy-both-flags =
    Beide haben eine { $carried ->
        [yes] im Lager
       *[no] erobert
    }
remedy-has-flag =
    { $carried ->
        [yes] Sie ist im Lager
       *[no] Stimmt
    }
remedy-has-no-flag =
    { $carried ->
        [yes] Nicht im Lager
       *[no] Stimmt nicht
    }
remedy-too-late = Zu spät: zurücknehmen
remedy-in-time = Es war rechtzeitig
remedy-go-by-reports = Nach Meldungen werten
remedy-play-on = Ohne die Karte weiterspielen
remedy-accept-count = Zählung annehmen
remedy-keep-score = Spielstand lassen
remedy-change-count = Zählung ändern
remedy-keep-count = Zählung lassen
remedy-count-again = Wieder werten
remedy-leave-undone = Nicht werten
remedy-reopen = Runde wieder öffnen
remedy-did-happen = Es ist doch passiert
remedy-leave-over = Runde beendet lassen
remedy-count-anyway = Trotzdem werten
remedy-leave-out = Weglassen
remedy-count-them = In dieser Runde mitzählen
remedy-leave-them-out = Nicht mitzählen
remedy-fine = Passt
remedy-effect-none = Der Spielstand bleibt gleich
remedy-effect-wins = { $worth }, und die Runde geht an { $team }
remedy-effect-no-winner = { $worth }, und niemand gewinnt die Runde direkt

readiness-dealt =
    { $dealt } von { $players } haben { $cardless ->
        [yes] einen Rang
       *[no] eine Karte
    }
readiness-redeal = Neu austeilen an { $players }
readiness-wants-redeal = Der Kartensatz wurde geändert, und Team { $team } hat noch nicht neu an { $players } ausgeteilt.
readiness-card =
    { $card } { $done ->
        [yes] vergeben
       *[no] noch nicht vergeben
    }
readiness-flag =
    Fahne { $done ->
        [yes] versteckt und geprüft
       *[no] noch nicht geprüft
    }
readiness-placed =
    Figuren { $done ->
        [yes] aufgestellt
       *[no] noch nicht aufgestellt
    }
readiness-wants-card =
    Team { $team } hat { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    } noch nicht vergeben.
readiness-wants-flag = Die Fahne von { $team } ist noch nicht geprüft.
readiness-wants-placing = Team { $team } hat noch nicht aufgestellt.
