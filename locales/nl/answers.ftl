verdict-sentence = { $verdict }.
refusal-id-reused = Een andere opdracht heeft dit id al. Stuur hem met een nieuw id.
refusal-withdrawn = Dit is ongedaan gemaakt.
refusal-not-in-set-up-yet = Ronde { $round } is nog niet voorbereid.
refusal-kept-for-unplanned-round = Ronde { $round } staat niet gepland. Dit wordt bewaard en telt mee als de spelleider die ronde toevoegt.
refusal-round-not-started = Dat kan nu niet, want ronde { $round } is nog niet begonnen.
refusal-round-running = Dat kan nu niet, want ronde { $round } is bezig.
refusal-round-paused = Dat kan nu niet, want ronde { $round } staat op pauze.
refusal-round-over = Dat kan nu niet, want ronde { $round } is voorbij en nog niet bevestigd.
refusal-game-finished = Dat kan niet meer, want het spel is afgelopen.
refusal-everyone-called-in = Iedereen is teruggeroepen. Niemand doet een zet tot de spelleider klaar is met afvinken.
refusal-whistle-contradicted = Twee toestellen van de spelleider deden dingen die niet bij elkaar passen, en één stap had geen effect. Controleer de klok en de ronde.
refusal-exchange-in-play = Twee spelers kunnen alleen vóór de start van kaartje wisselen.
refusal-roll-call-over = Het afvinken is voorbij.
refusal-floor-takes-no-reports = Het vloerspel werkt met zetten, niet met meldingen.
refusal-floor-has-no-clock = Het vloerspel heeft geen klok.
refusal-only-on-floor = Dat hoort bij het vloerspel, en dit is een tikspel.
refusal-too-many-reports = Deze ronde heeft al { $most } meldingen. Er is geen plaats meer voor die van jou.
refusal-too-many-rounds = Een spel heeft hoogstens { $most } rondes. Begin een nieuw spel.
refusal-too-many-players = Een spel heeft plaats voor { $most } spelers. Verdeel de groep over twee spellen.
refusal-too-many-whistles = De klok van deze ronde is { $most } keer aangepast. Je kunt de ronde alleen nog stoppen.
refusal-too-many-moves = Deze partij telt al { $most } zetten. Maak er gelijkspel van, of geef op.
refusal-game-full = Dit spel zit vol. Begin een nieuw spel met dezelfde spelers.
refusal-duplicate-player = Twee spelers zouden hetzelfde id hebben. Geef ze elk een eigen id.
refusal-colour-taken = Een ander team heeft die kleur al. Kies een andere.
refusal-too-many-flags =
    { $most ->
        [one] Een team kan maar één vlag pakken.
       *[other] Een team kan hoogstens { $most } vlaggen pakken.
    }
refusal-own-flag = Een team kan zijn eigen vlag niet pakken.
refusal-out-of-lives = Die speler heeft geen levens meer en doet pas de volgende ronde weer mee.
refusal-no-such-flag =
    { $most ->
        [one] Elk team heeft maar één vlag.
       *[other] De vlaggen zijn genummerd van 1 tot en met { $most }.
    }
