lobby-games = Spiele
lobby-locked = Für den Host
lobby-locked-text = Der Server zeigt beim Start einen Host-Link. Öffne ihn oder füge ihn hier ein.
lobby-host-key = Host-Link oder Schlüssel
lobby-unlock = Öffnen
lobby-new-game = Neues Spiel
lobby-game-name = Name
lobby-default-game-name = Spieleabend
lobby-rules = Regeln
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Fahne verstecken, abschlagen, punkten. Vier Runden.
lobby-rules-classic = Klassisch
lobby-rules-classic-note = Die Figuren des Brettspiels, und jemand ist die Fahne.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = Aus den Niederlanden: Holt ihre Fahne in euer Lager.
lobby-rules-scout-chits = Zettelspiel
lobby-rules-scout-chits-note = Ränge aus dem Beutel ziehen, ein Punkt pro Zettel.
lobby-rules-prisoners = Stratego mit Gefängnis
lobby-rules-prisoners-note = Karte behalten und im Gefängnis auf Befreiung warten.
lobby-rules-floor = Hallenspiel
lobby-rules-floor-note = Das Brettspiel selbst, drinnen auf abgeklebten Feldern.
lobby-rules-same = Dieselben Regeln
lobby-rules-same-note = Wie im früheren Spiel, mit deinen Änderungen.
lobby-like = Früheres Spiel als Vorlage
lobby-take-players = { $count } Spieler übernehmen
lobby-no-players = Es hat keine Namen zum Übernehmen.
lobby-like-none = Keine Vorlage
lobby-create = Spiel anlegen
lobby-your-games = Deine Spiele
lobby-no-games = Noch keine. Jedes Spiel bleibt auf diesem Computer, bis du es löschst.
lobby-none-yet = Noch keine.
lobby-try = Ausprobieren
lobby-try-note = „Ausprobieren“ spielt in wenigen Minuten einen ganzen Abend durch.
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

lobby-welcome = Leitet das Geländespiel mit euren Handys, ohne Konto und ohne App.
lobby-try-demo = Demo ausprobieren
lobby-have-code = Ich habe einen Code
lobby-paste-link = Link eines Spiels einfügen
lobby-not-a-link = Das ist nicht der ganze Link eines Spiels. Kopiere ihn noch einmal.
lobby-link-elsewhere = Dieser Link gehört zu einer anderen Adresse. Füge ihn in die Adresszeile deines Browsers ein.
lobby-no-own-games = In diesem Browser noch keine. Um eins von einem anderen Handy zu holen, öffne hier den Link der Spielleitung.
lobby-no-longer-yours = Das Spiel wurde gelöscht, oder der Link der Spielleitung wurde ersetzt.
lobby-own-games-note = Nur dieser Browser merkt sich diese Spiele, und er kann sie vergessen. Öffne jedes und sichere seinen Link.
lobby-unchecked = Nicht mit dem Server abgeglichen. Du kannst es trotzdem öffnen.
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
