card-number-strength = Stärke { $strength }
card-number-worth = Wert: { points-amount }.
