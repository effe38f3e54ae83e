### In a game with lives, these replace the messages with the same id.

base-by-pile = Nur Leben zählen
base-count = Gewonnene Leben zählen
base-stop-tracking-sent = Diese Runde zählst du nur Leben
base-own-captured =
    { $card_gender ->
        [masculine] Unser
        [feminine] Unsere
        [neuter] Unser
       *[unknown] Unsere Karte
    } { $card } hat kein Leben mehr
base-own-captured-any = Wir haben ein Leben verloren, das die Runde beendet
base-hint-word-lost =
    Sag der Spielleitung: { $card_gender ->
        [masculine] Euer
        [feminine] Eure
        [neuter] Euer
       *[unknown] Eure Karte
    } { $card } hat kein Leben mehr.
base-hint-word-taken = Sag der Spielleitung: Ihr habt das letzte Leben der gegnerischen Karte { $card }.
base-hint-word-all-lost =
    Sag der Spielleitung: Eure { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } haben keine Leben mehr.
base-hint-word-all-taken =
    Sag der Spielleitung: Ihr habt alle Leben der gegnerischen { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    }.
base-hint-word-maybe-all-taken =
    Wenn ihr jetzt alle Leben ihrer { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } habt, sag es der Spielleitung.
base-hint-finished =
    { $cardless ->
        [yes] Das Spiel ist aus.
       *[no] Das Spiel ist aus. Sammle alle Karten und Leben ein.
    }
base-hint-count-settled = Die gewonnenen Leben deines Teams sind gezählt.
base-hint-pile-set-up = Gib jedem Kind eine Karte und die Leben dazu.
base-hint-pile = Wenn dir ein Kind ein gewonnenes Leben bringt, tippe es hier an.
base-hint-counting = Die Runde ist vorbei. Zähl die gewonnenen Leben und schick das Ergebnis ab.
base-hint-untracked = Diese Leben stimmen vielleicht nicht mehr. Am Ende gilt die Zählung.
base-hint-no-names = Es gibt noch keine Namen, aber du kannst einfach Leben zählen.
base-hint-running =
    { $cardless ->
        [yes] Meldet dir ein Kind ein verlorenes Leben, tippe auf den Namen.
       *[no] Hat ein Kind ein Leben abgegeben, tippe auf den Namen.
    }
base-hint-only-pile-scores = Trage jedes gewonnene Leben ein. Nur diese zählen jetzt im Zwischenstand.
base-seen-lost = Hat laut Schiri als { $card } ein Leben verloren
base-mode-lost = Leben verloren
base-was-captured = Ein Leben abziehen ({ $card })
base-came-in-without = Hat ein Leben verloren
base-lost-only = Hat ein Leben verloren
base-loses = { $player } verliert ein Leben
base-captured-question =
    Hat { $card_gender ->
        [masculine] der
        [feminine] die
        [neuter] das
       *[unknown] die Karte
    } { $card } das letzte Leben verloren?
base-captured-scores = Die Punkte bekommt das Team, das dieses Leben gewonnen hat.
base-captured-confirm = Ja, das letzte Leben
base-pile-size =
    { $cards ->
        [one] { $cards } gewonnenes Leben
       *[other] { $cards } gewonnene Leben
    }
base-hand-in-question = Habt ihr das letzte Leben der gegnerischen Karte { $card } gewonnen?
base-hand-in-last-question = Ist das das letzte Leben ihrer letzten Karte { $card }?
base-hand-in = Gewonnenes Leben eintragen
base-hand-in-title = Welche Karte steht auf dem Leben?
base-hand-in-sent = Leben gewonnen: { $card }
topic-aim-tag =
    { $cardless ->
        [yes] Schlagt Kinder aus einem anderen Team ab. Jedes gewonnene Duell kostet sie ein Leben und bringt euch Punkte.
       *[no] Schlagt Kinder aus einem anderen Team ab und gewinnt ihre Leben. Das bringt Punkte.
    }
topic-aim-all-alike = Jedes gewonnene Leben bringt { points-amount }.
topic-tagging-carry = Alle tragen eine geheime Karte und kleine Marken: Das sind ihre Leben.
topic-tagging-hand-over = Wer die niedrigere Karte hat, gibt ein Leben ab.
topic-base = Deine Leben
topic-base-lost =
    { $cardless ->
        [yes] Duell verloren? Das kostet ein Leben, also sag es dem Teamchef. Spiel weiter, solange du Leben hast.
       *[no] Duell verloren? Behalte deine Karte und spiel weiter, solange du Leben hast.
    }
