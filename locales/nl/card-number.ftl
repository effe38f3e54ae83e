card-number-strength = Sterkte { $strength }
card-number-worth = { points-amount } waard.
