headlines-captured =
    { $team } { $jail ->
        [yes] ving
       *[no] veroverde
    } { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card }
headlines-captured-every =
    { $team } { $jail ->
        [yes] ving iedereen met { $card }
       *[no] veroverde elk kaartje { $card }
    }
headlines-took-flag =
    { $team } { $carried ->
        [yes] bracht de vlag binnen
       *[no] pakte de vlag
    }
headlines-time-up = De tijd is om
headlines-leader-ended = De spelleider stopte de ronde
headlines-round-over = De ronde is voorbij
headlines-wins = { $team } wint
headlines-draw = Gelijkspel
headlines-ends-round = Hiermee stopt de ronde.
headlines-confirm-end = Ja, stop de ronde
headlines-to-move = { $team } aan zet
headlines-setting-up = Opstellen
headlines-resigned = { $team } gaf op
headlines-cannot-move = { $team } kan niet zetten
headlines-neither-moves = Niemand kan nog zetten
headlines-last-attack = De laatste aanval besliste
headlines-called-draw = De spelleider besliste: gelijkspel
