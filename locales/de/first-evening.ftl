evening-jobs-floor = Jedes Team braucht einen Teamchef mit Handy, der die Figuren zieht.
evening-jobs-none = Du hast keine erwachsenen Helfer, also mach in jedem Team ein älteres Kind zum Teamchef.
evening-jobs-few = Mach jeden Helfer zum Teamchef. Das kann auch ein älteres Kind sein, oder ein Erwachsener betreut zwei Lager.
evening-jobs-enough = Deine Helfer sind die Teamchefs, einer für jedes Team. Sie können ihr Handy benutzen oder nur den gedruckten Zettel.
evening-jobs-spare = Gib jedem Team einen Helfer als Teamchef. Die anderen können Schiris sein.

ready-title = Vor dem Abend
ready-other-time = Die übrige Zeit ist fürs Erklären und Zählen.
ready-names = Namen der Kinder eintragen
ready-names-note = Füge eine Liste ein, dann bekommst du faire Teams. Ihr könnt auch ohne Namen spielen.
ready-names-done =
    Auf der Liste { $count ->
        [one] steht { $count } Name
       *[other] stehen { $count } Namen
    }.
ready-boundary = Spielgebiet und Lager beschreiben
ready-boundary-note = Dein Text kommt auf eine Folie und in die gedruckten Regeln.
ready-kit = Spielmaterial drucken
ready-kit-field = Dazu gehören die Karten, die Regeln, eine Packliste, dein Ablaufplan und ein Zettel für jeden Helfer.
ready-kit-floor = Dazu gehören die Figuren, die Regeln und ein Plan zum Abkleben des Bodens.
ready-helpers = Helfer einladen
ready-at-the-hall = Wenn alle da sind

step-teams = Teams zeigen
step-teams-hint = Jedes Kind sucht seinen Namen auf der Anzeigetafel.
step-explain = Spiel erklären
step-explain-hint = Ein paar Folien und ein Quiz erklären die Regeln in fünf Minuten.
step-flags = Ich habe die Fahnen geprüft
step-flags-hint =
    Erst gibt es die { $cardless ->
        [yes] Ränge
       *[no] Karten
    }, und jedes Team versteckt seine Fahne.
step-flags-sent = Die Fahnen sind versteckt und geprüft
step-start-hint = Wenn alle in ihrem Lager sind, drück hier und pfeif einmal.
step-racing-hint = Die Anzeigetafel zeigt gerade das Ergebnis. Warte, bis sie fertig ist.
step-late-card-hint = Diese Runde hat eine neue Überraschungskarte. Erklär sie, bevor die Teams losziehen.
step-count-hint =
    { $jail ->
        [yes] Zähl, wie viele Gefangene Team { $team } hat.
       *[no] Zähl die Karten, die Team { $team } von den Gegnern erobert hat.
    }
step-confirm-race-hint = Danach deckt die Anzeigetafel das Ergebnis Karte für Karte auf.
step-picture = Ergebnis teilen
step-picture-hint =
    Du bekommst ein Bild für die Eltern, { $names ->
        [yes] mit den
       *[no] ohne die
    } Namen der Kinder.

picture-points = Punkte
picture-round = Runde { $round }: { $points }

run-sheet-title = Ablaufplan für die Spielleitung
run-sheet-after = Ab Beginn
run-sheet-clock = Uhrzeit
run-sheet-what = Was passiert
run-sheet-opening = Zeig die Teams und erkläre das Spiel. Zeig allen die Grenzen des Spielgebiets und die Lager.
run-sheet-round = Runde { $round } beginnt.
run-sheet-release =
    Pfeif { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    } vor Schluss dreimal für { $card_kind ->
        [card] { $card_definite }
       *[other] die Karte { $card }
    }.
run-sheet-finale = Zähl die Kinder durch, zeig das Finale und verkünde den Sieger.
run-sheet-end = Der Abend ist zu Ende.
run-sheet-each-round = In jeder Runde
run-sheet-deal =
    { $cardless ->
        [yes] Die Teamchefs zeigen jedem Kind in ihrem Team einen geheimen Rang.
       *[no] Die Teamchefs geben jedem Kind in ihrem Team eine Karte, die es geheim hält.
    }
run-sheet-flags = Jedes Team versteckt seine Fahne, und ein Erwachsener prüft, ob man sie sehen und erreichen kann.
run-sheet-start = Starte die Runde auf deinem Handy und pfeif einmal.
run-sheet-stop = Pfeif noch einmal, wenn dein Handy meldet, dass die Runde vorbei ist.
run-sheet-count =
    { $jail ->
        [yes] Zähl, wie viele Gefangene jedes Team hat, oder nimm die Zählung des Teamchefs an.
       *[no] Zähl die Karten, die jedes Team erobert hat, oder nimm die Zählung des Teamchefs an. Gib die Karten dann ihren Teams zurück.
    }
run-sheet-result = Bestätige die Runde. Der große Knopf auf deinem Handy zeigt immer den nächsten Schritt.
run-sheet-trouble = Wenn etwas schiefgeht
run-sheet-hurt = Wenn jemand verletzt ist oder fehlt, pfeif immer wieder und drück „{ leader-call-in }“. Das unterbricht die Runde, und du kannst abhaken, wer da ist.
run-sheet-no-signal = Wenn du keinen Empfang hast, mach weiter und lass die Seite offen. Dein Handy sendet später alles.
run-sheet-no-phone = Wenn dein Handy ausfällt, nimm eine Uhr und schreib die Zählungen auf den Punktezettel.
