error-unknown-key = Deze link is ongeldig of vervangen. Vraag de spelleider om de nieuwe toegangscode.
error-forbidden = Dat is in dit spel niet jouw taak. Vraag het aan de spelleider.
error-unknown-code = Geen enkel spel heeft die code. Hij staat op de pagina van de spelleider, bij Helpers en dan Scorebord.
error-too-many-commands = Dat waren te veel opdrachten tegelijk. Wacht even en stuur het opnieuw.
error-too-many-guesses = Er zijn te veel foute sleutels of codes geprobeerd. Vraag de spelleider of de jouwe klopt en probeer het opnieuw.
error-too-many-codes = Er worden te veel codes geprobeerd. Probeer het opnieuw, of open de link van het scorebord.
error-no-such-route = Op dit adres staat niets.
error-no-such-file = Dat bestand bestaat niet.
error-no-such-game = Dit spel staat niet op deze server. Vraag de spelleider om een nieuwe link.
error-no-such-round = Die ronde bestaat niet in dit spel.
error-no-such-role = Die rol bestaat niet.
error-no-such-rulebook = Die spelregels bestaan niet. Ingebouwd zijn: { $built_in }.
error-no-such-address = Deze computer heeft dat adres nu niet. Kies er een uit de lijst.
error-bad-field = Er klopt iets niet: { $detail }. Er is niets veranderd.
error-bad-query = { $detail }.
error-not-json = Dat is geen JSON: { $detail }.
error-not-websocket = Open dit als WebSocket.
error-wrong-method = Dit adres accepteert die methode niet.
error-body-too-large = Dat is groter dan { $megabytes } MB, en meer kan de server niet aan.
error-batch-too-large = In één keer kunnen hoogstens { $most } opdrachten mee. Stuur ze in delen.
error-body-incomplete = Er is maar een deel aangekomen. Stuur het opnieuw.
error-too-many-games = Deze server is vol. Verwijder een paar oude spellen.
error-full-for-visitors = Deze server is vol, dus er kan nu geen nieuw spel bij. Verwijder er een van jezelf, of zeg het de beheerder.
error-too-many-demos = Te veel mensen proberen nu de demo. Probeer het straks opnieuw. Een spel maken kan wel.
error-kit-too-large = Het pakket zou meer dan { $most } kaartjes en levens hebben, en dat is te veel om te printen. Pas de regels aan zodat er minder kaartjes zijn.
error-too-many-games-from-here =
    Vanaf dit netwerk zijn te veel spellen gemaakt. Probeer het over { $minutes ->
        [one] een minuut
       *[other] { $minutes } minuten
    } opnieuw.
error-too-many-demos-from-here =
    Vanaf dit netwerk zijn te veel demo’s gestart. Probeer het over { $minutes ->
        [one] een minuut
       *[other] { $minutes } minuten
    } opnieuw.
error-game-too-new = Dit spel is opgeslagen door een nieuwere Human Stratego. Werk deze versie bij om het te openen.
error-just-woke = De server is net wakker. Stuur dit nog eens, met de ouderdom opnieuw berekend.
error-busy = De server is bezig met andere grote spellen of bestanden. Probeer het over een paar minuten opnieuw.
error-not-saved = Dit is niet opgeslagen: misschien is de schijf van de server vol. Maak ruimte en probeer het opnieuw.
error-damaged = De database van de server is beschadigd, dus dit is niet gelukt. Wie de server beheert, moet hem stoppen en `human-stratego restore` uitvoeren. Dat zet de nieuwste back-up terug.
error-internal = Er ging iets mis op de server. Probeer het opnieuw, en kijk in het servervenster als het blijft gebeuren.
device-iphone = iPhone { $number }
device-ipad = iPad { $number }
device-android = Android { $number }
device-computer = Computer { $number }
address-public = Openbaar adres
address-of-this-page = Het adres van deze pagina
address-chosen-earlier = Eerder gekozen
address-hotspot = Hotspot van deze computer ({ $interface })
address-wifi = Wifi ({ $interface })
address-local = Lokaal netwerk ({ $interface })
address-other = Netwerk ({ $interface })
address-self-assigned = Hier antwoordde geen router ({ $interface })
address-virtual = VPN of virtueel, werkt waarschijnlijk niet ({ $interface })
