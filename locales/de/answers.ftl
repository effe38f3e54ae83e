verdict-sentence = { $verdict }.

refusal-id-reused = Ein anderer Befehl hat schon diese ID. Sende ihn mit einer neuen.
refusal-withdrawn = Das wurde zurückgenommen.
refusal-not-in-set-up-yet = Runde { $round } ist noch nicht vorbereitet.
refusal-kept-for-unplanned-round = Runde { $round } ist nicht geplant. Das wird aufbewahrt und zählt, wenn die Spielleitung die Runde hinzufügt.
refusal-round-not-started = Das geht gerade nicht, weil Runde { $round } noch nicht begonnen hat.
refusal-round-running = Das geht gerade nicht, weil Runde { $round } läuft.
refusal-round-paused = Das geht gerade nicht, weil Runde { $round } unterbrochen ist.
refusal-round-over = Das geht gerade nicht, weil Runde { $round } vorbei, aber noch nicht bestätigt ist.
refusal-game-finished = Das geht nicht mehr, weil das Spiel zu Ende ist.
refusal-everyone-called-in = Alle wurden zurückgerufen. Niemand zieht, bis die Spielleitung den Appell beendet.
refusal-whistle-contradicted = Zwei Geräte der Spielleitung haben Dinge getan, die nicht zusammenpassen. Ein Schritt blieb ohne Wirkung. Prüfe die Uhr und die Runde.
refusal-exchange-in-play = Zwei Spieler können ihre Karten nur vor dem Start tauschen.
refusal-roll-call-over = Der Appell ist vorbei.
refusal-floor-takes-no-reports = Im Hallenspiel gibt es Züge, keine Meldungen.
refusal-floor-has-no-clock = Das Hallenspiel hat keine Uhr.
refusal-only-on-floor = Das gehört zum Hallenspiel, und dies ist ein Geländespiel.
refusal-too-many-reports = Diese Runde hat { $most } Meldungen. Für weitere von dir ist kein Platz.
refusal-too-many-rounds = Ein Spiel hat höchstens { $most } Runden. Starte ein neues.
refusal-too-many-players = Ein Spiel hat Platz für { $most } Spieler. Teile die Gruppe auf zwei Spiele auf.
refusal-too-many-whistles = Die Uhr dieser Runde wurde { $most }-mal geändert. Die Runde lässt sich nur noch beenden.
refusal-too-many-moves = Diese Partie hatte schon { $most } Züge. Beende sie unentschieden oder gib auf.
refusal-game-full = Dieses Spiel ist voll. Starte ein neues mit denselben Spielern.
refusal-duplicate-player = Zwei Spieler hätten dieselbe ID. Gib jedem eine eigene.
refusal-colour-taken = Diese Farbe hat schon ein anderes Team. Wähle eine andere.
refusal-too-many-flags =
    { $most ->
        [one] Ein Team kann nur eine Fahne erobern.
       *[other] Ein Team kann höchstens { $most } Fahnen erobern.
    }
refusal-own-flag = Ein Team kann nicht die eigene Fahne erobern.
refusal-out-of-lives = Dieses Kind hat keine Leben mehr und setzt bis zur nächsten Runde aus.
refusal-no-such-flag =
    { $most ->
        [one] Jedes Team hat nur eine Fahne.
       *[other] Die Fahnen haben die Nummern 1 bis { $most }.
    }
refusal-whose-flag = Gib an, wessen Fahne erobert wurde.
refusal-unknown-team = Dieses Team spielt in diesem Spiel nicht mit.
refusal-teams-fixed = Die Zahl der Teams steht fest, sobald die erste Runde begonnen hat.
refusal-needs-two-teams = Für das Hallenspiel und für jedes Spiel mit Gefängnis braucht es genau zwei Teams.
refusal-team-name-taken = So heißt schon ein anderes Team. Wähle einen anderen Namen.
refusal-played-since = Seitdem wurde gespielt. Ändere die Spieler einzeln unter „Teams“.
refusal-shuffled-since = Die Teams wurden seitdem neu gemischt. Nimm das zuerst zurück.
refusal-no-roster-change = So lässt sich nur das Hinzufügen von Spielern und das Mischen der Teams zurücknehmen.
refusal-unknown-player = Dieser Name steht nicht auf der Liste. Füge ihn erst hinzu.
refusal-unknown-card = Diese Karte gibt es in diesem Spiel nicht. Wähle eine aus dem Kartensatz.
refusal-not-on-team = Diese Person ist in einem anderen Team. Schau auf die Liste.
refusal-not-playing = Diese Person spielt nicht mit. Die Spielleitung kann sie zurückholen.
refusal-base-taken-over = Ein anderes Handy hat dieses Lager übernommen, daher zählt das nicht.
refusal-same-team = Kinder aus demselben Team können einander nicht abschlagen. Wähle aus jedem Team jemanden.
refusal-cannot-tag =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } darf nicht abschlagen. Beide behalten ihre Karte.
refusal-outcome-needed = Die Karten sind gleich stark. Der Schiri entscheidet.
refusal-no-swaps = Nach diesen Regeln wird während der Runde nicht getauscht.
refusal-never-swapped =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } wird nie getauscht. Wenn die Karte erobert wurde, melde sie als verloren.
refusal-pool-empty =
    Es ist { $card_gender ->
        [masculine] kein
        [feminine] keine
        [neuter] kein
       *[unknown] keine Karte
    } { $card } mehr übrig. Wähle eine andere Karte.
