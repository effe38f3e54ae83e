topic-aim = Het doel
topic-aim-tag =
    { $cardless ->
        [yes] Tik spelers van een ander team. Elk gewonnen duel levert punten op.
       *[no] Tik spelers van een ander team en win hun kaartjes voor punten.
    }
topic-aim-jail = Neem het andere team gevangen. Wie aan het eind bij jullie vastzit, telt mee.
topic-aim-all-alike = Elk kaartje dat je wint, is { points-amount } waard.
topic-tagging = Tikken
topic-tagging-carry = Iedereen heeft één kaartje en houdt dat geheim.
topic-tagging-lives =
    { $lives ->
        [one] Je begint met { $lives } leven.
       *[other] Je begint met { $lives } levens.
    }
topic-tagging-show = Tik je iemand of word je getikt? Stop dan allebei en laat je kaartje zien. Dat is een duel.
topic-tagging-hand-over =
    { $jail ->
        [yes] Wie het laagste kaartje heeft, is gevangen en houdt het kaartje.
       *[no] Wie het laagste kaartje heeft, geeft het af.
    }
topic-tagging-rank = Je aanvoerder laat je een rang zien. Hou die geheim.
topic-tagging-go = Na een tik volgt een duel: ga samen naar de scheids.
topic-tagging-referee = De scheids zegt wie wint: de hoogste rang.
topic-base = Terug naar de basis
topic-base-lost =
    Verloren? Haal meteen { $cardless ->
        [yes] een nieuwe rang
       *[no] een nieuw kaartje
    } bij je aanvoerder.
topic-base-random =
    Je mag je { $cardless ->
        [yes] rang
       *[no] kaartje
    } niet zelf kiezen.
topic-base-captured = Breng gewonnen kaartjes naar je aanvoerder. Je speelt er niet mee.
topic-base-empty =
    Zijn jullie { $cardless ->
        [yes] rangen
       *[no] kaartjes
    } op? Wacht op de basis.
topic-own = Waar we spelen
topic-jail = De gevangenis
topic-jail-go =
    Gepakt? Ga naar hun gevangenis en { $cardless ->
        [yes] zeg hun aanvoerder je rang.
       *[no] toon hun aanvoerder je kaartje.
    }
topic-jail-chain = Gevangenen blijven daar, hand in hand in een ketting.
topic-jail-rescue =
    { $anyone ->
        [yes] Tikt een teamgenoot de ketting aan, dan zijn jullie allemaal vrij.
       *[no] Tikt jullie { $cards } de ketting aan, dan zijn jullie allemaal vrij.
    }
topic-jail-freed =
    Bevrijd? Ga eerst naar je basis en speel verder met { $cardless ->
        [yes] dezelfde rang.
       *[no] hetzelfde kaartje.
    }