topic-base-captured = Bring gewonnene Leben zu deinem Teamchef. Sie zählen als Punkte, nicht als eigene Leben.
topic-base-empty = Kein Leben mehr? Warte im Lager, bis die Runde vorbei ist.
topic-after-hand-in = Gib deine Karte und deine eigenen Leben ab, und getrennt davon die gewonnenen.
topic-aim-prizes =
    { $wins ->
        [yes] Holt ihr das letzte Leben ihrer Karte { $cards }, gewinnt ihr die Runde.
       *[no] Holt ihr das letzte Leben ihrer Karte { $cards }, endet die Runde.
    }
topic-aim-every =
    Holt ihr alle Leben ihrer { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    }, { $wins ->
        [yes] gewinnt ihr die Runde.
       *[no] endet die Runde.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Wer als Erstes alle Leben von { $count } Karten „{ $card }“ holt, gewinnt die Runde.
       *[no] Die Runde endet, wenn ein Team alle Leben von { $count } Karten „{ $card }“ geholt hat.
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] Beide gleich? Beide verlieren und geben einander ein Leben.
       *[no] Beide gleich? Beide verlieren ein Leben.
    }
card-ends-round = Ist das letzte Leben weg, endet die Runde.
card-wins-round = Ist das letzte Leben weg, verliert ihr die Runde.
card-every-one =
    Haben eure { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    } keine Leben mehr, { $wins ->
        [yes] verliert ihr die Runde.
       *[no] endet die Runde.
    }
count-title = Von { $team } gewonnene Leben
count-from-estimate = Diese Zahlen sind nur geschätzt. Vergleiche sie mit den Leben auf dem Stapel.
count-from-pile = Diese Leben wurden eingetragen. Vergleiche sie mit dem Stapel.
count-from-nothing = Trag jedes gewonnene Leben ein.
count-any-card = Leben
count-other-card = Anderes Leben
count-deck-limit = Es gibt nur { $most } zu gewinnen
count-check = Insgesamt: { $cards } Leben
count-missing = Ein Helfer hat ein Leben gemeldet ({ $cards }), aber das fehlt in dieser Zählung.
count-lacks-title = Du hast ein Leben nicht mitgezählt ({ $cards })
count-empty-title = Hat Team { $team } wirklich kein Leben gewonnen?
slide-haul = Von { $team } gewonnene Leben
award-finisher-deed = Hat in Runde { $round } ein Leben der Karte { $card } gewonnen
award-upset-deed =
    Hat als { $own } { $taken_kind ->
        [card] { $taken_definite }
       *[other] die Karte { $taken }
    } besiegt
award-points-deed = Hat Leben für { points-amount } gewonnen
award-survivor-deed =
    { $rounds ->
        [one] Hat { $rounds } ganze Runde kein Leben verloren
       *[other] Hat { $rounds } ganze Runden kein Leben verloren
    }
haul-summary =
    { $cards } Leben{ $flags ->
        [0] {""}
        [1] {" "}und die Fahne
       *[other] {" "}und { trace-flags }
    }, { points-amount }
verdict-takes = { $winner } schlägt { $loser }
referee-then-one-loses =
    { $cardless ->
        [yes] Spieler von { $team }, du verlierst ein Leben. Sag es deinem Teamchef.
       *[no] Spieler von { $team }, behalte deine Karte und gib ein Leben ab.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Ihr verliert beide ein Leben. Sagt es euren Teamchefs.
       *[no] Gebt beide ein Leben an den anderen ab.
    }
referee-why-ask-card =
    { $why ->
        [phone] Du hast keinen Empfang.
        [base] Das Lager von { $team } hat keinen Empfang.
       *[pile] Team { $team } zählt nur Leben.
    } Lass dir die Karte zeigen.
report-lost = { $player } verliert als { $card } ein Leben
report-lost-nothing = { $player } verliert ein Leben
report-handed-in = Team { $team } gibt ein gewonnenes Leben der Karte { $card } ab
trace-unsorted = { $count } Leben
review-contradicted = Ein Schiri sah „{ $tag }“, aber der Verlierer hatte dieses Leben später noch: „{ $swap }“.
review-cards-differ = Ein Schiri sah „{ $tag }“, aber das Lager meldet „{ $base }“. Es zählt das Leben, das das Lager gemeldet hat.
review-captors-unknown = Team { $team } hat das letzte Leben der Karte „{ $card }“ verloren, und das beendet die Runde. Welches Team hat dieses Leben gewonnen?
review-count-needed = Team { $team } trägt keine Kinder mehr ein, daher müssen die von { $captors } gewonnenen Leben gezählt werden.
review-left-out-cards = Leben: { $counted } gezählt, { $reported } gemeldet
scoreboard-bring-cards = Bringt alle gewonnenen Leben mit
scoreboard-feed-players-card =
    { $known ->
        [yes] Leben von { $player } ({ $card })
       *[no] Leben von { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] Ein Leben ({ $card })
       *[no] Ein Leben
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes] Team { $team } gewinnt ein Leben von { $player } ({ $card })
       *[no] Team { $team } gewinnt ein Leben von { $player }
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes] Team { $team } gewinnt ein Leben ({ $card })
       *[no] Team { $team } gewinnt ein Leben
    }
