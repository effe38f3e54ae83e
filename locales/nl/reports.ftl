report-player-numbered = Speler { $number }
report-dealt =
    { $player } krijgt { $card_kind ->
        [card] de { $card }
       *[other] { $card }
    }
report-dealt-again =
    { $player } verliest { $lost_kind ->
        [card] de { $lost }
       *[other] { $lost }
    } en krijgt { $card_kind ->
        [card] de { $card }
       *[other] { $card }
    }
report-swapped =
    { $player } ruilt en krijgt { $card_kind ->
        [card] de { $card }
       *[other] { $card }
    }
report-lost =
    { $player } verliest { $card_kind ->
        [card] de { $card }
       *[other] { $card }
    }
report-lost-nothing = { $player } is terug zonder kaartje
report-hand-back = Kaartjes van { $players } gaan terug, zonder punten
report-many-hand-back = { $players } spelers leveren hun kaartje in
report-passed = { $from } geeft het kaartje door aan { $to }
report-ready = De vlag van { $team } is verstopt en gekeurd
report-stopped-tracking = Team { $team } houdt de kaartjes niet meer bij
report-side-held-by = { $side } ({ $player })
report-flag =
    Team { $team } { $carried ->
        [yes] brengt de vlag binnen
       *[no] pakt de vlag
    }
report-flag-claimed =
    Team { $team } zegt de vlag { $carried ->
        [yes] te hebben binnengebracht
       *[no] te hebben
    }
report-exchanged = { $from } en { $to } wisselen van kaartje
report-count = De telling voor { $team } is { $haul }
report-handed-in =
    Team { $team } levert { $card_kind ->
        [card] een veroverde { $card } in
       *[other] een veroverd kaartje in: { $card }
    }
report-jailed = { $player } gaat naar de gevangenis
report-brought-in = Team { $team } zet een { $card } gevangen
report-freed-all = Iedereen van { $team } is vrij
report-freed-card = Eén { $card } van { $team } is vrij
report-freed-player = { $player } van { $team } is vrij
report-upheld = Het kaartje van de scheids geldt bij ‘{ $report }’
report-undo = Maak ‘{ $report }’ ongedaan
report-earlier = een eerdere melding
report-late-accepted = Late meldingen tellen mee: { $worth }
report-adjusted = { $worth }: { $reason }
report-worth = { $points } voor { $team }
report-worth-nothing = geen punten
trace-set-up = Vooraf
trace-cards = { $count } × { $card }
trace-unsorted =
    { $count ->
        [one] { $count } kaartje
       *[other] { $count } kaartjes
    }
trace-prisoners =
    { $count ->
        [one] { $count } gevangene
       *[other] { $count } gevangenen
    }
trace-flag = De vlag
trace-flags =
    { $flags ->
        [one] { $flags } vlag
       *[other] { $flags } vlaggen
    }
flag-named = { $words } ({ $flag })
flag-of-team = De vlag van { $team }
flag-numbered-of-team = { $team }, vlag { $number }
flag-numbered = Vlag { $number }
trace-flag-home = De vlag, binnengebracht
trace-adjustment = Correctie
review-twins = Twee telefoons meldden ‘{ $report }’, { $time } na elkaar.
review-quick-deals = Twee keer uitgedeeld binnen 5 seconden: ‘{ $first }’ en daarna ‘{ $second }’.
review-deal-after-whistle = Er is na het eindsignaal uitgedeeld: ‘{ $report }’.
review-contradicted =
    Een scheids zag ‘{ $tag }’, maar de verliezer { $jail ->
        [yes] was later op de basis
       *[no] had later nog een kaartje
    }: ‘{ $swap }’.
review-cards-differ = Een scheids zag ‘{ $tag }’, maar de basis zegt ‘{ $base }’. Het kaartje van de basis telt.
review-both-cards-score = Een scheids zag ‘{ $tag }’, vlak nadat de basis ‘{ $base }’ meldde. Ze tellen allebei.
review-both-flags = Beide teams zeggen een vlag te hebben.
review-captors-unknown = Team { $team } is het kaartje ‘{ $card }’ kwijt, en dan stopt de ronde. Welk team heeft het veroverd?
review-flag-taken-twice = Twee meldingen gaan over dezelfde vlag: ‘{ $first }’ en daarna ‘{ $second }’. Alleen de eerste telt.
review-several-flags = Meer dan één team zegt een vlag te hebben, terwijl de ronde bij de eerste vlag stopt.
review-after-whistle = ‘{ $report }’ is { $time } na het eindsignaal gemeld.
review-after-rescue = ‘{ $tag }’ is { $time } na ‘{ $rescue }’ gemeld. Is die speler vóór of na de bevrijding gevangen?
review-before-start = ‘{ $report }’ is gemeld als deel van de ronde, maar { $time } vóór de start.
review-flag-claimed =
    De aanvoerder van { $team } zegt dat ze de vlag { $carried ->
        [yes] hebben binnengebracht
       *[no] hebben
    }. Dat telt alleen als jij het goedkeurt.
review-count-needed =
    Team { $team } hield de kaartjes niet meer bij, dus { $jail ->
        [yes] de gevangenen bij { $captors }
       *[no] de veroverde kaartjes van { $captors }
    } moeten geteld worden.
review-out-of-play =
    Een speler van { $team } is weggegaan met { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }. Laat dat kaartje aan iemand anders geven.
