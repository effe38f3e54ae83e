### In a game with lives, these replace the messages with the same id.

base-by-pile = Alleen tellen
base-count = Tel de gewonnen levens
base-stop-tracking-sent = Deze ronde tel je alleen levens
base-own-captured =
    { $card_kind ->
        [card] Onze
       *[other] Ons kaartje
    } { $card } heeft geen levens meer
base-own-captured-any = We verloren een leven dat de ronde stopt
base-hint-word-lost = Zeg tegen de spelleider dat jullie { $card } geen levens meer heeft.
base-hint-word-taken = Zeg tegen de spelleider dat jullie het laatste leven van hun { $card } hebben.
base-hint-word-all-lost =
    Zeg tegen de spelleider dat jullie { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } geen levens meer hebben.
base-hint-word-all-taken =
    Zeg tegen de spelleider dat jullie alle levens van hun { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } hebben.
base-hint-word-maybe-all-taken =
    Hebben jullie nu alle levens van hun { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    }? Zeg het tegen de spelleider.
base-hint-finished =
    { $cardless ->
        [yes] Het spel is afgelopen.
       *[no] Het spel is afgelopen. Haal alle kaartjes en levens op.
    }
base-hint-count-settled = De gewonnen levens van je team zijn geteld.
base-hint-pile-set-up = Geef elk kind één kaartje met de levens erbij.
base-hint-pile = Brengt een kind een gewonnen leven? Tik het dan hier aan.
base-hint-counting = De ronde is voorbij. Tel de gewonnen levens en stuur je telling in.
base-hint-untracked = Deze levens kloppen misschien niet meer. De telling bepaalt de score.
base-hint-no-names = Er zijn nog geen namen, maar je kunt wel levens tellen.
base-hint-running =
    { $cardless ->
        [yes] Meldt een kind een verloren leven? Tik op de naam.
       *[no] Heeft een kind een leven afgegeven? Tik op de naam.
    }
base-hint-only-pile-scores = Voer elk gewonnen leven in. Alleen die tellen nu voor de tussenstand.
base-seen-lost =
    Een scheids zag { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } een leven verliezen
base-mode-lost = Leven kwijt
base-was-captured =
    Haal een leven van { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } af
base-came-in-without = Is een leven kwijt
base-lost-only = Is een leven kwijt
base-loses = { $player } verliest een leven
base-captured-question =
    Is { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } het laatste leven kwijt?
base-captured-scores = Het team dat dit leven won, krijgt de punten.
base-captured-confirm = Ja, het laatste leven
base-pile-size =
    { $cards ->
        [one] { $cards } gewonnen leven
       *[other] { $cards } gewonnen levens
    }
base-hand-in-question = Hebben jullie het laatste leven van hun { $card } gewonnen?
base-hand-in-last-question = Is dat het laatste leven van hun laatste { $card }?
base-hand-in = Voeg een gewonnen leven toe
base-hand-in-title = Welk kaartje staat er op het leven?
base-hand-in-sent = Leven gewonnen: { $card }
topic-aim-tag =
    { $cardless ->
        [yes] Tik spelers van een ander team. Elk duel dat je wint, kost hun een leven en levert punten op.
       *[no] Tik spelers van een ander team en win hun levens voor punten.
    }
topic-aim-all-alike = Elk leven dat je wint, is { points-amount } waard.
topic-tagging-carry = Iedereen heeft één geheim kaartje, en fiches: dat zijn je levens.
topic-tagging-hand-over = Wie het laagste kaartje heeft, geeft een leven af.
topic-base = Je levens
topic-base-lost =
    { $cardless ->
        [yes] Verloren? Dat kost een leven, dus zeg het tegen je aanvoerder. Speel door tot je levens op zijn.
       *[no] Verloren? Hou je kaartje en speel door tot je levens op zijn.
    }
topic-base-captured = Breng gewonnen levens naar je aanvoerder. Ze tellen alleen voor de punten.
topic-base-empty = Zijn je levens op? Wacht op de basis tot de ronde voorbij is.
topic-after-hand-in = Lever je kaartje en je eigen levens in. Geef de gewonnen levens apart af.
topic-aim-prizes =
    { $wins ->
        [yes] Pak je het laatste leven van hun { $cards }, dan win je de ronde.
       *[no] Pak je het laatste leven van hun { $cards }, dan stopt de ronde.
    }
topic-aim-every =
    Pak je alle levens van al hun { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    }, dan { $wins ->
        [yes] win je de ronde.
       *[no] stopt de ronde.
    }
