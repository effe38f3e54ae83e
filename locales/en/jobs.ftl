### Each helper's job in three sentences. Their page opens on these, and their printed slip has them too.
### $play is cards, drawn (new cards are drawn blind), cardless (players are told a rank and carry no card) or jail.

job-open = Your job and the rules
job-begin = Go to my page
job-back = Back to my page
job-read-rules = Read the rules of the game
reading-not-here = This device has not fetched the rules yet. They appear once it is connected.
rules-change = Change the rules

job-captain-title = You are the captain of { $team }
job-captain-before =
    { $cardless ->
        [yes] Stay at your team’s base, and show each child their secret rank on your phone before the round starts.
       *[no] Stay at your team’s base with its cards, and give each child one card before the round starts.
    }
job-captain-flag = Your team also hides its flag, and you check that it can be seen and reached.
job-captain-flags = Your team also hides its { $flags } flags, and you check that each can be seen and reached.
job-captain-during =
    { $play ->
        [cardless] When a child loses a duel and comes back, tap their name and give them a new rank.
        [jail] Guard the jail, tap in each prisoner who is brought to you, and report it when they are freed.
        [drawn] Let a child who has lost their card draw a new one without looking, and keep the cards that your team captures in a separate pile.
       *[cards] Give a child who has lost their card any spare one that you like, and keep the cards that your team captures in a separate pile.
    }
job-captain-after =
    { $play ->
        [cardless] After the last whistle, gather your team. There is nothing to count.
        [jail] After the last whistle, count your prisoners and send that count from your phone.
       *[cards] After the last whistle, count the captured cards and send that count from your phone.
    }
job-which-way = How do you want to use your phone?
job-by-pile-note = This is the easiest. You only tap the cards that your team captures.
job-by-name-note = You also tap each card that you hand out, so you can see who holds what.

job-referee-title = You are a referee
job-referee-where = Walk where the children are playing, and settle any argument about a tag.
job-referee-tag =
    { $cardless ->
        [yes] When two children come to you after a tag, tap their names, the tagger first, and read out who wins.
       *[no] When you see a tag, tap the tagger’s card and then the other card, and read out who wins.
    }
job-referee-missed =
    { $cardless ->
        [yes] Your taps are the score, so take the duels one at a time.
       *[no] It does not matter if you miss some, because the count after each round decides the score.
    }

job-scorekeeper-title = You are the scorekeeper
job-scorekeeper-where = Stay where your phone or laptop has a connection, and watch the score.
job-scorekeeper-count =
    { $cardless ->
        [yes] If someone tells you of a tag that no referee has tapped in, add it yourself.
       *[no] After each round, check each captain’s count and accept it, or count again yourself.
    }
job-scorekeeper-review = When a report looks wrong, your page asks you about it, and you choose what really happened.

job-floor-before = Swap your team’s pieces on your phone until you like where they stand, and save that.
job-floor-during = On your turn, tap a piece and then its square, and the scoreboard calls the move.
job-floor-after = Keep your phone away from the other team, because it shows your ranks.
job-floor-official = The program referees this game, and your page shows the board.
