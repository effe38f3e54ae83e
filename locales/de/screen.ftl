screen-live = Uhr und Punkte
screen-teams = Die Teams
screen-briefing = Erklärung
screen-reveal = Ergebnis der Runde
screen-finale = Finale
screen-sent-shown =
    Die Anzeigetafel zeigt { $screen ->
        [teams] die Teams
        [short_briefing] die Erklärung
        [briefing] die lange Erklärung
        [race] das Ergebnis der Runde
        [reveal] die Beute jedes Teams
        [finale] das Finale
       *[live] die Uhr und die Punkte
    }
screen-board = Das Spielfeld
screen-slide-number = { $number } von { $count }
screen-done = Fertig
screen-next = Weiter
screen-back = Zurück
screen-programmes = Auf der Anzeigetafel
screen-slides = Folien
screen-to-full-briefing = Zur langen Erklärung
screen-to-short-briefing = Zur kurzen Erklärung
screen-to-piles = Lieber Team für Team zeigen
screen-to-race = Lieber Karte für Karte zeigen
screen-awards-off = Für Ehrungen schalte „Namen der Kinder und Ehrungen zeigen“ ein.
screen-race-saved = Der Sieger ist geheim, daher werden die Karten dieser Runde erst im Finale aufgedeckt.
screen-none-open = Es ist keine Anzeigetafel offen, also sieht das noch niemand.
screen-none-open-hint = Den Code für den Beamer findest du unter „Helfer“.
screen-open-here = Anzeigetafel auf diesem Gerät öffnen
screen-shown-here = Keine Anzeigetafel ist offen, also erscheinen die Folien hier.

screen-keep-secret = Sieger geheim halten
screen-drop-secret = Punkte wieder zeigen
screen-sent-secret = Punkte bis zum Finale verdeckt
screen-sent-no-secret = Punkte wieder sichtbar

screen-own = Spielgebiet und Lager beschreiben
screen-own-title = Wo ihr spielt
screen-own-how = Schreib in jede Zeile einen Satz. Die Sätze kommen auf eine Folie und in die gedruckten Regeln.
screen-own-example =
    Bleibt auf dieser Seite des Bachs.
    Das Lager von Rot ist die große Eiche.
    Treffpunkt ist vor dem Eingang.
screen-own-flag = Deine Regeln für die Fahne. Lass das Feld leer, dann gelten die üblichen.
screen-own-too-long = „{ $start }…“ ist zu lang für eine Folie. Teile es in Zeilen mit bis zu { $most } Zeichen.
screen-own-too-many = Auf eine Folie passen { $most } Zeilen. Fass welche zusammen oder lass welche weg.
screen-own-sent = Deine Beschreibung des Spielgebiets

screen-hide-scores = Punkte verdecken, bis ein Ergebnis gezeigt wird
screen-show-ranks = Zeigen, welche Karten erobert wurden
screen-show-names = Namen der Kinder und Ehrungen zeigen
screen-sound = Pfiffe auf diesem Gerät abspielen
screen-sent-switched =
    { $option }: { $on ->
        [yes] an
       *[no] aus
    }
