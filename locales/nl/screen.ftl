screen-live = Klok en score
screen-teams = Wie zit in welk team
screen-briefing = Uitleg
screen-reveal = Uitslag van de ronde
screen-finale = Finale
screen-sent-shown =
    Het scorebord toont { $screen ->
        [teams] de teams
        [short_briefing] de uitleg
        [briefing] de volledige uitleg
        [race] de uitslag van de ronde
        [reveal] de buit van elk team
        [finale] de finale
       *[live] de klok en de score
    }
screen-board = Het bord
screen-slide-number = { $number } van { $count }
screen-done = Klaar
screen-next = Verder
screen-back = Terug
screen-programmes = Op het scorebord
screen-slides = Dia’s
screen-to-full-briefing = Naar de volledige uitleg
screen-to-short-briefing = Naar de korte uitleg
screen-to-piles = Toon het liever per team
screen-to-race = Toon het liever kaartje voor kaartje
screen-awards-off = Zet voor prijzen ‘Toon namen en prijzen’ aan.
screen-race-saved = De winnaar is geheim, dus de kaartjes van deze ronde worden in de finale omgedraaid.
screen-none-open = Er staat geen scorebord open, dus nog niemand ziet dit.
screen-none-open-hint = De code voor de beamer staat bij Helpers.
screen-open-here = Open het scorebord op dit toestel
screen-shown-here = Er staat geen scorebord open, dus je ziet de dia’s hier.
screen-keep-secret = Hou de winnaar geheim
screen-drop-secret = Toon de scores weer
screen-sent-secret = Scores verborgen tot de finale
screen-sent-no-secret = Scores weer zichtbaar
screen-own = Beschrijf de grens en de bases
screen-own-title = Waar jullie spelen
screen-own-how = Schrijf op elke regel één zin. Ze komen op een dia en in de geprinte spelregels.
screen-own-example =
    Blijf aan deze kant van de beek.
    De basis van Rood is de grote eik.
    We verzamelen bij de deur van de zaal.
screen-own-flag = Jouw regels voor de vlag. Laat dit leeg voor de gewone regels.
screen-own-too-long = ‘{ $start }…’ is te lang voor een dia. Verdeel het over regels van hoogstens { $most } tekens.
screen-own-too-many = Op een dia passen { $most } regels. Voeg er een paar samen of laat er een paar weg.
screen-own-sent = Je beschrijving van waar jullie spelen
screen-hide-scores = Verberg de score tot je een uitslag toont
screen-show-ranks = Toon welke kaartjes zijn veroverd
screen-show-names = Toon namen en prijzen
screen-sound = Speel de fluitsignalen af op dit toestel
screen-sent-switched =
    { $option }: { $on ->
        [yes] aan
       *[no] uit
    }
