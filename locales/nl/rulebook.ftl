rulebook-faults =
    De spelregels bevatten { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }. { $faults }
rulebook-not-saved = Er klopt iets niet. { rulebook-faults } Er is niets veranderd.
rulebook-cannot-fit = Je kunt een set maken voor { $least } tot { $most } spelers per team.
rulebook-effect-redeal = Team { $team } moet opnieuw uitdelen aan { $players }, want die kaartjes zitten niet in de nieuwe set.
rulebook-effect-plan = Wat je bij ‘Ronde aanpassen’ koos, vervalt: ronde { $round } krijgt de minuten, vlagpunten en verrassingskaartjes van deze regels.
rulebook-effect-rounds = Het aantal rondes wordt { $rounds }, in plaats van de geplande { $planned }.
rulebook-effect-placing = Team { $team } moet de stukken opnieuw opstellen.
rulebook-not-text = Het is geen tekstbestand. Kies het gedownloade .toml-bestand.
rulebook-syntax = Regel { $line }: { $detail }.
rulebook-code-fence = Regel { $line } is de rand van een codeblok, zoals een chat om tekst zet. Verwijder die, en alles buiten het blok.
rulebook-odd-space =
    In { $count ->
        [one] regel { $lines }
       *[other] de regels { $lines }
    } staat een harde spatie of een ander onzichtbaar teken, zoals in tekst uit een webpagina of e-mail. Typ daar gewone spaties.
rulebook-curly-quotes =
    In { $count ->
        [one] regel { $lines }
       *[other] de regels { $lines }
    } staan gekrulde aanhalingstekens, zoals een tekstverwerker ze maakt. Typ rechte: ".
rulebook-more-lines = nog { $count }
rulebook-no-cards-to-start = De set heeft geen kaartjes om een ronde mee te beginnen. Geef er een een `count` boven 0.
rulebook-place-settings = Instellingen
rulebook-place-card = Kaartje { $label }
rulebook-place-card-and-id = Kaartje { $name } ({ $id })
rulebook-place-unlock = { $card }, `unlock`
rulebook-place-exception = Uitzondering { $number } ([[duels]])
rulebook-missing = { $place }: `{ $key }` ontbreekt.
rulebook-unknown-key = { $place }: er is geen instelling `{ $key }`.
rulebook-misspelt-key = { rulebook-unknown-key } Bedoel je `{ $nearest }`?
rulebook-wrong-value = { $place }: `{ $key }` klopt niet: { $detail }.
rulebook-unknown-choice = { $place }: `{ $key }` klopt niet: er is geen keuze `{ $choice }`. De keuzes zijn { $choices }.
rulebook-empty = { $place }: `{ $key }` klopt niet: het mag niet leeg zijn.
rulebook-too-long = { $place }: `{ $key }` klopt niet: het zijn { $length } tekens, en er passen er maar { $most }.
rulebook-out-of-range = { $place }: `{ $key }` moet een heel getal van { $least } tot en met { $most } zijn.
rulebook-quoted-number = { $place }: bij `{ $key }` staat een getal tussen aanhalingstekens. Haal die weg.
rulebook-quoted-switch = { $place }: bij `{ $key }` staat `true` of `false` tussen aanhalingstekens. Haal die weg.
rulebook-too-many-tables = { $place }: er zijn { $count } [[{ $key }]], en { $most } is het maximum.
rulebook-no-cards = { $place }: er zijn geen kaartjes. Voeg minstens één blok [[cards]] toe.
rulebook-flag-wins-without-flag = { $place }: voor `flag_wins` is een vlag nodig. Voeg `flag_points` toe; 0 mag ook.
rulebook-flag-carried-without-flag = { $place }: voor `flag_carried` is een vlag nodig. Voeg `flag_points` toe; 0 mag ook.
rulebook-not-one-emoji = { $place }: het symbool moet één emoji zijn, zoals 🦊.
rulebook-lives-without-losing = { $place }: een kaartje kan alleen `lives` hebben bij `on_loss = "life"`.
rulebook-flag-wins-without-ending = { $place }: een vlag kan de ronde alleen winnen als de ronde er ook door stopt.
rulebook-flags-without-points = { $place }: voor `flags` en `flag_ends_round` is `flag_points` nodig. Voeg dat toe, ook als het 0 is.
rulebook-needs-all-without-capture = { $place }: `capture_needs` doet op zichzelf niets. Geef met `capture` aan of de ronde stopt of gewonnen is als ze allemaal veroverd zijn.
rulebook-duplicate-id = { $place }: een eerder kaartje heeft hetzelfde `id`. Geef ze elk een eigen id.
rulebook-duplicate-name = { $place }: een eerder kaartje heeft dezelfde `name`, dus spelers zien het verschil niet.
rulebook-required-not-in-play = { $place }: een kaartje met `required` doet vanaf de start mee, dus het heeft een `count` nodig en mag geen `unlock` hebben.
rulebook-no-such-round = { $place }: `rounds` lopen van 1 tot en met { $most }.
rulebook-unknown-card = { $place }: geen kaartje heeft het id `{ $id }`.
rulebook-misspelt-card = { rulebook-unknown-card } Bedoel je `{ $nearest }`?
rulebook-against-nobody = { $place }: `against` noemt geen kaartje. Noem er een, of laat het weg voor alle andere kaartjes.
rulebook-form-field =
    { $key ->
        [name] de naam
        [rounds] het aantal rondes
        [round_minutes] het aantal minuten per ronde
        [flag_points] het aantal vlagpunten
        [count] het aantal
        [points] het aantal punten
        [strength] de sterkte
        [last_minutes] het aantal minuten voor het einde
       *[other] { $key }
    }
rulebook-form-place-exception = Uitzondering { $number }
rulebook-form-out-of-range = { $place }: { rulebook-form-field } moet een heel getal van { $least } tot en met { $most } zijn.
rulebook-form-empty = { $place }: { rulebook-form-field } moet ingevuld zijn.
rulebook-form-duplicate-name = { $place }: een eerder kaartje heeft dezelfde naam, dus spelers zien het verschil niet.
rulebook-form-required-not-in-play = { $place }: een kaartje dat in het spel moet zijn, heeft een aantal boven 0 nodig en kan geen verrassingskaartje zijn.
rulebook-form-no-such-round = { $place }: de rondes lopen van 1 tot en met { $most }.
rulebook-form-against-nobody = { $place }: kies minstens één kaartje waarvoor dit geldt.
rulebook-form-no-cards-to-start = De set heeft geen kaartjes om een ronde mee te beginnen. Zet minstens één aantal boven 0.