review-count-differs = { $who } telde { $counted }. In de score staat { $scored }.
review-lowered-by-undo = { $who } maakte ‘{ $report }’ ongedaan. Dat kostte { $team } { points-amount }.
review-lowered-by-report = { $who } stuurde ‘{ $report }’, met een tijdstip vóór andere meldingen. Dat kostte { $team } { points-amount }.
review-ending-undone = ‘{ $report }’ is ongedaan gemaakt, maar de ronde is nog steeds voorbij.
review-ending-gone = Wat de ronde stopte, is ongedaan gemaakt, maar de ronde is nog steeds voorbij.
review-leader-can-reopen = De spelleider kan de ronde heropenen.
review-refused = { $who }: de melding ‘{ $report }’ is geweigerd. { $why }
review-refused-unread = { $who }: een melding is geweigerd. { $why }
review-repeats = De nieuwe telefoon meldde ‘{ $report }’ al, dus dit telt misschien dubbel.
review-left-out = In de telling voor { $team } ontbreekt iets dat wel is gemeld.
review-left-out-card = { $card }: { $counted } geteld, { $reported } gemeld
review-left-out-cards =
    { $jail ->
        [yes] Gevangenen
       *[no] Kaartjes
    }: { $counted } geteld, { $reported } gemeld
review-left-out-flag = De vlag: gemeld, maar niet geteld
review-late =
    { $reports ->
        [one] { $who } heeft dit ingetikt nadat ronde { $round } was bevestigd, dus het telt nog niet mee.
       *[other] { $who } heeft deze { $reports } meldingen ingetikt nadat ronde { $round } was bevestigd, dus ze tellen nog niet mee.
    }
review-more = En nog { $reports }.
review-unplayed =
    { $reports ->
        [one] Een helper meldde dit uit ronde { $round }. Die wordt niet gespeeld, dus het telt niet mee.
       *[other] Helpers stuurden { $reports } meldingen uit ronde { $round }. Die wordt niet gespeeld, dus ze tellen niet mee.
    }
review-score-changed = Ronde { $round } is bevestigd met { $before }. Nu staat het { $now }.
review-team-points = { $team } { $points }
review-now-won = De ronde gaat nu naar { $team }.
review-now-drawn = De ronde is nu een gelijkspel.
review-came-back = Er zijn eerdere meldingen binnengekomen van: { $who }.
review-leader-was-away = De telefoon van de spelleider had nog niet alle meldingen ontvangen.
review-sender = { $role } ({ $device })
review-in-round = Ronde { $round }: { $item }
remedy-once = Het was één keer
remedy-twice = Het was twee keer
remedy-undo = Maak ongedaan
remedy-keep = Laat staan
remedy-undo-first = Schrap de eerste
remedy-undo-second = Schrap de tweede
remedy-undo-tag = Schrap de tik
remedy-undo-swap = Schrap de ruil
remedy-keep-both = Hou allebei
remedy-referee-is-right = De scheids heeft gelijk
remedy-base-is-right = De basis heeft gelijk
remedy-was-freed = Die is bevrijd
remedy-still-prisoner = Die is daarna gepakt
remedy-one-loss =
    Het was één { $jail ->
        [yes] gevangene
       *[no] kaartje
    }
remedy-two-losses =
    Het waren twee { $jail ->
        [yes] gevangenen
       *[no] kaartjes
    }
remedy-only-one-flag =
    Alleen team { $team } { $carried ->
        [yes] bracht hem binnen
       *[no] pakte hem
    }
remedy-all-flags = Ze tellen allemaal
remedy-no-flag-for = De vlag van team { $team } telt niet
remedy-nobody-scores = Niemand weet het
remedy-taken-by = Team { $team } heeft het
remedy-first-is-right = De eerste klopt
remedy-both-flags =
    { $carried ->
        [yes] Beide vlaggen zijn binnen
       *[no] Beide vlaggen zijn gepakt
    }
remedy-has-flag =
    { $carried ->
        [yes] De vlag is binnen
       *[no] Ze hebben hem
    }
remedy-has-no-flag =
    { $carried ->
        [yes] De vlag is niet binnen
       *[no] Ze hebben hem niet
    }
remedy-too-late = Te laat: maak ongedaan
remedy-in-time = Het was op tijd
remedy-go-by-reports = Volg de meldingen
remedy-play-on = Speel zo verder
remedy-accept-count = Volg hun telling
remedy-keep-score = Laat de score staan
remedy-change-count = Pas de telling aan
remedy-keep-count = Laat de telling staan
remedy-count-again = Tel weer mee
remedy-leave-undone = Tel niet mee
remedy-reopen = Heropen de ronde
remedy-did-happen = Het is wel gebeurd
remedy-leave-over = De ronde blijft voorbij
remedy-count-anyway = Tel toch mee
remedy-leave-out = Laat weg
remedy-count-them = Tel ze mee in die ronde
remedy-leave-them-out = Tel ze niet mee
remedy-fine = Prima
remedy-effect-none = De score blijft gelijk
remedy-effect-wins = { $worth }, en de ronde is voor { $team }
remedy-effect-no-winner = { $worth }, en niemand wint de ronde rechtstreeks
readiness-dealt =
    { $dealt } van de { $players } hebben { $cardless ->
        [yes] een rang
       *[no] een kaartje
    }
readiness-redeal = Deel opnieuw uit aan { $players }
readiness-wants-redeal = De set is veranderd, en team { $team } heeft nog niet opnieuw uitgedeeld aan { $players }.
readiness-card =
    { $card } { $done ->
        [yes] uitgedeeld
       *[no] nog niet uitgedeeld
    }
readiness-flag =
    Vlag { $done ->
        [yes] verstopt en gekeurd
       *[no] nog niet gekeurd
    }
readiness-placed =
    Stukken { $done ->
        [yes] opgesteld
       *[no] nog niet opgesteld
    }
readiness-wants-card =
    Team { $team } heeft { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } nog niet uitgedeeld.
readiness-wants-flag = De vlag van { $team } is nog niet gekeurd.
readiness-wants-placing = De stukken van { $team } zijn nog niet opgesteld.