topic-aim-so-many =
    { $wins ->
        [yes] Het team dat als eerste alle levens van { $count } kaartjes ‘{ $card }’ pakt, wint de ronde.
       *[no] De ronde stopt als één team alle levens van { $count } kaartjes ‘{ $card }’ heeft gepakt.
    }
topic-tie-both-lose =
    { $exchange ->
        [yes] Allebei hetzelfde? Dan verliezen jullie allebei en geef je elkaar een leven.
       *[no] Allebei hetzelfde? Dan verliezen jullie allebei een leven.
    }
card-ends-round = Is het laatste leven weg, dan stopt de ronde.
card-wins-round = Is het laatste leven weg, dan verliest je team de ronde.
card-every-one =
    Hebben jullie { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } geen levens meer, dan { $wins ->
        [yes] verlies je de ronde.
       *[no] stopt de ronde.
    }
count-title = Levens gewonnen door { $team }
count-from-estimate = Deze aantallen zijn maar een schatting. Vergelijk ze met de levens op de stapel.
count-from-pile = Deze levens zijn ingevoerd. Vergelijk ze met de stapel.
count-from-nothing = Voeg elk gewonnen leven toe.
count-any-card = Leven
count-other-card = Ander leven
count-deck-limit = Er zijn er maar { $most } te winnen
count-check =
    { $cards ->
        [one] Totaal: { $cards } leven
       *[other] Totaal: { $cards } levens
    }
count-missing =
    Een helper heeft een leven van { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } gemeld, maar dat staat niet in deze telling.
count-lacks-title =
    Je hebt een leven van { $cards_kind ->
        [card] de { $cards }
       *[other] { $cards }
    } niet meegeteld
count-empty-title = Heeft team { $team } echt geen levens gewonnen?
slide-haul = Levens gewonnen door { $team }
award-finisher-deed =
    Won een leven van { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } in ronde { $round }
award-upset-deed =
    Versloeg { $taken_kind ->
        [card] de
       *[other] het kaartje
    } { $taken } met { $own_kind ->
        [card] de
       *[other] het kaartje
    } { $own }
award-points-deed = Won { points-amount } aan levens
award-survivor-deed =
    { $rounds ->
        [one] Verloor { $rounds } hele ronde geen enkel leven
       *[other] Verloor { $rounds } hele rondes geen enkel leven
    }
haul-summary =
    { $cards ->
        [one] { $cards } leven
       *[other] { $cards } levens
    }{ $flags ->
        [0] {""}
        [1] {" "}en de vlag
       *[other] {" "}en { trace-flags }
    }, { points-amount }
verdict-takes = { $winner } verslaat { $loser }
referee-then-one-loses =
    { $cardless ->
        [yes] Speler van { $team }, je verliest een leven. Zeg het tegen je aanvoerder.
       *[no] Speler van { $team }, hou je kaartje en geef een leven af.
    }
referee-then-both-lose =
    { $cardless ->
        [yes] Jullie verliezen allebei een leven. Zeg het tegen je aanvoerder.
       *[no] Geef allebei een leven af aan de ander.
    }
referee-why-ask-card =
    { $why ->
        [phone] Je bent buiten bereik
        [base] De basis van { $team } is buiten bereik
       *[pile] Team { $team } telt alleen levens
    }, dus vraag of je het kaartje mag zien.
report-lost = { $player } verliest een leven als { $card }
report-lost-nothing = { $player } verliest een leven
report-handed-in =
    Team { $team } levert een gewonnen leven van { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } in
trace-unsorted =
    { $count ->
        [one] { $count } leven
       *[other] { $count } levens
    }
review-contradicted = Een scheids zag ‘{ $tag }’, maar de verliezer had dat leven later nog: ‘{ $swap }’.
review-cards-differ = Een scheids zag ‘{ $tag }’, maar de basis zegt ‘{ $base }’. Het leven dat de basis meldde, telt.
review-captors-unknown = Team { $team } is het laatste leven van het kaartje ‘{ $card }’ kwijt, en dan stopt de ronde. Welk team heeft dat leven gewonnen?
review-count-needed = Team { $team } hield de spelers niet meer bij, dus de gewonnen levens van { $captors } moeten geteld worden.
review-left-out-cards = Levens: { $counted } geteld, { $reported } gemeld
scoreboard-bring-cards = Lever je gewonnen levens in
scoreboard-feed-players-card =
    { $known ->
        [yes] Leven van { $player } ({ $card })
       *[no] Leven van { $player }
    }
scoreboard-feed-card =
    { $known ->
        [yes] Een leven ({ $card })
       *[no] Een leven
    }
