rulebook-faults = Das Regelwerk hat { $count } Fehler. { $faults }
rulebook-not-saved = Da stimmt etwas nicht: { rulebook-faults } Nichts wurde geändert.
rulebook-cannot-fit = Ein Kartensatz lässt sich an { $least } bis { $most } Spieler pro Team anpassen.

rulebook-effect-redeal = Team { $team } muss neu an { $players } austeilen, weil ihre Karten im neuen Kartensatz fehlen.
rulebook-effect-plan = Was du unter „Runde anpassen“ eingestellt hast, wird zurückgesetzt: Runde { $round } bekommt die Minuten, Fahnenpunkte und Überraschungskarten dieser Regeln.
rulebook-effect-rounds = Die Zahl der Runden ändert sich von { $planned } auf { $rounds }.
rulebook-effect-placing = Team { $team } muss neu aufstellen.

rulebook-not-text = Das ist keine Textdatei. Wähle die heruntergeladene .toml-Datei.
rulebook-syntax = Zeile { $line }: { $detail }.
rulebook-code-fence = Zeile { $line } ist eine Codeblock-Markierung, wie Chats sie um Text setzen. Lösche sie und alles außerhalb der Markierungen.
rulebook-odd-space =
    { $count ->
        [one] Zeile { $lines } enthält
       *[other] Die Zeilen { $lines } enthalten
    } ein geschütztes Leerzeichen oder ein anderes unsichtbares Zeichen, wie in Text aus Webseiten oder E-Mails. Tippe dort normale Leerzeichen.
rulebook-curly-quotes =
    { $count ->
        [one] Zeile { $lines } enthält
       *[other] Die Zeilen { $lines } enthalten
    } typografische Anführungszeichen, wie aus einer Textverarbeitung. Tippe gerade: ".
rulebook-more-lines = { $count } weitere
rulebook-no-cards-to-start = Der Kartensatz hat keine Karten für den Rundenstart. Gib einer ein `count` über 0.

rulebook-place-settings = Einstellungen
rulebook-place-card = Karte { $label }
rulebook-place-card-and-id = Karte { $name } ({ $id })
rulebook-place-unlock = { $card }, `unlock`
rulebook-place-exception = Ausnahme { $number } ([[duels]])

rulebook-missing = { $place }: `{ $key }` fehlt.
rulebook-unknown-key = { $place }: Die Einstellung `{ $key }` gibt es nicht.
rulebook-misspelt-key = { rulebook-unknown-key } Meinst du `{ $nearest }`?
rulebook-wrong-value = { $place }: `{ $key }` stimmt nicht: { $detail }.
rulebook-unknown-choice = { $place }: `{ $key }` stimmt nicht: Es gibt keine Option `{ $choice }`. Zur Wahl stehen { $choices }.
rulebook-empty = { $place }: `{ $key }` darf nicht leer sein.
rulebook-too-long = { $place }: `{ $key }` hat { $length } Zeichen, und höchstens { $most } passen.
rulebook-out-of-range = { $place }: `{ $key }` muss eine ganze Zahl von { $least } bis { $most } sein.
rulebook-quoted-number = { $place }: Bei `{ $key }` steht eine Zahl in Anführungszeichen. Entferne die Anführungszeichen.
rulebook-quoted-switch = { $place }: Bei `{ $key }` steht `true` oder `false` in Anführungszeichen. Entferne sie.
rulebook-too-many-tables = { $place }: Es gibt { $count } [[{ $key }]], erlaubt sind höchstens { $most }.
rulebook-no-cards = { $place }: Es gibt keine Karten. Ergänze mindestens einen Abschnitt [[cards]].
rulebook-flag-wins-without-flag = { $place }: `flag_wins` braucht eine Fahne. Ergänze `flag_points`, auch 0 geht.
rulebook-flag-carried-without-flag = { $place }: `flag_carried` braucht eine Fahne. Ergänze `flag_points`, auch 0 geht.
rulebook-not-one-emoji = { $place }: Das Symbol muss ein einzelnes Emoji sein, etwa 🦊.
rulebook-lives-without-losing = { $place }: Eine Karte kann `lives` nur zusammen mit `on_loss = "life"` haben.
rulebook-flag-wins-without-ending = { $place }: Eine Fahne kann die Runde nur gewinnen, wenn sie die Runde auch beendet.
rulebook-flags-without-points = { $place }: `flags` und `flag_ends_round` brauchen `flag_points`. Ergänze das, auch wenn es 0 ist.
rulebook-needs-all-without-capture = { $place }: `capture_needs` bewirkt allein nichts. Lege mit `capture` fest, ob die Runde endet oder gewonnen ist, wenn alle erobert sind.
rulebook-duplicate-id = { $place }: Eine frühere Karte hat dieselbe `id`. Gib jeder eine eigene.
rulebook-duplicate-name = { $place }: Eine frühere Karte hat denselben Wert für `name`. Niemand könnte sie unterscheiden.
rulebook-required-not-in-play = { $place }: Eine Karte mit `required` ist von Anfang an im Spiel. Sie braucht `count` und darf kein `unlock` haben.
rulebook-no-such-round = { $place }: `rounds` gehen von 1 bis { $most }.
rulebook-unknown-card = { $place }: Keine Karte hat die ID `{ $id }`.
rulebook-misspelt-card = { rulebook-unknown-card } Meinst du `{ $nearest }`?
rulebook-against-nobody = { $place }: `against` nennt keine Karte. Nenne welche, oder lass es weg, dann gilt es für alle anderen.

rulebook-form-field =
    { $key ->
        [name] Der Name
        [rounds] Die Rundenzahl
        [round_minutes] Die Rundendauer
        [flag_points] Der Wert der Fahne
        [count] Die Anzahl
        [points] Die Punktzahl
        [strength] Die Stärke
        [last_minutes] Die Minutenzahl vor Schluss
       *[other] { $key }
    }
rulebook-form-place-exception = Ausnahme { $number }
rulebook-form-out-of-range = { $place }: { rulebook-form-field } muss eine ganze Zahl von { $least } bis { $most } sein.
rulebook-form-empty = { $place }: { rulebook-form-field } fehlt.
rulebook-form-duplicate-name = { $place }: Eine frühere Karte heißt genauso. Niemand könnte sie unterscheiden.
rulebook-form-required-not-in-play = { $place }: Eine Karte, die im Spiel sein muss, braucht eine Anzahl über 0 und kann keine Überraschungskarte sein.
rulebook-form-no-such-round = { $place }: Die Runden gehen von 1 bis { $most }.
rulebook-form-against-nobody = { $place }: Wähle mindestens eine Karte, für die sie gilt.
rulebook-form-no-cards-to-start = Der Kartensatz hat keine Karten für den Rundenstart. Gib einer eine Anzahl über 0.
