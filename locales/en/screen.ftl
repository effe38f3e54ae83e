### The leader's Screen tab, which controls the scoreboard.

## What is shown

screen-live = Clock and score
screen-teams = Who is on which team
screen-briefing = Briefing
screen-reveal = Result of the round
screen-finale = Finale
screen-sent-shown =
    { $screen ->
        [teams] Showing the teams
        [short_briefing] Showing the briefing
        [briefing] Showing the full briefing
        [race] Showing the round’s result
        [reveal] Showing what each team took
        [finale] Showing the finale
       *[live] Showing the clock and the score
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
screen-to-piles = Show one team at a time instead
screen-to-race = Show it card by card instead
screen-awards-off = For awards, switch on “Show children’s names and awards”.
screen-race-saved = The winner is a secret, so this round’s cards are turned over in the finale.
screen-none-open = No scoreboard is open, so nobody sees this yet.
screen-none-open-hint = The code for a projector is under Helpers.
screen-open-here = Open the scoreboard on this device
screen-shown-here = No scoreboard is open, so the slides show here.

## On the Round tab

screen-keep-secret = Keep the winner secret
screen-drop-secret = Show the scores again
screen-sent-secret = Scores hidden until the finale
screen-sent-no-secret = Scores shown again

## The leader's own lines in the briefing

screen-own = Describe the boundary and the bases
screen-own-title = Where you play
screen-own-how = Write one sentence on each line. They go on a slide and into the printed rules.
screen-own-example =
    Stay this side of the stream.
    Red’s base is the big oak.
    We meet at the hall door.
screen-own-flag = Your rules for the flag. Leave this empty to get the usual ones.
screen-own-too-long = “{ $start }…” is too long for a slide. Split it into lines of up to { $most } characters.
screen-own-too-many = A slide has room for { $most } lines. Join some, or leave some out.
screen-own-sent = Your description of where you play

## Switches

screen-hide-scores = Hide the score until a result is shown
screen-show-ranks = Show which cards were captured
screen-show-names = Show children’s names and awards
screen-sound = Play the whistles on this device
screen-sent-switched =
    { $on ->
        [yes] { $option }: on
       *[no] { $option }: off
    }
