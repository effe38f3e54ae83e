### Glossary: captain = Teamchef (the rank is Hauptmann), leader = Spielleitung, referee = Schiri, scorekeeper = Punktewart,
### scoreboard = Anzeigetafel, base = Lager, flag = Fahne, jail = Gefängnis, deck = Kartensatz, count = Zählung,
### duel = Duell, tag = abschlagen/Abschlag, capture = erobern (a prisoner: fangen), deal = austeilen, report = Meldung,
### roll call = Appell, head count = Durchzählen, surprise card = Überraschungskarte, run sheet = Ablaufplan,
### out of range = ohne Empfang, adjustment = Korrektur, briefing = Erklärung, result = Ergebnis, floor game = Hallenspiel.
### A built-in card is declined with `.definite` (the accusative), `.plural` and `.gender`. Any other stands after „die Karte“.
### A team's name may be plural, so as a subject it follows „Team“.

product-name = Human Stratego
list-of = { $others } und { $last }
list-either = { $others } oder { $last }
action-close = Schließen
action-cancel = Abbrechen
action-ok = OK
action-save = Speichern
action-undo = Rückgängig
round-numbered = Runde { $round }
round-of-rounds = Runde { $round } von { $rounds }
game-numbered = Partie { $round }
points-amount =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }

colour-red = Rot
colour-blue = Blau
colour-green = Grün
colour-yellow = Gelb
colour-orange = Orange
colour-purple = Lila

role-leader = Spielleitung
role-scorekeeper = Punktewart
role-referee = Schiri
role-scoreboard = Anzeigetafel
role-captain = Teamchef { $team }

haul-summary =
    { $jail ->
        [yes] { $cards ->
            [one] { $cards } Gefangener
           *[other] { $cards } Gefangene
        }
       *[no] { $cards ->
            [one] { $cards } Karte
           *[other] { $cards } Karten
        }
    }{ $flags ->
        [0] {""}
        [1] {" "}und die Fahne
       *[other] {" "}und { trace-flags }
    }, { points-amount }

verdict-side-team = { $card } ({ $team })
verdict-side-player = { $card } ({ $player })
verdict-takes = { $winner } schlägt { $loser }
verdict-both-lose = { $tagger } und { $tagged } verlieren beide
verdict-jails = { $winner } schickt { $loser } ins Gefängnis
verdict-both-jailed = { $tagger } und { $tagged } müssen beide ins Gefängnis
verdict-walk-away = { $tagger } und { $tagged } spielen weiter

mark-tagger-wins = Sieg
mark-tagged-wins = Pech
mark-both-lose = beide
mark-walk-away = remis
mark-referee-decides = frag
mark-cannot-tag = nein
