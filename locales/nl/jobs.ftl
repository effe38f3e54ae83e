job-open = Jouw taak en de regels
job-begin = Ga naar mijn pagina
job-back = Terug naar mijn pagina
job-read-rules = Lees de spelregels
reading-not-here = Dit toestel heeft de regels nog niet opgehaald. Ze verschijnen zodra er verbinding is.
rules-change = Pas de regels aan
job-captain-title = Jij bent de aanvoerder van { $team }
job-captain-before =
    { $cardless ->
        [yes] Blijf op de basis van je team, en laat elk kind vóór de ronde op je telefoon een geheime rang zien.
       *[no] Blijf met de kaartjes op de basis van je team, en geef elk kind er één voordat de ronde begint.
    }
job-captain-flag = Je team verstopt ook de vlag, en jij controleert of die te zien en te pakken is.
job-captain-flags = Je team verstopt ook { $flags } vlaggen, en jij controleert of die te zien en te pakken zijn.
job-captain-during =
    { $play ->
        [cardless] Komt een kind terug na een verloren duel, tik dan op de naam en geef een nieuwe rang.
        [jail] Bewaak de gevangenis, voer elke gevangene in die bij je wordt gebracht, en meld het als ze bevrijd worden.
        [drawn] Laat een kind dat zijn kaartje kwijt is blind een nieuw trekken, en leg de kaartjes die je team verovert op een aparte stapel.
       *[cards] Geef een kind dat zijn kaartje kwijt is een nieuw kaartje naar jouw keuze, en leg de kaartjes die je team verovert op een aparte stapel.
    }
job-captain-after =
    { $play ->
        [cardless] Verzamel je team na het eindsignaal. Je hoeft niets te tellen.
        [jail] Tel na het eindsignaal je gevangenen en stuur die telling met je telefoon.
       *[cards] Tel na het eindsignaal de veroverde kaartjes en stuur die telling met je telefoon.
    }
job-which-way = Hoe wil je je telefoon gebruiken?
job-by-pile-note = Dit is het makkelijkst. Je voert alleen de kaartjes in die je team verovert.
job-by-name-note = Je voert ook elk kaartje in dat je uitdeelt, zodat je ziet wie wat heeft.
job-referee-title = Jij bent scheids
job-referee-where = Loop rond waar de kinderen spelen, en beslis als ze het niet eens zijn over een tik.
job-referee-tag =
    { $cardless ->
        [yes] Komen twee kinderen na een tik bij je, kies dan hun namen, eerst die van de tikker, en lees voor wie wint.
       *[no] Zie je een tik, kies dan het kaartje van de tikker en daarna het andere, en lees voor wie wint.
    }
job-referee-missed =
    { $cardless ->
        [yes] Wat jij invoert, bepaalt de score, dus doe de duels een voor een.
       *[no] Het geeft niet als je er een paar mist, want de telling na elke ronde bepaalt de score.
    }
job-scorekeeper-title = Jij bent de puntenteller
job-scorekeeper-where = Blijf waar je telefoon of laptop verbinding heeft, en hou de score in de gaten.
job-scorekeeper-count =
    { $cardless ->
        [yes] Hoor je van een tik die geen scheids heeft ingevoerd, voeg die dan zelf toe.
       *[no] Controleer na elke ronde de telling van elke aanvoerder en keur die goed, of tel zelf opnieuw.
    }
job-scorekeeper-review = Lijkt een melding niet te kloppen, dan vraagt je pagina ernaar en kies jij wat er echt is gebeurd.
job-floor-before = Wissel de stukken van je team op je telefoon tot ze naar je zin staan, en sla dat op.
job-floor-during = Ben je aan zet, tik dan op een stuk en daarna op een vak. Het scorebord roept de zet om.
job-floor-after = Laat je telefoon niet aan het andere team zien, want jullie rangen staan erop.
job-floor-official = Het programma is bij dit spel de scheids, en op je pagina zie je het bord.
