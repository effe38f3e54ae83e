rules-form-download = Regels downloaden
rules-form-upload = Regelbestand openen
rules-form-file = { $game } regels
rules-form-discard = Wijzigingen weggooien
rules-form-discard-question = Je wijzigingen in de regels weggooien?
rules-form-save = Regels opslaan
rules-form-bad-file = Dat bestand is niet bruikbaar
rules-form-sent-saved = Huisregels opgeslagen
rules-form-unsaved = Je wijzigingen zijn nog niet opgeslagen
rules-form-between-rounds = Je kunt de regels tussen de rondes opslaan
rules-form-saving = Opslaan…
rules-form-out-of-range = Blijft op dit toestel tot je kunt opslaan
rules-form-faulty = Verbeter dit eerst bij ‘{ rules-change }’
rules-form-effects-title = Voor je opslaat
rules-form-save-anyway = Toch opslaan
rules-form-overtaken-note = De regels zijn ook op een ander toestel aangepast
rules-form-overtaken = De regels zijn op een ander toestel aangepast
rules-form-overtaken-text = Je kunt jouw wijzigingen eraan toevoegen. Hebben jullie dezelfde instelling veranderd, dan geldt die van jou.
rules-form-keep-both = Voeg mijn wijzigingen toe
rules-form-keep-theirs = Gooi mijn wijzigingen weg
rules-form-replace-title = Je wijzigingen vervangen?
rules-form-replace-text = Ze zijn niet opgeslagen, en het bestand komt ervoor in de plaats.
rules-form-replace = Gebruik het bestand
rules-form-before-printing = Voor je print
rules-form-before-starting = Voor je start
rules-form-print-anyway = Toch printen
rules-form-ready = De regels zijn opgeslagen
rules-form-caution-unsaved = Je wijzigingen in de regels zijn niet opgeslagen en gelden dus nog niet.
rules-form-caution-deck =
    De set is te klein: { $cards ->
        [one] { $cards } kaartje
       *[other] { $cards } kaartjes
    } voor { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    } per team. { $cardless ->
        [yes] Sommige kinderen krijgen dan geen rang.
       *[no] Als je er meer maakt, print die dan ook.
    }
rules-form-caution-spare =
    Met een gevangenis heeft elke speler maar één kaartje nodig, en de set heeft er { $cards } voor { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    } per team.
rules-form-caution-spare-needed =
    { rules-form-caution-spare } Deel alle { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } uit, anders kunnen ze nooit allemaal gevangen worden.
rules-form-caution-late =
    { $cards_kind ->
        [card] De { $cards }
       *[other] { $cards }
    } { $count ->
        [one] komt
       *[other] komen
    } nooit in het spel, want het spel eindigt met ronde { $round }.
rules-form-release-in = Breng in het spel in ronde { $round }
rules-form-sent-with-cards = Spelen met kaartjes
rules-form-sent-cardless = Spelen zonder kaartjes
rules-form-language = Taal
rules-form-sent-language = Taal gewijzigd
rules-form-cardless = Speel zonder kaartjes
rules-form-evening = De avond
rules-form-name = Deze regels heten
rules-form-tie = Als twee kaartjes even sterk zijn
rules-form-tie-both-lose = Allebei af
rules-form-tie-walk-away = Allebei doorlopen
rules-form-tie-referee-decides = De scheids beslist
rules-form-rounds = Rondes
rules-form-minutes = Minuten per ronde
rules-form-winner = De winnaar is het team met
rules-form-winner-points = De meeste punten
rules-form-winner-rounds = De meeste gewonnen rondes
rules-form-dealing = Wie kiest het kaartje van een speler?
rules-form-dealing-chosen = De aanvoerder kiest het
rules-form-dealing-random = Het wordt blind getrokken
rules-form-on-loss = Wie een duel verliest
rules-form-on-loss-new-card = Haalt een nieuw kaartje
rules-form-on-loss-jail = Gaat de gevangenis in
rules-form-jail-note = Gevangenen houden hun kaartje en tellen voor het andere team tot ze bevrijd zijn.
rules-form-flag-ends = Na een vlag stopt de ronde
rules-form-flags = Vlaggen per team
rules-form-symbol = Of een emoji in plaats van het plaatje
rules-form-lives = Levens bij dit kaartje
rules-form-lives-note = Spelers houden hun kaartje en zijn af als hun levens op zijn. Druk op het plaatje van een kaartje om de levens te wijzigen.
rules-form-on-loss-life = Geeft een leven af
rules-form-swaps = Spelers mogen hun kaartje op de basis ruilen
rules-form-flag = Er is een vlag te vinden
rules-form-flag-points = Punten voor de vlag
rules-form-flag-carried = De vlag moet naar de eigen basis
rules-form-flag-wins = Wie de vlag pakt, wint de ronde
rules-form-deck = De set
rules-form-players = Spelers per team
rules-form-fit = Maak het juiste aantal kaartjes
rules-form-column-more = Meer
rules-form-column-name = Naam
rules-form-column-points = Punten
rules-form-column-count = Aantal
rules-form-add-card = Voeg een kaartje toe
rules-form-deck-size =
    { $count ->
        [one] { $count } kaartje
       *[other] { $count } kaartjes
    } per team, { $total } in totaal
