base-captain = Aanvoerder
base-title = Basis
base-ways = Hoe je de basis bijhoudt
base-by-name =
    { $jail ->
        [yes] Ons team
       *[no] Spelers bijhouden
    }
base-by-pile =
    { $jail ->
        [yes] Gevangenis
       *[no] Alleen tellen
    }
base-more = Meer
base-more-title = Meer voor deze basis
base-undo-last = Maak de laatste wijziging ongedaan
base-undo-earlier = Maak iets van eerder ongedaan
base-pool = Kaartjes die nog over zijn
base-watch-screen = Kijk naar het grote scherm
base-thanks = Bedankt, aanvoerder.
base-score-so-far = De stand tot nu toe
base-deal-all = Deel aan iedereen uit
base-dealt =
    Uitgedeeld aan { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
base-ready = Ik heb onze vlag gekeurd
base-ready-sent = Vlag verstopt en gekeurd
base-count =
    { $jail ->
        [yes] Tel je gevangenen
       *[no] Tel de veroverde kaartjes
    }
base-change-count = Mijn telling wijzigen
base-stop-tracking = Hou deze ronde geen spelers bij
base-stop-tracking-sent =
    { $jail ->
        [yes] Deze ronde hou je geen spelers bij
       *[no] Deze ronde tel je alleen kaartjes
    }
base-track-again = Hou de spelers weer bij
base-track-again-sent = Vanaf nu houd je elke speler bij
base-claim-flag =
    { $carried ->
        [yes] We hebben een vlag binnen
       *[no] We hebben een vlag
    }
base-claim-flag-sent =
    { $carried ->
        [yes] We hebben een vlag binnen
       *[no] We hebben een vlag
    }
base-own-captured =
    { $card_kind ->
        [card] Onze { $card } is gepakt
       *[other] Ons kaartje { $card } is gepakt
    }
base-own-captured-any = We verloren een kaartje dat de ronde stopt
base-get-word = Zeg het tegen de spelleider
base-get-word-reason =
    Deze telefoon weet niet wie { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } had en kan de ronde dus niet stoppen. Stuur iemand naar de spelleider of een scheids.
base-pick-first =
    Kies { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    }
base-pick-first-many = Kies de speciale kaartjes
base-pick-done = Stop met kiezen
base-move =
    Geef { $card_kind ->
        [card] de { $card }
       *[other] { $card }
    } door
base-move-cancel = Laat bij { $player }
base-moved = { $card } gaat naar { $player }
base-take-over = Neem deze basis over
base-take-needs-connection = Overnemen kan alleen met verbinding
base-take-back = Neem de basis terug
base-take-question = Deze basis overnemen?
base-take-warning = Doe dit als de andere telefoon niet meer gebruikt wordt. Wat die later nog stuurt, telt alleen mee als de spelleider dat goedvindt.
base-take-confirm = Overnemen
base-take-sent = Je neemt de basis over
base-hint-taken-over = Een andere telefoon heeft deze basis overgenomen.
base-hint-taken-over-away = Je hebt verbinding nodig om deze basis terug te nemen.
base-hint-roll-call = Tik op de naam van elke speler die binnenkomt.
base-hint-head-count = Vink aan wie er is, of iedereen tegelijk.
base-hint-count-heads = Tel je team en geef het aantal door aan de spelleider.
base-hint-word-flag = Komt er geen fluitsignaal? Stuur dan een kind naar de spelleider.
base-hint-word-flag-away = Stuur een kind om de spelleider over de vlag te vertellen.
base-hint-word-lost =
    Zeg tegen de spelleider dat jullie { $card } { $jail ->
        [yes] gevangenzit.
       *[no] is gepakt.
    }
base-hint-word-taken = Zeg tegen de spelleider dat jullie hun { $card } hebben.
base-hint-word-all-lost =
    Zeg tegen de spelleider dat al jullie { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } { $jail ->
        [yes] vastzitten.
       *[no] zijn gepakt.
    }
base-hint-word-all-taken =
    Zeg tegen de spelleider dat jullie al hun { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } hebben.
base-hint-word-maybe-all-taken =
    Hebben jullie nu al hun { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    }? Zeg het tegen de spelleider.
base-hint-word-maybe-all-lost =
    Zitten al jullie { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } nu vast? Zeg het tegen de spelleider.
base-hint-pick =
    Wie krijgt { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }? Tik op een naam.
base-hint-pick-another = Er is nog een { $card }. Wie krijgt die?
base-hint-by-rank = De namen staan op rang. Deel de kaartjes in deze volgorde uit.
base-hint-bag = Elke speler trekt een kaartje. Tik op de naam en dan op dat kaartje.
base-hint-deal = Deel aan iedereen uit, of tik op een naam om zelf te kiezen.
base-hint-finished =
    { $cardless ->
        [yes] Het spel is afgelopen.
       *[no] Het spel is afgelopen. Haal alle kaartjes op.
    }
base-hint-count-sent = Je telling is binnen. De spelleider moet die nog goedkeuren.
base-rounds-won-unit =
    { $count ->
        [one] Ronde gewonnen
       *[other] Rondes gewonnen
    }
base-hint-count-refused = Je telling is niet goedgekeurd. Vraag de spelleider waarom.
base-hint-count-settled = De kaartjes van je team zijn geteld.
base-hint-pile-set-up = Geef elk kind één kaartje.
base-hint-pile = Brengt een kind een veroverd kaartje? Tik het dan hier aan.
base-hint-counting = De ronde is voorbij. Tel de veroverde kaartjes en stuur je telling in.
base-hint-nothing-to-count = De duels bij de scheids bepalen de score.
base-hint-ready = Heeft elk kind een kaartje? Wacht dan op het fluitsignaal.
base-hint-untracked = Deze kaartjes kloppen misschien niet meer. De telling bepaalt de score.
base-hint-no-names =
    Er zijn nog geen namen, maar { $jail ->
        [yes] de gevangenis werkt ook zonder.
       *[no] je kunt wel kaartjes tellen.
    }
base-hint-required =
    Iemand moet { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } hebben.
base-hint-running =
    Komt er een kind terug? Tik op de naam en dan op { $cardless ->
        [yes] de nieuwe rang.
       *[no] het nieuwe kaartje.
    }
base-hint-only-pile-scores = Tik elk kaartje in dat je team verovert. Alleen die tellen voor de tussenstand.
base-hint-set-up =
    { $cardless ->
        [yes] Tik op elke naam om dat kind de rang te laten zien.
       *[no] Tik op een naam om een ander kaartje te geven.
    }
base-no-card =
    { $cardless ->
        [yes] Geen rang
       *[no] Geen kaartje
    }
base-sitting-out = Aan de kant
base-at-base = Op de basis
base-gone-home = Afwezig
base-no-strong-card = Nog geen sterk kaartje
base-no-strong-card-key = Had nog geen sterk kaartje
base-add-latecomer = Voeg een laatkomer toe
base-latecomer-name = Naam
base-latecomer-save = Zet in het team
base-latecomer-sent = { $player } doet mee
base-head-count = Geteld: { $present } van { $expected }
base-roll-call = Binnen: { $present } van { $expected }
base-all-here =
    { $players ->
        [one] Vink { $players } speler af
       *[other] Vink alle { $players } af
    }
base-all-here-sent =
    { $players ->
        [one] { $players } speler geteld
       *[other] Alle { $players } geteld
    }
base-present = Binnen
base-absent = Nog niet binnen
base-presence-sent =
    { $present ->
        [yes] { $player } is binnen
       *[no] { $player } is nog niet binnen
    }
base-holds =
    Heeft { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }
lives-holds =
    { $lives ->
        [0] Heeft het kaartje ‘{ $card }’ en deze ronde geen levens meer.
        [one] Heeft het kaartje ‘{ $card }’ en nog { $lives } leven.
       *[other] Heeft het kaartje ‘{ $card }’ en nog { $lives } levens.
    }
lives-none = Geen levens
base-choose-new =
    Had { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }. Kies nu het nieuwe kaartje.
base-holds-nothing =
    { $cardless ->
        [yes] Heeft geen rang
       *[no] Heeft geen kaartje
    }
base-seen-lost =
    Een scheids zag { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } verliezen
base-mode-lost =
    { $jail ->
        [yes] Gepakt
       *[no] Verloren
    }
base-mode-swap = Ruilen
base-card-left = { $card }, nog { $left }
base-card-locked = { $card }, nog niet in het spel
base-draw = Trek een rang
base-which-drawn = Tik op het getrokken kaartje.
base-never-swapped =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } blijft in het spel en wordt nooit geruild.
base-was-captured =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } is gepakt
base-came-in-without =
    { $cardless ->
        [yes] Terug zonder rang
       *[no] Terug zonder kaartje
    }