scoreboard-feed-takes = holt
scoreboard-race-card = Leben
scoreboard-haul =
    Team { $team } hat { $count ->
        [0] kein Leben
       *[other] { $count } Leben
    } gewonnen
headlines-captured = Team { $team } hat das letzte Leben der Karte { $card }
headlines-captured-every =
    Team { $team } hat alle Leben der { $card_kind ->
        [card] { $card_plural }
       *[other] Karten „{ $card }“
    }
headlines-card-lost = Eine Karte, die die Runde beendet, hat kein Leben mehr
headlines-estimate-key = ≈ steht für eine Schätzung: Diese Leben hat niemand gezählt.
job-captain-before =
    { $cardless ->
        [yes] Bleib im Lager deines Teams und zeig vor der Runde jedem Kind auf deinem Handy seinen geheimen Rang.
       *[no] Bleib im Lager deines Teams und gib vor der Runde jedem Kind eine Karte und die Leben dazu.
    }
job-captain-during =
    { $play ->
        [cardless] Wenn ein Kind ein Duell verliert, tippe auf seinen Namen und trag das verlorene Leben ein. Wer keins mehr hat, wartet im Lager.
       *[cards] Leg die Leben, die dein Team gewinnt, auf einen eigenen Stapel, und lass Kinder, die kein Leben mehr haben, im Lager warten.
    }
job-captain-after =
    { $play ->
        [cardless] Ruf nach dem Abpfiff dein Team zusammen. Zählen musst du nichts.
       *[cards] Zähl nach dem Abpfiff die gewonnenen Leben und sende die Zählung mit deinem Handy.
    }
job-by-pile-note = Das ist am einfachsten. Du tippst nur die Leben an, die dein Team gewinnt.
job-by-name-note = Du trägst auch ein, wer welche Karte bekommt und wer ein Leben verliert. So siehst du, wer noch im Spiel ist.
print-score-sheet-how = Trag ein, wie viele Leben jeder Karte ein Team gewonnen hat. Um die Zahlen später einzutippen, starte die Runde, beende sie und gib für jedes Team die Zählung ein.
results-by-capture = Letztes Leben
spreadsheet-cards-taken = Gewonnene Leben
spreadsheet-card-points = Punkte für Leben
supply-decks =
    { $cards ->
        [one] { $teams } Kartensätze mit je { $cards } Karte und den Leben dazu
       *[other] { $teams } Kartensätze mit je { $cards } Karten und den Leben dazu
    }
refusal-cannot-tag =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } darf nicht abschlagen. Niemand verliert ein Leben.
refusal-never-swapped =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } wird nie getauscht. Wenn die Karte ein Leben verloren hat, melde das.
refusal-no-card = Dieses Kind hat noch keine Karte oder kein Leben mehr.
refusal-too-many-of-card = { $counted } Leben der Karte { $card } sind zu viel: Es gibt nur { $most } zu gewinnen. Zähl noch mal.
refusal-too-many-cards = So viele Leben gibt es nicht zu gewinnen. Zähl noch mal.
refusal-ranks-needed = Die Leben sind nicht alle gleich viel wert. Zähl sie nach der Karte, die darauf steht.
step-count-hint = Zähl die Leben, die Team { $team } von den anderen gewonnen hat.
step-confirm-race-hint = Danach deckt die Anzeigetafel das Ergebnis Leben für Leben auf.
run-sheet-deal =
    { $cardless ->
        [yes] Die Teamchefs zeigen jedem Kind in ihrem Team einen geheimen Rang.
       *[no] Die Teamchefs geben jedem Kind in ihrem Team eine geheime Karte und die Leben, die dazugehören.
    }
run-sheet-count = Zähl die Leben, die jedes Team gewonnen hat, oder nimm die Zählung des Teamchefs an. Gib die Leben dann ihren Teams zurück.
frame-heard-next-round-advice = Zähl erst die Leben dieser Runde. Die nächste beginnt mit vollem Kartensatz und allen Leben.
leader-count-missing = Die von { $team } gewonnenen Leben wurden nicht gezählt, deshalb sind die Punkte nur geschätzt.
leader-reopen-counts = Die Leben müssen neu gezählt werden.
leader-task-reveal-note = Die Anzeigetafel deckt es Leben für Leben auf.
screen-to-race = Lieber Leben für Leben zeigen
screen-race-saved = Der Sieger ist geheim, daher werden die Leben dieser Runde erst im Finale aufgedeckt.
screen-show-ranks = Zeigen, welche Karten ein Leben verloren haben
remedy-one-loss = Es war ein Leben
remedy-two-losses = Es waren zwei Leben
