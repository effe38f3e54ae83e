count-title =
    { $jail ->
        [yes] Gevangenen bij { $team }
       *[no] Veroverd door { $team }
    }
count-reported = Helpers hebben { haul-summary } gemeld.
count-flag =
    { $carried ->
        [yes] Vlag binnengebracht, voor { $points }
       *[no] Vlag gepakt, voor { $points }
    }
count-flags = Vlag
count-flag-no-points =
    { $carried ->
        [yes] Vlag binnengebracht
       *[no] Vlag gepakt
    }
count-from-draft = Je hebt deze telling aangepast, maar nog niet opgeslagen.
count-from-captain = Dit is de telling van de aanvoerder.
count-from-last = Dit is de laatste telling.
count-from-estimate = Deze aantallen zijn maar een schatting. Vergelijk ze met de kaartjes.
count-from-pile =
    { $jail ->
        [yes] Deze gevangenen zijn ingevoerd. Kijk of dat klopt met de gevangenis.
       *[no] Deze kaartjes zijn ingevoerd. Vergelijk ze met de echte.
    }
count-from-nothing =
    { $jail ->
        [yes] Voeg iedereen toe die in de gevangenis zit.
       *[no] Voeg elk veroverd kaartje toe.
    }
count-any-card =
    { $jail ->
        [yes] Gevangene
       *[no] Kaartje
    }
count-other-card =
    { $jail ->
        [yes] Andere gevangene
       *[no] Ander kaartje
    }
count-points-each = Elk { points-amount }
count-deck-limit = Een set heeft er maar { $most }
count-fewer = Eén { $card } minder
count-more = Eén { $card } meer
count-check =
    { $cards ->
        [one] Totaal: { $cards } kaartje
       *[other] Totaal: { $cards } kaartjes
    }
count-check-jail =
    { $cards ->
        [one] Totaal: { $cards } gevangene
       *[other] Totaal: { $cards } gevangenen
    }
count-too-many = Te veel: { $card }
count-missing =
    Een helper heeft { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } gemeld, maar dat staat niet in deze telling.
count-lacks-title =
    Je hebt { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } niet meegeteld
count-lacks-text = Die vangst is gemeld en beëindigt de ronde. Laat je hem weg, dan telt hij niet.
count-lacks-add = Het klopt: tel mee
count-lacks-leave = Het klopt niet: laat weg
count-save-empty = Lege telling opslaan
count-empty-title =
    { $jail ->
        [yes] Is de gevangenis van { $team } echt leeg?
       *[no] Heeft team { $team } echt geen kaartjes veroverd?
    }
count-go-back = Ga terug en tel ze
count-send = Stuur de telling
count-save = Telling opslaan
count-sent = Telling voor { $team }: { haul-summary }
count-sent-hidden = Telling voor { $team }
count-again = Tel een ronde opnieuw
count-again-note = Hiermee verbeter je een verkeerde telling of een verkeerd gemelde vlag.
count-again-round = Welke ronde wil je opnieuw tellen?
count-again-team = Wat wil je in ronde { $round } rechtzetten?
count-again-team-note = Kies een team om de telling ervan opnieuw in te vullen.
count-move-sent = { $prize }, in ronde { $round }: telt nu voor team { $team }
count-move-who = Welk team moet het zijn?
count-move-card = Het kaartje { $card } staat bij het verkeerde team
count-move-flag = De vlag staat bij het verkeerde team
count-again-choice =
    { $estimate ->
        [yes] { $name } (nog niet geteld)
       *[no] { $name }
    }
