### The pages outside a game's roles: the host's list, joining by code, the demo and the print page.

## The host's page

lobby-games = Games
lobby-pitch-title = About the game
lobby-pitch = Two or more teams chase each other outdoors. Every child carries a secret card, and when one tags another, the higher card wins. These pages print the cards, explain the rules and keep the score.
lobby-pitch-picture = A red card beats a blue card, between the two teams’ flags.
lobby-pitch-winner = Wins
lobby-pitch-loser = Loses
lobby-fact-age = Ages { $age } and up
lobby-fact-group = { $fewest } to { $most } children
lobby-fact-place =
    { $indoors ->
        [yes] A hall
       *[no] A wood or a park
    }
lobby-fact-time = { $shortest } to { $longest } minutes
lobby-locked = This page is for whoever runs the server
lobby-locked-text = The server prints a host link when it starts. Open that, or paste it here.
lobby-host-key = Host link or key
lobby-unlock = Open
lobby-new-game = New game
lobby-ask-players = How many children will play?
lobby-ask-helpers = How many adults will help you?
lobby-ask-minutes = How many minutes do you have?
lobby-ask-teams = How many teams?
lobby-other-ways = Other ways to play
lobby-other-ways-note = Younger children, no soldiers, or a rainy night? There is a game for that.
lobby-game-name = What is the evening called?
lobby-default-game-name = Game night
lobby-rules = Rules
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Each team hides a flag, and every captured card scores points.
lobby-rules-classic = Classic ranks
lobby-rules-classic-note = This has the board game’s pieces, and one player is the Flag.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = In this Dutch game, you win by carrying the other flag home.
lobby-rules-scout-chits = Scout chits
lobby-rules-scout-chits-note = Players draw their ranks from a bag, and each captured one scores a point.
lobby-rules-prisoners = Prisoners
lobby-rules-prisoners-note = Whoever loses a duel waits in jail until a teammate frees them.
lobby-rules-life-points = Life points
lobby-rules-life-points-note = The cards are plain numbers. Whoever loses keeps their card, and hands over one of three lives.
lobby-rules-woodland = Woodland
lobby-rules-woodland-note = Forest animals for young children. The Bear is strongest, but the Bee beats it.
lobby-rules-floor = On the floor
lobby-rules-floor-note = This is the board game itself, on a taped floor. Each side has 40 pieces, and cones stand in for missing children.
lobby-rules-same = The same rules
lobby-rules-same-note = They are as you left them in the earlier game.
lobby-like = Start from an earlier game
lobby-take-players =
    { $count ->
        [one] Bring its { $count } player along
       *[other] Bring its { $count } players along
    }
lobby-no-players = That game has no names to bring along.
lobby-like-none = No earlier game
lobby-create = Create the game
lobby-your-games = Your games
lobby-no-games = You have no games yet. Each one is kept on this computer until you delete it.
lobby-none-yet = You have no games yet.
lobby-try = Watch a demo
lobby-try-note = The demo plays a whole evening by itself in a few minutes.
lobby-import = Import a game
lobby-wrong-key = That is not this server’s host key.
lobby-finished = Finished
lobby-won = { $team } won
lobby-drawn = A draw
lobby-erased = Names erased
lobby-not-started = Not started
lobby-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
lobby-rename = Rename { $game }
lobby-rename-title = Rename the game
lobby-new-name = New name
lobby-export = Export { $game }
lobby-expires = Kept until { $date }
lobby-kept-for =
    { $days ->
        [one] A game is deleted, names and all, a day after its last change.
       *[other] A game is deleted, names and all, { $days } days after its last change.
    }
lobby-delete = Delete { $game }
lobby-delete-title = Delete { $game }?
lobby-delete-text = Its scores, names and join codes go for good, from this server and each phone that connects.
lobby-delete-confirm = Delete

## The front page of a self-serve server

lobby-have-code = I have a code
lobby-paste-link = Paste a game’s link
lobby-not-a-link = That is not a game’s whole link. Copy it again.
lobby-link-elsewhere = That link is for another address. Paste it in your browser’s address bar.
lobby-no-own-games = This browser has no games yet. To bring one over from another phone, open its leader’s link here.
lobby-no-longer-yours = That game has been deleted, or its leader’s link has been replaced.
lobby-own-games-note = Only this browser remembers these, and it can forget. Open each game and keep its link.
lobby-unchecked = The server did not answer, but you can still open this game.
lobby-unnamed-game = One of your games

## Joining by code

lobby-join = Join
lobby-join-title = Show the scoreboard
lobby-join-code = The code from the leader’s page
lobby-join-note = Captains, referees and scorekeepers scan their QR code instead.
lobby-to-games = Go to your games
lobby-all-games = All games
lobby-to-host = I run this server

## The demo

lobby-demo = Demo
lobby-demo-title = An evening that plays itself
lobby-demo-text = These are the real pages, with simulated children. Touch a phone to take that job over, and the evening slows down for you. Leave it alone, and it carries on by itself.
lobby-demo-back = Back to your games
lobby-demo-phone = Job on phone { $number }
lobby-demo-over = This demo is over.
lobby-demo-ended = That was the whole evening.
lobby-demo-again = Play again
lobby-demo-visitor = Visitor

## The print page

lobby-print = Print
lobby-print-note =
    { $backs ->
        [yes] It fits A4 and Letter, and needs no colour. Print on both sides, flipped on the long edge, without headers and footers. Cut from the front.
       *[no] It fits A4 and Letter, and needs no colour. Print on one side only, without headers and footers.
    }
lobby-print-size = Size of the cards
lobby-print-large = Large cards
lobby-print-small = Small cards
lobby-print-sheets =
    { $sheets ->
        [one] { $sheets } sheet of paper
       *[other] { $sheets } sheets of paper
    }
lobby-print-backs = Print backs, so that ranks don’t show through
lobby-print-back = Back to the game
lobby-print-pages = The pages
lobby-print-kit = The printed kit
lobby-print-report = The report
