error-unknown-key = Dieser Link ist ungültig oder wurde ersetzt. Frag die Spielleitung nach dem neuen Zugangscode.
error-forbidden = Das ist in diesem Spiel nicht deine Aufgabe. Bitte die Spielleitung darum.
error-unknown-code = Kein Spiel hat diesen Code. Er steht auf der Seite der Spielleitung unter „Helfer“, dann „Anzeigetafel“.
error-too-many-commands = Das waren zu viele Befehle auf einmal. Warte kurz und sende es noch mal.
error-too-many-guesses = Es wurden zu viele falsche Schlüssel oder Codes probiert. Frag die Spielleitung, ob deiner stimmt, und versuch es noch mal.
error-too-many-codes = Gerade werden zu viele Codes probiert. Versuch es noch mal oder öffne den Link der Anzeigetafel.

error-no-such-route = Unter dieser Adresse gibt es nichts.
error-no-such-file = Diese Datei gibt es nicht.
error-no-such-game = Dieses Spiel ist nicht auf diesem Server. Frag die Spielleitung nach einem neuen Link.
error-no-such-round = Diese Runde gibt es in diesem Spiel nicht.
error-no-such-role = Diese Rolle gibt es nicht.
error-no-such-rulebook = Dieses Regelwerk gibt es nicht. Eingebaut sind { $built_in }.
error-no-such-address = Diese Adresse hat der Computer gerade nicht. Wähle eine aus der Liste.

error-bad-field = Da stimmt etwas nicht: { $detail }. Nichts wurde geändert.
error-bad-query = { $detail }.
error-not-json = Das ist kein JSON: { $detail }.
error-not-websocket = Öffne das als WebSocket.
error-wrong-method = Diese Adresse nimmt diese Methode nicht an.
error-body-too-large = Das ist größer als { $megabytes } MB, und mehr nimmt der Server nicht an.
error-batch-too-large = Ein Paket fasst höchstens { $most } Befehle. Sende sie in mehreren.
error-body-incomplete = Nur ein Teil ist angekommen. Sende es noch mal.

error-too-many-games = Dieser Server ist voll. Lösche ein paar alte Spiele.
error-full-for-visitors = Dieser Server ist voll und nimmt gerade keine neuen Spiele an. Lösche eins von deinen oder sag dem Betreiber Bescheid.
error-too-many-demos = Gerade probieren zu viele die Demo aus. Versuch es später noch mal. Ein Spiel kannst du trotzdem anlegen.
error-kit-too-large = Das Material hätte mehr als { $most } Karten und Leben, und das sind zu viele zum Drucken. Ändere die Regeln so, dass es weniger Karten gibt.
error-too-many-games-from-here =
    Aus diesem Netzwerk wurden zu viele Spiele angelegt. Versuch es in { $minutes ->
        [one] einer Minute
       *[other] { $minutes } Minuten
    } noch mal.
error-too-many-demos-from-here =
    Aus diesem Netzwerk wurden zu viele Demos gestartet. Versuch es in { $minutes ->
        [one] einer Minute
       *[other] { $minutes } Minuten
    } noch mal.
error-game-too-new = Dieses Spiel wurde mit einem neueren Human Stratego gespeichert. Aktualisiere dieses hier, um es zu öffnen.
error-just-woke = Der Server ist gerade aufgewacht. Sende das noch mal, mit neu berechnetem Alter.
error-busy = Der Server ist mit anderen großen Spielen oder Dateien beschäftigt. Versuch es in ein paar Minuten noch mal.
error-not-saved = Das wurde nicht gespeichert: Vielleicht ist die Festplatte des Servers voll. Schaff Platz und versuch es noch mal.
error-damaged = Die Datenbank des Servers ist beschädigt, deshalb hat das nicht geklappt. Wer den Server betreibt, muss ihn beenden und `human-stratego restore` ausführen. Das stellt die neueste Sicherung wieder her.
error-internal = Im Server ist etwas schiefgegangen. Versuch es noch mal und schau in sein Fenster, wenn es so bleibt.

device-iphone = iPhone { $number }
device-ipad = iPad { $number }
device-android = Android { $number }
device-computer = Computer { $number }

address-public = Öffentliche Adresse
address-of-this-page = Die Adresse dieser Seite
address-chosen-earlier = Zuvor gewählt
address-hotspot = Hotspot dieses Computers ({ $interface })
address-wifi = WLAN ({ $interface })
address-local = Lokales Netzwerk ({ $interface })
address-other = Netzwerk ({ $interface })
address-self-assigned = Hier antwortet kein Router ({ $interface })
address-virtual = VPN oder virtuell, klappt vermutlich nicht ({ $interface })
