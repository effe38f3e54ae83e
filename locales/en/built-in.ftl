### The names of the built-in rulebooks and their cards, as plain text. In a language with genders, give each card a line
### such as `    .gender = masculine`: masculine, feminine or neuter. No two cards of one rulebook may share a name.

built-in-rules-human-stratego = Human Stratego
built-in-rules-classic = Classic
built-in-rules-levend-stratego = Levend Stratego
built-in-rules-scout-chits = Scout chits
built-in-rules-prisoners = Prisoners

built-in-card-general = General
built-in-card-marshall = Marshall
built-in-card-spy = Spy
built-in-card-colonel = Colonel
built-in-card-major = Major
built-in-card-captain = Captain
built-in-card-lieutenant = Lieutenant
built-in-card-bomb-squad = Bomb Squad
built-in-card-scout = Scout
built-in-card-bomb = Bomb
built-in-card-atom-bomb = Atom Bomb
built-in-card-hydrogen-bomb = Hydrogen Bomb
built-in-card-marshal = Marshal
built-in-card-commander = Commander
built-in-card-sergeant = Sergeant
built-in-card-minesweeper = Minesweeper
built-in-card-flag = Flag
built-in-card-miner = Miner
built-in-card-corporal = Corporal
built-in-card-private = Private
built-in-card-engineer = Engineer
