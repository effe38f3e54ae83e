### The leader's Teams tab.

## The teams

teams-sent-evened = The teams have been shuffled
teams-even-title = Shuffle everyone into new teams?
teams-even-text = Players who change team hand their card back.
teams-even-confirm = Shuffle
teams-size =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
teams-edit = Name and colour of { $team }
teams-sent-saved = Team { $team } saved
teams-even = Shuffle into even teams
teams-sent-number = There are now { $count } teams
teams-number = Number of teams
teams-edit-title = Name and colour
teams-team-name = Team name
teams-colour = Colour

## Ticking who came

teams-tick = Tick who came
teams-tick-done = Done
teams-tick-note = A child with no tick gets no card, and the roll call does not wait for them. They stay on the list for next time.
teams-untick-all = Untick all players
teams-untick-all-question = Untick everyone, and tick them again as they arrive?
teams-here = { $here } of { $count } here
teams-not-here = Not here
teams-sent-unticked = All players unticked
teams-sent-ticked =
    { $here ->
        [yes] { $player } is here
       *[no] { $player } is not here
    }

## One player

teams-starred = Starred
teams-player-name = Name
teams-rename = Rename
teams-status-playing = Playing
teams-status-sitting-out = Sitting out
teams-status-captain = Team captain
teams-status-gone-home = Gone home or absent
teams-sent-status =
    { $status ->
        [sitting_out] { $player }: sitting out
        [captain] { $player }: team captain
        [gone_home] { $player }: not here
       *[playing] { $player }: playing
    }
teams-status-note = If they stop playing or change team, their card goes back to the deck, and nobody scores for it.
teams-sent-renamed = { $player } is now { $name }
teams-move = Move to { $team }
teams-move-any = Move to another team…
teams-sent-moved = { $player } moves to { $team }
teams-swap = Swap teams with…
teams-swap-title = Who swaps with { $player }?
teams-sent-swapped = { $player } and { $partner } change teams
teams-star = Star as fast or clever
teams-unstar = Take the star away
teams-sent-starred =
    { $starred ->
        [yes] { $player } is starred
       *[no] { $player } has no star
    }
teams-pass = Pass their card to…
teams-pass-title = Who takes the card from { $player }?
teams-pass-text = The teammate’s own card goes back to the deck. Nobody scores for either card.
teams-sent-passed = { $player } passes their card to { $mate }
teams-remove = Take off the list
teams-remove-title = Take { $player } off the list?
teams-remove-text = This is for a name that should not be there. For someone who has left, choose “Gone home or absent”.
teams-remove-confirm = Take off
teams-sent-removed = { $player } is off the list

## Adding players

teams-names = Names: type or paste any list
teams-add = Add players
teams-choose-file = Choose a file
teams-add-note = You can also choose a spreadsheet. Latecomers join the smallest team.
teams-use-nothing = Leave out
teams-use-name = Name
teams-use-first-name = First name
teams-use-last-name = Last name
teams-use-team = Team
teams-use-team-list = One team’s names
teams-column = Column { $number }
teams-found =
    { $count ->
        [one] { $count } name found
       *[other] { $count } names found
    }
teams-found-new =
    { $count ->
        [0] Nobody new
        [one] { $count } new name found
       *[other] { $count } new names found
    }
teams-preview-columns = Change the columns
teams-preview-groups = Keep groups together
teams-own = Give each group its own team
teams-own-uneven = The teams will be uneven. The smallest has { $fewest }, and the largest has { $most }.
teams-preview-group = { $group } ({ $count })
teams-preview-group-mixed = Mixed
teams-preview-left-out = Left out. Tap one to put it back.
teams-preview-row = Row { $row }: { $why }
teams-preview-sheet-row = { $sheet }, row { $row }: { $why }
teams-preview-show-all = Show all { $count }
teams-preview-answer-first = Answer the question first
teams-preview-leave-out = Tap a name to leave it out.
teams-preview-shared-out = Those with no team are shared out evenly.
teams-preview-kept = Only names and teams are kept.
teams-add-found =
    { $count ->
        [one] Add { $count } player
       *[other] Add { $count } players
    }
teams-sent-added =
    { $count ->
        [one] { $count } player added
       *[other] { $count } players added
    }