rules-form-card-more = Meer over { $card }
rules-form-card-name =
    Naam van { $named ->
        [yes] { $card }
       *[no] dit kaartje
    }
rules-form-card-points =
    Punten van { $named ->
        [yes] { $card }
       *[no] dit kaartje
    }
rules-form-card-count =
    Aantal van { $named ->
        [yes] { $card }
       *[no] dit kaartje
    }
rules-form-card-late =
    Verrassing: laatste { $minutes ->
        [one] minuut
       *[other] { $minutes } minuten
    } van { $count ->
        [one] ronde { $rounds }
       *[other] ronde { $rounds }
    }
rules-form-card-left-out = Weggelaten bij zo weinig spelers
rules-form-new-card = Kaartje { $number }
rules-form-insignia = Symbool
rules-form-strength = Sterkte in een duel
rules-form-capture = Als het veroverd wordt
rules-form-capture-nothing = Het spel gaat door
rules-form-capture-ends-round = De ronde stopt
rules-form-capture-wins-round = De veroveraars winnen de ronde
rules-form-capture-needs = Hoeveel moeten er veroverd zijn
rules-form-capture-needs-one = Eén
rules-form-capture-needs-all = Allemaal
rules-form-late-rounds = Rondes waarin het een verrassingskaartje is
rules-form-late-rounds-none = Geen
rules-form-late-minutes = Hoeveel minuten voor het einde het in het spel komt
rules-form-moves = Op de vloer loopt het
rules-form-moves-step = Eén vak
rules-form-moves-line = In een lijn
rules-form-moves-none = Nooit
rules-form-place = Plaats in de set
rules-form-place-first = Vooraan
rules-form-place-after = Na { $card }
rules-form-frees = Bevrijdt de gevangenen
rules-form-can-tag = Mag tikken
rules-form-required = Moet in het spel zijn en wordt nooit geruild
rules-form-remove = Verwijder
rules-form-done = Klaar
rules-form-insignia-crown = kroon
rules-form-insignia-stars = sterren
rules-form-insignia-star = ster
rules-form-insignia-three-chevrons = drie strepen
rules-form-insignia-two-chevrons = twee strepen
rules-form-insignia-chevron = streep
rules-form-insignia-shield = schild
rules-form-insignia-binoculars = verrekijker
rules-form-insignia-mask = masker
rules-form-insignia-cutters = kniptang
rules-form-insignia-bomb = bom
rules-form-insignia-atom = atoom
rules-form-insignia-blast = explosie
rules-form-insignia-flag = vlag
rules-form-result-wins = wint van
rules-form-exception-wins =
    { $card } wint van { $all ->
        [yes] alle andere kaartjes
       *[no] { $against }
    }{ $tagging ->
        [yes] , alleen als tikker
       *[no] {""}
    }
rules-form-result-walk-away = loopt door bij
rules-form-exception-walk-away =
    { $card } loopt door bij { $all ->
        [yes] alle andere kaartjes
       *[no] { $against }
    }{ $tagging ->
        [yes] , alleen als tikker
       *[no] {""}
    }
rules-form-result-both-lose = is samen af met
rules-form-exception-both-lose =
    { $card } is samen af met { $all ->
        [yes] alle andere kaartjes
       *[no] { $against }
    }{ $tagging ->
        [yes] , alleen als tikker
       *[no] {""}
    }
rules-form-exceptions = Uitzonderingen
rules-form-exceptions-note = Passen er twee uitzonderingen bij een duel, dan geldt de bovenste. Past er geen, dan wint het sterkste kaartje.
rules-form-add-exception = Voeg een uitzondering toe
rules-form-exception = Uitzondering
rules-form-exception-card = Dit kaartje
rules-form-exception-result = Doet dit
rules-form-exception-against = Tegen deze, of tegen alle andere als je niets kiest:
rules-form-exception-tagging = Alleen als tikker
rules-form-exception-raise = Omhoog
rules-form-grid = Wie wint van wie
rules-form-grid-axes = De tikker staat links, wie getikt wordt bovenaan
rules-form-key-tagger-wins = links wint
rules-form-key-tagged-wins = boven wint
rules-form-key-both-lose = allebei af
rules-form-key-walk-away = allebei lopen door
rules-form-key-referee-decides = een scheids beslist
rules-form-key-cannot-tag = mag geen duel beginnen
