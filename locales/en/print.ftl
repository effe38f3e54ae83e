### The printed kit, and the report.

print-briefing = Rules briefing
print-grid = Who beats whom
print-taping = Taping plan
print-team-lists = Team lists
print-slips = Slips for the helpers
print-score-sheet = Score sheet
print-deck = Cards for { $team }
print-life = Life
print-flags = { $team }: flags
print-lives = { $team }: lives

print-how-to-play = How to play
print-special-cards =
    { $cardless ->
        [yes] Special ranks
       *[no] Special cards
    }
print-supplies = Supplies

print-grid-how = Find the player who started the duel on the left, and the other along the top.

print-score-sheet-how =
    { $jail ->
        [yes] Write how many prisoners of each rank a team holds at the whistle.
       *[no] Write how many of each rank a team took.
    } To type the numbers in later, start the round, end it, and enter each team’s count.
print-flag-wins = wins
print-adjustments = Adjustments
print-round-points = Points this round
print-points-so-far =
    { $rounds ->
        [yes] Rounds won so far
       *[no] Points so far
    }

print-slip-code = Join code
print-slip-type = Or go to { $address } and type { $code }.
print-slip-leader = This code runs the whole game, so keep it in your pocket.
print-slip-scan = Scan this code with your phone’s camera, and do not let the children see it.
print-slip-wifi = Stay connected to this Wi-Fi, even if it has no internet:
print-slip-none = There is no join code yet, because no network reaches the leader’s computer. Join the Wi-Fi, and print this again.

print-taping-how = Squares of 75 cm make a board of 7.5 m. Tape 11 lines each way, cross out the eight lake squares, and write the letters and numbers along the edges.
print-taping-rows = { $team } stands on rows { $from } to { $to }
print-taping-board = The board
print-taping-lake = lake

print-teams = Teams
print-teams-out = Out
print-teams-back = Back
print-teams-captain = captain

results-title = Results
results-demo = (demo)
results-round = Round
results-game = Game
results-ended-by = Ended by
results-won-by = Won by
results-total = Total
results-place = Place
results-rounds-won = Rounds won
results-jail-points = A team scores for the prisoners in its jail when the round ends.
results-chart = The score over the evening
results-awards = Awards
results-every-report = Every report
results-every-report-note = This is what people reported at the time. Where a team was counted, its last count decides.
results-reports-of = Reports of round { $round }
results-undone = (undone)
results-came-late = (came after confirming)
results-winner = Victory for { $team }
results-draw = A draw
results-so-far = The score so far
results-round-drawn = Draw
results-estimate = Estimate: not counted
results-not-confirmed = Not confirmed
results-by-time = Time
results-by-flag =
    { $carried ->
        [yes] Flag brought home
       *[no] Flag
    }
results-by-capture = Capture
results-by-leader = Leader
results-by-resignation = Resignation
results-by-no-move = No move

# The headings and words of the results spreadsheet. It has a row for each team in each round.
spreadsheet-game = Game
spreadsheet-team = Team
spreadsheet-cards-taken =
    { $jail ->
        [yes] Prisoners held
       *[no] Cards taken
    }
spreadsheet-card-points =
    { $jail ->
        [yes] Points for prisoners
       *[no] Card points
    }
spreadsheet-flag-points = Flag points
spreadsheet-adjustments = Adjustments
spreadsheet-points = Points
spreadsheet-result = Result
spreadsheet-reasons = Reasons for adjustments
spreadsheet-note = Note
spreadsheet-won = Won
spreadsheet-lost = Lost
spreadsheet-not-settled = Not settled
spreadsheet-late-reports = Late reports

supply-decks =
    { $cards ->
        [one] { $teams } decks of { $cards } card
       *[other] { $teams } decks of { $cards } cards
    }
supply-bags = { $teams } bags to draw from
supply-jails = Rope or cones for a jail at each base
supply-whistle = A loud whistle
supply-bibs = Bibs or armbands
supply-markers = Markers for bases and boundary
supply-torches = Torches
supply-first-aid = A first-aid kit
supply-pens = Pens
supply-tape = 180 m of floor tape
supply-measure = A tape measure
supply-cones = Cones to stand in for missing players
