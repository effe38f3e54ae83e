helpers-job-captain = Deelt de kaartjes uit op de basis
helpers-job-captain-floor = Stelt de stukken op en doet de zetten
helpers-job-referee = Optioneel. Voert in wie wie tikt
helpers-job-scorekeeper = Optioneel. Controleert de tellingen voor je
helpers-job-scoreboard = Optioneel. Toont het spel op een beamer
helpers-job-leader = Zet deze pagina op een andere telefoon
helpers-stand-in = Val zelf in voor een helper
helpers-stand-in-note = Gebruik hier de pagina van een aanvoerder of een scheids.
helpers-trouble = Een code gaat niet open
helpers-joined = { $count } verbonden
helpers-show-code = Toon de code
helpers-replace-title = Deze code vervangen?
helpers-replace-text = Elk toestel dat met deze code meedoet, verliest meteen de toegang, en geprinte codes werken niet meer. Wie de nieuwe code scant, houdt de meldingen die nog niet verstuurd zijn.
helpers-replace-confirm = Vervangen
helpers-type-code = Ga op de computer van de beamer naar { $address } en typ { $code }
helpers-qr = Toegangscode
helpers-scan = Scan met de camera van je telefoon en blijf op deze wifi.
helpers-scan-anywhere = Scan met de camera van je telefoon. Elke wifi of mobiele data is goed.
helpers-share = Deel de link
helpers-share-text = Jouw pagina voor { $game }: { $role }. Hou deze link voor jezelf.
helpers-share-failed = Delen lukt niet op dit toestel. Kopieer de link hieronder.
helpers-no-code = Er is nog geen code, want deze computer heeft geen netwerk.
helpers-link = Of stuur de link
helpers-open-here = Open op dit toestel
helpers-replace = Vervang deze code
helpers-devices = Toestellen
helpers-this-device = { $device } (dit toestel)
helpers-in-touch = Verbonden
helpers-last-heard = Al { $time } offline
helpers-forget = Wacht er niet meer op
helpers-reports-waiting =
    { $count ->
        [one] { $count } melding wacht
       *[other] { $count } meldingen wachten
    }
helpers-reached =
    { $count ->
        [one] { $count } telefoon heeft
       *[other] { $count } telefoons hebben
    } verbinding gemaakt.
helpers-moved-text = Telefoons die via { $address } meededen, kunnen er niet meer bij. Ga terug naar dat netwerk als het kan. Lees anders de wachtende meldingen van hun scherm af en laat ze opnieuw scannen.
helpers-connection = Verbinding
helpers-no-network = Deze computer heeft geen netwerk. Verbind met wifi of de hotspot van een telefoon, dan verschijnen de codes vanzelf. Je kunt het hele spel ook vanaf hier leiden.
helpers-moved = Het adres van deze computer is veranderd.
helpers-moved-accept = Gebruik het nieuwe adres
helpers-addresses = Het adres in de toegangscodes
helpers-not-reached = Er is nog geen telefoon verbonden.
helpers-advice = Gaat een code niet open? Probeer dan deze tips een voor een.
helpers-advice-same-wifi = Zet de telefoon op dezelfde wifi als deze computer.
helpers-advice-no-internet = Meldt hij dat de wifi geen internet heeft? Blijf toch verbonden, of zet mobiele data uit.
helpers-advice-nearby-devices = Geef op Android de browser in de instellingen de toestemming ‘Apparaten in de buurt’.
helpers-advice-scanner = Opent een scan- of chatapp de link zelf, open hem dan in Safari of Chrome.
helpers-advice-address = Kies hierboven een ander adres en zet een eventuele VPN uit.
helpers-advice-firewall = Laat human-stratego door de firewall van deze computer. Windows vraagt het maar één keer.
helpers-advice-guest-wifi = Op een gastnetwerk zien toestellen elkaar niet. Gebruik de hotspot van een telefoon.