topic-flag = De vlag
topic-flag-hide = Verstop hem in je eigen gebied, op een plek waar je goed bij kunt.
topic-flag-show = Minstens een kwart moet goed te zien zijn.
topic-flag-guard = Niemand mag erbij blijven staan om op te passen.
topic-flag-take = Hun vlag gevonden? Pak hem en roep een volwassene. Dat mag niet als je af bent.
topic-flag-several = Je team heeft { $flags } genummerde vlaggen. Deze regels gelden voor elke vlag.
topic-flag-carry = Alleen wie in het spel is, mag een vlag dragen. Hij telt pas op je basis.
topic-flag-dropped = Verlies je onderweg een duel? Geef hem terug.
topic-safe = Speel veilig
topic-safe-touch = Tik zachtjes. Niet duwen of vastgrijpen.
topic-safe-boundary = Blijf in het speelgebied, weg van wegen, muren en water.
topic-safe-walk = Ren niet in het donker of op ruw terrein.
topic-safe-hurt = Iemand gewond? Stop, blijf erbij en roep de leiding.
topic-whistles = De fluitsignalen
topic-whistles-one = De ronde begint met één fluitsignaal en eindigt er ook mee.
topic-whistles-many = Hoor je heel vaak fluiten? Stop dan met spelen en kom meteen terug.
topic-after = Na het eindsignaal
topic-after-back = Je mag niet meer tikken. Kom meteen terug.
topic-after-hand-in = Lever je eigen en je gewonnen kaartjes in.
topic-after-jail = Gevangen? Wacht tot de bewakers je geteld hebben.
topic-after-stay = Blijf tot je geteld bent.
topic-floor-aim = Het doel
topic-floor-aim-piece = Jij bent een stuk. Hou je rang geheim.
topic-floor-aim-stuck = Een team dat geen zet meer kan doen, verliest.
topic-attacking = Aanvallen
topic-attacking-show = Stap je op het vak van een tegenstander, dan val je aan. Laat allebei je rang zien.
topic-attacking-leave = De laagste rang gaat eraf. Wint de aanvaller, dan krijgt die het vak.
topic-moving = Lopen
topic-moving-step = Je loopt één vak vooruit, achteruit of opzij.
topic-moving-never = Je loopt nooit schuin, een meer in of naar het vak van een teamgenoot.
topic-moving-called = Loop pas als het scherm jouw vak noemt.
topic-floor-safe = Speel veilig
topic-floor-safe-walk = Ren niet, en blijf op je eigen vak.
topic-floor-safe-tap = Een aanval is een tikje op de schouder.
topic-floor-safe-out = Ben je af? Lever je kaartje in en ga aan de kant zitten.
topic-aim-prizes =
    Pak je hun { $cards }, dan { $wins ->
        [yes] win je de ronde.
       *[no] stopt de ronde.
    }
topic-aim-every =
    { $jail ->
        [yes]
            Zitten al hun { $card_kind ->
                [card] { $card_plural }
               *[other] kaartjes ‘{ $card }’
            } tegelijk gevangen,
       *[no]
            Verover je al hun { $card_kind ->
                [card] { $card_plural }
               *[other] kaartjes ‘{ $card }’
            },
    } dan { $wins ->
        [yes] win je de ronde.
       *[no] stopt de ronde.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Het team dat als eerste { $count } keer het kaartje ‘{ $card }’ verovert, wint de ronde.
       *[no] De ronde stopt als één team { $count } keer het kaartje ‘{ $card }’ heeft veroverd.
    }
topic-aim-flag-card =
    Eén speler { $card_kind ->
        [card] is in het geheim de { $card }.
       *[other] heeft in het geheim het kaartje ‘{ $card }’.
    }
topic-aim-length =
    We spelen { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } van { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }.
topic-aim-winner =
    { $by_points ->
        [yes] Het team met de meeste punten wint.
       *[no] De hoogste score wint de ronde, en wie de meeste rondes wint, wint het spel.
    }
topic-aim-flag =
    { $wins ->
        [yes] Pak de vlag van een ander team en je wint de ronde.
       *[no] Pak de vlag van een ander team voor { points-amount }. Dan stopt de ronde.
    }
topic-aim-flags =
    { $carried ->
        [yes] Elke vlag die je naar je basis brengt, is { points-amount } waard, en het spel gaat door.
       *[no] Elke vlag die je pakt, is { points-amount } waard, en het spel gaat door.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Breng de vlag van een ander team naar je basis en je wint de ronde.
       *[no] Breng de vlag van een ander team naar je basis voor { points-amount }. Dan stopt de ronde.
    }
topic-base-swap =
    { $anyone ->
        [yes] Iedereen mag teruggaan naar de basis om te ruilen.
       *[no]
            Iedereen behalve { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } mag op de basis ruilen.
    }
topic-whistles-three =
    Drie fluitsignalen brengen { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } in het spel.
