topic-aim = Het doel
topic-aim-tag =
    { $cardless ->
        [yes] Tik het andere team. Elk gewonnen duel levert punten op.
       *[no] Tik het andere team en verover hun kaartjes voor punten.
    }
topic-aim-jail = Neem het andere team gevangen. Wie aan het eind vastzit, telt.
topic-tagging = Tikken
topic-tagging-carry = Iedereen heeft één kaartje en houdt dat geheim.
topic-tagging-show = Een tik is een duel: stop allebei en toon je kaartje.
topic-tagging-hand-over =
    { $jail ->
        [yes] De laagste rang is gevangen en houdt het kaartje.
       *[no] De laagste rang geeft het kaartje af.
    }
topic-tagging-rank = Je aanvoerder toont je een rang. Hou die geheim.
topic-tagging-go = Een tik is een duel: ga samen naar de scheids.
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
    } niet kiezen.
topic-base-captured = Veroverde kaartjes zijn punten. Je speelt er niet mee.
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
        [yes] Tikt een teamgenoot de ketting, dan is iedereen vrij.
       *[no] Tikt jullie { $cards } de ketting, dan is iedereen vrij.
    }
topic-jail-freed =
    Bevrijd? Ga eerst naar je basis en speel verder met { $cardless ->
        [yes] dezelfde rang.
       *[no] hetzelfde kaartje.
    }
topic-flag = De vlag
topic-flag-hide = Verstop hem in je eigen gebied, goed bereikbaar.
topic-flag-show = Minstens een kwart moet goed te zien zijn.
topic-flag-guard = Niemand mag hem bewaken.
topic-flag-take = Alleen wie in het spel is, mag hun vlag pakken. Roep dan een scheids.
topic-flag-carry = Alleen wie in het spel is, mag hun vlag dragen. Hij telt pas op je basis.
topic-flag-dropped = Verlies je onderweg een duel? Geef hem terug.
topic-safe = Speel veilig
topic-safe-touch = Tik zachtjes. Niet duwen of vastgrijpen.
topic-safe-boundary = Blijf binnen de grens, weg van wegen, muren en water.
topic-safe-walk = Ren niet in het donker of op ruw terrein.
topic-safe-hurt = Iemand gewond? Stop, blijf erbij en roep de leiding.
topic-whistles = De fluitsignalen
topic-whistles-one = Eén keer fluiten: de ronde begint of eindigt.
topic-whistles-many = Heel vaak fluiten: stop en kom meteen terug.
topic-after = Na het eindsignaal
topic-after-back = Niet meer tikken. Kom meteen terug.
topic-after-hand-in = Lever je eigen en je veroverde kaartjes in.
topic-after-jail = Gevangen? Wacht tot de bewakers je geteld hebben.
topic-after-stay = Blijf tot je geteld bent.
topic-floor-aim = Het doel
topic-floor-aim-piece = Jij bent een stuk. Hou je rang geheim.
topic-floor-aim-stuck = Een team dat niet kan zetten, verliest.
topic-attacking = Aanvallen
topic-attacking-show = Naar een vijand stappen is aanvallen. Toon allebei je rang.
topic-attacking-leave = De laagste rang gaat eraf. Wint de aanvaller, dan krijgt die het vak.
topic-moving = Lopen
topic-moving-step = Eén vak: vooruit, achteruit of opzij.
topic-moving-never = Nooit schuin, een meer in of naar een teamgenoot.
topic-moving-called = Loop pas als het scherm jouw vak noemt.
topic-floor-safe = Speel veilig
topic-floor-safe-walk = Ren niet, en blijf op je eigen vak.
topic-floor-safe-tap = Een aanval is een tikje op de schouder.
topic-floor-safe-out = Ben je af? Lever je kaartje in en ga aan de kant zitten.
topic-aim-prizes =
    Pak hun { $cards } en { $wins ->
        [yes] je wint de ronde.
       *[no] de ronde stopt.
    }
