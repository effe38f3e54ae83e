job-open = Deine Aufgabe und die Regeln
job-begin = Zu meiner Seite
job-back = Zurück zu meiner Seite
job-read-rules = Spielregeln lesen
reading-not-here = Dieses Gerät hat die Regeln noch nicht geladen. Sie erscheinen, sobald es verbunden ist.
rules-change = Regeln ändern
job-captain-title = Du bist Teamchef von { $team }
job-captain-before =
    { $cardless ->
        [yes] Bleib im Lager deines Teams und zeig vor der Runde jedem Kind auf deinem Handy seinen geheimen Rang.
       *[no] Bleib mit den Karten im Lager deines Teams und gib vor der Runde jedem Kind eine davon.
    }
job-captain-flag = Dein Team versteckt auch seine Fahne, und du prüfst, ob man sie sehen und erreichen kann.
job-captain-flags = Dein Team versteckt auch seine { $flags } Fahnen, und du prüfst, ob man jede sehen und erreichen kann.
job-captain-during =
    { $play ->
        [cardless] Wenn ein Kind ein Duell verliert und zurückkommt, tippe auf seinen Namen und gib ihm einen neuen Rang.
        [jail] Bewache das Gefängnis, trag alle ein, die zu dir gebracht werden, und melde es, wenn sie befreit werden.
        [drawn] Lass jedes Kind, das seine Karte verloren hat, verdeckt eine neue ziehen, und leg die Karten, die dein Team erobert, auf einen eigenen Stapel.
       *[cards] Gib jedem Kind, das seine Karte verloren hat, eine neue deiner Wahl, und leg die Karten, die dein Team erobert, auf einen eigenen Stapel.
    }
job-captain-after =
    { $play ->
        [cardless] Ruf nach dem Abpfiff dein Team zusammen. Zählen musst du nichts.
        [jail] Zähl nach dem Abpfiff deine Gefangenen und sende die Zählung mit deinem Handy.
       *[cards] Zähl nach dem Abpfiff die eroberten Karten und sende die Zählung mit deinem Handy.
    }
job-which-way = Wie möchtest du dein Handy benutzen?
job-by-pile-note = Das ist am einfachsten. Du tippst nur die Karten an, die dein Team erobert.
job-by-name-note = Du tippst auch jede Karte an, die du austeilst. So siehst du, wer welche hat.
job-referee-title = Du bist Schiri
job-referee-where = Geh dorthin, wo die Kinder spielen, und entscheide, wenn es Streit ums Abschlagen gibt.
job-referee-tag =
    { $cardless ->
        [yes] Wenn zwei Kinder zum Duell zu dir kommen, tippe erst an, wer abgeschlagen hat, dann das andere Kind, und lies vor, wer gewinnt.
       *[no] Wenn ein Kind ein anderes abschlägt, tippe erst seine Karte an, dann die andere, und lies vor, wer gewinnt.
    }
job-referee-missed =
    { $cardless ->
        [yes] Aus deinen Eingaben ergeben sich die Punkte, also nimm dir ein Duell nach dem anderen vor.
       *[no] Es macht nichts, wenn du ein paar Duelle verpasst, denn nach jeder Runde entscheidet die Zählung.
    }
job-scorekeeper-title = Du bist der Punktewart
job-scorekeeper-where = Bleib, wo dein Handy oder Laptop eine Verbindung hat, und behalte die Punkte im Blick.
job-scorekeeper-count =
    { $cardless ->
        [yes] Wenn dir jemand von einem Duell erzählt, das kein Schiri eingetragen hat, trag es selbst ein.
       *[no] Prüfe nach jeder Runde die Zählungen der Teamchefs und nimm sie an, oder zähl selbst nach.
    }
job-scorekeeper-review = Wenn eine Meldung falsch aussieht, fragt deine Seite nach, und du wählst, was wirklich passiert ist.
job-floor-before = Tausche die Figuren deines Teams auf dem Handy, bis dir die Aufstellung gefällt, und speichere sie.
job-floor-during = Wenn du dran bist, tippe auf eine Figur und dann auf ihr Zielfeld. Die Anzeigetafel sagt den Zug an.
job-floor-after = Lass das andere Team nicht auf dein Handy schauen, denn es zeigt eure Ränge.
job-floor-official = Bei diesem Spiel ist das Programm der Schiri, und deine Seite zeigt das Spielfeld.
