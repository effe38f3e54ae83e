count-title =
    { $jail ->
        [yes] Gevangenen bij { $team }
       *[no] Veroverd door { $team }
    }
count-reported = Helpers hebben { haul-summary } gemeld.
count-flag =
    { $carried ->
        [yes] Vlag naar de basis, voor { $points }
       *[no] Vlag gepakt, voor { $points }
    }
count-flag-no-points =
    { $carried ->
        [yes] Vlag naar de basis gebracht
       *[no] Vlag gepakt
    }
count-from-draft = Aangepast, nog niet verstuurd
count-from-captain = Uit de telling van de aanvoerder
count-from-last = Uit de vorige telling
count-from-estimate = Deze aantallen zijn maar een schatting. Controleer ze met de kaartjes.
count-from-pile =
    { $jail ->
        [yes] Ingevuld vanuit de gevangenis
       *[no] Ingevuld vanaf de stapel
    }
count-from-nothing =
    { $jail ->
        [yes] Tel wie er gevangenzit
       *[no] Tel ze met de hand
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
count-missing = Wel gemeld, niet geteld: { $cards }
count-lacks-title = Niet in deze telling: { $cards }
count-lacks-text = Die vangst is gemeld en beëindigt de ronde. Laat je hem weg, dan telt hij niet.
count-lacks-add = Het klopt: tel mee
count-lacks-leave = Het klopt niet: laat weg
count-save-empty = Lege telling opslaan
count-empty-title =
    { $jail ->
        [yes] Is de gevangenis van { $team } echt leeg?
       *[no] Heeft { $team } echt geen kaartjes veroverd?
    }
count-go-back = Ga terug en tel ze
count-send = Stuur de telling
count-save = Telling opslaan
count-sent = Telling voor { $team }: { haul-summary }
count-sent-hidden = Telling voor { $team }
count-again = Tel een ronde opnieuw
count-again-note = Verbeter een verkeerde telling of vlag.
count-again-round = Welke ronde wil je opnieuw tellen?
count-again-team = De score van welk team in ronde { $round }?
count-again-choice =
    { $estimate ->
        [yes] { $name } (nog niet geteld)
       *[no] { $name }
    }