topic-aim-every =
    { $jail ->
        [yes] Zitten al hun spelers met { $card } tegelijk vast,
       *[no] Hebben ze geen { $card } meer over,
    } dan { $wins ->
        [yes] win je de ronde.
       *[no] stopt de ronde.
    }
topic-aim-flag-card = Eén speler heeft in het geheim de kaart ‘{ $card }’.
topic-aim-length =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } van { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }.
topic-aim-winner =
    { $by_points ->
        [yes] Het team met de meeste punten wint.
       *[no] Wie de meeste rondes wint, wint het spel.
    }
topic-aim-flag =
    { $wins ->
        [yes] Pak hun vlag en je wint de ronde.
       *[no] Pak hun vlag voor { points-amount }. Dan stopt de ronde.
    }
topic-aim-flag-carried =
    { $wins ->
        [yes] Breng hun vlag naar je basis en je wint de ronde.
       *[no] Hun vlag op je basis is { points-amount } waard en stopt de ronde.
    }
topic-base-swap =
    { $anyone ->
        [yes] Iedereen mag op de basis ruilen.
       *[no] Op de basis mag je ruilen, behalve als { $cards }.
    }
topic-whistles-three = Drie keer fluiten brengt { $cards } in het spel.
topic-floor-aim-prizes = Pak hun { $cards } om te winnen.
topic-moving-first = Team { $team } begint, daarna om de beurt.
topic-tie-both-lose =
    { $exchange ->
        [yes] Zelfde rang? Allebei af, dus geef elkaar je kaartje.
       *[no] Zelfde rang? Allebei af.
    }
topic-tie-walk-away = Zelfde rang? Niemand verliest.
topic-tie-referee = Zelfde rang? Een scheids beslist.
card-beats = Wint van:
card-beats-all-except = Wint, behalve van:
card-loses-to = Verliest van:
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
card-beats-all-but = Wint van alles behalve: { $cards }.
card-beats-all =
    { $when ->
        [tagging] Wint als aanvaller van alle andere.
        [tagged] Wint als verdediger van alle andere.
       *[always] Wint van alle andere.
    }
card-walks-from-all =
    { $when ->
        [tagging] Loopt als aanvaller door bij alle andere.
        [tagged] Loopt als verdediger door bij alle andere.
       *[always] Loopt door bij alle andere.
    }
card-falls-with-all =
    { $when ->
        [tagging] Als aanvaller: allebei af tegen alle andere.
        [tagged] Als verdediger: allebei af tegen alle andere.
       *[always] Allebei af tegen alle andere.
    }
card-beats-these =
    { $when ->
        [tagging] Wint als aanvaller van: { $cards }.
        [tagged] Wint als verdediger van: { $cards }.
       *[always] Wint van: { $cards }.
    }
card-walks-from-these =
    { $when ->
        [tagging] Loopt als aanvaller door bij: { $cards }.
        [tagged] Loopt als verdediger door bij: { $cards }.
       *[always] Loopt door bij: { $cards }.
    }
card-falls-with-these =
    { $when ->
        [tagging] Als aanvaller allebei af tegen: { $cards }.
        [tagged] Als verdediger allebei af tegen: { $cards }.
       *[always] Allebei af tegen: { $cards }.
    }
card-never-swapped = Ruilen mag niet.
card-ends-round = Gepakt? De ronde stopt.
card-wins-round = Gepakt? Je team verliest de ronde.
card-every-one =
    Geen { $card } meer over? { $wins ->
        [yes] Je team verliest de ronde.
       *[no] De ronde stopt.
    }
card-frees = Kan je team bevrijden.
card-wins-game = Gepakt? Je team verliest de partij.
card-cannot-tag = Mag niet tikken.
card-never-moves = Blijft staan.
card-moves-in-line = Mag in een rechte lijn ver lopen.
card-released =
    Alleen de laatste { $minutes ->
        [one] minuut
       *[other] { $minutes } minuten
    } van { $count ->
        [0] een ronde, als de spelleider het zegt
        [one] ronde { $rounds }
       *[other] ronde { $rounds }
    }.
