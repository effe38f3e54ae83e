evening-jobs-floor = Elk team heeft een aanvoerder met een telefoon nodig, die de zetten doet.
evening-jobs-none = Je hebt geen volwassen helpers, dus maak in elk team een van de oudste kinderen aanvoerder.
evening-jobs-few = Maak elke helper aanvoerder. Een ouder kind kan dat ook, of één volwassene let op twee teams.
evening-jobs-enough = Je helpers zijn de aanvoerders, elk van één team. Ze kunnen hun telefoon gebruiken, of alleen het geprinte briefje.
evening-jobs-spare = Geef elk team één helper als aanvoerder. De anderen kunnen scheids zijn.

ready-title = Vóór de avond
ready-other-time = De rest van de tijd is voor uitleggen en tellen.
ready-names = Voeg de namen van de kinderen toe
ready-names-note = Plak een lijst en je krijgt eerlijke teams. Je kunt ook zonder namen spelen.
ready-names-done =
    Er { $count ->
        [one] staat { $count } naam
       *[other] staan { $count } namen
    } op de lijst.
ready-boundary = Beschrijf de grens en de bases
ready-boundary-note = Je tekst komt op een dia en in de geprinte spelregels.
ready-kit = Print het spelpakket
ready-kit-field = Daarin zitten de kaartjes, de regels, een paklijst, je draaiboek en een briefje voor elke helper.
ready-kit-floor = Daarin zitten de stukken, de regels en een plan om de vloer af te plakken.
ready-helpers = Nodig je helpers uit
ready-at-the-hall = Als iedereen er is

step-teams = Toon de teams
step-teams-hint = Elk kind zoekt de eigen naam op het scorebord.
step-explain = Leg het spel uit
step-explain-hint = Met een paar dia’s en een quiz kent iedereen in vijf minuten de regels.
step-flags = Ik heb de vlaggen gekeurd
step-flags-hint =
    Eerst krijgen de kinderen hun { $cardless ->
        [yes] rang
       *[no] kaartje
    } en verstopt elk team zijn vlag.
step-flags-sent = De vlaggen zijn verstopt en gekeurd
step-start-hint = Is iedereen op de eigen basis? Druk dan hierop en fluit één keer.
step-racing-hint = Het scorebord toont nu de uitslag. Wacht tot dat klaar is.
step-late-card-hint = Deze ronde heeft een nieuw verrassingskaartje. Leg het uit voordat de teams gaan.
step-count-hint =
    { $jail ->
        [yes] Tel hoeveel gevangenen team { $team } heeft.
       *[no] Tel de kaartjes die team { $team } van de anderen heeft veroverd.
    }
step-confirm-race-hint = Daarna onthult het scorebord de uitslag, kaartje voor kaartje.
step-picture = Deel de uitslag
step-picture-hint =
    Je krijgt een plaatje voor de ouders, { $names ->
        [yes] met
       *[no] zonder
    } de namen van de kinderen.

picture-points = Punten
picture-round = Ronde { $round }: { $points }

run-sheet-title = Draaiboek voor de spelleider
run-sheet-after = Na
run-sheet-clock = Onze tijd
run-sheet-what = Wat er gebeurt
run-sheet-opening = Toon de teams en leg het spel uit. Wijs de grens en de bases aan.
run-sheet-round = Ronde { $round } begint.
run-sheet-release =
    Fluit { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    } voor het einde drie keer voor { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }.
run-sheet-finale = Tel de koppen, toon de finale en maak de winnaar bekend.
run-sheet-end = De avond is afgelopen.
run-sheet-each-round = In elke ronde
run-sheet-deal =
    { $cardless ->
        [yes] Elke aanvoerder laat ieder kind van het team een geheime rang zien.
       *[no] Elke aanvoerder geeft ieder kind van het team één kaartje, dat geheim moet blijven.
    }
run-sheet-flags = Elk team verstopt zijn vlag, en een volwassene kijkt of je die kunt zien en pakken.
run-sheet-start = Start de ronde op je telefoon en fluit één keer.
run-sheet-stop = Fluit nog een keer als je telefoon zegt dat de ronde voorbij is.
run-sheet-count =
    { $jail ->
        [yes] Tel de gevangenen die elk team heeft, of keur de telling van de aanvoerder goed.
       *[no] Tel de kaartjes die elk team heeft veroverd, of keur de telling van de aanvoerder goed. Geef de kaartjes daarna terug aan hun eigen team.
    }
run-sheet-result = Bevestig de ronde. Op de grote knop van je telefoon staat altijd de volgende stap.
run-sheet-trouble = Als er iets misgaat
run-sheet-hurt = Is er iemand gewond of zoek? Blijf dan fluiten en druk op ‘{ leader-call-in }’. De ronde gaat op pauze en je kunt afvinken wie er is.
run-sheet-no-signal = Heb je geen bereik? Ga gewoon door en hou de pagina open. Je telefoon verstuurt alles later.
run-sheet-no-phone = Valt je telefoon uit? Gebruik dan een horloge en schrijf de tellingen op het scoreblad.
