referee-title = Tikken
referee-pick-by = Kies op
referee-teams = Teams
referee-by-names = Namen
referee-by-cards = Kaartjes
referee-team-players = Spelers van { $team }
referee-team-cards = Kaartjes van { $team }
referee-not-playing = Doet niet mee
referee-no-card =
    { $cardless ->
        [yes] Geen rang
       *[no] Geen kaartje
    }
referee-which-card =
    { $cardless ->
        [yes] Welke rang
       *[no] Welk kaartje
    } heeft { $player }?
referee-why-ask-card =
    { $why ->
        [phone] Je bent buiten bereik
        [base] De basis van { $team } is buiten bereik
       *[pile] Team { $team } telt alleen kaartjes
    }, dus vraag of je het kaartje mag zien.
referee-why-ask-rank =
    { $why ->
        [phone] De rangen kloppen misschien niet meer. Zoek bereik, of vraag het { $player } zachtjes.
        [base] De basis van { $team } is buiten bereik, dus de rangen kloppen misschien niet. Vraag het { $player } zachtjes.
       *[pile] Team { $team } houdt geen rangen bij. Vraag het { $player } zachtjes.
    }
referee-why-just-dealt =
    { $cardless ->
        [yes] { $player } heeft net een nieuwe rang gekregen. Kies de rang uit dit duel.
       *[no] { $player } heeft net een nieuw kaartje gekregen. Kies het kaartje uit dit duel.
    }
referee-ask-cards = Kies de naam van de tikker en vraag naar het kaartje.
referee-ranks-stale =
    De rangen kloppen misschien niet. { $in_touch ->
        [yes] Vraag ze aan de spelers.
       *[no] Zoek bereik, of vraag ze aan de spelers.
    }
referee-use-last-known = Neem de laatst bekende rang
referee-from-last-known = Dit gaat uit van een rang die misschien niet meer klopt.
referee-waiting = Wachten op het fluitje
referee-game-over = Het spel is afgelopen
referee-who-tagged = Wie tikte?
referee-pick-tagger = Kies eerst de tikker, dan wie getikt is.
referee-pick-team = Tik op het team van de tikker.
referee-tagger-chosen = { $tagger } tikt…
referee-pick-tagged = Kies nu wie getikt is.
referee-pick-tagged-team = Tik nu op het team van wie getikt is.
referee-cannot-tag = { $tagger } mag niet tikken
referee-you-decide = Even sterk: jij beslist
referee-then-play-on = Er gebeurt niets. Speel allebei door.
referee-then-one-loses =
    Speler van { $team }, { $cardless ->
        [yes] haal op je basis een nieuwe rang.
       *[no] geef je kaartje af en ga naar je basis.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Ga allebei terug naar je basis.
       *[no] Geef elkaar je kaartje en ga naar je basis.
    }
referee-then-walk-away =
    { $jail ->
        [yes] Niemand is gevangen.
       *[no] Niemand verliest iets.
    }
referee-then-round-over = De ronde is voorbij.
referee-then-tell-leader = Zeg het tegen de spelleider. Die stopt de ronde.
referee-flag =
    { $carried ->
        [yes] Vlag binnen
       *[no] Vlag gepakt
    }
flag-which = Welke vlag heeft team { $team } gepakt?
referee-flag-question =
    Heeft team { $team } de vlag { $carried ->
        [yes] binnengebracht?
       *[no] gepakt?
    }
referee-flag-sent =
    Team { $team } { $carried ->
        [yes] brengt de vlag binnen
       *[no] pakt de vlag
    }
referee-flag-after-whistle =
    { $points ->
        [0] De ronde is al voorbij.
       *[other] De ronde is al voorbij. Dit levert { $team } { points-amount } op.
    }
referee-flag-in-time = Ja, vóór het fluitsignaal
referee-in-jail = Gevangen
referee-then-one-jailed =
    Speler van { $team }, hou je { $cardless ->
        [yes] rang
       *[no] kaartje
    } en ga naar de gevangenis.
referee-then-both-jailed = Ga allebei naar de gevangenis van het andere team.
referee-free = Bevrijden
referee-free-label = Bevrijd gevangenen van { $team }
referee-free-title = Wie van { $team } is bevrijd?
referee-free-all = Allemaal
referee-free-one = Of maar één
referee-freed-all = Iedereen van { $team } is vrij
referee-freed-already = Er is net al een bevrijding gemeld
referee-freed-already-text = Meld je één bevrijding twee keer, dan is ook iedereen vrij die intussen is gevangen.
referee-freed-one-already-text = Iemand anders heeft net één bevrijde gevangene gemeld. Als je het nog eens meldt, komt er een tweede vrij.
referee-freed-again = Dit is een nieuwe bevrijding
referee-freed-same = Het is dezelfde
referee-freed-player = { $player } is vrij
referee-freed-card = Eén { $card } van { $team } is vrij
referee-freed-which =
    { $card_kind ->
        [card] Welke { $card } is bevrijd?
       *[other] Wie met het kaartje { $card } is bevrijd?
    }
referee-freed-someone-else = Iemand anders
referee-nobody-held = Er zit geen { $card } in de gevangenis
referee-nobody-held-text = Er is niemand bevrijd. Kijk nog eens naar het kaartje van de gevangene.