topic-floor-aim-prizes = Pak hun { $cards } om te winnen.
topic-moving-first = Team { $team } begint, en daarna zijn jullie om de beurt.
topic-tie-both-lose =
    { $exchange ->
        [yes] Dezelfde rang? Dan zijn jullie allebei af en geef je elkaar je kaartje.
       *[no] Dezelfde rang? Dan zijn jullie allebei af.
    }
topic-tie-walk-away = Allebei hetzelfde? Geef elkaar een hand en loop door.
topic-tie-referee = Dezelfde rang? Dan beslist een scheids.
card-beats = Wint van:
card-also-beats = Wint ook van:
card-beats-all-except = Wint, behalve van:
card-loses-to = Verliest van:
card-also-loses-to = Verliest ook van:
card-both-lose = Allebei af:
card-walk-away = Loop door:
card-ask-referee = Vraag de scheids:
card-every-other = alle andere
card-if-you-tag =
    { $on_floor ->
        [yes] { $card } (als jij aanvalt)
       *[no] { $card } (als jij tikt)
    }
card-if-it-tags =
    { $on_floor ->
        [yes] { $card } (als die aanvalt)
       *[no] { $card } (als die tikt)
    }
card-see-grid = Speciale regels! Zie ‘{ print-grid }’.
card-beats-all-but =
    Wint van iedereen, behalve van { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    }.
card-beats-all =
    { $when ->
        [tagging] Wint van alle anderen als hij zelf tikt.
        [tagged] Wint van alle anderen als hij getikt wordt.
       *[always] Wint van alle anderen.
    }
card-walks-from-all =
    { $when ->
        [tagging] Als hij zelf een van de anderen tikt, verliest niemand.
        [tagged] Als een van de anderen hem tikt, verliest niemand.
       *[always] Tegen alle anderen verliest niemand.
    }
card-falls-with-all =
    { $when ->
        [tagging] Als hij zelf een van de anderen tikt, zijn ze allebei af.
        [tagged] Als een van de anderen hem tikt, zijn ze allebei af.
       *[always] Tegen alle anderen zijn ze allebei af.
    }
card-beats-these =
    { $when ->
        [tagging]
            Wint van { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } als hij zelf tikt.
        [tagged]
            Wint van { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } als hij getikt wordt.
       *[always]
            Wint zelfs van { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            }.
    }
card-walks-from-these =
    { $when ->
        [tagging]
            Als hij zelf { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } tikt, verliest niemand.
        [tagged]
            Als hij door { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } getikt wordt, verliest niemand.
       *[always]
            Komt hij { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } tegen, dan verliest niemand.
    }
card-falls-with-these =
    { $when ->
        [tagging]
            Als hij zelf { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } tikt, zijn ze allebei af.
        [tagged]
            Als hij door { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } getikt wordt, zijn ze allebei af.
       *[always]
            Komt hij { $cards_kind ->
                [card] de { $cards }
               *[other] { $cards }
            } tegen, dan zijn ze allebei af.
    }
card-never-swapped = Mag niet geruild worden.
card-ends-round = Wordt hij gepakt, dan stopt de ronde.
card-wins-round = Wordt hij gepakt, dan verliest je team de ronde.
card-every-one =
    Zijn al jullie { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } gepakt, dan { $wins ->
        [yes] verlies je de ronde.
       *[no] stopt de ronde.
    }
card-frees = Kan je team bevrijden.
card-wins-game = Wordt hij gepakt, dan verliest je team de partij.
card-cannot-tag = Mag niet tikken.
card-lives =
    { $lives ->
        [one] Hier hoort { $lives } leven bij.
       *[other] Hier horen { $lives } levens bij.
    }
card-never-moves = Blijft altijd staan.
card-moves-in-line = Loopt in een rechte lijn zo ver hij wil.
card-released =
    Alleen de laatste { $minutes ->
        [one] minuut
       *[other] { $minutes } minuten
    } van { $count ->
        [0] een ronde, als de spelleider het zegt
        [one] ronde { $rounds }
       *[other] ronde { $rounds }
    }.
