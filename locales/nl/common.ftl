### Woordenlijst
### captain: aanvoerder (de rang is Kapitein) · leader: spelleider · referee: scheidsrechter, kort scheids
### scorekeeper: puntenteller · base: basis · card: kaartje · deck: set · count: telling
### duel: duel · tag: tik, tikken · deal: uitdelen · swap: ruilen · capture: veroveren · jail: gevangenis
### report: melding (op papier: verslag) · adjustment: correctie
### roll call: (namen) afvinken · head count: koppen tellen · surprise card: verrassingskaartje · out of range: buiten bereik
### briefing: uitleg · kit: spelpakket · run sheet: draaiboek · result: uitslag · device: toestel · roster: spelerslijst
### floor game: vloerspel, met partij, stuk, vak en zet
###
### Elk ingebouwd kaartje is een de-woord, en heeft een `.plural`. Een zelfbedacht kaartje kan een het-woord zijn. Daarom
### kiest $card_kind of $card_gender tussen “de” en “het kaartje”. Een teamnaam kan meervoud zijn, dus als onderwerp krijgt
### hij “team” ervoor.

product-name = Human Stratego
list-of = { $others } en { $last }
list-either = { $others } of { $last }
action-close = Sluiten
action-cancel = Annuleren
action-ok = OK
action-save = Opslaan
action-undo = Maak ongedaan
round-numbered = Ronde { $round }
round-of-rounds = Ronde { $round } van { $rounds }
game-numbered = Partij { $round }
points-amount =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
colour-red = Rood
colour-blue = Blauw
colour-green = Groen
colour-yellow = Geel
colour-orange = Oranje
colour-purple = Paars
role-leader = Spelleider
role-scorekeeper = Puntenteller
role-referee = Scheids
role-scoreboard = Scorebord
role-captain = Aanvoerder { $team }
haul-summary =
    { $jail ->
        [yes] { $cards ->
                [one] { $cards } gevangene
               *[other] { $cards } gevangenen
            }
       *[no] { $cards ->
                [one] { $cards } kaartje
               *[other] { $cards } kaartjes
            }
    }{ $flags ->
        [0] {""}
        [1] {" "}en de vlag
       *[other] {" "}en { trace-flags }
    }, { points-amount }
verdict-side-team = { $card } van { $team }
verdict-side-player = { $player } ({ $card })
verdict-takes = { $winner } verslaat { $loser }
verdict-both-lose = { $tagger } en { $tagged } zijn allebei af
verdict-jails = { $winner } neemt { $loser } gevangen
verdict-both-jailed = { $tagger } en { $tagged } zijn allebei gevangen
verdict-walk-away = { $tagger } en { $tagged } lopen door
mark-tagger-wins = wint
mark-tagged-wins = pech
mark-both-lose = beide
mark-walk-away = door
mark-referee-decides = vraag
mark-cannot-tag = nee
