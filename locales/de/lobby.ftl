lobby-games = Spiele
lobby-pitch-title = Über das Spiel
lobby-pitch = Zwei oder mehr Teams jagen einander im Freien. Jedes Kind hat eine geheime Karte, und wenn eins das andere abschlägt, gewinnt die höhere. Diese Seiten drucken die Karten, erklären die Regeln und zählen die Punkte.
lobby-pitch-picture = Zwischen den Fahnen der beiden Teams schlägt eine rote Karte eine blaue.
lobby-pitch-winner = Gewinnt
lobby-pitch-loser = Verliert
lobby-fact-age = Ab { $age } Jahren
lobby-fact-group = { $fewest } bis { $most } Kinder
lobby-fact-place =
    { $indoors ->
        [yes] Eine Halle
       *[no] Ein Wald oder ein Park
    }
lobby-fact-time = { $shortest } bis { $longest } Minuten
lobby-locked = Diese Seite ist für die Person, die den Server betreibt
lobby-locked-text = Der Server zeigt beim Start einen Host-Link. Öffne ihn oder füge ihn hier ein.
lobby-host-key = Host-Link oder Schlüssel
lobby-unlock = Öffnen
lobby-new-game = Neues Spiel
lobby-ask-players = Wie viele Kinder spielen mit?
lobby-ask-helpers = Wie viele Erwachsene helfen dir?
lobby-ask-minutes = Wie viele Minuten hast du Zeit?
lobby-ask-teams = Wie viele Teams?
lobby-other-ways = Andere Spielarten
lobby-other-ways-note = Jüngere Kinder, keine Soldaten oder ein Regenabend? Auch dafür gibt es ein Spiel.
lobby-game-name = Wie soll der Abend heißen?
lobby-default-game-name = Spieleabend
lobby-rules = Regeln
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Jedes Team versteckt eine Fahne, und jede eroberte Karte bringt Punkte.
lobby-rules-classic = Klassisch
lobby-rules-classic-note = Ihr spielt mit den Figuren des Brettspiels, und ein Kind ist die Fahne.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = Bei diesem Spiel aus den Niederlanden gewinnt, wer die andere Fahne ins Lager bringt.
lobby-rules-scout-chits = Zettelspiel
lobby-rules-scout-chits-note = Alle ziehen ihren Rang aus einem Beutel, und jeder eroberte Zettel bringt einen Punkt.
lobby-rules-prisoners = Stratego mit Gefängnis
lobby-rules-prisoners-note = Wer ein Duell verliert, wartet im Gefängnis, bis das eigene Team ihn befreit.
lobby-rules-life-points = Lebenspunkte
lobby-rules-life-points-note = Auf den Karten stehen nur Zahlen. Wer verliert, behält die Karte und gibt eins von drei Leben ab.
lobby-rules-woodland = Waldtiere
lobby-rules-woodland-note = Waldtiere für jüngere Kinder. Der Bär ist am stärksten, aber die Biene besiegt ihn.
lobby-rules-floor = Hallenspiel
lobby-rules-floor-note = Das ist das Brettspiel selbst, auf einem abgeklebten Boden. Jede Seite hat 40 Figuren, und Hütchen ersetzen fehlende Kinder.
lobby-rules-same = Dieselben Regeln
lobby-rules-same-note = Sie sind so, wie du sie im früheren Spiel zuletzt hattest.
lobby-like = Früheres Spiel als Vorlage
lobby-take-players = { $count } Spieler übernehmen
lobby-no-players = In diesem Spiel gibt es keine Namen zum Übernehmen.
lobby-like-none = Keine Vorlage
lobby-create = Spiel anlegen
lobby-your-games = Deine Spiele
lobby-no-games = Du hast noch keine Spiele. Jedes bleibt auf diesem Computer, bis du es löschst.
lobby-none-yet = Du hast noch keine Spiele.
lobby-try = Demo ansehen
lobby-try-note = Die Demo spielt in wenigen Minuten von selbst einen ganzen Abend durch.
lobby-import = Spiel importieren
lobby-wrong-key = Das ist nicht der Host-Schlüssel dieses Servers.
lobby-finished = Beendet
lobby-won = Sieg für { $team }
lobby-drawn = Unentschieden
lobby-erased = Namen gelöscht
lobby-not-started = Nicht begonnen
lobby-players = { $count } Spieler
lobby-rename = { $game } umbenennen
lobby-rename-title = Spiel umbenennen
lobby-new-name = Neuer Name
lobby-export = { $game } exportieren
lobby-expires = Gespeichert bis { $date }
lobby-kept-for =
    Ein Spiel wird { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } nach der letzten Änderung samt Namen gelöscht.
