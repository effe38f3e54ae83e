teams-sent-evened = Teams eerlijk verdeeld
teams-even-title = Nieuwe teams maken?
teams-even-text = Wie van team wisselt, levert het kaartje in.
teams-even-confirm = Verdeel
teams-size =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
teams-edit = Naam en kleur van { $team }
teams-sent-saved = Team { $team } opgeslagen
teams-even = Verdeel in eerlijke teams
teams-sent-number = Er zijn nu { $count } teams
teams-number = Aantal teams
teams-edit-title = Naam en kleur
teams-team-name = Teamnaam
teams-colour = Kleur
teams-tick = Vink aan wie er is
teams-tick-done = Klaar
teams-tick-note = Wie geen vinkje heeft, krijgt geen kaartje en telt niet mee bij het verzamelen. De naam blijft staan voor de volgende keer.
teams-untick-all = Alle vinkjes weg
teams-untick-all-question = Alle vinkjes weghalen, en iedereen aanvinken die binnenkomt?
teams-here = { $here } van { $count } aanwezig
teams-not-here = Afwezig
teams-sent-unticked = Alle vinkjes weggehaald
teams-sent-ticked =
    { $here ->
        [yes] { $player } is er
       *[no] { $player } is er niet
    }
teams-starred = Met ster
teams-player-name = Naam
teams-rename = Hernoem
teams-status-playing = Doet mee
teams-status-sitting-out = Aan de kant
teams-status-captain = Aanvoerder
teams-status-gone-home = Naar huis of afwezig
teams-sent-status =
    { $player }: { $status ->
        [sitting_out] aan de kant
        [captain] aanvoerder
        [gone_home] afwezig
       *[playing] doet mee
    }
teams-status-note = Wie stopt of van team wisselt, levert het kaartje in. Niemand krijgt er punten voor.
teams-sent-renamed = { $player } heet nu { $name }
teams-move = Naar { $team }
teams-move-any = Naar een ander team…
teams-sent-moved = { $player } gaat naar { $team }
teams-swap = Wissel van team met…
teams-swap-title = Wie wisselt met { $player }?
teams-sent-swapped = { $player } en { $partner } wisselen van team
teams-star = Geef een ster: snel of slim
teams-unstar = Haal de ster weg
teams-sent-starred =
    { $player } heeft { $starred ->
        [yes] een
       *[no] geen
    } ster
teams-pass = Geef het kaartje aan…
teams-pass-title = Wie neemt het kaartje van { $player } over?
teams-pass-text = Niemand krijgt punten, en het eigen kaartje van de teamgenoot gaat terug.
teams-sent-passed = { $player } geeft het kaartje door aan { $mate }
teams-remove = Haal van de lijst
teams-remove-title = { $player } van de spelerslijst halen?
teams-remove-text = Dit is voor een naam die er niet hoort. Is iemand vertrokken? Kies dan ‘Naar huis of afwezig’.
teams-remove-confirm = Haal weg
teams-sent-removed = { $player } is van de lijst
teams-names = Namen: typ of plak een lijst
teams-add = Spelers toevoegen
teams-choose-file = Kies een bestand
teams-add-note = Een spreadsheet kan ook. Laatkomers gaan naar het kleinste team.
teams-use-nothing = Weglaten
teams-use-name = Naam
teams-use-first-name = Voornaam
teams-use-last-name = Achternaam
teams-use-team = Team
teams-use-team-list = Namen van één team
teams-column = Kolom { $number }
teams-found =
    { $count ->
        [one] { $count } naam
       *[other] { $count } namen
    } gevonden
teams-found-new =
    { $count ->
        [0] Geen nieuwe namen
        [one] { $count } nieuwe naam gevonden
       *[other] { $count } nieuwe namen gevonden
    }
teams-preview-columns = Kolommen aanpassen
teams-preview-groups = Hou groepen bij elkaar
teams-own = Geef elke groep een eigen team
teams-own-uneven = De teams worden ongelijk. Het kleinste heeft er { $fewest } en het grootste { $most }.
teams-preview-group = { $group } ({ $count })
teams-preview-group-mixed = Gemengd
teams-preview-left-out = Weggelaten. Tik er een aan om die terug te zetten.
teams-preview-row = Rij { $row }: { $why }
teams-preview-sheet-row = { $sheet }, rij { $row }: { $why }
teams-preview-show-all = Toon alle { $count }
teams-preview-answer-first = Beantwoord eerst de vraag
teams-preview-leave-out = Tik op een naam om die weg te laten.
teams-preview-shared-out = Wie geen team heeft, wordt eerlijk ingedeeld.
teams-preview-kept = Alleen namen en teams worden bewaard.
teams-add-found =
    Voeg { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    } toe
teams-sent-added =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    } toegevoegd