base-lost-only =
    { $cardless ->
        [yes] Verloren, geen nieuwe rang
       *[no] Verloren, geen nieuw kaartje
    }
base-gets = { $card } voor { $player }
base-swaps = { $card } voor { $player }, geruild
base-loses = { $card } verloren door { $player }
base-loses-and-gets =
    { $card } voor { $player }, die { $lost_kind ->
        [card] de
       *[other] het kaartje
    } { $lost } verloor
base-undo-opening = Dit is vóór de start uitgedeeld. Toch ongedaan maken?
base-undo-required =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } uit het spel halen?
base-undo-to-nothing =
    Dan is het alsof { $player } { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } nooit heeft gehad. Niemand krijgt er punten voor.
base-undo-to-card =
    { $player } krijgt { $before_kind ->
        [card] de
       *[other] het kaartje
    } { $before } terug, alsof { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } nooit is uitgedeeld.
base-undo-confirm = Ja, maak ongedaan
base-change-undone = Ongedaan gemaakt: de laatste wijziging voor { $player }
base-captured-question =
    Is { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } { $jail ->
        [yes] gevangen?
       *[no] gepakt?
    }
base-captured-scores = Het team dat het veroverde, krijgt de punten.
base-captured-confirm =
    { $jail ->
        [yes] Ja, gevangen
       *[no] Ja, gepakt
    }
