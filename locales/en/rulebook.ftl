### What is wrong with a rulebook. Words in backticks and double brackets are keys of the file, and are not translated.

# $faults is the sentences below, one after another.
rulebook-faults =
    { $count ->
        [one] The rulebook has { $count } fault. { $faults }
       *[other] The rulebook has { $count } faults. { $faults }
    }
rulebook-not-saved = Something in that is not right: { rulebook-faults } Nothing was changed.
rulebook-cannot-fit = A deck can be fitted to between { $least } and { $most } players a side.

## What saving new rules would undo

rulebook-effect-redeal = { $team } must deal again to { $players }, since the new deck does not have the cards that they hold.
rulebook-effect-plan = What you set under “Change this round” is reset: round { $round } gets the minutes, flag points and surprise cards of these rules.
rulebook-effect-rounds = The number of rounds becomes { $rounds }, in place of the { $planned } that you had planned.
rulebook-effect-placing = { $team } must place its pieces again.

## Faults of the whole file. Here and below, $detail is a library's own message, in English.

rulebook-not-text = It is not a text file. Choose the .toml file that was downloaded.
rulebook-syntax = Line { $line }: { $detail }.
rulebook-code-fence = Line { $line } is a code fence, as a chat puts around text. Delete it, and anything outside the fences.
rulebook-odd-space =
    { $count ->
        [one] Line { $lines } has
       *[other] Lines { $lines } have
    } a no-break space or another invisible character, as in text copied from a web page or an email. Type ordinary spaces there.
rulebook-curly-quotes =
    { $count ->
        [one] Line { $lines } has
       *[other] Lines { $lines } have
    } curly quotation marks, as a word processor makes. Type straight ones: ".
# The last item in a long list of $lines.
rulebook-more-lines = { $count } more
rulebook-no-cards-to-start = The deck has no cards to start a round with. Give one a `count` above 0.

## Where a fault is

rulebook-place-settings = Settings
rulebook-place-card = Card { $label }
rulebook-place-card-and-id = Card { $name } ({ $id })
# $card is one of the two above.
rulebook-place-unlock = { $card }, `unlock`
rulebook-place-exception = Exception { $number } ([[duels]])

## Faults in one $place

rulebook-missing = { $place }: `{ $key }` is missing.
rulebook-unknown-key = { $place }: there is no setting called `{ $key }`.
rulebook-misspelt-key = { rulebook-unknown-key } The nearest is `{ $nearest }`.
rulebook-wrong-value = { $place }: `{ $key }` is not right: { $detail }.
rulebook-unknown-choice = { $place }: `{ $key }` is not right: there is no choice `{ $choice }`. The choices are { $choices }.
rulebook-empty = { $place }: `{ $key }` is not right: it cannot be empty.
rulebook-too-long = { $place }: `{ $key }` is not right: it has { $length } characters, and { $most } is the most that fit.
rulebook-out-of-range = { $place }: `{ $key }` must be a whole number from { $least } to { $most }.
rulebook-quoted-number = { $place }: `{ $key }` has a number in quotation marks. Take them away.
rulebook-quoted-switch = { $place }: `{ $key }` has `true` or `false` in quotation marks. Take them away.
rulebook-too-many-tables = { $place }: there are { $count } [[{ $key }]], and { $most } is the most.
rulebook-no-cards = { $place }: there are no cards. Add at least one [[cards]] section.
rulebook-flag-wins-without-flag = { $place }: `flag_wins` needs a flag. Add `flag_points`, which may be 0.
rulebook-flag-carried-without-flag = { $place }: `flag_carried` needs a flag. Add `flag_points`, which may be 0.
rulebook-not-one-emoji = { $place }: the symbol must be a single emoji, such as 🦊.
rulebook-lives-without-losing = { $place }: a card can have `lives` only with `on_loss = "life"`.
rulebook-flag-wins-without-ending = { $place }: a flag can win the round only if it also ends the round.
rulebook-flags-without-points = { $place }: `flags` and `flag_ends_round` need `flag_points`. Add that, even if it is 0.
rulebook-needs-all-without-capture = { $place }: `capture_needs` does nothing by itself. Add `capture`, to say whether taking them all ends the round or wins it.
rulebook-duplicate-id = { $place }: an earlier card has the same `id`. Give each its own.
rulebook-duplicate-name = { $place }: an earlier card has the same `name`, so players could not tell them apart.
rulebook-required-not-in-play = { $place }: a `required` card is in play from the start, so it needs a `count` and cannot have `unlock`.
rulebook-no-such-round = { $place }: `rounds` are numbered from 1 to { $most }.
rulebook-unknown-card = { $place }: no card has the id `{ $id }`.
rulebook-misspelt-card = { rulebook-unknown-card } The nearest is `{ $nearest }`.
rulebook-against-nobody = { $place }: `against` names no card. Name some, or leave it out to mean every other card.

## The same on the settings form, which has no keys to point at

rulebook-form-field =
    { $key ->
        [name] the name
        [rounds] rounds
        [round_minutes] round minutes
        [flag_points] flag points
        [count] the count
        [points] points
        [strength] strength
        [last_minutes] the minutes before the end
       *[other] { $key }
    }
rulebook-form-place-exception = Exception { $number }
rulebook-form-out-of-range = { $place }: { rulebook-form-field } must be a whole number from { $least } to { $most }.
rulebook-form-empty = { $place }: { rulebook-form-field } must be filled in.
rulebook-form-duplicate-name = { $place }: an earlier card has the same name, so players could not tell them apart.
rulebook-form-required-not-in-play = { $place }: a card that must be in play needs a count above 0, and cannot be a surprise card.
rulebook-form-no-such-round = { $place }: rounds are numbered from 1 to { $most }.
rulebook-form-against-nobody = { $place }: choose at least one card for it to apply to.
rulebook-form-no-cards-to-start = The deck has no cards to start a round with. Give one a count above 0.
