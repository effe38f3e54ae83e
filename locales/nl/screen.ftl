screen-live = Klok en score
screen-teams = Wie zit in welk team
screen-briefing = Uitleg
screen-reveal = Onthulling
screen-finale = Finale
screen-sent-shown =
    Op het scherm: { $screen ->
        [teams] de teams
        [short_briefing] uitleg
        [briefing] volledige uitleg
        [race] onthulling
        [reveal] elke stapel
        [finale] finale
       *[live] klok en score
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
screen-to-piles = Toon liever elke stapel
screen-to-race = Toon liever de race
screen-awards-off = Zet voor prijzen ‘Toon namen en prijzen’ aan.
screen-race-saved = De winnaar is geheim, dus de kaartjes van deze ronde worden in de finale omgedraaid.
screen-none-open = Er staat geen scorebord open, dus niemand ziet dit nog.
screen-none-open-hint = De code voor de beamer staat bij Helpers.
screen-open-here = Open het scorebord op dit toestel
screen-shown-here = Er staat geen scorebord open, dus je ziet de dia’s hier.
screen-task-teams = Toon wie in welk team zit
screen-task-teams-note = Zet alle namen op het scorebord.
screen-keep-secret = Hou de winnaar geheim
screen-drop-secret = Toon de scores weer
screen-sent-secret = Scores verborgen tot de finale
screen-sent-no-secret = Scores weer zichtbaar
screen-own = Zet eigen regels in de uitleg
screen-own-title = Jouw uitleg
screen-own-how = Eén afspraak per regel. Ze komen op de dia’s en in het spelpakket.
screen-own-example =
    Blijf aan deze kant van de beek.
    De basis van Rood is de grote eik.
    We verzamelen bij de deur van de zaal.
screen-own-flag = De vlag (leeg voor de gewone regels)
screen-own-too-long = ‘{ $start }…’ is te lang voor een dia. Verdeel het over regels van hoogstens { $most } tekens.
screen-own-too-many = Op een dia passen { $most } regels. Voeg er een paar samen of laat er een paar weg.
screen-own-sent = Uitleg aangepast
screen-hide-scores = Verberg scores tot de onthulling
screen-show-ranks = Toon veroverde rangen
screen-show-names = Toon namen en prijzen
screen-sound = Speel de signalen af op dit toestel
screen-sent-switched =
    { $option }: { $on ->
        [yes] aan
       *[no] uit
    }
