slide-teams =
    { $pages ->
        [1] De teams
       *[other] De teams, deel { $page } van { $pages }
    }
slide-ranks = Wie is het sterkst?
slide-ranks-note = Hoog wint van laag
slide-ranks-heading = Wie is het sterkst? Hoog wint van laag
slide-late-card = Verrassingskaartje: { $card }
slide-late-card-heading = Een verrassingskaartje
slide-late-card-note = Drie keer gefloten? Haal het bij je aanvoerder.
slide-quiz = Quiz: { $tagger } of { $tagged }?
# ‘Valt aan’ kan niet tussen twee kaartjes staan, vandaar ‘tegen’.
slide-quiz-verb =
    { $on_floor ->
        [yes] in de aanval tegen
       *[no] tikt
    }
slide-answer = Het antwoord
slide-ended = Waarom ronde { $round } eindigde
slide-haul =
    { $jail ->
        [yes] De gevangenen bij { $team }
       *[no] Wat team { $team } heeft gewonnen
    }
slide-extras = Vlag, bonus- en strafpunten
slide-totals = De totalen
slide-race = De uitslag van ronde { $round }
slide-drumroll = En de winnaar is…
slide-winner = De winnaar
slide-chart = Zo verliep de avond
slide-awards = Prijzen: { $names }
award-finisher = Grote vangst
award-finisher-deed =
    Pakte { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } in ronde { $round }
award-upset = Klein maar dapper
award-upset-deed =
    Versloeg { $taken_kind ->
        [card] de
       *[other] het kaartje
    } { $taken } met { $own_kind ->
        [card] de
       *[other] het kaartje
    } { $own }
award-points = Schatzoeker
award-points-deed = Veroverde { points-amount } aan kaartjes
award-duels = Duelkampioen
award-duels-deed =
    Won { $duels ->
        [one] { $duels } duel
       *[other] { $duels } duels
    }
award-keeper = In veilige handen
award-keeper-deed =
    Werd als { $card } { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } niet gepakt
award-survivor = Niet te pakken
award-survivor-deed =
    Hield { $rounds ->
        [one] { $rounds } hele ronde
       *[other] { $rounds } hele rondes
    } hetzelfde kaartje
award-free-deed =
    Bleef { $rounds ->
        [one] { $rounds } hele ronde
       *[other] { $rounds } hele rondes
    } uit de gevangenis
demo-game-name = Demoavond
