floor-game = Das Hallenspiel
floor-board = Das Spielfeld. Mit den Pfeiltasten wechselst du das Feld
floor-losses = verlorene Figuren
floor-losses-none = Keine
floor-square-lake = { $square }, See
floor-square-empty = { $square }, leer
floor-square-card = { $square }, { $card } von { $team }
floor-square-piece = { $square }, Figur von { $team }
floor-square-target =
    { $description }, { $attack ->
        [yes] hier angreifen
       *[no] hierher ziehen
    }

floor-set-up-saved = Aufstellung gespeichert
floor-set-up-saved-for = Aufstellung von { $team } gespeichert
floor-set-up-saving = Aufstellung wird gespeichert…
floor-set-up-saving-hint = Sie gilt erst, wenn sie gespeichert ist. Bleib, wo du Empfang hast.
floor-set-up-unsaved = Aufstellung nicht gespeichert
floor-set-up-unsaved-hint = Wenn du nicht speicherst, gilt die vorige.
floor-set-up-missed-title = Deine letzten Änderungen wurden nicht gespeichert
floor-set-up-missed-text = Die Partie hat mit der zuvor gespeicherten Aufstellung begonnen. Stell deine Figuren so auf, wie das Spielfeld sie zeigt.
floor-set-up = Stell deine Figuren auf
floor-swap-with = { $card } auf { $square }: Tippe jetzt auf die Figur zum Tauschen.
floor-set-up-saved-hint = Bis zum Start wird jeder Tausch sofort gespeichert.
floor-set-up-hint = Tippe zwei Figuren an, um sie zu tauschen.
floor-shuffle = Mischen
floor-shuffle-title = Alle Figuren mischen?
floor-shuffle-text = Das ersetzt die jetzige Aufstellung.
floor-place = So aufstellen
floor-sent-placed = Aufgestellt
floor-sent-swapped = { $from } und { $to } getauscht
floor-sent-shuffled = Aufstellung gemischt

floor-waiting = Warten auf den Start
floor-nobody-moves = Niemand zieht
floor-everyone-in = Alle wurden zurückgerufen. Die Partie wartet auf die Spielleitung.
floor-play-on = Weiterspielen
floor-your-move = Du bist dran
floor-move-hint = Tippe auf eine Figur, um ihre Züge zu sehen.
floor-move-to = { $card } auf { $square }: Tippe aufs Zielfeld.
floor-cannot-move = { $card } auf { $square } kann nicht ziehen.
floor-out-of-range = Du bist offline. Ein Zug kann nicht warten, also geh dorthin, wo du Empfang hast.
floor-call-and-result = { $call }. { $result }
floor-sent-move = { $from } nach { $to }
floor-resign = Aufgeben
floor-resign-title = Die Partie für { $team } aufgeben?
floor-sent-resigned = Team { $team } gibt auf
floor-call-attack = { $team }: { $from } greift { $to } an
floor-call-walk = { $team }: { $from } geht nach { $to }
floor-both-stay = { $tagger } und { $tagged } bleiben stehen

floor-call-back = { $team }: { $to } geht zurück nach { $from }
floor-call-attack-back = { $team }: Angriff auf { $to } zurückgenommen
floor-back-defender = Die geschlagene Figur von { $other } kommt zurück auf { $to }
floor-back-attacker = Die geschlagene Figur von { $team } kommt zurück auf { $from }
floor-back-both = Beide Figuren kommen zurück: { $team } auf { $from }, { $other } auf { $to }
floor-back-neither = Beide Figuren bleiben stehen

floor-again-title = Noch eine Partie?
floor-again-text = Das Spielfeld wird geräumt, und beide Seiten stellen neu auf. Das Ergebnis dieser Partie bleibt.
floor-again-confirm = Partie { $round } aufstellen
floor-back-out = Zurück zur letzten Partie
floor-back-out-title = Partie { $round } nicht spielen?
floor-back-out-text = Die Aufstellungen werden verworfen, und alle sehen wieder das Ergebnis der letzten Partie.
floor-back-out-confirm = Partie { $round } streichen
floor-back-out-cancel = Weiter aufstellen
floor-sent-backed-out = Partie { $round } gestrichen