refusal-whose-flag = Geef aan van welk team de vlag was.
refusal-unknown-team = Dat team doet niet mee aan dit spel.
refusal-teams-fixed = Het aantal teams ligt vast zodra de eerste ronde is begonnen.
refusal-needs-two-teams = Het vloerspel en elk spel met een gevangenis speel je met precies twee teams.
refusal-team-name-taken = Een ander team heeft die naam al. Kies een andere.
refusal-played-since = Er is intussen gespeeld. Pas de spelers een voor een aan bij Teams.
refusal-shuffled-since = De teams zijn intussen opnieuw verdeeld. Maak die indeling eerst ongedaan.
refusal-no-roster-change = Zo kun je alleen het toevoegen van spelers of een teamindeling ongedaan maken.
refusal-unknown-player = Die speler staat niet op de spelerslijst. Voeg de naam eerst toe.
refusal-unknown-card = Dat kaartje zit niet in dit spel. Kies er een uit de set.
refusal-not-on-team = Die speler zit in een ander team. Kijk op de spelerslijst.
refusal-not-playing = Die speler doet niet mee. De spelleider kan dat veranderen.
refusal-base-taken-over = Een andere telefoon heeft deze basis overgenomen, dus dit telt niet mee.
refusal-same-team = Teamgenoten kunnen elkaar niet tikken. Kies uit elk team iemand.
refusal-cannot-tag =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } mag niet tikken. Ze houden allebei hun kaartje.
refusal-outcome-needed = Deze kaartjes zijn even sterk. De scheids zegt wie wint.
refusal-no-swaps = Met deze regels mag je tijdens een ronde niet ruilen.
refusal-never-swapped =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } wordt nooit geruild. Heeft het andere team dit kaartje veroverd? Meld het dan als verloren.
refusal-pool-empty = Er is geen { $card } meer over. Kies een ander kaartje.
refusal-card-locked =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } was nog niet in het spel. Wacht op drie fluitsignalen.
refusal-no-card = Die speler heeft geen kaartje. Geef er eerst een.
refusal-no-flag = Met deze regels is er geen vlag te vinden.
refusal-no-jail = Dit spel heeft geen gevangenis, dus er valt niemand te bevrijden.
refusal-not-in-jail = Zo iemand zit niet in de gevangenis, dus er is niemand bevrijd.
refusal-before-the-start = De ronde was nog niet begonnen. Wacht op het fluitsignaal.
refusal-too-many-of-card = { $counted } × { $card } is te veel: een set heeft er { $most }. Tel opnieuw.
refusal-too-many-cards = Zoveel kaartjes zitten er niet in een set. Tel opnieuw.
refusal-ranks-needed = Deze kaartjes zijn niet allemaal evenveel waard. Tel ze per rang.
refusal-round-closed = Ronde { $round } was al afgesloten.
refusal-kept-as-late = Ronde { $round } was al bevestigd. De puntenteller heeft dit gekregen en kan het alsnog meetellen.
refusal-only-adjustable = Ronde { $round } is al bevestigd. Tel de ronde opnieuw, of corrigeer de score.
refusal-nothing-to-undo = Die melding bestaat niet, dus er valt niets ongedaan te maken.
refusal-nothing-to-restore = Er is geen melding met dat id ongedaan gemaakt of geweigerd.
refusal-no-such-tag = Die tik bestaat niet in deze ronde.
refusal-still-ended = De vlag of vangst waarmee de ronde eindigde, telt nog. Maak die melding eerst ongedaan.
refusal-score-changed = De score is net veranderd. Kijk nog eens en bevestig dan.
refusal-rules-changed = De regels zijn op een ander toestel aangepast. Kijk nog eens en sla ze dan op.
refusal-wrong-army-size = Het vloerspel vraagt { $needed } stukken per team, zonder verrassingskaartjes. Deze regels hebben er { $size }.
refusal-ties-unsettled = Op de vloer moeten de regels zeggen wat er bij gelijke rang gebeurt. Kies ‘{ rules-form-tie-both-lose }’ of ‘{ rules-form-tie-walk-away }’.
refusal-set-up-misshapen = Een opstelling heeft 4 rijen van 10 stukken.
refusal-set-up-has-stranger = In die opstelling staat een stuk dat niet bij dit spel hoort.
refusal-no-piece = Er staat geen stuk op { $square }.
refusal-other-sides-piece = Het stuk op { $square } is van het andere team.
refusal-cannot-move =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } mag niet lopen.
refusal-must-leave-square = Een stuk moet van zijn vak af.
refusal-not-straight = Stukken lopen recht, nooit schuin.
refusal-one-square-only =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } loopt één vak per zet.
refusal-cannot-jump =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } mag niet over { $square } springen.
refusal-lake = Op { $square } ligt een meer.
refusal-own-side = Op { $square } staat een eigen stuk.
refusal-cannot-attack =
    { $card_gender ->
        [masculine] De
        [feminine] De
       *[unknown] Het kaartje
    } { $card } mag niet aanvallen.
refusal-board-changed = Het bord is veranderd sinds je die zet koos. Kijk nog eens.
refusal-nothing-to-take-back = Er is geen zet om terug te nemen.
refusal-armies-shown = Beide legers zijn getoond, dus deze partij ligt vast. Speel er nog een.
refusal-not-your-turn = Team { $team } is aan zet.
refusal-not-ready =
    { $can_be_forced ->
        [yes] { $reasons } Wacht, of start toch.
       *[no] { $reasons }
    }
refusal-set-up-miscounted = Die opstelling heeft { $miscounts }.
refusal-miscount = { $placed } × { $card } in plaats van { $needed }
form-out-of-range = `{ $field }` moet tussen { $least } en { $most } liggen.
form-age-needs-round = Bij `age_ms` hoort `round`: de ronde waarin op de knop is gedrukt.
form-too-many-lines = Op een dia passen { $most } regels. Voeg er een paar samen of laat er een paar weg.
form-needs-device = Bij `{ $kind }` hoort `device`.
export-foreign = Dat is geen spel dat uit Human Stratego is geëxporteerd.
export-too-new = Dat spel komt uit een nieuwere Human Stratego. Werk deze versie bij.
export-too-large = Dat spelbestand is beschadigd: een getal of tekst erin is te groot.
export-excess =
    Dat spelbestand heeft { $of ->
        [rounds] meer rondes dan een spel
        [players] meer spelers dan een spel
        [reports] meer meldingen dan een ronde
        [whistles] meer fluitsignalen dan een ronde
        [moves] meer zetten dan een partij
       *[history] een langere geschiedenis dan een spel
    } mag hebben.
export-no-game = Dat spelbestand is beschadigd: de geschiedenis erin vormt geen spel.
export-unreadable = Dat spelbestand is beschadigd: { $detail }.
