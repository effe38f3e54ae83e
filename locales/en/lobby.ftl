### The pages outside a game's roles: the host's list, joining by code, the demo and the print page.

## The host's page

lobby-games = Games
lobby-locked = For the host
lobby-locked-text = The server prints a host link when it starts. Open that, or paste it here.
lobby-host-key = Host link or key
lobby-unlock = Open
lobby-new-game = New game
lobby-game-name = Name
lobby-default-game-name = Game night
lobby-rules = Rules
lobby-rules-human-stratego = Human Stratego
lobby-rules-human-stratego-note = Hide a flag, tag for points, four rounds.
lobby-rules-classic = Classic ranks
lobby-rules-classic-note = The board game’s pieces, and one player is the Flag.
lobby-rules-levend-stratego = Levend Stratego
lobby-rules-levend-stratego-note = The Dutch game: carry their flag home to win.
lobby-rules-scout-chits = Scout chits
lobby-rules-scout-chits-note = Draw ranks from a bag, and score a point a chit.
lobby-rules-prisoners = Prisoners
lobby-rules-prisoners-note = Keep your card, and wait in jail to be freed.
lobby-rules-floor = On the floor
lobby-rules-floor-note = The board game itself, on a taped grid indoors.
lobby-rules-same = The same rules
lobby-rules-same-note = As the earlier game had them, with your changes.
lobby-like = Start from an earlier game
lobby-take-players =
    { $count ->
        [one] Take its { $count } player
       *[other] Take its { $count } players
    }
lobby-no-players = It has no names to take along.
lobby-like-none = No earlier game
lobby-create = Create the game
lobby-your-games = Your games
lobby-no-games = None yet. Every game is kept on this computer until you delete it.
lobby-none-yet = None yet.
lobby-try = Try it
lobby-try-note = “Try it” plays a whole evening by itself in a few minutes.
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

lobby-welcome = Referee the running game from your phones, with no account and no app.
lobby-try-demo = Try the demo
lobby-have-code = I have a code
lobby-paste-link = Paste a game’s link
lobby-not-a-link = That is not a game’s whole link. Copy it again.
lobby-link-elsewhere = That link is for another address. Paste it in your browser’s address bar.
lobby-no-own-games = None in this browser yet. To bring one over from another phone, open its leader’s link here.
lobby-no-longer-yours = That game has been deleted, or its leader’s link has been replaced.
lobby-own-games-note = Only this browser remembers these, and it can forget. Open each game and keep its link.
lobby-unchecked = Not checked with the server. You can still open it.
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
