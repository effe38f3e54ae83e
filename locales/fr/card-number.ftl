card-number-strength = Force { $strength }
card-number-worth = Vaut { points-amount }.
