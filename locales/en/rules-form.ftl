### The leader's Rules tab.

## Files, and saving

rules-form-download = Download rules
rules-form-upload = Upload rules
# The name of the downloaded file.
rules-form-file = { $game } rules
rules-form-discard = Discard changes
rules-form-discard-question = Throw away your changes to the rules?
rules-form-save = Save the rules
rules-form-bad-file = That file cannot be used
rules-form-sent-saved = House rules saved
rules-form-unsaved = Your changes are not saved yet
rules-form-between-rounds = Rules can be saved between rounds
rules-form-saving = Saving…
rules-form-out-of-range = Kept on this device until you can save
rules-form-faulty = Put these right under “Change the rules” first
rules-form-effects-title = Before you save
rules-form-save-anyway = Save anyway
rules-form-overtaken-note = The rules were also changed on another device
rules-form-overtaken = The rules were changed on another device
rules-form-overtaken-text = Your changes can be added to theirs. Where you both changed the same setting, yours is used.
rules-form-keep-both = Add my changes to theirs
rules-form-keep-theirs = Discard my changes
rules-form-replace-title = Replace your changes?
rules-form-replace-text = They are not saved, and the file takes their place.
rules-form-replace = Use the file

## Before printing or starting

rules-form-before-printing = Before you print
rules-form-before-starting = Before you start
rules-form-print-anyway = Print anyway
rules-form-ready = The rules are saved
rules-form-caution-unsaved = Your changes to the rules are not saved, so they do not count yet.
rules-form-caution-deck =
    The deck is too small: { $cards ->
        [one] { $cards } card
       *[other] { $cards } cards
    } for { $players ->
        [one] { $players } player
       *[other] { $players } players
    } a side. { $cardless ->
        [yes] Some children would be left without a rank.
       *[no] If you make more, print them too.
    }
rules-form-caution-spare =
    With a jail, each player needs just one card, and the deck has { $cards } for { $players ->
        [one] { $players } player
       *[other] { $players } players
    } a side.
rules-form-caution-spare-needed = { rules-form-caution-spare } Every { $card } must be dealt, or they can never all be caught.
rules-form-caution-late =
    { $count ->
        [one] The { $cards } is
       *[other] The { $cards } are
    } never released, because the game ends with round { $round }.
rules-form-release-in = Bring into play in round { $round }

## Settings

rules-form-sent-with-cards = Playing with cards
rules-form-sent-cardless = Playing without cards
rules-form-language = Language
rules-form-sent-language = Language changed
rules-form-cardless = Play without cards
rules-form-evening = The evening
rules-form-name = These rules are called
rules-form-tie = When two cards are equal
rules-form-tie-both-lose = Both lose
rules-form-tie-walk-away = Both walk away
rules-form-tie-referee-decides = The referee decides
rules-form-rounds = Rounds
rules-form-minutes = Minutes in a round
rules-form-winner = The winner is the team with
rules-form-winner-points = The most points
rules-form-winner-rounds = The most rounds won
rules-form-dealing = Who picks a player’s card?
rules-form-dealing-chosen = The captain chooses it
rules-form-dealing-random = It is drawn blind
rules-form-on-loss = Whoever loses a duel
rules-form-on-loss-new-card = Fetches a new card
rules-form-on-loss-jail = Goes to jail
rules-form-jail-note = Prisoners keep their cards, and count for the other team until they are freed.
rules-form-flag-ends = A flag ends the round
rules-form-flags = Flags for each team
rules-form-symbol = Or an emoji in place of the picture
rules-form-lives = Number of lives
rules-form-lives-note = Players keep their card, and are out when their lives are gone. To change a card’s lives, press its picture.
rules-form-on-loss-life = Hands over a life
rules-form-swaps = Players may swap their card at base
rules-form-flag = There is a flag to find
rules-form-flag-points = Points for the flag
rules-form-flag-carried = The flag must be brought home
rules-form-flag-wins = Taking the flag wins the round

## The deck

