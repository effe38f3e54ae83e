### The leader's Screen tab, which controls the scoreboard.

## What is shown

screen-live = Clock and score
screen-teams = Who is on which team
screen-briefing = Briefing
screen-reveal = Round reveal
screen-finale = Finale
screen-sent-shown =
    { $screen ->
        [teams] On the screen: the teams
        [short_briefing] On the screen: briefing
        [briefing] On the screen: full briefing
        [race] On the screen: round reveal
        [reveal] On the screen: each pile
        [finale] On the screen: finale
       *[live] On the screen: clock and score
    }
screen-board = The board
screen-slide-number = { $number } of { $count }
screen-done = Done
screen-next = Next
screen-back = Back
screen-programmes = On the scoreboard
screen-slides = Slides
screen-to-full-briefing = Switch to the full briefing
screen-to-short-briefing = Switch to the short briefing
screen-to-piles = Show each pile instead
screen-to-race = Show the race instead
screen-awards-off = For awards, switch on “Show children’s names and awards”.
screen-race-saved = The winner is a secret, so this round’s cards are turned over in the finale.
screen-none-open = No scoreboard is open, so nobody sees this yet.
screen-none-open-hint = A projector’s code is under Helpers.
screen-open-here = Open the scoreboard on this device
screen-shown-here = No scoreboard is open, so the slides show here.

## On the Round tab

screen-task-teams = Show who is on which team
screen-task-teams-note = Puts everyone’s name on the scoreboard.
screen-keep-secret = Keep the winner secret
screen-drop-secret = Show the scores again
screen-sent-secret = Scores hidden until the finale
screen-sent-no-secret = Scores shown again

## The leader's own lines in the briefing

screen-own = Add your own lines to the briefing
screen-own-title = Your briefing
screen-own-how = One rule on each line. They go on the slides and into the printed kit.
screen-own-example =
    Stay this side of the stream.
    Red’s base is the big oak.
    We meet at the hall door.
screen-own-flag = The flag (empty for the usual rules)
screen-own-too-long = “{ $start }…” is too long for a slide. Split it into lines of up to { $most } characters.
screen-own-too-many = A slide has room for { $most } lines. Join some, or leave some out.
screen-own-sent = Briefing changed

## Switches

screen-hide-scores = Hide scores until the reveal
screen-show-ranks = Show captured ranks
screen-show-names = Show children’s names and awards
screen-sound = Sound the signals on this device
screen-sent-switched =
    { $on ->
        [yes] { $option }: on
       *[no] { $option }: off
    }