base-none-left = Er is geen { $card } meer over
base-none-left-reason = Volgens wat er tot nu toe is ingevoerd, zijn ze allemaal uitgedeeld of verloren.
base-none-left-confirm = Ik heb er nog een
base-pool-empty = Er is niets meer om uit te delen
base-pool-empty-result = { $player } zit de rest van de ronde aan de kant.
base-show-rank = Laat de rang zien
base-shown-title = Alleen voor { $player }
base-shown-close = Gezien
base-pile-size =
    { $cards ->
        [one] { $cards } veroverd kaartje
       *[other] { $cards } veroverde kaartjes
    }
base-pile-card =
    { $card }, { $copies } { $jail ->
        [yes] gevangen
       *[no] ingeleverd
    }
base-hand-in-question =
    Hebben jullie hun { $card } { $jail ->
        [yes] gevangen?
       *[no] gepakt?
    }
base-hand-in-last-question = Is dat hun laatste { $card }?
base-hand-in-maybe-last-question = Wordt er nog een { $card } binnengebracht?
base-may-end-round = Als er dan geen { $card } meer vrij is, stopt de ronde. Je telefoon is buiten bereik en kan dus een bevrijding gemist hebben.
base-hand-in-add-prisoner = Ja, voeg de gevangene toe
base-hand-in =
    { $jail ->
        [yes] Voeg een gevangene toe
       *[no] Voeg een veroverd kaartje toe
    }
base-hand-in-title =
    { $jail ->
        [yes] Welk kaartje heeft de gevangene?
       *[no] Welk kaartje heeft je team veroverd?
    }
base-hand-in-sent =
    { $card } { $jail ->
        [yes] gevangengezet
       *[no] ingeleverd
    }
base-jail-size =
    { $prisoners ->
        [0] Jullie gevangenis is leeg
        [one] Jullie hebben { $prisoners } gevangene
       *[other] Jullie hebben { $prisoners } gevangenen
    }
base-free-all = Ze zijn allemaal bevrijd
base-freed-all-sent = Alle gevangenen bevrijd
base-free-one = Er is er één bevrijd
base-free-one-title = Wie is bevrijd?
base-freed-one-sent = { $card } bevrijd
base-hint-jail = Wordt er een gevangene gebracht? Tik dan op de rang.
base-hint-jail-set-up = Na de start voer je hier elke gevangene in.
base-hint-jail-counting = Hou je gevangenen bij elkaar tot ze geteld zijn.
base-hint-jail-names = Zit er iemand van jullie gevangen? Tik op de naam.
base-in-jail = Gevangen
base-holds-in-jail =
    Zit gevangen, met { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }
base-until-freed = Deze speler doet weer mee zodra de bewakers of een scheids de bevrijding melden.
base-goes-to-jail = Meld als gevangen
base-back-in-jail = Was bevrijd, zit weer gevangen
base-jailed-sent = { $player } zit gevangen
