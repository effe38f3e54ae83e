### For cards that show their strength or no number, since their points do not rank them.

card-number-strength = Strength { $strength }
card-number-worth = Worth { points-amount }.
