headlines-captured =
    Team { $team } { $jail ->
        [yes] ving
       *[no] veroverde
    } { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card }
headlines-captured-every =
    Team { $team } { $jail ->
        [yes] ving iedereen met { $card }
       *[no] veroverde elk kaartje { $card }
    }
headlines-took-flag =
    Vlag { $carried ->
        [yes] binnen voor { $team }
       *[no] gepakt door { $team }
    }
headlines-time-up = De tijd is om
headlines-leader-ended = De spelleider stopte de ronde
headlines-round-over = De ronde is voorbij
headlines-wins = Winst voor { $team }
headlines-draw = Gelijkspel
headlines-estimated = { $result } (schatting)
headlines-estimate-key = ≈ betekent een schatting: niemand heeft die kaarten geteld.
headlines-ends-round = Hiermee stopt de ronde.
headlines-confirm-end = Ja, stop de ronde
headlines-to-move = { $team } aan zet
headlines-setting-up = Opstellen
headlines-resigned = Opgegeven door { $team }
headlines-cannot-move = { $team }: geen zet meer
headlines-neither-moves = Niemand kan nog zetten
headlines-last-attack = De laatste aanval besliste
headlines-called-draw = De spelleider besliste: gelijkspel
headlines-wins-game = { $team } wint partij { $round }
headlines-game-drawn = Partij { $round } eindigt gelijk
headlines-wins-series = { $team } wint met { $won }–{ $lost }
headlines-series-level = Het staat { $won }–{ $won }
