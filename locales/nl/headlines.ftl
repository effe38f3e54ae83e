headlines-captured =
    Team { $team } heeft { $card_gender ->
        [masculine] de
        [feminine] de
       *[unknown] het kaartje
    } { $card } { $jail ->
        [yes] gevangen
       *[no] veroverd
    }
headlines-captured-every =
    Team { $team } heeft alle { $card_kind ->
        [card] { $card_plural }
       *[other] kaartjes ‘{ $card }’
    } { $jail ->
        [yes] gevangen
       *[no] veroverd
    }
headlines-took-flag =
    Team { $team } heeft de vlag { $carried ->
        [yes] binnengebracht
       *[no] gepakt
    }
headlines-time-up = De tijd is om
headlines-card-lost = Er is een kaartje veroverd dat de ronde stopt
headlines-leader-ended = De spelleider heeft de ronde gestopt
headlines-round-over = De ronde is voorbij
headlines-wins =
    { $team_kind ->
        [colour] { $team } wint
       *[other] Winst voor { $team }
    }
headlines-draw = Gelijkspel
headlines-estimated = { $result } (schatting)
headlines-estimate-key = ≈ betekent een schatting: niemand heeft die kaartjes geteld.
headlines-ends-round = Hiermee stopt de ronde.
headlines-confirm-end = Ja, stop de ronde
headlines-to-move =
    { $team_kind ->
        [colour] { $team } is aan zet
       *[other] { $team } aan zet
    }
headlines-setting-up = Opstellen
headlines-resigned = Team { $team } heeft opgegeven
headlines-cannot-move = Team { $team } kan geen zet meer doen
headlines-neither-moves = Niemand kan nog een zet doen
headlines-last-attack = De laatste aanval was beslissend
headlines-called-draw = De spelleider koos voor gelijkspel
headlines-wins-game =
    { $team_kind ->
        [colour] { $team } wint partij { $round }
       *[other] Partij { $round } is voor { $team }
    }
headlines-game-drawn = Partij { $round } eindigt gelijk
headlines-wins-series =
    { $team_kind ->
        [colour] { $team } wint met { $won }–{ $lost }
       *[other] Winst voor { $team }, met { $won }–{ $lost }
    }
headlines-series-level = Het staat { $won }–{ $won }