lobby-delete = { $game } löschen
lobby-delete-title = { $game } löschen?
lobby-delete-text = Punkte, Namen und Zugangscodes verschwinden endgültig von diesem Server und von jedem Handy, das sich verbindet.
lobby-delete-confirm = Löschen

lobby-have-code = Ich habe einen Code
lobby-paste-link = Link eines Spiels einfügen
lobby-not-a-link = Das ist nicht der ganze Link eines Spiels. Kopiere ihn noch einmal.
lobby-link-elsewhere = Dieser Link gehört zu einer anderen Adresse. Füge ihn in die Adresszeile deines Browsers ein.
lobby-no-own-games = In diesem Browser gibt es noch keine Spiele. Um eins von einem anderen Handy zu holen, öffne hier den Link der Spielleitung.
lobby-no-longer-yours = Das Spiel wurde gelöscht, oder der Link der Spielleitung wurde ersetzt.
lobby-own-games-note = Nur dieser Browser merkt sich diese Spiele, und er kann sie vergessen. Öffne jedes und sichere seinen Link.
lobby-unchecked = Der Server hat nicht geantwortet, aber du kannst dieses Spiel trotzdem öffnen.
lobby-unnamed-game = Eins deiner Spiele

lobby-join = Beitreten
lobby-join-title = Anzeigetafel öffnen
lobby-join-code = Der Code von der Seite der Spielleitung
lobby-join-note = Teamchefs, Schiris und Punktewarte scannen ihren QR-Code.
lobby-to-games = Zu deinen Spielen
lobby-all-games = Alle Spiele
lobby-to-host = Ich betreibe diesen Server

lobby-demo = Demo
lobby-demo-title = Ein Abend, der sich selbst spielt
lobby-demo-text = Das sind die echten Seiten, mit simulierten Kindern. Tippe auf ein Handy, um die Rolle zu übernehmen. Dann läuft der Abend für dich langsamer. Lass es in Ruhe, und es spielt von selbst weiter.
lobby-demo-back = Zurück zu deinen Spielen
lobby-demo-phone = Rolle auf Handy { $number }
lobby-demo-over = Diese Demo ist vorbei.
lobby-demo-ended = Das war der ganze Abend.
lobby-demo-again = Noch mal
lobby-demo-visitor = Gast

lobby-print = Drucken
lobby-print-note =
    Passt auf A4 und Letter, auch in Schwarzweiß. { $backs ->
        [yes] Drucke beidseitig, über die lange Kante, ohne Kopf- und Fußzeilen. Schneide von der Vorderseite.
       *[no] Drucke einseitig, ohne Kopf- und Fußzeilen.
    }
lobby-print-size = Kartengröße
lobby-print-large = Große Karten
lobby-print-small = Kleine Karten
lobby-print-sheets = { $sheets } Blatt Papier
lobby-print-backs = Rückseiten drucken, damit nichts durchscheint
lobby-print-back = Zurück zum Spiel
lobby-print-pages = Die Seiten
lobby-print-kit = Das Spielmaterial
lobby-print-report = Der Bericht
