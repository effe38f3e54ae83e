referee-title = Abschläge
referee-pick-by = Auswahl nach
referee-teams = Teams
referee-by-names = Namen
referee-by-cards = Karten
referee-team-players = Spieler von { $team }
referee-team-cards = Karten von { $team }
referee-not-playing = Spielt nicht
referee-no-card =
    { $cardless ->
        [yes] Kein Rang
       *[no] Keine Karte
    }
referee-which-card =
    { $cardless ->
        [yes] Welchen Rang
       *[no] Welche Karte
    } hat { $player }?

referee-why-ask-card =
    { $why ->
        [phone] Du hast keinen Empfang.
        [base] Das Lager von { $team } hat keinen Empfang.
       *[pile] Team { $team } zählt nur Karten.
    } Lass dir die Karte zeigen.
referee-why-ask-rank =
    { $why ->
        [phone] Die Ränge stimmen vielleicht nicht mehr. Such dir Empfang oder frag { $player } leise.
        [base] Das Lager von { $team } hat keinen Empfang, also stimmen die Ränge vielleicht nicht. Frag { $player } leise.
       *[pile] Team { $team } notiert keine Ränge. Frag { $player } leise.
    }
referee-why-just-dealt =
    { $cardless ->
        [yes] { $player } hat gerade einen neuen Rang bekommen. Wähle den Rang aus diesem Duell.
       *[no] { $player } hat gerade eine neue Karte bekommen. Wähle die Karte aus diesem Duell.
    }
referee-ask-cards = Tippe an, wer abschlägt, und lass dir die Karte zeigen.
referee-ranks-stale =
    Die Ränge stimmen vielleicht nicht. { $in_touch ->
        [yes] Frag beide nach ihrem Rang.
       *[no] Such dir Empfang oder frag beide danach.
    }
referee-use-last-known = Letzten bekannten Rang nehmen
referee-from-last-known = Das beruht auf einem Rang, der vielleicht nicht mehr stimmt.

referee-waiting = Warten auf den Anpfiff
referee-game-over = Das Spiel ist aus
referee-who-tagged = Wer hat abgeschlagen?
referee-pick-tagger = Tippe erst an, wer abschlägt, dann den Gegner.
referee-pick-team = Tippe auf das Team, das abgeschlagen hat.
referee-tagger-chosen = { $tagger } schlägt ab…
referee-pick-tagged = Und wer wurde abgeschlagen?
referee-pick-tagged-team = Tippe jetzt auf das Team, das abgeschlagen wurde.
referee-cannot-tag = { $tagger } darf nicht abschlagen
referee-you-decide = Gleich stark: Du entscheidest

referee-then-play-on = Nichts passiert. Beide spielen weiter.
referee-then-one-loses =
    Spieler von { $team }, { $cardless ->
        [yes] hol dir im Lager einen neuen Rang.
       *[no] gib deine Karte ab und geh ins Lager.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Geht beide zurück ins Lager.
       *[no] Gebt einander eure Karten und geht ins Lager.
    }
referee-then-walk-away =
    Niemand { $jail ->
        [yes] muss ins Gefängnis.
       *[no] verliert etwas.
    }
referee-then-round-over = Die Runde ist vorbei.
referee-then-tell-leader = Sag es der Spielleitung, sie pfeift ab.

referee-flag =
    Fahne { $carried ->
        [yes] im Lager
       *[no] erobert
    }
flag-which = Welche Fahne hat Team { $team } erobert?
referee-flag-question =
    Hat Team { $team } die Fahne { $carried ->
        [yes] ins Lager gebracht
       *[no] erobert
    }?
referee-flag-sent =
    Team { $team } { $carried ->
        [yes] bringt die Fahne ins Lager
       *[no] erobert die Fahne
    }
referee-flag-after-whistle =
    { $points ->
        [0] Die Runde ist schon vorbei.
       *[other] Die Runde ist schon vorbei. Das bringt { $team } { points-amount }.
    }
referee-flag-in-time = Ja, vor dem Pfiff

referee-in-jail = Gefangen
referee-then-one-jailed =
    Spieler von { $team }, behalte { $cardless ->
        [yes] deinen Rang
       *[no] deine Karte
    } und geh ins Gefängnis.
referee-then-both-jailed = Beide gehen ins Gefängnis der Gegner.
referee-free = Befreien
referee-free-label = Gefangene aus Team { $team } befreien
referee-free-title = Wer aus Team { $team } ist befreit?
referee-free-all = Alle
referee-free-one = Oder einzeln
referee-freed-all = Alle aus Team { $team } sind frei
referee-freed-already = Eine Befreiung wurde gerade schon gemeldet
referee-freed-already-text = Wird eine Befreiung doppelt gemeldet, sind auch alle frei, die inzwischen gefangen wurden.
referee-freed-one-already-text = Jemand anderes hat gerade eine Befreiung gemeldet. Meldest du sie noch einmal, kommt eine zweite Person frei.
referee-freed-again = Das ist eine neue Befreiung
referee-freed-same = Es ist dieselbe
referee-freed-player = { $player } ist frei
referee-freed-card =
    { $card_gender ->
        [masculine] Ein
        [feminine] Eine
        [neuter] Ein
       *[unknown] Eine Karte
    } { $card } aus Team { $team } ist frei
referee-freed-which =
    { $card_gender ->
        [masculine] Welcher
        [feminine] Welche
        [neuter] Welches
       *[unknown] Wer mit der Karte
    } { $card } wurde befreit?
referee-freed-someone-else = Jemand anderes
referee-nobody-held =
    Im Gefängnis sitzt { $card_gender ->
        [masculine] kein
        [feminine] keine
        [neuter] kein
       *[unknown] niemand mit der Karte
    } { $card }
referee-nobody-held-text = Es wurde niemand befreit. Sieh dir die Karte noch einmal an.