scoreboard-feed-players-card-taken =
    { $known ->
        [yes] Team { $team } wint een leven van { $player } ({ $card })
       *[no] Team { $team } wint een leven van { $player }
    }
scoreboard-feed-card-taken =
    { $known ->
        [yes] Team { $team } wint een leven ({ $card })
       *[no] Team { $team } wint een leven
    }
scoreboard-feed-takes = wint
scoreboard-race-card = Leven
scoreboard-haul =
    Team { $team } heeft { $count ->
        [0] geen levens
        [one] { $count } leven
       *[other] { $count } levens
    } gewonnen
headlines-captured =
    Team { $team } heeft het laatste leven van { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card }
headlines-captured-every =
    Team { $team } heeft alle levens van de { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    }
headlines-card-lost = Een kaartje dat de ronde stopt, heeft geen levens meer
headlines-estimate-key = ≈ betekent een schatting: niemand heeft die levens geteld.
job-captain-before =
    { $cardless ->
        [yes] Blijf op de basis van je team, en laat elk kind vóór de ronde op je telefoon een geheime rang zien.
       *[no] Blijf op de basis van je team, en geef elk kind één kaartje met de levens erbij voordat de ronde begint.
    }
job-captain-during =
    { $play ->
        [cardless] Verliest een kind een duel, tik dan op de naam en noteer het verloren leven, en hou wie geen levens meer heeft op de basis.
       *[cards] Leg de levens die je team wint op een aparte stapel, en laat elk kind zonder levens op de basis wachten.
    }
job-captain-after =
    { $play ->
        [cardless] Verzamel je team na het eindsignaal. Je hoeft niets te tellen.
       *[cards] Tel na het eindsignaal de gewonnen levens en stuur die telling met je telefoon.
    }
job-by-pile-note = Dit is het makkelijkst. Je voert alleen de levens in die je team wint.
job-by-name-note = Je voert ook in welk kaartje iedereen krijgt en wie een leven verliest, zodat je ziet wie nog meedoet.
print-score-sheet-how = Noteer per kaartje hoeveel levens een team heeft gewonnen. Wil je de aantallen later invoeren? Start dan de ronde, stop hem en vul de telling van elk team in.
results-by-capture = Laatste leven
spreadsheet-cards-taken = Gewonnen levens
spreadsheet-card-points = Punten voor levens
supply-decks =
    { $cards ->
        [one] { $teams } sets van { $cards } kaartje, met de levens erbij
       *[other] { $teams } sets van { $cards } kaartjes, met de levens erbij
    }
refusal-cannot-tag =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } mag niet tikken. Niemand verliest een leven.
refusal-never-swapped =
    { $card_kind ->
        [card] De
       *[other] Het kaartje
    } { $card } wordt nooit geruild. Is er een leven verloren? Meld dat dan.
refusal-no-card = Die speler heeft nog geen kaartje, of heeft geen levens meer.
refusal-too-many-of-card =
    { $counted } levens van { $card_kind ->
        [card] de
       *[other] het kaartje
    } { $card } is te veel: er zijn er maar { $most } te winnen. Tel opnieuw.
refusal-too-many-cards = Zoveel levens zijn er niet te winnen. Tel opnieuw.
refusal-ranks-needed = Deze levens zijn niet allemaal evenveel waard. Tel ze per kaartje dat erop staat.
step-count-hint = Tel de levens die team { $team } van de anderen heeft gewonnen.
step-confirm-race-hint = Daarna onthult het scorebord de uitslag, leven voor leven.
run-sheet-deal =
    { $cardless ->
        [yes] Elke aanvoerder laat ieder kind van het team een geheime rang zien.
       *[no] Elke aanvoerder geeft ieder kind van het team één geheim kaartje, en de levens die erbij horen.
    }
run-sheet-count = Tel de levens die elk team heeft gewonnen, of keur de telling van de aanvoerder goed. Geef de levens daarna terug aan hun eigen team.
frame-heard-next-round-advice = Tel eerst de levens van deze ronde. De volgende begint met alle kaartjes en levens terug in de set.
leader-count-missing = De gewonnen levens van { $team } zijn niet geteld, dus de score is een schatting.
leader-reopen-counts = De levens moeten opnieuw geteld worden.
leader-task-reveal-note = Het scorebord onthult die leven voor leven.
screen-to-race = Toon het liever leven voor leven
screen-race-saved = De winnaar is geheim, dus de levens van deze ronde worden in de finale omgedraaid.
screen-show-ranks = Toon welke kaartjes een leven verloren
remedy-one-loss = Het was één leven
remedy-two-losses = Het waren twee levens