refusal-card-locked =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } war noch nicht im Spiel. Warte auf drei Pfiffe.
refusal-no-card = Diese Person hat keine Karte. Gib ihr eine.
refusal-no-flag = Nach diesen Regeln gibt es keine Fahne zu finden.
refusal-no-jail = Dieses Spiel hat kein Gefängnis, also ist niemand zu befreien.
refusal-not-in-jail = So jemand sitzt nicht im Gefängnis. Es wurde also niemand befreit.
refusal-before-the-start = Die Runde hatte noch nicht begonnen. Warte auf den Anpfiff.
refusal-too-many-of-card = { $counted } × { $card } ist zu viel: Ein Kartensatz hat { $most }. Zähl noch mal.
refusal-too-many-cards = So viele Karten hat kein Kartensatz. Zähl noch mal.
refusal-ranks-needed = Die Karten sind nicht alle gleich viel wert. Zähl sie nach Rang.
refusal-round-closed = Runde { $round } war schon abgeschlossen.
refusal-kept-as-late = Runde { $round } war schon bestätigt. Der Punktewart hat die Meldung und kann sie noch mitzählen.
refusal-only-adjustable = Runde { $round } ist schon bestätigt. Zähl sie neu oder korrigiere die Punkte.
refusal-nothing-to-undo = Es gibt keine solche Meldung zum Zurücknehmen.
refusal-nothing-to-restore = Keine Meldung mit dieser ID wurde zurückgenommen oder abgelehnt.
refusal-no-such-tag = Diesen Abschlag gibt es in dieser Runde nicht.
refusal-still-ended = Die Fahne oder Eroberung, die die Runde beendet hat, gilt noch. Nimm erst diese Meldung zurück.
refusal-score-changed = Der Spielstand hat sich gerade geändert. Schau noch mal und bestätige dann.
refusal-rules-changed = Die Regeln wurden auf einem anderen Gerät geändert. Schau noch mal und speichere dann.
refusal-wrong-army-size = Das Hallenspiel braucht { $needed } Figuren pro Seite und keine Überraschungskarten. Diese Regeln haben { $size }.
refusal-ties-unsettled = Im Hallenspiel müssen die Regeln den Gleichstand klären. Wähle, ob beide verlieren oder weiterspielen.
refusal-set-up-misshapen = Eine Aufstellung hat 4 Reihen mit je 10 Figuren.
refusal-set-up-has-stranger = Die Aufstellung enthält eine Figur, die es in diesem Spiel nicht gibt.
refusal-no-piece = Auf { $square } steht keine Figur.
refusal-other-sides-piece = Die Figur auf { $square } gehört der Gegenseite.
refusal-cannot-move =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } kann nicht ziehen.
refusal-must-leave-square = Die Figur muss ihr Feld verlassen.
refusal-not-straight = Figuren ziehen gerade, nie diagonal.
refusal-one-square-only =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } zieht immer nur ein Feld weit.
refusal-cannot-jump =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } kann { $square } nicht überspringen.
refusal-lake = Auf { $square } ist ein See.
refusal-own-side = Auf { $square } steht eine eigene Figur.
refusal-cannot-attack =
    { $card_gender ->
        [masculine] Der
        [feminine] Die
        [neuter] Das
       *[unknown] Die Karte
    } { $card } kann nicht angreifen.
refusal-board-changed = Das Spielfeld hat sich inzwischen geändert. Schau noch mal.
refusal-nothing-to-take-back = Es gibt keinen Zug zum Zurücknehmen.
refusal-armies-shown = Beide Armeen sind aufgedeckt, die Partie gilt also. Spielt noch eine.
refusal-not-your-turn = Team { $team } ist am Zug.
refusal-not-ready =
    { $can_be_forced ->
        [yes] { $reasons } Warte oder starte trotzdem.
       *[no] { $reasons }
    }
refusal-set-up-miscounted = Die Aufstellung hat { $miscounts }.
refusal-miscount = { $placed } × { $card } statt { $needed }

form-out-of-range = `{ $field }` muss zwischen { $least } und { $most } liegen.
form-age-needs-round = `age_ms` braucht `round`, die Runde, in der getippt wurde.
form-too-many-lines = Auf eine Folie passen { $most } Zeilen. Fass welche zusammen oder lass welche weg.
form-needs-device = `{ $kind }` braucht `device`.

export-foreign = Das ist kein aus Human Stratego exportiertes Spiel.
export-too-new = Das Spiel stammt aus einem neueren Human Stratego. Aktualisiere dieses hier.
export-too-large = Die Spieldatei ist beschädigt: Eine Zahl oder ein Text darin ist zu groß.
export-excess =
    Die Spieldatei hat { $of ->
        [rounds] mehr Runden, als ein Spiel
        [players] mehr Spieler, als ein Spiel
        [reports] mehr Meldungen, als eine Runde
        [whistles] mehr Pfiffe, als eine Runde
        [moves] mehr Züge, als eine Partie
       *[history] einen längeren Verlauf, als ein Spiel
    } haben kann.
export-no-game = Die Spieldatei ist beschädigt: Ihr Verlauf ergibt kein Spiel.
export-unreadable = Die Spieldatei ist beschädigt: { $detail }.