rules-form-deck = The deck
rules-form-players = Players on each team
rules-form-fit = Make the right number of cards
rules-form-column-more = More
rules-form-column-name = Name
rules-form-column-points = Points
rules-form-column-count = Count
rules-form-add-card = Add a card
rules-form-deck-size =
    { $count ->
        [one] { $count } card a team, { $total } in all
       *[other] { $count } cards a team, { $total } in all
    }
rules-form-card-more = More about { $card }
rules-form-card-name =
    { $named ->
        [yes] Name of { $card }
       *[no] Name of this card
    }
rules-form-card-points =
    { $named ->
        [yes] Points of { $card }
       *[no] Points of this card
    }
rules-form-card-count =
    { $named ->
        [yes] Count of { $card }
       *[no] Count of this card
    }
rules-form-card-late =
    Surprise: last { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } of { $count ->
        [one] round { $rounds }
       *[other] rounds { $rounds }
    }
rules-form-card-left-out = Left out for so few players
rules-form-new-card = Card { $number }

## One card

rules-form-insignia = Symbol
rules-form-strength = Strength in a duel
rules-form-capture = When it is captured
rules-form-capture-nothing = Play goes on
rules-form-capture-ends-round = The round ends
rules-form-capture-wins-round = Its captors win the round
rules-form-capture-needs = How many must be captured
rules-form-capture-needs-one = One of them
rules-form-capture-needs-all = All of them
rules-form-late-rounds = Rounds in which it is a surprise card
rules-form-late-rounds-none = None
rules-form-late-minutes = Minutes left when it comes into play
rules-form-moves = On the floor it moves
rules-form-moves-step = One square
rules-form-moves-line = In a line
rules-form-moves-none = Never
rules-form-place = Place in the deck
rules-form-place-first = First
rules-form-place-after = After { $card }
rules-form-frees = Frees the prisoners
rules-form-can-tag = May tag
rules-form-required = Must be in play, and is never swapped
rules-form-remove = Remove
rules-form-done = Done
rules-form-insignia-crown = crown
rules-form-insignia-stars = stars
rules-form-insignia-star = star
rules-form-insignia-three-chevrons = three chevrons
rules-form-insignia-two-chevrons = two chevrons
rules-form-insignia-chevron = chevron
rules-form-insignia-shield = shield
rules-form-insignia-binoculars = binoculars
rules-form-insignia-mask = mask
rules-form-insignia-cutters = cutters
rules-form-insignia-bomb = bomb
rules-form-insignia-atom = atom
rules-form-insignia-blast = blast
rules-form-insignia-flag = flag

## Exceptions. $all is yes when one holds against every other card, and $tagging when it holds only for the tagger.

rules-form-result-wins = beats
rules-form-exception-wins =
    { $card } beats { $all ->
        [yes] every other card
       *[no] { $against }
    }{ $tagging ->
        [yes] , only when it tags
       *[no] {""}
    }
rules-form-result-walk-away = walks away from
rules-form-exception-walk-away =
    { $card } walks away from { $all ->
        [yes] every other card
       *[no] { $against }
    }{ $tagging ->
        [yes] , only when it tags
       *[no] {""}
    }
rules-form-result-both-lose = loses along with
rules-form-exception-both-lose =
    { $card } loses along with { $all ->
        [yes] every other card
       *[no] { $against }
    }{ $tagging ->
        [yes] , only when it tags
       *[no] {""}
    }
rules-form-exceptions = Exceptions
rules-form-exceptions-note = If two exceptions fit a duel, the top one wins. If none fits, the stronger card wins.
rules-form-add-exception = Add an exception
rules-form-exception = Exception
rules-form-exception-card = This card
rules-form-exception-result = Does this
rules-form-exception-against = To these, or to every other card if none is picked:
rules-form-exception-tagging = Only when it tags
rules-form-exception-raise = Move up

## The who-beats-whom grid. Its key is also printed in the kit.

rules-form-grid = Who beats whom
rules-form-grid-axes = The tagger is on the left, and the tagged along the top
rules-form-key-tagger-wins = the one on the left wins
rules-form-key-tagged-wins = the one on top wins
rules-form-key-both-lose = both lose
rules-form-key-walk-away = both walk away
rules-form-key-referee-decides = a referee decides
rules-form-key-cannot-tag = it may not start a duel
