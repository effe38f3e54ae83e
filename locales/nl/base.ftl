base-captain = Aanvoerder
base-title = Basis
base-ways = Hoe je de basis bijhoudt
base-by-name =
    { $jail ->
        [yes] Ons team
       *[no] Op naam
    }
base-by-pile =
    { $jail ->
        [yes] Gevangenis
       *[no] De stapel
    }
base-more = Meer
base-more-title = Meer voor deze basis
base-pool = Nog uit te delen
base-watch-screen = Kijk naar het grote scherm
base-thanks = Bedankt, aanvoerder.
base-deal-all = Alles uitdelen
base-dealt =
    Uitgedeeld aan { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
base-ready = Vlag is gekeurd
base-ready-sent = Vlag verstopt en gekeurd
base-count =
    { $jail ->
        [yes] Tel je gevangenen
       *[no] Tel de veroverde kaartjes
    }
base-stop-tracking = Deze ronde zonder namen
base-stop-tracking-sent =
    { $jail ->
        [yes] Deze ronde geen namen
       *[no] Deze ronde met de stapel
    }
base-track-again = Weer met namen
base-track-again-sent = Weer op naam: check elk kaartje
base-claim-flag =
    { $carried ->
        [yes] Hun vlag is op onze basis
       *[no] We hebben hun vlag
    }
base-claim-flag-sent =
    { $carried ->
        [yes] Hun vlag is op onze basis
       *[no] We hebben hun vlag
    }
base-own-captured =
    We zijn { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } kwijt
base-own-captured-any = Kaartje kwijt dat de ronde stopt
base-get-word = Zeg het de spelleider
base-get-word-reason =
    Deze telefoon weet niet wie { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } had en kan de ronde dus niet stoppen. Stuur iemand naar de spelleider of een scheids.
base-pick-first = Kies { $cards }
base-pick-first-many = Kies de speciale kaartjes
base-pick-done = Stop met kiezen
base-move = { $card } doorgeven
base-move-cancel = Laat bij { $player }
base-moved = { $card } gaat naar { $player }
base-take-over = Deze basis overnemen
base-take-needs-connection = Overnemen kan alleen met verbinding
base-take-back = Basis terugnemen
base-take-question = Deze basis overnemen?
base-take-warning = Doe dit als de andere telefoon niet meer gebruikt wordt. Wat die later nog stuurt, gaat naar de puntenteller en telt niet mee.
base-take-confirm = Overnemen
base-take-sent = De basis overnemen
base-hint-taken-over = Een andere telefoon heeft deze basis overgenomen.
base-hint-taken-over-away = Je hebt verbinding nodig om deze basis terug te nemen.
base-hint-roll-call = Iemand binnen? Tik op de naam.
base-hint-head-count = Vink aan wie er is, of iedereen tegelijk.
base-hint-count-heads = Tel je team en zeg het de spelleider.
base-hint-word-flag =
    Zeg het de spelleider: { $carried ->
        [yes] hun vlag is op jullie basis.
       *[no] jullie hebben hun vlag.
    }
base-hint-word-lost =
    Zeg het de spelleider: jullie { $card } { $jail ->
        [yes] zit gevangen.
       *[no] is gepakt.
    }
base-hint-word-taken = Zeg het de spelleider: jullie hebben hun { $card }.
base-hint-word-all-lost =
    Zeg het de spelleider: { $jail ->
        [yes] al jullie spelers met { $card } zitten gevangen.
       *[no] jullie hebben geen { $card } meer.
    }
base-hint-word-all-taken = Zeg het de spelleider: zij hebben geen { $card } meer.
base-hint-word-maybe-all-taken = Hebben zij nu geen { $card } meer vrij? Zeg het de spelleider.
base-hint-word-maybe-all-lost = Hebben jullie nu geen { $card } meer vrij? Zeg het de spelleider.
base-hint-pick = Wie wordt { $card }? Tik op een naam.
base-hint-by-rank = Op rang gesorteerd. Deel in deze volgorde uit.
base-hint-bag = Iedereen trekt. Tik op de naam en dan op het kaartje.
base-hint-deal = Deel alles uit, of tik op een naam om te kiezen.
base-hint-finished =
    { $cardless ->
        [yes] Het spel is afgelopen.
       *[no] Het spel is afgelopen. Haal alle kaartjes op.
    }
base-hint-count-sent = Je hebt geteld. Het moet nog worden goedgekeurd.
base-rounds-won-unit =
    { $count ->
        [one] Ronde gewonnen
       *[other] Rondes gewonnen
    }
base-hint-count-refused = Je telling is afgekeurd. Vraag de puntenteller waarom.
base-hint-count-settled = De telling staat vast.
base-hint-pile-set-up = Deel de kaartjes uit. Aantikken hoeft nog niet.
base-hint-pile = Tik elk veroverd kaartje aan dat je krijgt.
base-hint-untracked = Dit klopt misschien niet meer. De telling bepaalt de score.
base-hint-counting =
    { $cardless ->
        [yes] De tikken bij de scheids bepalen de score.
       *[no] Wie kwam nog zonder kaartje? Tik op de naam.
    }
base-hint-no-names =
    Nog geen namen. { $jail ->
        [yes] De gevangenis
       *[no] De stapel
    } kan zonder.
base-hint-required = Iemand moet { $card } zijn.
base-hint-running =
    Iemand terug? Tik op de naam en dan { $cardless ->
        [yes] een rang.
       *[no] een kaartje.
    }
base-hint-only-pile-scores = Tik elk veroverd kaartje in. Alleen die tellen nu mee in de tussenstand.
base-hint-set-up =
    { $cardless ->
        [yes] Tik op elke naam om de rang te laten zien.
       *[no] Tik op een naam voor een ander kaartje.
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
base-add-latecomer = Laatkomer erbij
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
base-holds = Is { $card }
base-choose-new = Was { $card }. Kies nu het nieuwe kaartje.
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
base-was-captured = { $card } is gepakt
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
base-loses-and-gets = { $card } voor { $player }, die { $lost } verloor
base-undo-opening = Uitdelen van vóór de start ongedaan maken?
base-undo-required = { $card } uit het spel halen?
base-undo-to-nothing = Dan is het alsof { $player } nooit { $card } is geweest. Niemand krijgt er punten voor.
base-undo-to-card = { $player } wordt weer { $before } en is dan nooit { $card } geweest.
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
base-captured-scores = Het andere team krijgt de punten.
base-captured-confirm =
    { $jail ->
        [yes] Ja, gevangen
       *[no] Ja, gepakt
    }
base-none-left = Geen { $card } meer over
base-none-left-reason = Volgens de meldingen zijn ze allemaal uitgedeeld of verloren.
base-none-left-confirm = Ik heb er nog een
base-pool-empty = Niets meer uit te delen
base-pool-empty-result = { $player } zit de rest van de ronde aan de kant.
base-show-rank = Laat de rang zien
base-shown-title = Alleen voor { $player }
base-shown-close = Gezien
base-pile-size =
    { $cards ->
        [one] { $cards } kaartje
       *[other] { $cards } kaartjes
    } op de stapel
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
        [yes] Gevangene binnengebracht
       *[no] Kaartje ingeleverd
    }
base-hand-in-title =
    { $jail ->
        [yes] Wie is binnengebracht?
       *[no] Welk kaartje is ingeleverd?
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
base-free-all = Alle vrij
base-freed-all-sent = Alle gevangenen bevrijd
base-free-one = Eén vrij
base-free-one-title = Wie is bevrijd?
base-freed-one-sent = { $card } bevrijd
base-hint-jail = Nieuwe gevangene? Tik op de rang.
base-hint-jail-set-up = Na de start voer je hier elke gevangene in.
base-hint-jail-counting = Hou je gevangenen bij elkaar tot ze geteld zijn.
base-hint-jail-names = Iemand van jullie gevangen? Tik op de naam.
base-in-jail = Gevangen
base-holds-in-jail = Gevangen, als { $card }
base-until-freed = Deze speler doet weer mee zodra de bewakers of een scheids de bevrijding melden.
base-goes-to-jail = Zit gevangen
base-back-in-jail = Was bevrijd, zit weer gevangen
base-jailed-sent = { $player } zit gevangen
