screen-live = Uhr und Punkte
screen-teams = Die Teams
screen-briefing = Erklärung
screen-reveal = Auflösung
screen-finale = Finale
screen-sent-shown =
    Auf dem Beamer: { $screen ->
        [teams] die Teams
        [short_briefing] Erklärung
        [briefing] lange Erklärung
        [race] Auflösung
        [reveal] die Stapel
        [finale] Finale
       *[live] Uhr und Punkte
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
screen-to-piles = Lieber die Stapel zeigen
screen-to-race = Lieber das Rennen zeigen
screen-awards-off = Für Ehrungen schalte „Namen der Kinder und Ehrungen zeigen“ ein.
screen-race-saved = Der Sieger ist geheim, daher werden die Karten dieser Runde erst im Finale aufgedeckt.
screen-none-open = Keine Anzeigetafel ist offen, noch sieht das also niemand.
screen-none-open-hint = Den Code für den Beamer findest du unter „Helfer“.
screen-open-here = Anzeigetafel auf diesem Gerät öffnen
screen-shown-here = Keine Anzeigetafel ist offen, also erscheinen die Folien hier.

screen-task-teams = Teameinteilung zeigen
screen-task-teams-note = Zeigt alle Namen auf der Anzeigetafel.
screen-keep-secret = Sieger geheim halten
screen-drop-secret = Punkte wieder zeigen
screen-sent-secret = Punkte bis zum Finale verdeckt
screen-sent-no-secret = Punkte wieder sichtbar

screen-own = Erklärung um eigene Zeilen ergänzen
screen-own-title = Deine Erklärung
screen-own-how = Eine Regel pro Zeile. Sie kommen auf die Folien und ins gedruckte Material.
screen-own-example =
    Bleibt auf dieser Seite des Bachs.
    Das Lager von Rot ist die große Eiche.
    Treffpunkt ist vor dem Eingang.
screen-own-flag = Die Fahne (leer für die üblichen Regeln)
screen-own-too-long = „{ $start }…“ ist zu lang für eine Folie. Teile es in Zeilen mit bis zu { $most } Zeichen.
screen-own-too-many = Auf eine Folie passen { $most } Zeilen. Fass welche zusammen oder lass welche weg.
screen-own-sent = Erklärung geändert

screen-hide-scores = Punkte bis zur Auflösung verdecken
screen-show-ranks = Eroberte Ränge zeigen
screen-show-names = Namen der Kinder und Ehrungen zeigen
screen-sound = Signale auf diesem Gerät abspielen
screen-sent-switched =
    { $option }: { $on ->
        [yes] an
       *[no] aus
    }
