frame-not-started = Deze pagina is niet gestart. Zoek een plek met bereik en laad hem opnieuw.
frame-too-old = Deze browser is te oud voor het spel. Werk hem bij of neem een andere telefoon.
frame-needs-browser = Je hebt JavaScript nodig, en minstens iOS 15.4, Chrome 90, Samsung Internet 15 of Firefox 98.
frame-demo = Demo
frame-tabs = Delen van deze pagina
frame-seconds = { $count } s
frame-minutes = { $count } min
frame-hours = { $count } u
frame-live = Verbonden
frame-connecting = Verbinden
frame-away = Offline
frame-away-for = { $time } offline
frame-waiting-count = { $count } te sturen
frame-not-saving = Slaat niet op
frame-disk-full = Slaat niet op: maak ruimte op de server
frame-no-answer = De server is niet bereikbaar. Controleer de verbinding en probeer het opnieuw.
frame-failed = Dat is niet gelukt
frame-bad-link = Deze link werkt niet
frame-joining = Verbinden met het spel
frame-looking = Op zoek naar het spel
frame-looking-advice = Ga op dezelfde wifi als de computer van de spelleider. Deze pagina blijft het proberen.
frame-unsent = Deze meldingen zijn nog niet verstuurd
frame-come-in = Kom nu allemaal terug
frame-head-count = Koppen tellen
frame-game-over = Einde spel
frame-round-over = Einde ronde
frame-move = Zet { $move }
frame-set-up = Voorbereiding
frame-about-to-start = We beginnen zo
frame-running = Bezig
frame-paused = Pauze
frame-release-in = { $card } over { $time }
frame-released = { $cards } in het spel
frame-assumed-set-up = Waarschijnlijk nog niet gestart
frame-assumed-running = Waarschijnlijk bezig
frame-assumed-round-over = De ronde is waarschijnlijk voorbij
frame-assumed-release-in = { $card } over ca. { $time }
frame-assumed-released = { $cards } waarschijnlijk in het spel
frame-waiting = Wacht
frame-saved = Opgeslagen
frame-refused = Niet opgeslagen
frame-refusal =
    Dit is niet gelukt: ‘{ $label }’{ $others ->
        [0] {""}
        [one] , en { $others } andere melding ook niet
       *[other] , en { $others } andere meldingen ook niet
    }
frame-dismiss = OK
frame-undone = Ongedaan gemaakt: { $label }
frame-timed-out = De server antwoordde niet op tijd. Kijk of het gelukt is, en probeer het anders opnieuw.
frame-undo-title = ‘{ $label }’ ongedaan maken?
frame-undo-before-start = Dat was vóór de start van de ronde.
frame-undo-before-end = Dat was vóór het einde van de ronde, dus de score kan veranderen.
frame-undo-required =
    Dan gaat { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } uit het spel.
frame-undo-import-cards = Sommige van deze spelers hebben een kaartje. Dat gaat terug.
frame-undo-import-edits = Je hebt de spelerslijst intussen aangepast. Deze spelers worden verwijderd, met alles wat je bij hen hebt veranderd.
frame-undo-shuffle-cards = Als er sinds de indeling kaartjes zijn uitgedeeld, leveren spelers die van team wisselen hun kaartje in.
frame-undo-confirm = Ja, maak ongedaan
frame-undo-keep = Laat staan
frame-list-title = Wat je op dit toestel hebt gedaan
frame-list-empty = Je hebt nog niets ingevoerd. Zonder verbinding wachten je meldingen hier, en worden ze later verstuurd.
frame-no-storage = Deze browser bewaart niets. Hou de pagina open tot alles is opgeslagen.
frame-sound = Geluid aan
frame-device-name = De spelleider ziet dit toestel als
frame-device-example = Telefoon van Sam
frame-device-named = Dit toestel heet ‘{ $name }’
frame-heard-start = Ik hoorde het startsignaal
frame-heard-end = Ik hoorde het eindsignaal
frame-heard-release = Ik hoorde drie signalen: { $card }
frame-heard-pause = Het spel ligt even stil
frame-heard-resume = We spelen door
frame-heard-call-over = Het afvinken is klaar
frame-heard-overtime = Er wordt nog gespeeld
frame-heard-next-round = Naar ronde { $round }
frame-heard-extra-round = Er komt een extra ronde
frame-heard-which = Ik hoorde een fluitsignaal
frame-heard-which-title = Welk signaal was het?
frame-heard-what-next = Doorspelen of nieuwe ronde?
frame-heard-what-next-title = Op deze telefoon is de tijd om
frame-heard-what-next-advice = Misschien heeft hij een pauze gemist. Luister naar het fluitje van de spelleider.
frame-heard-next-round-title = Wordt ronde { $round } voorbereid?
frame-heard-next-round-advice =
    { $jail ->
        [yes] Tel eerst de gevangenen van deze ronde. De volgende begint met lege gevangenissen en alle kaartjes terug in de set.
       *[no] Tel eerst de kaartjes van deze ronde. De volgende begint met alle kaartjes terug in de set.
    }
frame-take-back = Neem ‘{ $label }’ terug
frame-erased-label = Een melding
frame-erased-name = Laatkomer
frame-erased-device = Een telefoon
frame-erased-reason = Gewist
