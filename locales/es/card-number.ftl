card-number-strength = Fuerza { $strength }
card-number-worth = Vale { points-amount }.
